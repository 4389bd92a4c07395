package invariant

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

// The functions here say whether one command can fit two things. Only their false is certain.

// mayStartWith reports whether a path of subcommands can start with another.
func mayStartWith(path, start []string) bool {
	return len(start) <= len(path) && slices.EqualFunc(start, path[:len(start)], match.MayBothFit)
}

// mayFit reports whether a command of a branch can fit a pattern widely.
func mayFit(wide *fact.Pattern, b *fact.Branch) bool {
	if !mayStartWith(b.Path, wide.Path) {
		return false
	}
	furtherSubcommands := b.Path[len(wide.Path):]
	isNamed := func(word string) bool {
		return slices.ContainsFunc(furtherSubcommands, func(name string) bool { return match.MayBothFit(word, name) })
	}
	if !b.MayGoUnread && !match.All(wide.Plain, isNamed) {
		return false
	}
	if wide.Exact && (len(b.Path) > len(wide.Path) || b.Own > wide.Own) {
		return false
	}
	mayHaveOption := func(wanted fact.Option) bool {
		isSame := func(given fact.Option) bool { return match.MayBothFit(wanted.Name, given.Name) }
		return b.TakesOptions || slices.ContainsFunc(b.Options, isSame)
	}
	mayHave := func(wanted fact.Operand) bool { return mayHaveOperand(&wanted, b) }
	return match.All(wide.Options, mayHaveOption) && match.All(wide.Operands, mayHave)
}

// mayHaveOperand is false if the given words have put another text in the place of an operand. An unknown option
// after them is taken to leave it there, though a deny rule also tries the later operands then.
func mayHaveOperand(wanted *fact.Operand, b *fact.Branch) bool {
	if wanted.Position >= b.Count || b.Shifted || wanted.Repeats || wanted.IsName {
		return true
	}
	return slices.ContainsFunc(b.Operands, func(given fact.Operand) bool {
		isOpen := strings.Contains(given.Text, fact.Star)
		mayBeRespelt := isOpen && given.IsPath || strings.IndexAny(wanted.Text, "~$") == 0
		return given.Position == wanted.Position && (mayBeRespelt || match.MayBothFit(fold(wanted.Text), fold(given.Text)))
	})
}

// mayGrant reports whether a command that fits one pattern widely can fit another narrowly. Effects are left aside.
func mayGrant(narrow, wide *fact.Pattern) bool {
	shared := min(len(narrow.Path), len(wide.Path))
	if match.NeverNarrow(narrow) || !mayStartWith(narrow.Path[:shared], wide.Path[:shared]) {
		return false
	}
	if !narrow.IsKnown || !wide.IsKnown {
		return true
	}
	mayShareOption := func(wanted fact.Option) bool {
		return match.All(narrow.Options, func(option fact.Option) bool {
			haveValues := option.HasValue && wanted.HasValue
			mayShareValue := !haveValues || match.MayBothFit(fold(option.Value), fold(wanted.Value))
			return option.Name != wanted.Name || option.Negated == wanted.Negated && mayShareValue
		})
	}
	mayShareOperand := func(wanted fact.Operand) bool { return mayAccept(narrow, &wanted) }
	isSameCommand := len(narrow.Path) == len(wide.Path)
	return match.All(wide.Options, mayShareOption) && (!isSameCommand || match.All(wide.Operands, mayShareOperand))
}

// fold is match.Fold for a word with stars, which that would lose.
func fold(word string) string {
	literals := strings.Split(word, fact.Star)
	for i := range literals {
		literals[i] = match.Fold(literals[i])
	}
	return strings.Join(literals, fact.Star)
}

// mayAccept reports whether a pattern that grants lets a command have an operand that another looks for.
func mayAccept(narrow *fact.Pattern, wanted *fact.Operand) bool {
	// The wanted text is compared with each name in a word, and with the whole of it.
	mayBeWholeWord := wanted.IsName && strings.Contains(wanted.Text, fact.Star)
	if mayBeWholeWord || wanted.Repeats && wanted.InOrder || strings.IndexAny(wanted.Text, "~$") == 0 {
		return true
	}
	isNamed, mayBeAccepted := false, slices.ContainsFunc(narrow.Others, func(text string) bool {
		return match.MayBothFit(text, wanted.Text)
	})
	for _, operand := range narrow.Operands {
		isAlike := operand.Kind == wanted.Kind && operand.IsName == wanted.IsName && operand.Repeats == wanted.Repeats
		isThere := operand.Position == wanted.Position
		isNamed = isNamed || isAlike && (isThere || wanted.Repeats)
		mayFit := match.MayBothFit(operand.Text, wanted.Text) || strings.IndexAny(operand.Text, "~$") == 0
		mayStandThere := isThere || operand.Repeats && (wanted.Repeats || wanted.IsName) || operand.IsName && wanted.IsName
		mayBeAccepted = mayBeAccepted || mayFit && mayStandThere
	}
	return !isNamed || mayBeAccepted
}
