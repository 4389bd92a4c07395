package argv

import (
	"strings"

	"github.com/permc/permc/internal/fact"
)

// Word is one word of a command, after the shell's expansions.
type Word struct {
	// Text is unquoted. Parts known only when the command runs are fact.Unknown.
	Text string
	// Splits is true if the word is unknown and may become no word or many.
	Splits bool
	// Glob is true if the word holds an active glob.
	Glob bool
	// Plain is true if the word starts with unknown text that is a name, and so no option.
	Plain bool
	// Varies is true if a Plain word may become no word or many, all of them names.
	Varies bool
	// Found is true if the word stands for the paths that a search found.
	Found bool
}

// IsComputed reports whether some of the word is known only when the command runs.
func (w Word) IsComputed() bool { return strings.IndexByte(w.Text, fact.Unknown[0]) >= 0 }

// StartsUnknown reports whether the word starts with a wildcard, or with text that could be anything.
func (w Word) StartsUnknown() bool {
	return !w.Plain && strings.HasPrefix(w.Text, fact.Unknown) || w.Glob && strings.IndexAny(w.Text, "*?[") == 0
}

// MayBeOption reports whether a word that does not start with a dash could expand to one that does.
func (w Word) MayBeOption() bool { return w.Splits || w.StartsUnknown() }

// MayFit reports whether a text with unknown parts could turn out to start and end so.
// The text is the word's, or a part of it.
func (w Word) MayFit(text, start, end string) bool {
	unknown := strings.IndexByte(text, fact.Unknown[0])
	if unknown < 0 {
		return false
	}
	head := text[:unknown]
	if w.Plain && head == "" && strings.IndexAny(start, "-+:@") == 0 {
		return false
	}
	tail := text[strings.LastIndexByte(text, fact.Unknown[0])+1:]
	startFits := strings.HasPrefix(head, start) || strings.HasPrefix(start, head)
	return startFits && (strings.HasSuffix(tail, end) || strings.HasSuffix(end, tail))
}
