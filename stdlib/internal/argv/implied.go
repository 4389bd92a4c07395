package argv

import (
	"slices"

	"github.com/permc/permc/stdlib/internal/spec"
)

// mostOptions keeps the comparing of options with each other, which is quadratic, short.
const mostOptions = 256

// Imply adds an option that the word at an index implies. It takes no earlier one back, so none changes its place.
func (r *Reading) Imply(implied spec.Implied, at int) {
	syntax := r.syntax
	r.syntax &^= spec.Negations | spec.Booleans
	r.imply(implied, Option{At: at}, 0)
	r.syntax = syntax
}

// imply gives the implied option the values of another, unless it has its own.
func (r *Reading) imply(implied spec.Implied, given Option, depth int) {
	const deepest = 4 // options may imply each other
	r.implied++
	if r.implied > 4*(mostOptions+len(r.Words)) {
		r.Overflows = true
		return
	}
	option := r.Command.Option(implied.Option)
	if option == nil || depth > deepest { // a subcommand may lack what its parent's option implies
		return
	}
	given.Main, given.Usage = option.Main, option.Usage
	if implied.Value != "" {
		given.Count, given.Values[0] = 1, Value{-1, implied.Value}
	}
	r.add(given, depth+1)
}

func (r *Reading) add(given Option, depth int) {
	actions := &given.Usage.Actions
	if len(r.Options) >= mostOptions {
		r.gap(given.At)
		r.Overflows = true
	} else if given.Negated || r.syntax&(spec.Negations|spec.Booleans) != 0 {
		r.takeBack(&given)
	}
	isReplaced := actions.Marks&spec.Means != 0
	if !isReplaced {
		r.Options = append(r.Options, given)
	}
	for i, implied := range actions.Implies {
		next := Option{At: given.At, Negated: given.Negated}
		if isReplaced && i == len(actions.Implies)-1 {
			next = given
		}
		if isReplaced || !given.Negated {
			r.imply(implied, next, depth)
		}
	}
}

// takeBack removes the earlier options that a new one undoes. What those implied stays, but cannot be trusted.
func (r *Reading) takeBack(given *Option) {
	r.Options = slices.DeleteFunc(r.Options, func(earlier Option) bool {
		undone := earlier.Main == given.Main && earlier.Negated != given.Negated ||
			r.syntax&spec.Negations != 0 && areOpposites(earlier.Main, given.Main)
		if undone && !earlier.Negated && len(earlier.Usage.Actions.Implies) > 0 {
			r.gap(given.At)
		}
		return undone
	})
}
