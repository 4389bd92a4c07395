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

var directions = []Direction{Widened, Unknown, Narrowed}

// Change is one way in which two policies differ. permc.Change documents the fields.
type Change struct {
	Direction Direction
	Profile   string
	Call      *fact.Call
	Old, New  engine.Decision
	Rules     []program.Rule
	Detail    string

	Cause      Cause
	Risk       Risk
	Effects    fact.Effects
	SideEffect bool
	Undo       []settings.TextEdit

	// subject tells apart the changes of one cause: the key of the rule that lacks a proof, or else the detail.
	subject any
}

// Graver orders changes for a reader: widenings by their risk, then side effects, what is unknown, and narrowings.
func Graver(a, b Change) int {
	return cmp.Or(
		slices.Index(directions, a.Direction)-slices.Index(directions, b.Direction),
		trueFirst(!a.SideEffect, !b.SideEffect),
		b.Risk.Rank()-a.Risk.Rank(),
		trueFirst(a.Call != nil, b.Call != nil),
		trueFirst(a.New.Verdict == program.Allow, b.New.Verdict == program.Allow),
	)
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// involve lists a rule, unless it is nil or is listed.
func (c *Change) involve(rule *program.Rule) {
	isSame := func(listed program.Rule) bool { return listed.Key() == rule.Key() }
	if rule != nil && !slices.ContainsFunc(c.Rules, isSame) {
		c.Rules = append(c.Rules, *rule)
	}
}

// Compare returns the changes, the gravest first, or none if the two sides are equivalent.
func Compare(options engine.Options, scope Scope, before, after Revision) ([]Change, error) {
	hasArtifact := before.Artifact != nil || after.Artifact != nil
	if hasArtifact && len(scope.Managed) > 0 {
		return nil, errors.New("an artifact is a whole policy, so no managed settings can lie over it")
	}
	options.Input.Trusted, options.Input.SkipAnalysis = true, true
	profiles, err := profilesOf(options, before, after)
	if err != nil {
		return nil, err
	}
	var changes []Change
	var failures []error
	secrets := newSecrets(options)
	for _, under := range profiles {
		options.Input.Profile = under
		old, oldErr := before.load(options, scope.Managed)
		updated, newErr := after.load(options, scope.Managed)
		err := cmp.Or(oldErr, newErr)
		if isInRulesFile(err) {
			return nil, err // the profile that ignores those files would hide it
		}
		if err != nil {
			failures = append(failures, err)
			changes = append(changes, loadFailure(err, under))
			continue
		}
		shared := &shared{
			causes: newCauses(old, updated), secrets: secrets, hasArtifact: hasArtifact,
			asked: scope.askedModes(), inUse: scope.modesIn(old.Engine, updated.Engine),
		}
		changes = append(changes, shared.compare(old, updated)...)
	}
	if len(failures) == len(profiles) {
		return nil, failures[0]
	}
	return summarise(changes), nil
}

func loadFailure(err error, under *profile.Profile) Change {
	cause := Cause{Text: "the settings do not load in the " + under.Name + " profile"}
	if fault, hasPlace := errors.AsType[*settings.Error](err); hasPlace {
		cause.File, cause.Line = fault.File, fault.Line
	}
	detail := "the settings do not load: " + err.Error()
	return Change{Direction: Unknown, Profile: under.Name, Detail: detail, Cause: cause}
}

// profilesOf returns the profile that the options or an artifact picks, or else all.
func profilesOf(options engine.Options, revisions ...Revision) ([]*profile.Profile, error) {
	chosen := options.Input.Profile
	for _, revision := range revisions {
		if revision.Artifact == nil {
			continue
		}
		loaded, err := revision.load(options, nil)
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

// summarise orders the changes. Of those that say the same, as the two profiles mostly do, it keeps the gravest.
func summarise(changes []Change) []Change {
	slices.SortStableFunc(changes, Graver)
	type topic struct {
		subject  any
		cause    Cause
		narrowed bool
	}
	seen := map[topic]bool{}
	return slices.DeleteFunc(changes, func(change Change) bool {
		key := topic{change.subject, change.Cause, change.Direction == Narrowed}
		isRepeat := seen[key]
		seen[key] = true
		return isRepeat
	})
}
