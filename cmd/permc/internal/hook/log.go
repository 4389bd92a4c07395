package hook

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
)

// logJSON is a line of the log. It is also a call that eval reads.
type logJSON struct {
	Time     string            `json:"time"`
	Event    string            `json:"hook_event_name"`
	Tool     string            `json:"tool_name"`
	Input    map[string]any    `json:"tool_input,omitzero"`
	Cwd      string            `json:"cwd,omitempty"`
	Mode     permc.Mode        `json:"permission_mode,omitempty"`
	Decision permc.Verdict     `json:"decision"`
	Reason   report.ReasonJSON `json:"reason"`
	Answer   permc.Verdict     `json:"answer,omitempty"`
	// For an agent with tools of its own, the fields above hold the built-in call that decided.
	Agent      string `json:"agent,omitempty"`
	AgentTool  string `json:"agent_tool_name,omitempty"`
	AgentInput any    `json:"agent_tool_input,omitempty"`
}

// appendLog adds one line in one write, so that the lines of parallel hooks do not mix.
func appendLog(path string, e *event, decision permc.Decision, reply answer) error {
	line := logJSON{
		Time: time.Now().UTC().Format(time.RFC3339), Event: e.name,
		Tool: e.call.Tool, Input: e.call.Input, Cwd: e.call.Cwd, Mode: e.call.Mode,
		Decision: decision.Verdict, Reason: report.NewReasonJSON(decision.Reason), Answer: reply.verdict,
	}
	if e.agent != agent.Claude {
		line.Agent, line.AgentTool, line.AgentInput = e.agent.Name, e.use.Tool, e.use.Input
	}
	if decision.Err != nil {
		line.Decision = reply.verdict
		line.Reason = report.ReasonJSON{Kind: permc.ReasonError, Stage: 1, Detail: decision.Err.Error()}
	}
	data, err := display.WholeJSON(line)
	if err != nil {
		return err
	}
	file, err := openPrivateLog(path)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Close())
}

// openPrivateLog opens a file that only its owner can read: calls may hold secrets.
func openPrivateLog(path string) (*os.File, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	// Opening a FIFO would wait for a reader.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND|syscall.O_NONBLOCK, 0o600)
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if err == nil && info.Mode().IsRegular() && info.Mode().Perm() != 0o600 {
		err = file.Chmod(0o600)
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}
