package main

import (
	"testing"

	"github.com/permc/permc"
)

func TestEnginesAgree(t *testing.T) {
	commands := plainCommands(few)[:200]
	want := prepareScan(few, commands)
	for _, e := range engines {
		decide, counts := e.prepare(few, commands), map[permc.Verdict]int{}
		for i, command := range commands {
			got := decide(i)
			if counts[got]++; got != want(i) {
				t.Fatalf("%s says %s to %q, want %s", e.name, got, command, want(i))
			}
		}
		if counts[permc.Ask] != len(commands)/2 || counts[permc.Allow] == 0 || counts[permc.Deny] == 0 {
			t.Errorf("%s: verdicts %v, want half asks, and both allows and denies", e.name, counts)
		}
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
