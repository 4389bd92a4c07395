package reach

import (
	"testing"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/spec"
)

// A proof takes the samples of a kind for all that it can do, so a new kind must not be forgotten there.
func TestSamplesShowAllThatAKindCanDo(t *testing.T) {
	service := &spec.Command{Actions: spec.Actions{Adds: fact.Inspects}}
	for kind := range spec.FirstOwnKind {
		prospect, samples := kind.Prospect(service), kindSamples[kind]
		var all sample
		for _, s := range samples {
			all.effects, all.acts = all.effects|s.effects, all.acts|s.acts
		}
		switch {
		case samples != nil && prospect.Effects()&^all.effects != 0:
			t.Errorf("kind %d has no sample that %v", kind, prospect.Effects()&^all.effects)
		case prospect&spec.MayRun != 0 && all.acts&fact.RunsHere == 0:
			t.Errorf("kind %d has no sample that runs a command", kind)
		case prospect&spec.MayReach != 0 && all.acts&fact.NamesHost == 0:
			t.Errorf("kind %d has no sample that names a host", kind)
		case kind.IsPath() && all.acts&(fact.ReadsPath|fact.WritesPath) == 0:
			t.Errorf("kind %d has no sample that names a path", kind)
		}
	}
}
