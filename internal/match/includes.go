package match

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
)

// The functions here compare two readings of run patterns, and only their true is certain. A word is within another
// if it is Like it, since only a star matches a star.

// WideIncludes reports whether each command fits a cover widely at least as well as it fits a pattern.
// That takes in the commands that fit the pattern narrowly.
func WideIncludes(cover, pattern *fact.Pattern) bool {
	// A command whose subcommand is in doubt may fit any pattern for a subcommand, whatever its other words are.
	asksForWords := len(cover.Options)+len(cover.Operands)+len(cover.Plain) > 0 || cover.Inner != nil
	runs := cover.Runs
	if cover.Inner != nil { // it is a rule string's meaning
		runs = &fact.Pattern{Meaning: *cover.Inner}
	}
	switch {
	case cover.Exact || !startsWith(pattern.Path, cover.Path):
		return false
	case asksForWords && !slices.Equal(cover.Path[1:], pattern.Path[1:]):
		return false
	case cover.NeedsDir && (!pattern.NeedsDir || cover.Dir != pattern.Dir):
		return false
	case runs != nil && (pattern.Runs == nil || !WideIncludes(runs, pattern.Runs)):
		return false
	}
	likeFolded := func(wanted, text string) bool { return Like(foldAround(wanted), foldAround(text)) }
	hasOperand := func(wanted fact.Operand) bool { return hasOperandLike(pattern, wanted, Like) }
	hasPlain := len(withoutFound(cover.Plain, pattern.Plain, Fits)) == 0
	return hasPlain && includesOptions(cover, pattern, likeFolded) && All(cover.Operands, hasOperand)
}

// NarrowIncludes reports whether each command that fits a pattern narrowly fits a cover so. Effects are left aside.
func NarrowIncludes(cover, pattern *fact.Pattern) bool {
	switch {
	case cover.IsKnown != pattern.IsKnown || !surelyIncludes(cover.Dir, pattern.Dir):
		return false
	case !cover.IsKnown:
		isShorter := len(cover.Words) <= len(pattern.Words)
		hasName := Like(cover.Path[0], pattern.Path[0]) && Like(cover.Words[0], pattern.Words[0])
		return isShorter && hasName &&
			slices.EqualFunc(cover.Words[1:], pattern.Words[1:len(cover.Words)], surelyIncludes)
	case NeverNarrow(cover) || !startsWith(pattern.Path, cover.Path):
		return false
	case cover.Runs != nil && (pattern.Runs == nil || !NarrowIncludes(cover.Runs, pattern.Runs)):
		return false
	}
	hasWords := includesOptions(cover, pattern, surelyIncludes) && includesOperands(cover, pattern)
	return hasWords && includesCode(cover, pattern)
}

// includesCode reports whether a pattern lets in no code that a cover would keep out, by runsOtherCode.
func includesCode(cover, pattern *fact.Pattern) bool {
	if !NamesCode(cover) {
		return true
	}
	isHarmless := func(option fact.Option) bool {
		isNamed := func(wanted fact.Option) bool { return wanted.Name == option.Name }
		return !option.Executes && !option.HasValue || slices.ContainsFunc(cover.Options, isNamed)
	}
	isPlain := func(operand fact.Operand) bool {
		isNamed := func(wanted fact.Operand) bool { return wanted.Text == operand.Text }
		return !strings.ContainsAny(operand.Text, shellSyntax) || slices.ContainsFunc(cover.Operands, isNamed)
	}
	return NamesCode(pattern) && All(pattern.Options, isHarmless) && All(pattern.Operands, isPlain)
}

// NeverNarrow reports whether a reading has a word that its program's spec cannot place, so that it grants nothing.
func NeverNarrow(pattern *fact.Pattern) bool { return pattern.IsKnown && len(pattern.Plain) > 0 }

// surelyIncludes reports whether each text that is surelyLike a word is surelyLike a cover.
func surelyIncludes(cover, word string) bool {
	return cover == fact.Star || Like(cover, word) && strings.Count(cover, "..") >= strings.Count(word, "..")
}

func includesOptions(cover, pattern *fact.Pattern, includes func(cover, word string) bool) bool {
	isGiven := func(wanted fact.Option) bool {
		return slices.ContainsFunc(pattern.Options, func(option fact.Option) bool {
			hasValue := !wanted.HasValue || option.HasValue && includes(wanted.Value, option.Value)
			return option.Name == wanted.Name && option.Negated == wanted.Negated && hasValue
		})
	}
	isSpelt := func(wanted string) bool {
		name, value, hasValue := strings.Cut(wanted, "=")
		return slices.ContainsFunc(pattern.Spelt, func(option string) bool {
			given, givenValue, isAttached := strings.Cut(option, "=")
			return Like(name, given) && (!hasValue || isAttached && Like(value, givenValue))
		})
	}
	return All(cover.Options, isGiven) && All(cover.Spelt, isSpelt)
}

// hasOperandLike looks for an operand in the place of a wanted one, with a text that is within its text.
func hasOperandLike(pattern *fact.Pattern, wanted fact.Operand, includes func(cover, word string) bool) bool {
	return slices.ContainsFunc(pattern.Operands, func(operand fact.Operand) bool {
		return samePlace(wanted, operand) && includes(wanted.Text, operand.Text)
	})
}

func samePlace(a, b fact.Operand) bool {
	a.Text = b.Text
	return a == b
}

func isOneOfMany(operand fact.Operand) bool { return operand.Repeats && !operand.InOrder }

// includesOperands checks both of what a narrow match asks: that the cover's operands are given, and that it accepts
// each text which the pattern does, in the places that it names.
func includesOperands(cover, pattern *fact.Pattern) bool {
	namesMany := slices.ContainsFunc(cover.Operands, isOneOfMany)
	// A name also stands for the others of its kind, wherever they are.
	isName := func(wanted fact.Operand) bool { return wanted.IsName && !wanted.InOrder }
	reachesFurther := namesMany || slices.ContainsFunc(cover.Operands, isName)
	isAmongMany := func(text string) bool {
		isOwn := func(wanted fact.Operand) bool { return isOneOfMany(wanted) && surelyIncludes(wanted.Text, text) }
		isOther := func(other string) bool { return surelyIncludes(other, text) }
		return !reachesFurther || slices.ContainsFunc(cover.Operands, isOwn) || slices.ContainsFunc(cover.Others, isOther)
	}
	isAccepted := func(operand fact.Operand) bool {
		isThere := func(wanted fact.Operand) bool { return wanted.Position == operand.Position }
		accepts := func(wanted fact.Operand) bool {
			return samePlace(wanted, operand) && surelyIncludes(wanted.Text, operand.Text)
		}
		if namesMany && isOneOfMany(operand) {
			return isAmongMany(operand.Text)
		}
		isFree := !reachesFurther && !slices.ContainsFunc(cover.Operands, isThere)
		return isFree || slices.ContainsFunc(cover.Operands, accepts)
	}
	isGiven := func(wanted fact.Operand) bool { return hasOperandLike(pattern, wanted, surelyIncludes) }
	return All(cover.Operands, isGiven) && All(pattern.Operands, isAccepted) && All(pattern.Others, isAmongMany)
}
