package permtest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/internal/testkit"
)

// inProject enters a new directory that holds the files, and returns flags that name nothing.
func inProject(t *testing.T, files map[string]string) *input.Flags {
	testkit.EnterProject(t, files)
	return &input.Flags{IsGiven: func(string) bool { return false }, Warn: t.Logf}
}

func TestRun(t *testing.T) {
	const rules = `{"permissions":{"allow":["Bash(make *)"],"deny":["Read(.env)"]}}`
	type outcome struct {
		Failed      int
		Unexercised []string
	}
	for _, test := range []struct {
		name, text string
		want       outcome
	}{
		{"every rule exercised", "allow Bash make all\ndeny Read .env", outcome{}},
		{"a wrong verdict", "deny Bash make all", outcome{1, []string{"Read(.env)"}}},
		{"a rule for a part of a call", "ask Bash make all && deploy", outcome{0, []string{"Read(.env)"}}},
		{"input as JSON", `deny Read {"file_path":".env"}`, outcome{0, []string{"Bash(make *)"}}},
		{"a declared link", "file a -> .env\ndeny Read a", outcome{0, []string{"Bash(make *)"}}},
		{"a mode", "ask Edit a\nmode acceptEdits\nallow Edit a", outcome{0, []string{"Read(.env)", "Bash(make *)"}}},
	} {
		t.Run(test.name, func(t *testing.T) {
			flags := inProject(t, map[string]string{"s.json": rules, "t": "settings s.json\n" + test.text})
			result, err := Run(flags, []string{"t"}, 0)
			if err != nil {
				t.Fatal(err)
			}
			got := outcome{Failed: result.Failed}
			for _, rule := range result.Unexercised {
				got.Unexercised = append(got.Unexercised, rule.Text)
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestBadFile(t *testing.T) {
	for _, test := range []struct{ name, text, want string }{
		{"only comments", "#a\n# b", "t: has no tests"},
		{"an unknown word", "\npermit Bash ls", "t:2: a line starts with"},
		{"no tool", "allow", "t:1: a tool must follow"},
		{"an argument that has no place", "allow TaskList x", "t:1: TaskList has no main argument"},
		{"the library's mode", "mode bubble", "t:1: unknown mode"},
		{"a link without a target", "file a ->", "t:1: file takes"},
		{"CR alone", "allow Bash ls\rdeny Bash ls", "t:1: a line ends in CR alone"},
	} {
		t.Run(test.name, func(t *testing.T) {
			_, err := Run(inProject(t, map[string]string{"t": test.text}), []string{"t"}, 0)
			if err == nil || !strings.HasPrefix(err.Error(), test.want) {
				t.Errorf("got the error %v, want %q", err, test.want)
			}
		})
	}
}

func TestSlipsInInvariants(t *testing.T) {
	for name, test := range map[string]struct{ text, wantError, wantWarning string }{
		"the root as one slash": {text: "never allow Edit(/etc/**)", wantError: "write Edit(//etc/**)"},
		"a variable":            {text: "never allow Edit($HOME/.ssh/**)", wantError: "write Edit(~/.ssh/**)"},
		"braces":                {text: "never allow Edit(*.{yml,yaml})", wantError: "braces are plain text"},
		"a misspelt tool":       {text: "never allow Websearch", wantError: "write WebSearch"},
		"a misspelt subcommand": {text: "never allow run npm publsh", wantWarning: "did you mean publish?"},
		"a bare word":           {text: "never allow Bash(sudo)", wantWarning: "write Bash(sudo *)"},
		"a declared directory":  {text: "file etc/\nnever allow Edit(/etc/**)"},
		"a sound pattern":       {text: "never allow Bash(git push --force *)"},
	} {
		t.Run(name, func(t *testing.T) {
			flags := inProject(t, map[string]string{"t": test.text})
			var gotError, gotWarning string
			flags.Warn = func(format string, args ...any) { gotWarning += fmt.Sprintf(format, args...) }
			if _, err := Run(flags, []string{"t"}, 0); err != nil {
				gotError = err.Error()
			}
			says := func(got, want string) bool { return strings.Contains(got, want) && (got == "") == (want == "") }
			if !says(gotError, test.wantError) || !says(gotWarning, test.wantWarning) {
				t.Errorf("got the error %q and the warning %q", gotError, gotWarning)
			}
		})
	}
}
