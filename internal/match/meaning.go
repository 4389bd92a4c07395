package match

import (
	"slices"

	"github.com/permc/permc/internal/fact"
)

// Fit says how surely a command has the meaning of a pattern.
type Fit uint8

// The fits, from the weakest.
const (
	Misses Fit = iota
	MayFit     // computed words could make it so
	Fits
)

// Meaning holds a command against the pattern of a deny or ask rule. Unless the pattern is exact,
// further subcommands, options and operands do not matter.
func Meaning(pattern, command *fact.Meaning) Fit {
	runs := func(outer *fact.Meaning) *fact.Meaning { return outer.Inner }
	return fitOfChain(pattern, runs, meaningAlone, command)
}

// fitOfChain holds a command against a pattern, and then looks for what the pattern runs among what the command
// does, in order, with any wrappers between.
func fitOfChain[P any](pattern *P, runs func(*P) *P, fitOf func(*P, *fact.Meaning) Fit, command *fact.Meaning) Fit {
	fit := fitOf(pattern, command)
	for ; fit != Misses; fit-- {
		wanted := runs(pattern)
		for inner := command.Inner; inner != nil && wanted != nil; inner = inner.Inner {
			if fitOf(wanted, inner) >= fit {
				wanted = runs(wanted)
			}
		}
		if wanted == nil {
			break
		}
	}
	return fit
}

// meaningAlone leaves aside the command that is run.
func meaningAlone(pattern, command *fact.Meaning) Fit {
	if !Like(pattern.Path[0], command.Path[0]) {
		return Misses
	}
	if !startsWith(command.Path, pattern.Path) {
		return fitOfLost(pattern, command)
	}
	fit := Fits
	if pattern.Exact && hasMore(pattern, command) {
		return Misses
	}
	for i := range pattern.Options {
		fit = min(fit, fitOfOption(&pattern.Options[i], command))
	}
	for i := range pattern.Operands {
		fit = min(fit, fitOfOperand(&pattern.Operands[i], command))
	}
	return fit
}

// startsWith reports whether a path of subcommands starts with those of a pattern.
func startsWith(path, start []string) bool {
	return len(start) <= len(path) && slices.EqualFunc(start, path[:len(start)], Like)
}

// fitOfLost is for a command whose subcommands, as far as they were read, are not the pattern's.
func fitOfLost(pattern, command *fact.Meaning) Fit {
	mayGoOn := len(command.Path) < len(pattern.Path) && startsWith(command.Path, pattern.Path[:len(command.Path)])
	if command.Lost && (mayGoOn || command.Shifted) {
		return MayFit
	}
	return Misses
}

// hasMore reports whether a command has a subcommand, an option or an operand that an exact pattern lacks.
func hasMore(pattern, command *fact.Meaning) bool {
	isFurther := func(option fact.Option) bool {
		isSame := func(listed fact.Option) bool { return listed.Name == option.Name }
		return !option.Implied && !slices.ContainsFunc(pattern.Options, isSame)
	}
	hasOperands := pattern.Inner == nil && command.Count > pattern.Count && !command.Open
	return command.Shifted || len(command.Path) > len(pattern.Path) || hasOperands ||
		slices.ContainsFunc(command.Options, isFurther)
}

func fitOfOption(wanted *fact.Option, command *fact.Meaning) Fit {
	fit := Misses
	if command.Open {
		fit = MayFit
	}
	for i := range command.Options {
		option := &command.Options[i]
		switch {
		case !Like(wanted.Name, option.Name) || option.Negated != wanted.Negated:
		case !wanted.HasValue:
			return Fits
		default:
			fit = max(fit, fitOfText(foldAround(wanted.Value), foldAround(option.Value)))
		}
	}
	return fit
}

func fitOfOperand(wanted *fact.Operand, command *fact.Meaning) Fit {
	fit := Misses
	if command.Splits {
		fit = MayFit
	}
	for i := range command.Operands {
		operand := &command.Operands[i]
		isLater := command.Shifted && operand.Position > wanted.Position
		if operand.Position == wanted.Position || isLater || isAmong(wanted, operand) {
			fit = max(fit, fitOfText(wanted.Text, operand.Text))
		}
	}
	return fit
}

// isAmong reports whether an operand is one of several, any of which could be the one that is wanted.
// The pattern's own may stand alone: `get secret` is for `get pod/a secret/b` too.
func isAmong(wanted, operand *fact.Operand) bool {
	return operand.Repeats && (wanted.Repeats || wanted.IsName && wanted.Kind == operand.Kind)
}

// Includes reports whether every command that fits a pattern, or may, does so for a cover too.
func Includes(cover, pattern *fact.Meaning) bool {
	hasOperand := func(wanted fact.Operand) bool { return slices.Contains(pattern.Operands, wanted) }
	hasOption := func(wanted fact.Option) bool {
		return slices.ContainsFunc(pattern.Options, func(option fact.Option) bool {
			hasValue := !wanted.HasValue || option.HasValue && option.Value == wanted.Value
			return option.Name == wanted.Name && option.Negated == wanted.Negated && hasValue
		})
	}
	switch {
	case !startsWith(pattern.Path, cover.Path):
		return false
	case cover.Exact && (!pattern.Exact || hasMore(cover, pattern) || (cover.Inner == nil) != (pattern.Inner == nil)):
		return false
	case cover.Inner != nil && (pattern.Inner == nil || !Includes(cover.Inner, pattern.Inner)):
		return false
	}
	return All(cover.Options, hasOption) && All(cover.Operands, hasOperand)
}

// All reports whether each item passes a test.
func All[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}
