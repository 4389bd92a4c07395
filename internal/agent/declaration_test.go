package agent

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/fact"
)

func TestPatch(t *testing.T) {
	for _, test := range []struct{ name, patch, want string }{
		{"a move", "*** Update File: a\n*** Move to: b\n@@\n", "Edit 'a', [Read 'a'], Write 'b'"},
		{"CRLF", "*** Begin Patch\r\n*** Delete File: café\r\n*** End Patch\r\n", "Edit 'café'"},
		{"a heredoc and an indented header", "<<'EOF'\n\t *** Add File: a\nEOF", "Write 'a'"},
		{"no space after the colon", "*** Add File:a", "Write 'a'"},
		{"blanks that one parser trims", "*** Add File:  a\ufeff", `Write 'a', [Write ' a\ufeff']`},
		{"a header as content", "*** Add File: a\n+*** Add File: b\n *** note", "Write 'a'"},
		{"an unknown header", "*** Add File: a\n*** Copy File: b",
			`error: the patch has the unknown header "Copy File"`},
		{"a hidden header", "*** Add File: a\n+x\r*** Add File: b",
			"error: the patch has a header after a lone carriage return"},
		{"no file", "--- a\n+++ b\n", "error: the patch names no file"},
	} {
		t.Run(test.name, func(t *testing.T) {
			d := Declaration{Dir: project}
			err := d.Patch(test.patch)
			if diff := cmp.Diff(test.want, describe(d.Parts, err)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestArgvHoldsNoShellSyntax(t *testing.T) {
	var d Declaration
	d.Argv([]string{"A=1", "*", "it's; $x"})
	if diff := cmp.Diff(`'A=1' '*' 'it'\''s; $x'`, d.Parts[0].Input["command"]); diff != "" {
		t.Error(diff)
	}
}

func TestWeigh(t *testing.T) {
	type part struct {
		weight  Weight
		watched bool
	}
	for _, test := range []struct {
		name  string
		parts []part
		want  int
	}{
		{"the first of equals", []part{{Allowed, false}, {Allowed, false}}, 0},
		{"an ask over an allow", []part{{Allowed, false}, {Asked, false}}, 1},
		{"a deny over all", []part{{Failed, false}, {Forced, false}, {Denied, false}}, 2},
		{"a watched part needs no approval", []part{{Asked, true}, {Allowed, false}}, 1},
		{"a watched part gives none", []part{{Allowed, true}, {Asked, false}}, 1},
		{"a watched part can stop the whole", []part{{Allowed, false}, {Forced, true}}, 1},
	} {
		t.Run(test.name, func(t *testing.T) {
			var parts []Part
			for i, p := range test.parts {
				parts = append(parts, Part{Call: fact.Call{Input: Object{"at": i}}, Watched: p.watched})
			}
			_, got := Weigh(parts, func(p *Part) (int, Weight) {
				at := p.Input["at"].(int)
				return at, test.parts[at].weight
			})
			if got != test.want {
				t.Errorf("got part %d, want %d", got, test.want)
			}
		})
	}
}
