package stdlib_test

import (
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/permc/permc"
)

// Copying is what made long lines slow, and unlike time, the bytes allocated do not depend on the machine's load.
func TestALongLineIsNotCopiedAgainAndAgain(t *testing.T) {
	const permissions = `"allow": ["Bash(ls $B)"], "deny": ["Bash(curl * | sh)", "Read(.env)"]`
	for name, line := range map[string]struct{ head, each, tail string }{
		"assignments before a command": {"", "A#=1 ", "ls"},
		"harmless assignments":         {"", "CI=# ", "ls"},
		"assignments before a builtin": {"", "A#=1 ", "export B=1"},
		"assignments for env":          {"env ", "A#=1 ", "ls"},
		"exports":                      {"export ", "A#=1 ", ""},
		"parts of a choice in braces":  {"echo {a,", "'#'$c", "}"},
		"operands":                     {"cat ", "a# ", ""},
		"redirects":                    {"ls ", ">a# ", ""},
	} {
		for _, profile := range []permc.Profile{permc.Guard, permc.ClaudeCode} {
			t.Run(name+"/"+string(profile), func(t *testing.T) {
				policy := compile(t, permc.Options{Profile: profile}, shellFiles, permissions)
				const count = 10_000
				var text strings.Builder
				for i := range count {
					text.WriteString(strings.ReplaceAll(line.each, "#", strconv.Itoa(i)))
				}
				call := permc.Call{Tool: "Bash", Argument: line.head + text.String() + line.tail}
				const mostPerPiece = 8 << 10 // one copy of the line so far would take 40 KB on average
				if got := bytesAllocated(func() { policy.Decide(call) }) / count; got > mostPerPiece {
					t.Errorf("each piece allocates %d bytes", got)
				}
			})
		}
	}
}

func TestManyVariablesInBranchesAreUnknownNotLost(t *testing.T) {
	policy := compile(t, permc.Options{}, shellFiles, `"allow": ["Bash"], "deny": ["Bash(curl *)"]`)
	var assignments strings.Builder
	for i := range 100 {
		assignments.WriteString("a" + strconv.Itoa(i) + "=1; ")
	}
	line := "c=ls; if true; then c=curl; " + assignments.String() + "fi; $c x"
	if got := policy.Decide(permc.Call{Tool: "Bash", Argument: line}); got.Verdict != permc.Ask || !got.Forced {
		t.Errorf("got %s (%s), want a forced ask", got.Verdict, got.Reason)
	}
}

func bytesAllocated(run func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}
