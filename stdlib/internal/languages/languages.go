// Package languages reads the small languages that programs take as arguments: sed, awk, jq and the like.
//
// Each reader knows what is harmless and distrusts the rest. It only ever adds to what a spec says: the empty
// Findings mean that the text does nothing but compute and print. The text that a reader gets is literal.
package languages

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

// Findings is what a text does besides printing.
type Findings struct {
	// Effects of SQL and GraphQL hold Changes for any write, which the caller may take for a remote one.
	Effects fact.Effects
	// Reads and Writes are the files that it names, and Runs is the shell text.
	Reads, Writes, Runs []string
	// Unknown says that it holds something which the reader does not know to be harmless.
	Unknown bool
	// RunsData says that it runs text which only its input shows.
	RunsData bool
	// ExactOnly keeps every allow rule with a star from covering the command.
	ExactOnly bool
}

const digits, letters = match.Digits, match.Letters

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

func hasAnyPrefix(text string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// nameLength returns how many letters, digits and underscores a text starts with.
func nameLength(text string) int {
	for i := range len(text) {
		b := text[i]
		if isLetter := 'a' <= b|0x20 && b|0x20 <= 'z'; !isLetter && (b < '0' || b > '9') && b != '_' {
			return i
		}
	}
	return len(text)
}
