package reach

import (
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/spec"
)

// This file says what the given words of a command leave open.

// settledOperands counts the operands that further words cannot give another kind or text.
func (g *given) settledOperands() int {
	count := len(g.Operands)
	switch {
	case g.Unlisted > 0 || g.Command.BSD != nil:
		return 0
	case count > 0 && fact.IsPartial(g.Words[g.Operands[count-1]].Text):
		return count - 1
	}
	return count
}

// isFirstSettled reports whether the first operand is given, and in a pattern that it has no other spellings.
func (g *given) isFirstSettled() bool {
	return g.settledOperands() > 0 && (!g.loose || g.SlotOf(g.Slots(), 0).Kind < spec.FirstOwnKind)
}

// mayRegainOperands reports whether a condition has replaced the command's own operands, and further words can end it.
func (g *given) mayRegainOperands() bool {
	mayEnd := func(condition spec.Condition) bool {
		if condition.Options == nil && !condition.Dashes {
			return condition.Not || condition.Globs != nil && !g.isFirstSettled()
		}
		return g.branch.TakesOptions && (condition.Not || condition.Globs != nil || g.branch.Retracts)
	}
	return slices.ContainsFunc(g.Command.Whens, func(when spec.When) bool {
		return when.Actions.Operands == g.Slots() && slices.ContainsFunc(when.Conditions, mayEnd)
	})
}

// cannotHold reports whether the given words rule a condition out.
func (l *wayList) cannotHold(condition spec.Condition) bool {
	holds, _ := l.Holds(&spec.When{Conditions: []spec.Condition{condition}})
	isOnOperands := condition.Options == nil && !condition.Dashes
	switch {
	case holds:
		return false
	case !isOnOperands:
		return !l.branch.TakesOptions || condition.Not && condition.Globs == nil && !l.branch.Retracts && !l.loose
	case condition.Globs != nil:
		return l.isFirstSettled()
	}
	return condition.Not && l.Unlisted == 0
}
