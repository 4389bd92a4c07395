package fact

import "strings"

// Star is a wildcard in the texts of a Pattern. No valid UTF-8 holds it.
const Star = "\xfb"

// IsPartial reports whether a word may go on.
func IsPartial(word string) bool { return strings.HasSuffix(word, Star) }

// Pattern is one way to read the words of a run pattern: it has one choice for each of them.
type Pattern struct {
	// Meaning holds the words that the program's spec can place. Without a spec, Words are all of them.
	Meaning
	// Spelt are the options that no spec has. Plain are the other words from the first on that none can place.
	Spelt, Plain []string
	// Others are the further texts that an operand which repeats may have, from the other choices.
	Others []string
	// Runs is the pattern for the command that this one runs, if the words name one.
	Runs *Pattern
	// NeedsDir says that the name of the program was written with a star, so that its directory tells it apart.
	NeedsDir bool
	// Effects are those that the words have themselves.
	Effects Effects
}

// IsUnknown reports whether the pattern is for a program without a spec, or runs one.
func (p *Pattern) IsUnknown() bool { return !p.IsKnown || p.Runs != nil && p.Runs.IsUnknown() }
