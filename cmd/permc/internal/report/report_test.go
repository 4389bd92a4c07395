package report

import (
	"io"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/compare"
)

func TestPrinter(t *testing.T) {
	lint := func(p *Printer) {
		p.Lint(&Lint{Sources: map[string][]byte{"s.json": []byte(`["Foo"]`)}, Diagnostics: []permc.Diagnostic{{
			Check: "unknown-tool", Severity: permc.SeverityNote, File: "s.json", Line: 1, Column: 2, EndColumn: 7,
			Rule: "Foo", Message: "100% unknown", Fix: "remove it",
		}}})
	}
	difference := func(p *Printer) {
		rule := permc.Rule{Text: "Bash(`a`)", Behavior: permc.Allow, Source: permc.CLIArg}
		change := permc.Change{Direction: permc.Unknown, Detail: "@someone", Rules: []permc.Rule{rule}}
		p.Difference(permc.Unknown, []compare.Change{{Change: change}}, permc.DiffScope{})
	}
	for _, test := range []struct {
		name, format string
		write        func(*Printer)
		want         string
	}{
		{"a line for a CI log", "text", func(p *Printer) { p.Linef("%s", "##[error]\x1b") }, `#\x23[error]\x1b`},
		{"a call that was not judged", "json", func(p *Printer) { p.Answer(permc.Decision{Err: io.EOF}, nil) },
			`{"decision":"deny","error":"EOF"}`},
		{"nothing saved", "text", func(p *Printer) { p.Saved(nil, "no change") }, "no change"},
		{"nothing saved", "json", func(p *Printer) { p.Saved(nil, "no change") }, `{"changed":[]}`},
		{"no diagnostics", "json", func(p *Printer) { p.Lint(&Lint{}) }, `{"diagnostics":[]}`},
		{"a diagnostic", "text", lint, `s.json:1:2: note: 100% unknown [unknown-tool]
   1 | ["Foo"]
     |  ^^^^^
     = fix: remove it

0 errors, 0 warnings and 1 note in 1 file`},
		{"a diagnostic", "github", lint,
			"::notice file=s.json,line=1,col=2,endColumn=7,title=permc unknown-tool::Foo: 100%25 unknown%0Afix: remove it"},
		{"no changes", "json", func(p *Printer) { p.Difference(permc.Equivalent, nil, permc.DiffScope{}) },
			`{"result":"equivalent","changes":[]}`},
		{"a change that holds markup", "markdown", difference, "### Permissions: unknown\n\n" +
			"Compared with the old settings, there is no proof that access did not widen, and no example that it did.\n\n" +
			"- **unknown**: `@someone`\n  - allow `` Bash(`a`) `` at `cliArg`"},
		{"a patch keeps its tabs", "text", func(p *Printer) { p.Patch("s", []byte("\ta\n"), []byte("\tb\n")) },
			"--- s\n+++ s\n@@ -1,1 +1,1 @@\n-\ta\n+\tb"},
		{"colour", "text", func(p *Printer) {
			p.hasColour = true
			p.Explanation(&Explanation{Explanation: permc.Explanation{Decision: permc.Decision{Verdict: permc.Ask}}})
		}, "\x1b[1;33mask\x1b[0m: "},
	} {
		t.Run(test.name+"/"+test.format, func(t *testing.T) {
			var got strings.Builder
			p := NewPrinter(&got, io.Discard)
			p.Format = test.format
			test.write(p)
			err := p.Flush()
			if diff := cmp.Diff(test.want+"\n", got.String()); diff != "" || err != nil {
				t.Errorf("error %v (-want +got):\n%s", err, diff)
			}
		})
	}
}

func TestFlushReportsAValueThatIsNotJSON(t *testing.T) {
	p := NewPrinter(io.Discard, io.Discard)
	p.JSON(math.NaN())
	p.JSON("a later value")
	if p.Flush() == nil {
		t.Error("the error was lost")
	}
}

func TestShortPath(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	project := t.TempDir()
	t.Chdir(project)
	for _, test := range []struct{ name, path, want string }{
		{"below the current directory", filepath.Join(project, "a"), "a"},
		{"below home", filepath.Join(home, "a"), filepath.Join("~", "a")},
		{"beside them", project + "-other", project + "-other"},
		{"no path", "", ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := ShortPath(test.path); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}
