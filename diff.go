package permc

import (
	"cmp"
	"errors"
	"slices"

	"github.com/permc/permc/shadow"
	"github.com/permc/permc/stdlib"
)

// Revision is one side of a [Diff]: settings files, or an artifact.
type Revision struct {
	Settings []Settings
	// Artifact, if it is not nil, takes the place of Settings.
	Artifact []byte
}

// Direction says how access changed.
type Direction string

// The directions.
const (
	Equivalent Direction = "equivalent" // proved: every call keeps its verdict
	Narrowed   Direction = "narrowed"   // proved: no call gets a looser verdict
	Widened    Direction = "widened"    // shown: some call gets a looser verdict
	Unknown    Direction = "unknown"    // neither proved nor shown
)

// Difference is the result of a [Diff].
type Difference struct {
	Result Direction
	// Changes has the widenings first, then what is unknown, then the narrowings.
	Changes []Change
}

// Change is one way in which two policies differ.
type Change struct {
	Direction Direction
	// Profile is the first profile in which the change is seen, or empty if it concerns none in particular.
	Profile Profile
	// Call is an example, which both policies have decided. Every widening has one.
	// Its Mode is empty if the settings choose the mode.
	Call *Call
	// Old and New are the decisions on Call.
	Old, New Decision
	// Rules are the rules responsible, from either side.
	Rules []Rule
	// Detail is for people, and its wording may change. It quotes no rule.
	Detail string
}

// Diff tells whether a change of policy widens access, over all calls and all modes.
// It compares in both profiles, unless Options.Profile or an artifact picks one.
// It takes the project for trusted, whatever the options say, so that its grants count.
// docs/diff.md gives the argument for the proof, and its limits.
func Diff(options Options, before, after Revision) (*Difference, error) {
	options.Trusted, options.SkipAnalysis = true, true
	profiles, err := diffProfiles(options, before, after)
	if err != nil {
		return nil, err
	}
	var changes []Change
	var failures []error
	for _, options.Profile = range profiles {
		old, oldErr := before.load(options)
		updated, newErr := after.load(options)
		if err := cmp.Or(oldErr, newErr); err != nil {
			failures = append(failures, err)
			changes = append(changes, Change{Direction: Unknown, Profile: options.Profile, Detail: "the settings do not load: " + err.Error()})
			continue
		}
		looser, stricter := shadow.Compare(old.program(), updated.program(), stdlib.TextOnly(old.program().Profile))
		changes = append(changes, newComparison(old, updated, Widened).changes(looser)...)
		changes = append(changes, newComparison(updated, old, Narrowed).changes(stricter)...)
		if before.Artifact != nil || after.Artifact != nil {
			changes = append(changes, artifactKeyChanges(old, updated)...)
		} else {
			changes = append(changes, keyChanges(old, updated)...)
		}
	}
	if len(failures) == len(profiles) {
		return nil, failures[0]
	}
	return summarise(changes), nil
}

func (r Revision) load(options Options) (*Policy, error) {
	if r.Artifact != nil {
		return LoadArtifact(options, r.Artifact)
	}
	return Compile(options, r.Settings...)
}

func diffProfiles(options Options, revisions ...Revision) ([]Profile, error) {
	chosen := options.Profile
	for _, revision := range revisions {
		if revision.Artifact == nil {
			continue
		}
		loaded, err := revision.load(options)
		if err != nil {
			return nil, err
		}
		if chosen != "" && chosen != loaded.Profile() {
			return nil, errors.New("the artifacts were compiled for different profiles")
		}
		chosen = loaded.Profile()
	}
	if chosen == "" {
		return []Profile{Guard, ClaudeCode}, nil
	}
	return []Profile{chosen}, nil
}

// summarise orders the changes, and keeps one for each cause: the gravest, with an example if any has one.
func summarise(changes []Change) *Difference {
	order := []Direction{Widened, Unknown, Narrowed}
	slices.SortStableFunc(changes, func(a, b Change) int {
		gravity := func(c Change) int {
			if c.Call == nil {
				return 2*slices.Index(order, c.Direction) + 1
			}
			return 2 * slices.Index(order, c.Direction)
		}
		return gravity(a) - gravity(b)
	})
	type cause struct {
		rule     Rule
		detail   string
		narrowed bool
	}
	seen := map[cause]bool{}
	difference := &Difference{Result: Equivalent}
	for _, change := range changes {
		key := cause{detail: change.Detail, narrowed: change.Direction == Narrowed}
		if len(change.Rules) > 0 {
			key.rule, key.detail = change.Rules[0], ""
		}
		if !seen[key] {
			seen[key], difference.Changes = true, append(difference.Changes, change)
		}
	}
	if len(difference.Changes) > 0 {
		difference.Result = difference.Changes[0].Direction
	}
	return difference
}
