package edit

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/testkit"
)

// inProject enters a new directory that holds the files, and returns flags that name nothing.
func inProject(t *testing.T, files map[string]string) *input.Flags {
	testkit.EnterProject(t, files)
	return &input.Flags{IsGiven: func(string) bool { return false }, Warn: t.Logf}
}

func TestCompile(t *testing.T) {
	for _, test := range []struct {
		name, settings, output string
		check                  bool
		want                   []string // the status and its causes, or the error
	}{
		{"a new file", "a.json", "new", false, []string{"written"}},
		{"the same settings", "a.json", "built", true, []string{"up-to-date"}},
		{"no file", "a.json", "new", true, []string{"stale", "it does not exist"}},
		{"other settings", "b.json", "built", true,
			[]string{"stale", "it lacks b.json (projectSettings)", "it also holds a.json (projectSettings)"}},
		{"a file of another kind", "a.json", "b.json", false,
			[]string{"b.json is not an artifact, so it is not replaced: remove it, or choose another name"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			flags := inProject(t, map[string]string{"a.json": "{}", "b.json": "{}"})
			if _, err := Compile(flags, []string{"a.json"}, "built", false); err != nil {
				t.Fatal(err)
			}
			artifact, err := Compile(flags, []string{test.settings}, test.output, test.check)
			got := []string{fmt.Sprint(err)}
			if err == nil {
				got = append([]string{artifact.Status}, artifact.Causes...)
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestLinter(t *testing.T) {
	const twice, once = `{"permissions":{"deny":["WebFetch","WebFetch"]}}`, `{"permissions":{"deny":["WebFetch"]}}`
	for _, test := range []struct {
		name, path           string
		linter               Linter
		wantFile, wantOutput string
	}{
		{"checking", "s.json", Linter{}, twice, "s.json:1:"},
		{"fixing", "s.json", Linter{Fix: true}, once, "no problems in 1 file"},
		{"showing the fix", "s.json", Linter{Fix: true, Diff: true}, twice, "\n+" + once},
		{"fixing standard input", input.Stdin, Linter{Fix: true}, twice, once},
	} {
		t.Run(test.name, func(t *testing.T) {
			var output strings.Builder
			linter := test.linter
			linter.Flags = inProject(t, map[string]string{"s.json": twice})
			linter.Flags.Stdin = bufio.NewReader(strings.NewReader(twice))
			linter.Out = report.NewPrinter(&output, io.Discard)
			linter.Out.Format = "text"
			if err := errors.Join(linter.Run([]string{test.path}), linter.Out.Flush()); err != nil {
				t.Fatal(err)
			}
			file, err := os.ReadFile("s.json")
			if diff := cmp.Diff(test.wantFile, string(file)); diff != "" || err != nil {
				t.Errorf("error %v (-want +got):\n%s", err, diff)
			}
			if !strings.Contains(output.String(), test.wantOutput) {
				t.Errorf("the output lacks %q:\n%s", test.wantOutput, &output)
			}
		})
	}
}

func TestConfirm(t *testing.T) {
	for _, test := range []struct {
		name, reply   string
		want, wantErr bool
	}{
		{"yes in any case", " YES\n", true, false},
		{"y without a line end", "y", true, false},
		{"just the return key", "\n", false, false},
		{"another word", "yesterday\n", false, false},
		{"no input", "", false, true},
	} {
		t.Run(test.name, func(t *testing.T) {
			in := bufio.NewReader(strings.NewReader(test.reply))
			got, err := confirm(in, report.NewPrinter(io.Discard, io.Discard), []string{"Read"}, "local")
			if got != test.want || (err != nil) != test.wantErr {
				t.Errorf("got %v and the error %v", got, err)
			}
		})
	}
}
