// Package diff tells whether a change of policy widens access.
//
// It proves what it can, and shows the rest. Package shadow finds the gaps: the rules of one side that
// the other may not uphold. Directories, modes and other keys are compared here. For each gap, example
// calls are made and decided by both engines, and only one that really gets a looser verdict counts as
// a widening. A gap without one is unknown. docs/diff.md gives the argument, and its limits.
package diff

import (
	"cmp"
	"errors"
	"slices"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/shadow"
	"github.com/permc/permc/stdlib"
)

// Revision is one side: settings files, or an artifact if that is not nil.
type Revision struct {
	Files    []settings.File
	Artifact []byte
	// Label stands before the paths of its rules files and specs, in changes and errors.
	Label string
}

// Direction says how access changed.
type Direction string

// The directions of a change, the gravest first.
const (
	Widened  Direction = "widened"
	Unknown  Direction = "unknown"
	Narrowed Direction = "narrowed"
)

// Change is one way in which two policies differ. permc.Change documents the fields.
type Change struct {
	Direction Direction
	Profile   string
	Call      *fact.Call
	Old, New  engine.Decision
	Rules     []program.Rule
	Detail    string
}

// involve lists a rule, unless it is nil or is listed.
func (c *Change) involve(rule *program.Rule) {
	isSame := func(listed program.Rule) bool { return listed.Key() == rule.Key() }
	if rule != nil && !slices.ContainsFunc(c.Rules, isSame) {
		c.Rules = append(c.Rules, *rule)
	}
}

// Compare returns the changes, the gravest first, or none if the two sides are equivalent.
func Compare(options engine.Options, before, after Revision) ([]Change, error) {
	options.Input.Trusted, options.Input.SkipAnalysis = true, true
	profiles, err := profilesOf(options, before, after)
	if err != nil {
		return nil, err
	}
	var changes []Change
	var failures []error
	for _, under := range profiles {
		options.Input.Profile = under
		old, oldErr := before.load(options)
		updated, newErr := after.load(options)
		err := cmp.Or(oldErr, newErr)
		if isInRulesFile(err) {
			return nil, err // the profile that ignores those files would hide it
		}
		if err != nil {
			failures = append(failures, err)
			detail := "the settings do not load: " + err.Error()
			changes = append(changes, Change{Direction: Unknown, Profile: under.Name, Detail: detail})
			continue
		}
		looser, stricter := shadow.Compare(old.Program, updated.Program, stdlib.TextOnlyWith(under, updated.Vocabulary))
		hasArtifact := before.Artifact != nil || after.Artifact != nil
		changes = append(changes, newComparison(old, updated, Widened, hasArtifact).changes(looser)...)
		changes = append(changes, newComparison(updated, old, Narrowed, hasArtifact).changes(stricter)...)
		if hasArtifact {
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

func (r Revision) load(options engine.Options) (*engine.Engine, error) {
	if r.Artifact != nil {
		return engine.Unmarshal(options, r.Artifact)
	}
	loaded, err := engine.Compile(options, r.Files)
	for _, fault := range settings.Unjoin(err) {
		if placed, hasPlace := errors.AsType[*settings.Error](fault); hasPlace && isInRulesFile(placed) {
			placed.File = r.Label + placed.File
		}
	}
	if err != nil {
		return nil, err
	}
	for rank := range loaded.Program.Rules {
		if rule := &loaded.Program.Rules[rank]; rule.InRulesFile && !rule.InPack() {
			rule.File = r.Label + rule.File
		}
	}
	return loaded, nil
}

// isInRulesFile reports whether an error is a fault of a rules file, or of a spec.
func isInRulesFile(err error) bool {
	fault, hasPlace := errors.AsType[*settings.Error](err)
	return hasPlace && !(&settings.File{Path: fault.File}).IsJSON()
}

// profilesOf returns the profile that the options or an artifact picks, or else all.
func profilesOf(options engine.Options, revisions ...Revision) ([]*profile.Profile, error) {
	chosen := options.Input.Profile
	for _, revision := range revisions {
		if revision.Artifact == nil {
			continue
		}
		loaded, err := revision.load(options)
		if err != nil {
			return nil, err
		}
		if chosen != nil && chosen != loaded.Program.Profile {
			return nil, errors.New("the artifacts were compiled for different profiles")
		}
		chosen = loaded.Program.Profile
	}
	if chosen == nil {
		return profile.All, nil
	}
	return []*profile.Profile{chosen}, nil
}

// summarise orders the changes, and keeps one for each cause: the gravest, with an example if any has one.
func summarise(changes []Change) []Change {
	order := func(c Change) int {
		place := 2 * slices.Index([]Direction{Widened, Unknown, Narrowed}, c.Direction)
		if c.Call == nil {
			place++
		}
		return place
	}
	slices.SortStableFunc(changes, func(a, b Change) int { return order(a) - order(b) })
	type cause struct {
		rule     program.RuleKey
		detail   string
		narrowed bool
	}
	seen := map[cause]bool{}
	var kept []Change
	for _, change := range changes {
		key := cause{detail: change.Detail, narrowed: change.Direction == Narrowed}
		if len(change.Rules) > 0 {
			key.rule, key.detail = change.Rules[0].Key(), ""
		}
		if !seen[key] {
			seen[key] = true
			kept = append(kept, change)
		}
	}
	return kept
}
