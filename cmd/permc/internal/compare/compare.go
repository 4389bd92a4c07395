// Package compare finds the two sides of a diff, in files or in git, and has the library compare them.
//
// One checkout can give several policies: each folder with settings is a project, and systems differ in
// which files they find. So each project is read once for each system, and each distinct reading is compared.
package compare

import (
	"bytes"
	"slices"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/diff"
	"github.com/permc/permc/internal/settings"
)

// Change is a change, and the sessions that it concerns.
type Change struct {
	permc.Change
	Project string // the folder that they start in; empty if files were named
	Where   string // the systems that they run on; empty for the usual case
}

// Conclude puts the gravest changes first, and returns the direction of them all.
func Conclude(changes []Change) permc.Direction {
	slices.SortStableFunc(changes, func(a, b Change) int { return diff.Graver(a.gravity(), b.gravity()) })
	if len(changes) == 0 {
		return permc.Equivalent
	}
	return changes[0].Direction
}

// gravity returns the parts of a change that order it, so that those of several projects are ranked together.
func (c *Change) gravity() diff.Change {
	return diff.Change{Direction: diff.Direction(c.Direction), Risk: diff.Risk(c.Risk), SideEffect: c.SideEffect}
}

// reading is what some files hold on both sides, as one system finds them.
type reading struct {
	before, after permc.Revision
	// unreadable says why git does not hold one of them, if so. Then nothing can be proved.
	unreadable []string
	where      string
	scope      permc.DiffScope
}

func (r *reading) isEmpty() bool {
	return len(r.unreadable) == 0 && len(r.before.Settings) == 0 && len(r.after.Settings) == 0
}

func (r *reading) isUnchanged() bool {
	return len(r.unreadable) == 0 && sameRevision(r.before, r.after)
}

func (r *reading) equal(other *reading) bool {
	return sameRevision(r.before, other.before) && sameRevision(r.after, other.after) &&
		slices.Equal(r.unreadable, other.unreadable)
}

func sameRevision(a, b permc.Revision) bool {
	return slices.EqualFunc(a.Settings, b.Settings, func(a, b permc.Settings) bool {
		isJSON := (&settings.File{Path: a.Path}).IsJSON() && (&settings.File{Path: b.Path}).IsJSON()
		// The paths of rules files say which one a use line means.
		samePlace := isJSON || a.Path == b.Path && a.Used == b.Used
		return a.Source == b.Source && samePlace && bytes.Equal(a.Data, b.Data)
	})
}

// changes compares the two sides.
func (r *reading) changes(options permc.Options) ([]permc.Change, error) {
	var changes []permc.Change
	for _, why := range r.unreadable {
		changes = append(changes, unknown(why))
	}
	if len(changes) > 0 {
		return changes, nil
	}
	difference, err := permc.DiffWithin(options, r.scope, r.before, r.after)
	if err != nil {
		return nil, err
	}
	return difference.Changes, nil
}

// unknown is a change that is its own cause.
func unknown(why string) permc.Change {
	return permc.Change{Direction: permc.Unknown, Detail: why, Cause: permc.Cause{Text: why}}
}

// compare reports each change once, for the first system that shows it.
func compare(options permc.Options, readings ...*reading) ([]Change, error) {
	type topic struct {
		direction     permc.Direction
		cause, detail string
		rule          permc.Rule
	}
	var placed []Change
	seen := map[topic]bool{}
	for _, reading := range readings {
		changes, err := reading.changes(options)
		if err != nil {
			return nil, err
		}
		for _, change := range changes {
			key := topic{direction: change.Direction, cause: change.Cause.Text, detail: change.Detail}
			if len(change.Rules) > 0 {
				key.rule = change.Rules[0]
			}
			if !seen[key] {
				seen[key] = true
				placed = append(placed, Change{Change: change, Where: reading.where})
			}
		}
	}
	return placed, nil
}
