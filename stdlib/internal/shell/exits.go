package shell

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/stdlib/internal/scan"
)

// exits gathers the states in which a list may be left early. They pass out through scopes, up to what catches them.
type exits struct {
	jumped  state // at any break, continue or return
	aborted state // at any error, such as a division by zero, after which bash goes on with the next line
}

// withJumps returns the state after a loop's round or a function's body, which break, continue or return may cut short.
func (w *walker) withJumps(walk func() state) state {
	outer := w.jumped
	w.jumped = state{}
	end := walk()
	after := merge(end, w.jumped)
	w.jumped = merge(outer, w.jumped) // `break 2` leaves the outer loop too
	return after
}

// lines walks a whole script, which bash runs a line at a time.
func (w *walker) lines(list []*syntax.Stmt, s state) state {
	outer := w.aborted
	w.aborted = state{}
	after := w.resumed(w.sequence(list, s, true).either())
	w.aborted = outer
	return after
}

func (w *walker) mayAbort(s state) {
	if w.follows(Aborts) {
		w.aborted = merge(w.aborted, s)
	}
}

// pastGap returns the state after the text between two statements of a script, which may end a line.
func (w *walker) pastGap(gap string, s state) state {
	if !strings.Contains(gap, "\n") {
		return s
	}
	s = w.resumed(s)
	if !scan.ContinuesLine(gap) {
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
