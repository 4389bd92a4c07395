package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// After some errors, such as a division by zero, bash skips the rest of the line and goes on with the next.

// mayAbort notes a point where that can happen.
func (w *walker) mayAbort(s state) {
	if w.traits.FollowsPaths {
		w.aborted = merge(w.aborted, s)
	}
}

// pastGap returns the state after the text between two statements of a script, which may end a line.
func (w *walker) pastGap(gap string, s state) state {
	if !strings.Contains(gap, "\n") {
		return s
	}
	if s = w.resumed(s); !continuesLine(gap) {
		w.aborted = state{}
	}
	return s
}

// resumed returns the state that the next line starts in.
func (w *walker) resumed(s state) state {
	aborted := w.aborted
	if len(aborted.dirs) == 0 {
		return s
	}
	merged := merge(s, aborted)
	// A number that was never assigned is still one to arithmetic.
	for b := merged.vars; b != nil && b != aborted.vars; b = b.earlier {
		now, _ := s.lookup(b.name)
		if _, set := aborted.lookup(b.name); !set && now.numeric && !b.numeric {
			merged = merged.with(b.name, value{text: b.text, numeric: true})
		}
	}
	return merged
}

// subshell walks statements whose errors end only them.
func (w *walker) subshell(list []*syntax.Stmt, s state) {
	outer := w.aborted
	w.statements(list, s)
	w.aborted = outer
}
