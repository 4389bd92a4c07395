package match

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
)

// Wide holds a command against a run pattern that restricts.
func Wide(pattern *fact.Pattern, command *fact.Meaning) Fit {
	runs := func(outer *fact.Pattern) *fact.Pattern { return outer.Runs }
	return fitOfChain(pattern, runs, wideAlone, command)
}

// wideAlone leaves aside the command that is run.
func wideAlone(pattern *fact.Pattern, command *fact.Meaning) Fit {
	fit := meaningAlone(&pattern.Meaning, command)
	if fit == Misses || pattern.NeedsDir && !Like(fact.Star+path.Clean(pattern.Dir), path.Clean(command.Dir)) {
		return Misses
	}
	for _, option := range pattern.Spelt {
		fit = min(fit, fitOfSpelt(option, command))
	}
	if len(pattern.Plain) > 0 {
		fit = min(fit, fitOfPlain(pattern, command))
	}
	return fit
}

// fitOfSpelt looks for an option as it is written, with its value attached or in the next word.
func fitOfSpelt(wanted string, command *fact.Meaning) Fit {
	name, value, hasValue := strings.Cut(wanted, "=")
	fit := Misses
	if command.Open {
		fit = MayFit
	}
	for i, word := range command.Words {
		given, givenValue, isAttached := strings.Cut(word, "=")
		if !isAttached && i+1 < len(command.Words) {
			givenValue = command.Words[i+1]
		}
		switch {
		case i == 0 || !Like(name, given):
		case hasValue:
			fit = max(fit, fitOfText(value, givenValue))
		default:
			return Fits
		}
	}
	return max(fit, fitOfOption(&fact.Option{Name: name, Value: value, HasValue: hasValue}, command))
}

// fitOfPlain looks for words in order, among the further subcommands and the words that no spec has read.
func fitOfPlain(pattern *fact.Pattern, command *fact.Meaning) Fit {
	subcommands := command.Path[min(len(pattern.Path), len(command.Path)):]
	var unread []string
	if command.Unread > 0 {
		unread = command.Words[command.Unread:]
	}
	for _, enough := range [...]Fit{Fits, MayFit} {
		if len(withoutFound(withoutFound(pattern.Plain, subcommands, enough), unread, enough)) == 0 {
			return enough
		}
	}
	if command.Splits && slices.ContainsFunc(unread, isComputed) {
		return MayFit
	}
	return Misses
}

// withoutFound drops the first wanted words, as far as the words hold them in order.
func withoutFound(wanted, words []string, enough Fit) []string {
	for _, word := range words {
		if len(wanted) > 0 && fitOfText(wanted[0], word) >= enough {
			wanted = wanted[1:]
		}
	}
	return wanted
}
