package fuzz

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/permc/permc"
)

func (r rules) with(behavior permc.Verdict, rule string) rules {
	changed := maps.Clone(r)
	changed[behavior] = append(slices.Clone(r[behavior]), rule)
	return changed
}

func (r rules) without(behavior permc.Verdict, rule string) rules {
	changed := maps.Clone(r)
	changed[behavior] = slices.DeleteFunc(append([]string{}, r[behavior]...), func(text string) bool { return text == rule })
	return changed
}

// The laws need no model, so their rules and calls go beyond what the reference knows.

func (c *choices) anyRule() string {
	return pick(c, c.modelRule(), pick(c,
		"Bash(cat *)", "Bash(rm *)", "Bash(x * | y)", "Bash(* > a)", "Bash(x && y)", "Bash(x 'a b')", "Bash(bash *)", "Bash(x $V)",
		"Bash(timeout:*)", "Read(a/**)", "Edit(a/*/**)", "Edit(b/)", "WebFetch", "WebFetch(domain:*.example.com)", "Agent(a)", "*"))
}

func (c *choices) anyLine() string {
	return c.several(3, pick(c, " && ", "; ", " | ", "\n"), c.command(), c.command(),
		"cat a", "cat /a/b", "cat $V", "x $V", "$V a", "rm -r a", "rm -rf /", "cp a b", "cd a", "x > a", "y > .git/a", "x 'a b'",
		"bash -c 'x a'", "timeout 5 x a", "V=a", "V=a x", "(y b)", "y $(x a)", "for V in a b; do x $V; done", "grep -r a .", "xargs y")
}

func (c *choices) anyCall() permc.Call {
	call := c.modelCall().Call
	switch c.below(8) {
	case 0, 1, 2, 3:
		call.Tool, call.Argument = "Bash", c.anyLine()
	case 4:
		other := pick(c, [2]string{"WebFetch", "https://a.example.com"}, [2]string{"Agent", "a"}, [2]string{"Grep", "a"}, [2]string{"Write", "//host/a"})
		call.Tool, call.Argument = other[0], other[1]
	}
	return call
}

func looseness(d permc.Decision) int { return slices.Index(behaviors, d.Verdict) }

func FuzzAddingARule(f *testing.F) {
	fuzzChoices(f, 500, func(t *testing.T, c *choices) {
		profile, r := pick(c, profiles...), c.rules(c.anyRule)
		behavior, rule := pick(c, behaviors...), c.anyRule()
		before, after := r.compile(t, profile), r.with(behavior, rule).compile(t, profile)
		for range 6 {
			call := c.anyCall()
			was, is := before.Decide(call), after.Decide(call)
			// In the host, an allow for the exact line does beat an ask rule.
			holds := was.Forced && (profile == permc.Guard || was.Reason.Rule.Behavior != permc.Ask)
			if looseness(is) > looseness(was) && (behavior != permc.Allow || holds) {
				t.Fatalf("%s %q\nadding %s %s turns %+v\nfrom %s: %s\n  to %s: %s", profile, r, behavior, rule, call, was.Verdict, was.Reason, is.Verdict, is.Reason)
			}
		}
	})
}

func FuzzDeniedCommandIsNeverAllowed(f *testing.F) {
	fuzzChoices(f, 300, func(t *testing.T, c *choices) {
		r := c.rules(c.anyRule).with(permc.Deny, pick(c, "Bash(denied *)", "Bash(denied:*)", "Bash(denied a)", "Bash(den* a)"))
		policy := r.compile(t, permc.Guard)
		for range 6 {
			call := bash(c.anyLine()+pick(c, "; ", " && ", " || ", " | ", " & ", "\n")+"denied a", pick(c, modes...))
			if got := policy.Decide(call); got.Verdict != permc.Deny {
				t.Fatalf("%q\n%+v: got %s: %s", r, call, got.Verdict, got.Reason)
			}
		}
	})
}

func FuzzNoModeApprovesAForcedAsk(f *testing.F) {
	fuzzChoices(f, 300, func(t *testing.T, c *choices) {
		r := c.rules(c.anyRule)
		policy := r.compile(t, permc.Guard)
		for range 6 {
			call := c.anyCall()
			first := policy.Decide(call)
			for _, call.Mode = range modes {
				if got := policy.Decide(call); got.Forced != first.Forced || got.Forced && got.Verdict == permc.Allow {
					t.Fatalf("%q\n%+v: got %s: %s\nbut in another mode %s: %s", r, call, got.Verdict, got.Reason, first.Verdict, first.Reason)
				}
			}
		}
	})
}

// A shadowed rule never decides, and the duplicate and redundant ones can all go at once.
func FuzzUnreachable(f *testing.F) {
	fuzzChoices(f, 500, func(t *testing.T, c *choices) {
		profile, r := pick(c, profiles...), c.rules(c.anyRule)
		policy, kept := r.compile(t, profile), rules{}
		kinds := map[permc.Rule]permc.UnreachableKind{}
		for _, found := range policy.Unreachable() {
			kinds[found.Rule] = found.Kind
		}
		for _, rule := range policy.Rules() {
			if kinds[rule] != permc.Duplicate && kinds[rule] != permc.Redundant {
				kept = kept.with(rule.Behavior, rule.Text)
			}
		}
		pruned := kept.compile(t, profile)
		for range 10 {
			call := c.anyCall()
			want := policy.Decide(call)
			// An Edit allow is shadowed once its writes are stopped. It may still approve a read.
			borrowed := want.Reason.Rule.Behavior == permc.Allow && strings.HasPrefix(want.Reason.Rule.Text, "Edit(") && call.Tool != "Edit"
			if kind := kinds[want.Reason.Rule]; want.Reason.Kind == permc.ReasonRule && !borrowed && (kind == permc.ShadowedByDeny || kind == permc.ShadowedByAsk) {
				t.Fatalf("%s %q\n%+v is decided by a shadowed rule: %s", profile, r, call, want.Reason)
			}
			if got := pruned.Decide(call); got.Verdict != want.Verdict {
				t.Fatalf("%s %q\npruned to %q\n%+v: got %s, want %s: %s", profile, r, kept, call, got.Verdict, want.Verdict, want.Reason)
			}
		}
	})
}

func FuzzSkippingIndexesChangesNothing(f *testing.F) {
	fuzzChoices(f, 500, func(t *testing.T, c *choices) {
		options, r := optionsFor(pick(c, profiles...)), c.rules(c.anyRule)
		indexed := r.compile(t, options.Profile)
		options.SkipIndexes = true
		scanning, err := permc.Compile(options, r.settings(t))
		if err != nil {
			t.Fatal(err)
		}
		for range 6 {
			call := c.anyCall()
			want, got := indexed.Decide(call), scanning.Decide(call)
			if got.Verdict != want.Verdict || got.Reason != want.Reason || (got.Exclude == nil) != (want.Exclude == nil) {
				t.Fatalf("%q\n%+v\n got %s: %s\nwant %s: %s", r, call, got.Verdict, got.Reason, want.Verdict, want.Reason)
			}
		}
	})
}
