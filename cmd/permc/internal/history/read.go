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
	"github.com/permc/permc/internal/display"
)

// Event is a call that was made.
type Event struct {
	Call permc.Call
	// Refused says that a person or a rule said no at the time.
	Refused bool
	line    int    // where the call stands in its input, from 1
	id      string // what a transcript's result knows it by
}

// Reader hands the calls of transcripts, hook logs and lists of calls to Visit.
type Reader struct {
	// Visit takes each call. If it returns a *BadCall the line is counted as damaged;
	// any other error ends the reading.
	Visit func(Event) error
	// Mode, if set, takes the place of each call's recorded mode.
	Mode     permc.Mode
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
	r.files, err = find(flags, paths)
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
	var session transcript
	for line, err := range input.Lines(source, permc.MaxCallSize) {
		var events []Event
		switch {
		case errors.Is(err, input.ErrTooLong):
			err = errors.New("the line is over the limit of 64 MiB")
		case err != nil:
			return fmt.Errorf("%s: %w", name, err)
		default:
			events, err = parseLine(line.Text, line.Number, &session)
		}
		if err != nil {
			r.damage(name, line.Number, err)
		}
		if err := r.visit(name, events); err != nil {
			return err
		}
	}
	return r.visit(name, session.pending) // they never got a result
}

func (r *Reader) visit(name string, events []Event) error {
	for _, event := range events {
		r.calls++
		r.Progress(r.calls, r.at+1, len(r.files))
		event.Call.Mode = cmp.Or(r.Mode, event.Call.Mode)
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
	return []Event{{Call: call, Refused: head.Decision == string(permc.Deny), line: number}}, nil
}

// shown returns text from history as it may be reported: short, on one line and without credentials.
func shown(text string) string { return display.Brief(text, 100) }
