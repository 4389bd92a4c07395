package hook

import (
	"fmt"
	"reflect"
	"slices"
	"time"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
)

// logJSON is a line of the log. It is also a call that eval reads, and package history reads the rest.
type logJSON struct {
	Time      string            `json:"time"`
	Event     string            `json:"hook_event_name"`
	Tool      string            `json:"tool_name"`
	Input     any               `json:"tool_input,omitempty"`
	Cwd       string            `json:"cwd,omitempty"`
	Mode      permc.Mode        `json:"permission_mode,omitempty"`
	Policy    string            `json:"policy_sha256,omitempty"`
	Decision  permc.Verdict     `json:"decision"`
	Reason    report.ReasonJSON `json:"reason"`
	Answer    permc.Verdict     `json:"answer,omitempty"`
	LogOnly   bool              `json:"log_only,omitempty"`
	Withheld  permc.Verdict     `json:"would_answer,omitempty"`
	Agent     string            `json:"agent"`
	SessionID string            `json:"session_id,omitempty"`
	CallID    string            `json:"tool_use_id,omitempty"`
	// For an agent with tools of its own, the fields above hold the built-in call that decided.
	AgentTool  string     `json:"agent_tool_name,omitempty"`
	AgentInput any        `json:"agent_tool_input,omitempty"`
	Watched    bool       `json:"watched,omitempty"`
	Others     []partJSON `json:"other_calls,omitempty"`
}

// partJSON is a built-in call that did not decide, but might under another policy.
type partJSON struct {
	Tool string `json:"tool_name"`
	// Input is left out where it is the agent's own, which may be large and have many readings.
	Input   map[string]any `json:"tool_input,omitzero"`
	Watched bool           `json:"watched,omitempty"`
}

// log records an event, if there is a log.
func (h *Hook) log(e *event, decision permc.Decision, reply answer) error {
	switch {
	case h.Log == "" && h.LogOnly:
		return ErrNoLog
	case h.Log == "":
		return nil
	}
	line := newLogLine(e, decision, reply)
	if h.LogOnly {
		line.LogOnly, line.Withheld, line.Answer = true, reply.verdict, ""
	}
	if err := appendLog(h.Log, line); err != nil {
		return fmt.Errorf("--log: %w", err)
	}
	return nil
}

func newLogLine(e *event, decision permc.Decision, reply answer) *logJSON {
	line := &logJSON{
		Time: time.Now().UTC().Format(time.RFC3339), Agent: e.agent.Name, SessionID: e.sessionID, CallID: e.callID,
		Event: e.name, Tool: e.call.Tool, Cwd: e.call.Cwd, Mode: e.call.Mode, Policy: e.policyHash,
		Decision: decision.Verdict, Reason: report.NewReasonJSON(decision.Reason), Answer: reply.verdict,
		AgentTool: e.use.Tool, AgentInput: e.use.Input,
	}
	if e.call.Input != nil || len(e.parts) > 0 {
		line.Input = orEmpty(e.call.Input)
	}
	if decision.Err != nil {
		line.Decision = reply.verdict
		line.Reason = report.ReasonJSON{Kind: permc.ReasonError, Stage: 1, Detail: decision.Err.Error()}
	}
	line.addParts(e)
	if !e.isBuiltIn() {
		line.mask()
	}
	return line
}

// orEmpty gives an input to a tool that takes text, since eval needs an object.
func orEmpty(input map[string]any) map[string]any {
	if input == nil {
		return map[string]any{}
	}
	return input
}

func (l *logJSON) addParts(e *event) {
	l.Watched = len(e.parts) > 0
	for _, part := range e.parts {
		if part.Tool == e.call.Tool && reflect.DeepEqual(part.Input, e.call.Input) {
			l.Watched = l.Watched && part.Watched
			continue
		}
		other := partJSON{Tool: part.Tool, Watched: part.Watched}
		if !reflect.DeepEqual(part.Input, e.use.Input) {
			other.Input = orEmpty(part.Input)
		}
		l.Others = append(l.Others, other)
	}
}

// isBuiltIn reports whether the call is to a tool whose input permc reads, and so needs whole to judge it again.
func (e *event) isBuiltIn() bool {
	isKnown := func(tool string) bool {
		_, found := agent.Lookup(tool)
		return found
	}
	return isKnown(e.call.Tool) || slices.ContainsFunc(e.parts, func(part agent.Part) bool { return isKnown(part.Tool) })
}

// mask takes secrets out of the arguments, and out of a reason that may quote them.
func (l *logJSON) mask() {
	l.Input, l.AgentInput = display.MaskValue(l.Input), display.MaskValue(l.AgentInput)
	for _, text := range []*string{&l.Reason.Rule, &l.Reason.Subject, &l.Reason.Detail} {
		*text, _ = display.Mask(*text)
	}
}

// appendLog adds one line in one write, so that the lines of parallel hooks do not mix.
func appendLog(path string, line *logJSON) error {
	data, err := display.WholeJSON(line)
	if err != nil {
		return err
	}
	_, err = report.LogFile(path).Write(data)
	return err
}
