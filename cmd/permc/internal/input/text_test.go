package input

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/permc/permc"
)

func TestLines(t *testing.T) {
	for _, test := range []struct {
		name, text string
		want       []string
	}{
		{"a BOM, CRLF and blank lines", "\ufeffa\r\n\r\n  \nbé", []string{"1 a", "4 bé"}},
		{"UTF-16", "\xff\xfea\x00\n\x00\xe9\x00", []string{"1 a", "2 é"}},
		{"at the limit and past it", "abcd\nabcde\nb\n", []string{"1 abcd", "2 line too long", "3 b"}},
		{"past the buffer", strings.Repeat("x", 200<<10) + "\nlast\n", []string{"1 line too long", "2 last"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			var got []string
			for line, err := range Lines(strings.NewReader(test.text), 4) {
				if err != nil {
					line.Text = []byte(err.Error())
				}
				got = append(got, fmt.Sprintf("%d %s", line.Number, line.Text))
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestLinesEndAtAReadError(t *testing.T) {
	var got []error
	for _, err := range Lines(iotest.ErrReader(io.ErrClosedPipe), 4) {
		got = append(got, err)
	}
	if diff := cmp.Diff([]error{io.ErrClosedPipe}, got, cmpopts.EquateErrors()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestTypedCall(t *testing.T) {
	for _, test := range []struct {
		name, tool, input, argument string
		want                        permc.Call
		wantErr                     string
	}{
		{name: "a command", tool: "Bash", argument: "ls", want: permc.Call{Tool: "Bash", Argument: "ls"}},
		{name: "an empty one", tool: "Bash", want: permc.Call{Tool: "Bash", Input: map[string]any{"command": ""}}},
		{name: "a rule for a tool", tool: "Bash(ls)", wantErr: "is not a tool"},
		{name: "the wrong case", tool: "bash", wantErr: "did you mean Bash?"},
		{name: "a command for a tool", tool: "ls", wantErr: "put Bash before a command"},
		{name: "a server's tool", tool: "mcp__a__b", wantErr: "has no main argument"},
		{name: "input that adds a key", tool: "Bash", input: `{},"cwd":"/"`, wantErr: "not valid JSON"},
	} {
		t.Run(test.name, func(t *testing.T) {
			got, err := Call(test.tool, test.input)
			if err == nil {
				err = SetArgument(&got, test.argument)
			}
			checkError(t, err, test.wantErr)
			if diff := cmp.Diff(test.want, got); diff != "" && err == nil {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

// checkError wants an error that holds the text, or none for the empty text.
func checkError(t *testing.T, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want %q", err, want)
	}
}
