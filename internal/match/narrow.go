package match

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
)

// Narrow reports whether a command surely has the words of a run pattern that grants.
// Whether it is understood, and what its effects are, is for the caller to weigh.
func Narrow(pattern *fact.Pattern, command *fact.Meaning) bool {
	switch {
	case pattern.IsKnown != command.IsKnown || !surelyLike(pattern.Dir, command.Dir):
		return false
	case !pattern.IsKnown:
		return Like(pattern.Path[0], command.Path[0]) && startsWithWords(command, pattern.Words)
	case command.Lost || NeverNarrow(pattern) || !startsWith(command.Path, pattern.Path):
		return false
	case pattern.Runs != nil && !runs(pattern.Runs, command.Inner):
		return false
	}
	return hasOptions(pattern, command) && hasOperands(pattern, command) && !runsOtherCode(pattern, command)
}

// runsOtherCode reports whether a pattern says which code is to run, and the command brings more in an option
// or in words for a shell: `python -c … a.py`, `ssh host uptime '; …'`.
func runsOtherCode(pattern *fact.Pattern, command *fact.Meaning) bool {
	if !NamesCode(pattern) {
		return false
	}
	isFurtherCode := func(option fact.Option) bool {
		isNamed := func(wanted fact.Option) bool { return Like(wanted.Name, option.Name) }
		return option.Executes && !slices.ContainsFunc(pattern.Options, isNamed)
	}
	isFurtherSyntax := func(operand fact.Operand) bool {
		isNamed := func(wanted fact.Operand) bool { return wanted.Text == operand.Text }
		hasSyntax := strings.ContainsAny(operand.Text, shellSyntax) || isComputed(operand.Text)
		return operand.ForShell && hasSyntax && !slices.ContainsFunc(pattern.Operands, isNamed)
	}
	namesCommand := slices.ContainsFunc(pattern.Operands, func(wanted fact.Operand) bool { return wanted.ForShell })
	return slices.ContainsFunc(command.Options, isFurtherCode) ||
		namesCommand && slices.ContainsFunc(command.Operands, isFurtherSyntax)
}

const shellSyntax = ";&|`$<>(\n"

// NamesCode reports whether a pattern says which code is to run.
func NamesCode(pattern *fact.Pattern) bool {
	return pattern.Effects&fact.Executes != 0 && (len(pattern.Operands) > 0 || pattern.Runs != nil)
}

// runs is Narrow for the command that another runs, which may be nil. A star in its name is for a script,
// so it does not matter that a program with a spec has that name too: `bun run test*`.
func runs(pattern *fact.Pattern, inner *fact.Meaning) bool {
	if inner == nil || pattern.IsKnown {
		return inner != nil && Narrow(pattern, inner)
	}
	hasName := Like(pattern.Words[0], inner.Words[0]) && surelyLike(pattern.Dir, inner.Dir)
	return hasName && startsWithWords(inner, pattern.Words)
}

// surelyLike is Like, but a star within a word does not lead out of the directory before it.
func surelyLike(wanted, text string) bool {
	climbs := strings.Contains(text, "..") && slices.Contains(strings.Split(text, "/"), "..")
	mayClimb := wanted == fact.Star || strings.Count(wanted, "..") >= strings.Count(text, "..")
	return Like(wanted, text) && (!climbs || mayClimb)
}

func startsWithWords(command *fact.Meaning, words []string) bool {
	if len(command.Words) < len(words) {
		return false
	}
	for i := 1; i < len(words); i++ {
		mayShiftRest := command.Splits && isComputed(command.Words[i]) && i+1 < len(words)
		if mayShiftRest || !surelyLike(words[i], command.Words[i]) {
			return false
		}
	}
	return true
}

func hasOptions(pattern *fact.Pattern, command *fact.Meaning) bool {
	if command.Open && len(pattern.Options)+len(pattern.Spelt) > 0 {
		return false // a computed word could take one back, or give it another value
	}
	isGiven := func(wanted fact.Option) bool { return hasOption(&wanted, command) }
	isSpelt := func(wanted string) bool { return fitOfSpelt(wanted, command) == Fits }
	return All(pattern.Options, isGiven) && All(pattern.Spelt, isSpelt)
}

// hasOption reports whether an option is given, and each time as it is wanted.
func hasOption(wanted *fact.Option, command *fact.Meaning) (found bool) {
	for i := range command.Options {
		option := &command.Options[i]
		if !Like(wanted.Name, option.Name) {
			continue
		}
		if option.Negated != wanted.Negated || wanted.HasValue && !surelyLike(wanted.Value, option.Value) {
			return false
		}
		found = true
	}
	return found
}

func hasOperands(pattern *fact.Pattern, command *fact.Meaning) bool {
	if len(pattern.Operands) == 0 {
		return true
	}
	isGiven := func(wanted fact.Operand) bool {
		return slices.ContainsFunc(command.Operands, func(operand fact.Operand) bool {
			return standsFor(&wanted, &operand) && surelyLike(wanted.Text, operand.Text)
		})
	}
	if command.Spills || !All(pattern.Operands, isGiven) {
		return false
	}
	for rest := command.Operands; len(rest) > 0; {
		count := 1
		for count < len(rest) && rest[count].Position == rest[0].Position {
			count++
		}
		if !admits(pattern, rest[:count]) {
			return false
		}
		rest = rest[count:]
	}
	return true
}

// standsFor reports whether a pattern's operand says what an operand of a command must be.
func standsFor(wanted, operand *fact.Operand) bool {
	return wanted.Position == operand.Position || !wanted.InOrder && isAmong(wanted, operand)
}

// admits reports whether a pattern lets one operand be as it is, given each text that it can be compared by.
func admits(pattern *fact.Pattern, texts []fact.Operand) bool {
	operand := &texts[0]
	isNamed := slices.ContainsFunc(pattern.Operands, func(wanted fact.Operand) bool { return standsFor(&wanted, operand) })
	shiftsLater := operand.Varies && slices.ContainsFunc(pattern.Operands, func(wanted fact.Operand) bool {
		return wanted.Position > operand.Position && !standsFor(&wanted, operand)
	})
	if shiftsLater || !isNamed {
		return !shiftsLater
	}
	isAccepted := func(text fact.Operand) bool { return accepts(pattern, &text) }
	isName := func(text fact.Operand) bool { return text.IsName }
	if slices.ContainsFunc(texts, isName) { // the program goes by those: feature/a:main is main
		return All(texts, func(text fact.Operand) bool { return !text.IsName || isAccepted(text) })
	}
	return slices.ContainsFunc(texts, isAccepted)
}

func accepts(pattern *fact.Pattern, operand *fact.Operand) bool {
	mayBeAnything := operand.Splits || operand.IsPath && isComputed(operand.Text) // unknown text may hold ".."
	fits := func(wanted string) bool {
		return surelyLike(wanted, operand.Text) && (!mayBeAnything || wanted == fact.Star)
	}
	isWanted := func(wanted fact.Operand) bool { return standsFor(&wanted, operand) && fits(wanted.Text) }
	return slices.ContainsFunc(pattern.Operands, isWanted) ||
		isOneOfMany(*operand) && slices.ContainsFunc(pattern.Others, fits)
}
