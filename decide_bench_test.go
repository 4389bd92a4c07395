package permc_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/testkit"
)

// policyOfSize has that many rules of one form, a tenth of them denies.
func policyOfSize(tb testing.TB, form string, size int) *permc.Policy {
	tb.Helper()
	options := permc.Options{OS: "linux", Home: "/home/me", Project: "/home/me/p", FS: paths.MemFS(nil), SkipAnalysis: true}
	for i := range size {
		list := &options.AllowedTools
		if i%10 == 0 {
			list = &options.DisallowedTools
		}
		*list = append(*list, fmt.Sprintf(form, i))
	}
	p, err := permc.Compile(options)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func TestAPlainCommandIsDecidedWithoutAllocating(t *testing.T) {
	p := policyOfSize(t, "Bash(tool%d run *)", 30)
	for _, line := range []string{"tool1 run --fast", "tool10 run", "other --flag=a/b"} {
		call := permc.Call{Tool: "Bash", Argument: line}
		if allocations := testing.AllocsPerRun(10, func() { p.Decide(call) }); allocations != 0 {
			t.Errorf("%s: a decision allocates %v times", line, allocations)
		}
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
				decideInTurn(b, policyOfSize(b, load.rule, size), load.tool, load.argument, size)
			})
		}
	}
}

func decideInTurn(b *testing.B, p *permc.Policy, tool, form string, size int) {
	var calls []permc.Call
	for i, want := range []permc.Verdict{permc.Allow, permc.Deny, permc.Ask} {
		call := permc.Call{Tool: tool, Argument: fmt.Sprintf(form, []int{size - 1, size - 10, size}[i])}
		if got := p.Decide(call); got.Verdict != want {
			b.Fatalf("got %s, want %s: %s", got.Verdict, want, got.Reason)
		}
		calls = append(calls, call)
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		p.Decide(calls[i%len(calls)])
	}
}

// BenchmarkRunRules times an allow, a deny and a miss in turn, under rules that differ in one word.
func BenchmarkRunRules(b *testing.B) {
	for _, load := range []struct{ name, rule, line string }{
		{"program", "tool%d build", "tool%d build --fast"},
		{"word", "tool job%d", "tool job%d --fast"},
		{"operand", "git push origin topic%d", "git push -u origin topic%d"},
		{"first operand", "git push remote%d main", "git push -u remote%d main"},
		{"star", "npm run job%d:*", "npm run job%d:fast"},
		{"value", "kubectl get --namespace=team%d", "kubectl -n team%d get pods"},
		{"wrapped", "uv run tool%d", "uv run tool%d --fast"},
	} {
		for _, size := range []int{30, 30_000} {
			b.Run(fmt.Sprintf("%s/rules=%d", load.name, size), func(b *testing.B) {
				var text strings.Builder
				for i := range size {
					behavior := permc.Allow
					if i%10 == 0 {
						behavior = permc.Deny
					}
					fmt.Fprintf(&text, "%s run %s\n", behavior, fmt.Sprintf(load.rule, i))
				}
				options := testkit.EmptyMachine()
				options.SkipAnalysis = true
				decideInTurn(b, compileRules(b, options, text.String()), "Bash", load.line, size)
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
			call := permc.Call{Tool: "Bash", Argument: strings.Repeat(shape.unit, size/len(shape.unit))}
			b.Run(fmt.Sprintf("%s/KiB=%d", shape.name, size>>10), func(b *testing.B) {
				b.SetBytes(int64(len(call.Argument)))
				for b.Loop() {
					p.Decide(call)
				}
			})
		}
	}
}
