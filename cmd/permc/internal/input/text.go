package input

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/lang"
)

// Standard input, as an argument and as the name of a file in a message.
const (
	Stdin     = "-"
	StdinName = "<stdin>"
)

// ErrTooLong stands for a line past the limit. The lines after it can still be read.
var ErrTooLong = errors.New("line too long")

// decode returns the UTF-8 text of a stream, which may start with a byte order mark.
func decode(source io.Reader) io.Reader {
	return transform.NewReader(source, unicode.BOMOverride(transform.Nop))
}

// ReadText reads a stream's text, up to one byte past the limit.
func ReadText(source io.Reader, limit int64) ([]byte, error) {
	return io.ReadAll(io.LimitReader(decode(source), limit+1))
}

// Line is a line of text, without the blanks around it.
type Line struct {
	Number int    // from 1
	Text   []byte // valid until the next line is read
}

// Lines yields the lines that are not blank, and holds little more than limit bytes at a time.
func Lines(source io.Reader, limit int) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		reader := bufio.NewReaderSize(decode(source), 64<<10)
		var text []byte
		for number, goesOn := 1, true; goesOn; {
			chunk, err := reader.ReadSlice('\n')
			isCut := len(text) > limit
			if !isCut {
				text = append(text, chunk...)
			}
			if errors.Is(err, bufio.ErrBufferFull) {
				continue // with the rest of this line
			}
			line := Line{number, bytes.TrimSpace(text)}
			switch {
			case err != nil && !errors.Is(err, io.EOF):
				yield(line, err)
			case isCut || len(line.Text) > limit:
				goesOn = yield(line, ErrTooLong)
			case len(line.Text) > 0:
				goesOn = yield(line, nil)
			}
			goesOn = goesOn && err == nil
			text = text[:0]
			number++
		}
	}
}

// Call makes a call of a tool's name and its input as JSON, if any, as a person typed them.
func Call(name, inputJSON string) (call permc.Call, err error) {
	if strings.ContainsAny(name, "() \t") {
		return call, fmt.Errorf("%q is not a tool: give the tool, then its argument, as in Bash 'git status'", name)
	}
	if inputJSON != "" {
		if err := json.Unmarshal([]byte(inputJSON), &json.RawMessage{}); err != nil {
			return call, fmt.Errorf("the input is not valid JSON: %w", err)
		}
		call, err = permc.ParseCall([]byte(`{"tool_name":"-","tool_input":` + inputJSON + "}"))
		if err != nil {
			return call, err
		}
	}
	call.Tool = name
	_, builtIn := agent.Lookup(name)
	for _, known := range agent.Names() {
		if !builtIn && strings.EqualFold(known, name) {
			return call, fmt.Errorf("there is no tool %q: did you mean %s?", name, known)
		}
	}
	return call, nil
}

// SetArgument gives a call its main argument, from the command line.
func SetArgument(call *permc.Call, argument string) error {
	tool, builtIn := agent.Lookup(call.Tool)
	switch {
	case !builtIn && !agent.IsMCP(call.Tool):
		const format = "%s is no built-in tool: put Bash before a command, or give the tool's input with --input"
		return fmt.Errorf(format, call.Tool)
	case !builtIn || tool.Argument == "":
		return fmt.Errorf("%s has no main argument: give its input with --input", call.Tool)
	case argument == "" && call.Input == nil: // the library takes an empty Argument for none
		call.Input = map[string]any{tool.Argument: ""}
	}
	call.Argument = argument
	return nil
}

// Updates reads one PermissionUpdate, or an array of them, from standard input.
func Updates(in io.Reader) ([]permc.Update, error) {
	data, err := ReadText(in, lang.MaxSettingsSize)
	if err != nil {
		return nil, err
	}
	if len(data) > lang.MaxSettingsSize {
		return nil, errors.New("the update is over the limit of 2 MiB")
	}
	document, err := lang.ParseSettings(StdinName, data)
	if err != nil {
		return nil, err
	}
	if document.Root == nil {
		return nil, errors.New("there is no update on standard input")
	}
	values := []*lang.Value{document.Root}
	if document.Root.Kind == lang.Array {
		values = document.Root.Items
	}
	updates := make([]permc.Update, len(values))
	for i, value := range values {
		if err := json.Unmarshal(data[value.Pos.Offset:value.End], &updates[i]); err != nil {
			return nil, fmt.Errorf("%s:%d:%d: %w", StdinName, value.Pos.Line, value.Pos.Column, err)
		}
	}
	return updates, nil
}
