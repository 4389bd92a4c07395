package diff_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

func TestARuleForWhatWasAllowedAnyway(t *testing.T) {
	const equivalent, narrowed, widened = permc.Equivalent, permc.Narrowed, permc.Widened
	for name, c := range map[string]struct {
		before, added string
		want          permc.Direction
	}{
		"a pipeline":                 {"", "allow Bash(git log --oneline | head -5)", equivalent},
		"a list":                     {"", "allow Bash(git status && git diff)", equivalent},
		"a redirect":                 {"", "allow Bash(ls 2>/dev/null)", equivalent},
		"a part that a rule allows":  {"allow Bash(make *)", "allow Bash(make a | head)", equivalent},
		"a part that none does":      {"", "allow Bash(make a | head)", widened},
		"a part that auto mode asks": {"allow Bash(sh *)", "allow Bash(sh a | head)", widened},
		"a part that an ask stops":   {"ask Bash(ls *)", "allow Bash(ls && pwd)", widened},
		"a quoted operator":          {"", "allow Bash(echo 'a|b')", widened},
		"a deny wakes no allow":      {"allow Bash(make a 2>&1)", "deny Bash(curl * | sh)", narrowed},
		"a star":                     {"", "allow Bash(ls *)", widened},
		"one command":                {"", "allow Bash(pwd)", widened},
		"a builtin":                  {"", "allow Bash(cd:*)", widened},
		"a cmdlet":                   {"", "allow PowerShell(Test-Path *)", widened},
		"paths that variables spell": {"", `allow Bash(mkdir -p "a/$b")`, widened},
		"a piece of a script":        {"", "allow Bash(then rm a)", widened},
		"the agent's own directory":  {"", "allow Edit(.claude/**)", widened},
	} {
		t.Run(name, func(t *testing.T) {
			before, after := briefRevision(c.before), briefRevision(strings.TrimPrefix(c.before+"; "+c.added, "; "))
			if got := replayedDiff(t, permc.DiffScope{}, before, after); got.Result != c.want {
				t.Errorf("got %s, want %s: %+v", got.Result, c.want, got.Changes)
			}
			checkProof(t, testkit.EmptyMachine(), permc.DiffScope{}, before, after, formsOf("make a 2>&1"))
		})
	}
}

// formsOf returns the calls that a rule for a line could have a part in.
func formsOf(line string) (calls []permc.Call) {
	for _, form := range []string{
		"%", " %\n", "% 2>&1", "% >out", "% <in", "% <<< $TOKEN", "% # x", "nice %", "xargs %", "x=1; %",
		"A=1 %", "(%)", "{ %; }", "% &", "! %", "cd .. && %", "% && %", "echo $(%)", "time %", "if true; then %; fi",
	} {
		for _, mode := range userModes {
			for _, cwd := range []string{"", "/srv/lib"} {
				calls = append(
					calls,
					permc.Call{Tool: "Bash", Argument: strings.ReplaceAll(form, "%", line), Mode: mode, Cwd: cwd},
				)
			}
		}
	}
	return calls
}

func TestProofsAboutLinesAreSound(t *testing.T) {
	commands := []string{
		"ls",
		"git status",
		"git -C sub log",
		"cd sub",
		"make a",
		"sh a",
		"nice cat",
		"set -e",
		"mkdir a",
	}
	options, proved := testkit.EmptyMachine(), 0
	old := testkit.Rules{"allow Bash(make *)", "allow Bash(sh *)", "ask Bash(cat *)"}
	for _, options.Profile = range []permc.Profile{permc.Guard, permc.ClaudeCode} {
		for i, first := range commands {
			for j, rest := range []string{" | head", " && git diff", " 2>&1", ";", " >a"} {
				line, before := first+rest, old[:1+(i+j)%3]
				after := append(slices.Clone(before), "allow Bash("+line+")")
				if checkProof(t, options, permc.DiffScope{}, before.Revision(), after.Revision(), formsOf(line)) {
					proved++
				}
			}
		}
	}
	if proved < 40 {
		t.Errorf("only %d rules were proved needless", proved)
	}
}

func TestAnUnknownRuleSaysWhatBecomesOfItsCall(t *testing.T) {
	const noBypass = "disableBypassPermissionsMode disable"
	for name, c := range map[string]struct{ before, after, want string }{
		"an outside path":  {"", "allow Bash(rm /srv/app/a)", "may be inside on another machine"},
		"a protected path": {"", "allow Edit(.git/**)", "a protected path"},
		"the classifier":   {noBypass + "; ask Bash(t)", noBypass, "classifier may now answer"},
	} {
		t.Run(name, func(t *testing.T) {
			first := changesOf(t, c.before, c.after)[0]
			if first.Direction != permc.Unknown || !strings.Contains(first.Detail, c.want) {
				t.Errorf("got %s: %s", first.Direction, first.Detail)
			}
		})
	}
}
