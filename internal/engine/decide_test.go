package engine

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// FuzzShortcutAgreesWithRun holds the shortcut for plain commands to the walk and the interpreter.
func FuzzShortcutAgreesWithRun(f *testing.F) {
	const rules = "aBash(npm run *)\ndBash(npm run deploy:*)\nqBash(npm * --force)\naBash(python *)\naBash(python a.py)\naBash(make $X)\naWebSearch\ndRead(.env)"
	for _, line := range []string{
		"npm run build", "npm run deploy", "npm run a --force", "python a.py", "make", "git log", "tool a=b /c", "tool =a", "tool  a", "tool ",
		"Npm run deploy", "npm.exe run deploy", "a=b npm", "./npm run deploy", "cd a", "sudo npm run deploy", "",
	} {
		for _, more := range []string{"", "\naBash", "\nqBash", "\ndBash", "\ndBash(timeout:5)", "\ndBash(a | b)"} {
			f.Add(rules+more, line, len(line)%2 == 0)
		}
	}
	f.Fuzz(func(t *testing.T, rules, line string, foldsCase bool) {
		places := linux
		if foldsCase {
			places = macOS
		}
		e := engineOf(t, places, rules)
		for _, mode := range []string{"", "acceptEdits", "plan", "dontAsk", "bypassPermissions", "auto", "bubble"} {
			for _, call := range []fact.Call{
				{Tool: "Bash", Argument: line, Mode: mode},
				{Tool: "Bash", Input: map[string]any{"command": line, "timeout": 5.0}, Cwd: "/elsewhere", Mode: mode},
			} {
				var want, got Decision
				e.run(&call, false, &want).Release()
				e.Decide(&call, &got)
				if want.Err == nil && got != want || (want.Err == nil) != (got.Err == nil) {
					t.Fatalf("%+v (-run +shortcut):\n%s", call, cmp.Diff(want, got, cmpopts.EquateErrors()))
				}
			}
		}
	})
}

func TestPlainCommandsTakeTheShortcut(t *testing.T) {
	e := engineOf(t, macOS, "aBash(tool run *)\ndBash(rm *)")
	for name, test := range map[string]struct {
		line string
		want bool
	}{
		"a rule matches":       {"tool run build", true},
		"an unknown program":   {"tool --flag=a/b", true},
		"a known program":      {"cat a", false},
		"quotes":               {"tool 'a'", false},
		"a name that may fold": {"Tool", false},
	} {
		t.Run(name, func(t *testing.T) {
			if got := e.decidePlain(&fact.Call{Tool: "Bash", Argument: test.line}, &Decision{}); got != test.want {
				t.Errorf("the shortcut is %v", got)
			}
		})
	}
}

// lowered returns a function that runs only the VM, on a line that three of 300 rules allow.
func lowered(tb testing.TB) func() {
	tb.Helper()
	var rules strings.Builder
	for i := range 300 {
		fmt.Fprintf(&rules, "%cBash(tool%d run *)\n", "daaaaaaaaa"[i%10], i)
	}
	e := engineOf(tb, linux, rules.String())
	var decision Decision
	t := e.run(&fact.Call{Tool: "Bash", Argument: "tool17 run a && tool171 run b | tool299 run"}, false, &decision)
	if decision.Verdict != program.Allow {
		tb.Fatal(decision.Reason)
	}
	return func() { e.Machine.Run(&t.Set, t.Mode, &t.Scratch) }
}

func TestVMDoesNotAllocate(t *testing.T) {
	if allocations := testing.AllocsPerRun(100, lowered(t)); allocations != 0 {
		t.Errorf("a run allocates %v times", allocations)
	}
}

func BenchmarkVM(b *testing.B) {
	run := lowered(b)
	b.ReportAllocs()
	for b.Loop() {
		run()
	}
}
