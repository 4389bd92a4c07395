package main

import (
	"slices"
	"testing"

	"github.com/permc/permc"
)

func TestEnginesAgree(t *testing.T) {
	commands := plainCommands(few)[:200]
	policy := must(permc.Compile(inMemory(), prefixSettings(few)))
	for _, p := range peers {
		build, counts := p.prepare(prefixesOf(prefixSettings(few))), map[permc.Verdict]int{}
		for _, command := range commands {
			got, want := build(command+" ")(), policy.Decide(bash(command)).Verdict
			if counts[got]++; got != want {
				t.Fatalf("%s says %s to %q, want %s", p.name, got, command, want)
			}
		}
		if counts[permc.Ask] != len(commands)/2 || counts[permc.Allow] == 0 || counts[permc.Deny] == 0 {
			t.Errorf("%s: verdicts %v, want half asks, and both allows and denies", p.name, counts)
		}
	}
}

func TestAPeerGetsEachCommandOfALine(t *testing.T) {
	var got []string
	record := func(command string) func() permc.Verdict {
		got = append(got, command)
		return func() permc.Verdict { return permc.Ask }
	}
	splitting(record, []string{"cd src && make 'a b' | tail"})(0)
	if want := []string{"cd src ", "make 'a b' ", "tail "}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAMissIsRemembered(t *testing.T) {
	for name, c := range map[string]struct {
		measure func(*report)
		missed  bool
	}{
		"within":  {func(r *report) { r.atMost("", []seconds{3, 2}, 1.5) }, false},
		"over":    {func(r *report) { r.atMost("", []seconds{4, 2}, 1.5) }, true},
		"reached": {func(r *report) { r.faster("", 2, 10, 5) }, false},
		"short":   {func(r *report) { r.faster("", 2, 9, 5) }, true},
	} {
		var r report
		c.measure(&r)
		r.faster("a later row that is met", 1, 2, 1)
		if r.missed != c.missed {
			t.Errorf("%s: missed is %v", name, r.missed)
		}
	}
}
