package testkit

import (
	"math/rand/v2"
	"strings"

	"github.com/permc/permc"
)

// overlappingRules are in an order in which neighbours overlap.
var overlappingRules = []string{
	"Bash", "Bash(t *)", "Bash(t:*)", "Bash(t)", "Bash(t a)", "Bash(t a *)", "Bash(t * b)", "Bash(t*)",
	"Bash(* b)", "Bash(t a && t b)", "Bash(t 'a b')", "Bash(timeout 5 t a)", "Bash(t * | sh)", "Bash(find *)",
	"Bash(find . -delete)", "Bash(sh *)", "Bash(sh a)", "Bash(cat *)", "Bash(rm *)", "Read", "Read(a)", "Read(/a)",
	"Read(!a)", "Read(a/b)", "Read(*)", "Read(~/a/**)", "Read(~/**)", "Read(//**/b)", "Edit", "Edit(a/**)",
	"Edit(/a/*)", "Edit(/a/b)", "Edit(b)", "Edit(!b)", "Edit(~/a)", "Edit(/?)", "WebFetch",
	"WebFetch(domain:a.com)", "WebFetch(domain:*.a.com)", "mcp__a", "mcp__a__b", "mcp__a__*", "Agent", "Agent(a)",
	"Bash(git *)", "Bash(git*)", "Bash(git push *)", "Bash(git push*)", "Bash(git push -f *)",
	"Bash(git push --force *)",
	"Bash(git push -f)", "Bash(git push -f*)", "Bash(git push -f a *)", "Bash(git push a b *)", "Bash(git * -f)",
	"Bash(git push a +b)",
}

// RandomRules returns a policy of rules that tend to overlap.
func RandomRules(random *rand.Rand, size int) Rules {
	rules := make(Rules, size)
	near := random.IntN(len(overlappingRules))
	for i := range rules {
		behavior := []string{"allow ", "allow ", "ask ", "deny "}[random.IntN(4)]
		rules[i] = behavior + overlappingRules[(near+random.IntN(12))%len(overlappingRules)]
	}
	return rules
}

// ProbeCalls returns calls, in each mode, that the rules of RandomRules tell apart.
func ProbeCalls() []permc.Call {
	var calls []permc.Call
	modes := []permc.Mode{"", permc.ModeAcceptEdits, permc.ModePlan, permc.ModeDontAsk, permc.ModeBypass, permc.ModeAuto}
	for tools, arguments := range map[string]string{
		"Bash": "t,t a,t b,t a b,t 'a b',tt,u b,t a && t b,t a; u,timeout 5 t a,t a | sh,t $X,$X a," +
			"git push,git push -f,git push --force,git push a -f,git -C . push -f a,git push a c b,git push a +b,git push a $X," +
			"git push -uf,git push a b -f,git --frob a push,git push -f --no-force," +
			"find . -delete,find .,sh a,sh b," +
			"cat a,cat a/b,cat ~/a/b,t > a/b,t > b,rm -r a,rm b,bash -c 't a'," +
			"mv /work/app /srv/x,rm -r ~,rm -r a/*,rm -r /srv/lib/*,sh -c 'rm -r /srv/lib/a/*'",
		"Read Write NotebookEdit Grep": "a,b,A,a/b,a/c,c/a,c/a/b,~/a,~/a/b,~/c,/srv/b",
		"WebFetch":                     "https://a.com,https://b.a.com,https://b.com",
		"Agent":                        "a,b",
		"mcp__a__b mcp__a__c":          "",
	} {
		for tool := range strings.FieldsSeq(tools) {
			for argument := range strings.SplitSeq(arguments, ",") {
				for _, mode := range modes {
					calls = append(calls, permc.Call{Tool: tool, Argument: argument, Mode: mode})
				}
			}
		}
	}
	return calls
}
