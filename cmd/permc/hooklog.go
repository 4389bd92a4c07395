package main

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/display"
)

// hookLogJSON is a line of the log. It is also a call that eval reads.
type hookLogJSON struct {
	Time     string         `json:"time"`
	Event    string         `json:"hook_event_name"`
	Tool     string         `json:"tool_name"`
	Input    map[string]any `json:"tool_input,omitzero"`
	Cwd      string         `json:"cwd,omitempty"`
	Mode     permc.Mode     `json:"permission_mode,omitempty"`
	Decision permc.Verdict  `json:"decision"`
	Reason   reasonJSON     `json:"reason"`
	Answer   permc.Verdict  `json:"answer,omitempty"`
}

// appendHookLog adds one line in one write, so that the lines of parallel hooks do not mix.
func appendHookLog(path string, event *hookEvent, decision *permc.Decision, answer hookAnswer) error {
	call := &event.call
	line := hookLogJSON{
		time.Now().UTC().Format(time.RFC3339), event.name, call.Tool, call.Input, call.Cwd, call.Mode,
		decision.Verdict, newReasonJSON(decision.Reason), answer.verdict,
	}
	if decision.Err != nil {
		line.Decision, line.Reason = answer.verdict, reasonJSON{Kind: permc.ReasonError, Stage: 1, Detail: decision.Err.Error()}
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
