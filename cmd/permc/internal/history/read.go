// Package history reads past tool calls, replays them against a policy, and learns
// allow rules from them. It streams, and never runs what it reads.
package history

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/lines"
	"github.com/permc/permc/internal/display"
)

// Event is a call that was made.
type Event struct {
	Call permc.Call
	// Refused says that a person or a rule said no at the time.
	Refused bool
	// Line is where the call stands in its input, from 1.
	Line int
}

// Reader hands the calls of transcripts, hook logs and lists of calls to Visit.
type Reader struct {
	// Visit takes each call. If it returns a *BadCall the line is counted as damaged;
	// any other error ends the reading.
	Visit func(Event) error
	// Damaged counts the lines that could not be used, and Problems describes the first few.
	Damaged  int
	Problems []string
}

// BadCall is a call that could be read but not judged.
type BadCall struct{ error }

// Read reads one input to its end. The formats may be mixed.
func (r *Reader) Read(name string, input io.Reader) error {
	source := lines.NewReader(input, permc.MaxCallSize)
	var session transcript
	for {
		line, err := source.Next()
		var events []Event
		switch {
		case errors.Is(err, io.EOF):
			return r.visit(name, session.waiting())
		case errors.Is(err, lines.ErrTooLong):
			err = errors.New("the line is over the limit of 64 MiB")
		case err != nil:
			return fmt.Errorf("%s: %w", name, err)
		default:
			events, err = parseLine(line, source.Number(), &session)
		}
		if err != nil {
			r.damage(name, source.Number(), err)
		}
		if err := r.visit(name, events); err != nil {
			return err
		}
	}
}

func (r *Reader) visit(name string, events []Event) error {
	for _, event := range events {
		err := r.Visit(event)
		if _, bad := errors.AsType[*BadCall](err); bad {
			r.damage(name, event.Line, err)
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (r *Reader) damage(name string, line int, err error) {
	const mostProblems = 5
	if r.Damaged++; r.Damaged <= mostProblems {
		r.Problems = append(r.Problems, fmt.Sprintf("%s:%d: %s", name, line, shown(err.Error())))
	}
}

// parseLine returns the calls that a line completes. A line of an unknown type has none.
func parseLine(line []byte, number int, session *transcript) ([]Event, error) {
	var head struct {
		Type     any `json:"type"`
		Tool     any `json:"tool_name"`
		Decision any `json:"decision"`
	}
	if line[0] != '{' {
		return nil, errors.New("the line is not a JSON object")
	}
	if err := json.Unmarshal(line, &head); err != nil {
		return nil, fmt.Errorf("the line is not JSON: %w", err)
	}
	switch {
	case head.Type == "user" || head.Type == "assistant":
		return session.read(line, number)
	case head.Type != nil || head.Tool == nil:
		return nil, nil
	}
	call, err := permc.ParseCall(line)
	if err != nil {
		return nil, err
	}
	return []Event{{Call: call, Refused: head.Decision == string(permc.Deny), Line: number}}, nil
}

// shown returns text from history as it may be reported: short, on one line and without credentials.
func shown(text string) string { return display.Brief(text, 100) }
