package permc

import (
	"fmt"
	"strings"
	"testing"

	"github.com/permc/permc/internal/paths"
)

// policyOfSize has that many rules of one form, a tenth of them denies.
func policyOfSize(tb testing.TB, form string, size int) *Policy {
	tb.Helper()
	options := Options{OS: "linux", Home: "/home/me", Project: "/home/me/p", FS: paths.MemFS(nil), SkipAnalysis: true}
	for i := range size {
		list := &options.AllowedTools
		if i%10 == 0 {
			list = &options.DisallowedTools
		}
		*list = append(*list, fmt.Sprintf(form, i))
	}
	p, err := Compile(options)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// lowered returns a function that runs only the VM, on a line that three rules allow.
func lowered(tb testing.TB) func() {
	tb.Helper()
	p, w := policyOfSize(tb, "Bash(tool%d run *)", 300), &workspace{}
	var decision Decision
	p.decide(w, &Call{Tool: "Bash", Argument: "tool17 run a && tool171 run b | tool299 run"}, false, &decision)
	if decision.Verdict != Allow {
		tb.Fatal(decision.Reason)
	}
	return func() { p.machine.Run(&w.set, w.mode, &w.scratch) }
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

// BenchmarkDecide times whole decisions: an allow, a deny and a miss in turn.
func BenchmarkDecide(b *testing.B) {
	for _, load := range []struct{ name, rule, tool, argument string }{
		{"plain", "Bash(tool%d run *)", "Bash", "tool%d run --fast"},
		{"compound", "Bash(tool%d run *)", "Bash", `git status && tool%d run "a b" 2>&1 | tail -5`},
		{"middle", "Bash(* word%d *)", "Bash", "tool word%d --fast"},
		{"path", "Edit(src/part%d/**)", "Edit", "/home/me/p/src/part%d/a/b.go"},
	} {
		for _, size := range []int{30, 30_000} {
			b.Run(fmt.Sprintf("%s/rules=%d", load.name, size), func(b *testing.B) {
				p := policyOfSize(b, load.rule, size)
				var calls []Call
				for i, want := range []Verdict{Allow, Deny, Ask} {
					call := Call{Tool: load.tool, Argument: fmt.Sprintf(load.argument, []int{size - 1, size - 10, size}[i])}
					if got := p.Decide(call); got.Verdict != want {
						b.Fatalf("got %s, want %s: %s", got.Verdict, want, got.Reason)
					}
					calls = append(calls, call)
				}
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					p.Decide(calls[i%len(calls)])
				}
			})
		}
	}
}

// BenchmarkLongLine shows that ten times the text takes about ten times as long.
func BenchmarkLongLine(b *testing.B) {
	p := policyOfSize(b, "Bash(tool%d run *)", 300)
	for _, shape := range []struct{ name, unit string }{
		{"commands", "tool1 run a; "},
		{"words", "tool1 'a b' "},
		{"nested", strings.Repeat("tool1 run $(", 20) + strings.Repeat(")", 20) + "\n"},
	} {
		for _, size := range []int{25 << 10, 250 << 10} {
			call := Call{Tool: "Bash", Argument: strings.Repeat(shape.unit, size/len(shape.unit))}
			b.Run(fmt.Sprintf("%s/KiB=%d", shape.name, size>>10), func(b *testing.B) {
				b.SetBytes(int64(len(call.Argument)))
				for b.Loop() {
					p.Decide(call)
				}
			})
		}
	}
}
