package argv

import (
	"slices"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/spec"
)

// Has reports whether one of these options, named by their main spellings, is given.
func (r *Reading) Has(names ...string) bool {
	for i := range r.Options {
		if r.Options[i].Is(names...) {
			return true
		}
	}
	return false
}

// Is reports whether the option has one of these main spellings, and is not negated.
func (o *Option) Is(names ...string) bool { return !o.Negated && slices.Contains(names, o.Main) }

// Holds reports whether all the conditions hold, and whether computed text could change that.
func (r *Reading) Holds(when *spec.When) (holds, unsure bool) {
	holds = true
	for i := range when.Conditions {
		condition := &when.Conditions[i]
		met, mayDiffer := r.meets(condition)
		if met == condition.Not && !mayDiffer {
			return false, false
		}
		holds, unsure = holds && met != condition.Not, unsure || mayDiffer
	}
	return holds, unsure
}

func (r *Reading) meets(c *spec.Condition) (met, unsure bool) {
	switch {
	case c.Dashes:
		return r.Dashes > 0, false
	case c.Options == nil && (c.Globs == nil || len(r.Operands) == 0):
		return len(r.Operands) >= c.Operands, false
	case c.Options == nil:
		return r.fits(c.Globs, Value{r.Operands[0], r.Words[r.Operands[0]].Text})
	case c.Globs == nil:
		return r.Has(c.Options...), false
	}
	for i := range r.Options {
		if option := &r.Options[i]; option.Is(c.Options...) {
			fits, mayFit := r.fits(c.Globs, option.Values[0])
			if !fits {
				return false, mayFit
			}
			met = true
		}
	}
	return met, false
}

func (r *Reading) fits(globs []match.Glob, value Value) (fits, mayFit bool) {
	word := r.WordOf(value)
	for _, glob := range globs {
		if glob.Match(value.Text) {
			return true, false
		}
		mayFit = mayFit || word.MayFit(value.Text, glob[0], glob[len(glob)-1])
	}
	return false, mayFit
}

// WordOf returns the word that holds a value.
func (r *Reading) WordOf(value Value) Word {
	if value.At < 0 {
		return Word{Text: value.Text}
	}
	return r.Words[value.At]
}

// Slots returns what the command's operands are, given the words so far.
func (r *Reading) Slots() *spec.Operands {
	whens := r.Command.Whens
	for i := len(whens) - 1; i >= 0; i-- {
		if whens[i].Actions.Operands == nil {
			continue
		}
		if holds, _ := r.Holds(&whens[i]); holds {
			return whens[i].Actions.Operands
		}
	}
	return &r.Command.Operands
}

var noSlot spec.Slot

// SlotOf returns the slot of the nth operand. Its kind is None if that operand is one too many.
func (r *Reading) SlotOf(operands *spec.Operands, n int) *spec.Slot {
	slots, count := operands.Slots, len(r.Operands)
	if operands.AfterDashes != nil && r.Dashes > 0 {
		before, _ := slices.BinarySearch(r.Operands, r.Dashes)
		if n < before {
			count = before
		} else {
			slots, n, count = operands.AfterDashes, n-before, count-before
		}
	}
	if len(slots) > 0 && slots[0].Kind == spec.Assignment {
		slots = slots[1:]
	}
	for i := 0; i < len(slots) && i <= n; i++ {
		if slots[i].Repeats && count >= len(slots) { // those after it count from the right
			return &slots[max(i, len(slots)-(count-n))]
		}
	}
	if n >= len(slots) {
		return &noSlot
	}
	return &slots[n]
}
