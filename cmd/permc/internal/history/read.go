// Package history reads past tool calls, replays them against a policy, and learns allow rules from them.
//
// A [Reader] turns each line, whatever its format, into an [Event] for a [Replay] or a [Learner].
// Both keep tallies and not calls, so that memory does not grow with the history. Nothing read is run.
package history

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/cmd/permc/internal/parts"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
)

// Event is a call that was made.
type Event struct {
	// Parts are the built-in calls that it amounts to. A call of Claude Code's is its own only part.
	Parts []agent.Part
	// Refused says that a person or a rule said no at the time.
	Refused bool
	// Logged is set for a line of the hook's log. If the hook could not read the call, there are no parts.
	Logged *Logged
	line   int    // where the call stands in its input, from 1
	id     string // what a transcript's result knows it by
}

// call returns the part that decides under a policy.
func (e *Event) call(policy *permc.Policy) permc.Call {
	if len(e.Parts) == 1 {
		return parts.Call(&e.Parts[0])
	}
	call, _ := parts.Decide(e.Parts, policy.Decide)
	return call
}

// needed returns the parts that need approval.
func (e *Event) needed() []permc.Call {
	var calls []permc.Call
	for i := range e.Parts {
		if !e.Parts[i].Watched {
			calls = append(calls, parts.Call(&e.Parts[i]))
		}
	}
	return calls
}

// Reader hands the calls of transcripts, hook logs and lists of calls to Visit.
type Reader struct {
	// Visit takes each call. If it returns a *BadCall the line is counted as damaged;
	// any other error ends the reading.
	Visit func(Event) error
	// VisitLogged, if set, first takes each line of the hook's log, with its recorded mode.
	VisitLogged func(Event)
	// Mode, if set, takes the place of each call's recorded mode.
	Mode permc.Mode
	// Agents are those whose histories are looked for, if no input is named.
	Agents   []*agent.Adapter
	NameOf   func(path string) string // for messages
	Progress func(calls, file, files int)
	// Damaged counts the lines that could not be used, and Problems describes the first few.
	Damaged  int
	Problems []string

	files     []string
	at, calls int
}

// BadCall is a call that could be read but not judged.
type BadCall struct{ error }

// ReadAll reads the files of the paths. With no paths, it reads standard input if history is piped
// to it, and else the project's transcripts.
func (r *Reader) ReadAll(flags *input.Flags, paths []string) (err error) {
	r.files, err = find(flags, paths, r.Agents)
	for ; r.at < len(r.files) && err == nil; r.at++ {
		err = r.readFile(r.files[r.at], flags.Stdin)
	}
	return err
}

func (r *Reader) readFile(path string, stdin io.Reader) error {
	if path == input.Stdin {
		return r.read(input.StdinName, stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(r.read(r.NameOf(path), file), file.Close())
}

// read reads one input to its end. The formats may be mixed.
func (r *Reader) read(name string, source io.Reader) error {
	var s session
	for line, err := range input.Lines(source, permc.MaxCallSize) {
		var events []Event
		switch {
		case errors.Is(err, input.ErrTooLong):
			err = errors.New("the line is over the limit of 64 MiB")
		case err != nil:
			return fmt.Errorf("%s: %w", name, err)
		default:
			events, err = parseLine(line.Text, line.Number, &s)
		}
		if err != nil {
			r.damage(name, line.Number, err)
		}
		if err := r.visit(name, events); err != nil {
			return err
		}
	}
	return r.visit(name, s.pending) // they never got a result
}

func (r *Reader) visit(name string, events []Event) error {
	for _, event := range events {
		if event.Logged != nil && r.VisitLogged != nil {
			r.VisitLogged(event)
		}
		if len(event.Parts) == 0 {
			continue
		}
		r.calls++
		r.Progress(r.calls, r.at+1, len(r.files))
		for i := range event.Parts {
			event.Parts[i].Mode = cmp.Or(string(r.Mode), event.Parts[i].Mode)
		}
		err := r.Visit(event)
		if _, bad := errors.AsType[*BadCall](err); bad {
			r.damage(name, event.line, err)
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (r *Reader) damage(name string, line int, err error) {
	const mostProblems = 5
	r.Damaged++
	if r.Damaged <= mostProblems {
		r.Problems = append(r.Problems, fmt.Sprintf("%s:%d: %s", name, line, shown(err.Error())))
	}
}

// parseLine returns the calls that a line completes. A line of an unknown type has none.
func parseLine(line []byte, number int, s *session) ([]Event, error) {
	var head struct {
		Type     any `json:"type"`
		Tool     any `json:"tool_name"`
		Decision any `json:"decision"`
		Event    any `json:"hook_event_name"`
	}
	if line[0] != '{' {
		return nil, errors.New("the line is not a JSON object")
	}
	if err := json.Unmarshal(line, &head); err != nil {
		return nil, fmt.Errorf("the line is not JSON: %w", err)
	}
	switch head.Type {
	case "user", "assistant":
		return s.readClaude(line, number)
	case "session_meta", "turn_context", "response_item", "event_msg":
		return readObject(line, number, s.readCodex)
	case "gemini":
		return readObject(line, number, s.readGemini)
	case "session.start", "session.context_changed", "session.permissions_changed",
		"tool.execution_start", "tool.execution_complete":
		return readObject(line, number, s.readCopilot)
	}
	if head.Type != nil || head.Tool == nil {
		return nil, nil
	}
	event := Event{Refused: head.Decision == string(permc.Deny), line: number}
	call, callErr := agent.ParseCall(line)
	if callErr == nil {
		event.Parts = []agent.Part{{Call: call}}
	}
	if head.Event != nil && head.Decision != nil {
		if err := readLogLine(line, &event); err != nil {
			return nil, err
		}
	}
	return []Event{event}, callErr
}

func readObject(line []byte, number int, read func(agent.Object, int) ([]Event, error)) ([]Event, error) {
	object, err := agent.ParseObject(line)
	if err != nil {
		return nil, err
	}
	return read(object, number)
}

// shown returns text from history as it may be reported: short, on one line and without credentials.
func shown(text string) string { return display.Brief(text, 100) }
