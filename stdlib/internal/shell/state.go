package shell

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
)

const (
	unknownDir  = "/" + fact.Unknown
	maxDirs     = 8
	maxBindings = 256
	// maxMerged is how many variables two paths may differ in. Merging them takes quadratic time.
	maxMerged = 64
)

// state is what is known at one point of a line. It is never changed in place.
type state struct {
	// dirs are the directories that the shell may be in. There are none after `exit`.
	dirs []string
	vars *binding
}

// value is what a variable holds.
type value struct {
	text    string // with fact.Unknown for what is not known
	glob    bool   // it is one of the matches of text
	numeric bool
	plain   bool // it is unknown, but one name: no option, and no glob
	secret  bool // it may hold an inherited variable
}

var (
	unknownValue  = value{text: fact.Unknown}
	unknownNumber = value{text: fact.Unknown, numeric: true}
)

func unknown(secret bool) value { return value{text: fact.Unknown, secret: secret} }

// isComputed reports whether some of a text is known only when the line runs.
func isComputed(text string) bool { return strings.IndexByte(text, fact.Unknown[0]) >= 0 }

// binding is an assignment, on top of the earlier ones. One without a name hides them all.
type binding struct {
	name string
	value
	earlier *binding
	count   int
}

func (b *binding) length() int {
	if b == nil {
		return 0
	}
	return b.count
}

// lookup returns the value that the line gave a variable.
func (s state) lookup(name string) (value, bool) {
	for b := s.vars; b != nil; b = b.earlier {
		if b.name == name || b.name == "" && name != "HOME" && name != "PWD" {
			return b.value, true
		}
	}
	return value{}, false
}

func (s state) with(name string, v value) state {
	if s.vars.length() >= maxBindings {
		s.vars = nothingKnown()
	}
	s.vars = &binding{name, v, s.vars, s.vars.length() + 1}
	return s
}

// nothingKnown is a short list in which every variable is unknown, HOME too.
func nothingKnown() *binding {
	return &binding{name: "HOME", value: unknownValue, count: 2, earlier: state{}.forgetting().vars}
}

// forgetting returns the state after something that may have set any variable.
func (s state) forgetting() state { return s.with("", unknown(true)) }

// merge returns what holds after either of two paths. A variable that was set on one of them is unknown.
func merge(a, b state) state {
	switch {
	case len(a.dirs) == 0:
		return b
	case len(b.dirs) == 0, a.vars == b.vars && len(a.dirs) == 1 && len(b.dirs) == 1 && a.dirs[0] == b.dirs[0]:
		return a
	}
	var assigned []string
	x, y := a.vars, b.vars
	for x != y {
		if x.length() < y.length() {
			x, y = y, x
		}
		if !slices.Contains(assigned, x.name) {
			assigned = append(assigned, x.name)
		}
		if len(assigned) > maxMerged {
			return state{union(a.dirs, b.dirs), nothingKnown()}
		}
		x = x.earlier
	}
	merged := state{union(a.dirs, b.dirs), x}
	for _, name := range assigned {
		first, inFirst := a.lookup(name)
		second, inSecond := b.lookup(name)
		merged = merged.with(name, value{
			text: fact.Unknown, numeric: first.numeric && second.numeric,
			secret: first.secret || second.secret || (!inFirst || !inSecond) && isEnvironmentName(name),
		})
	}
	return merged
}

// isEnvironmentName reports whether a name looks like one that is inherited.
func isEnvironmentName(name string) bool { return name == "" || name[0] < 'a' }

func union(a, b []string) []string {
	for _, dir := range b {
		if !slices.Contains(a, dir) {
			a = append(slices.Clip(a), dir)
		}
	}
	if len(a) > maxDirs {
		return []string{a[0], unknownDir}
	}
	return a
}

// outcome is the state after a command that succeeded, and after one that failed.
type outcome struct{ ok, failed state }

func unchanged(s state) outcome { return outcome{s, s} }

func (o outcome) either() state { return merge(o.ok, o.failed) }

// or returns the state if it can be reached. Code that cannot is still judged, in the fallback.
func (s state) or(fallback state) state {
	if len(s.dirs) == 0 {
		return fallback
	}
	return s
}

// andThen is the outcome of `left && right`.
func andThen(left, right outcome) outcome { return outcome{right.ok, merge(left.failed, right.failed)} }

// orElse is the outcome of `left || right`.
func orElse(left, right outcome) outcome { return outcome{merge(left.ok, right.ok), right.failed} }

// piped is the outcome of a pipeline. Bash runs its last command in a subshell, but zsh does not.
func piped(before state, last outcome) outcome { return unchanged(merge(before, last.either())) }
