package commands

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/argv"
)

// Word is one word of a command, after the shell's expansions.
type Word = argv.Word

// IsFlag reports whether a word is a dash and more.
func IsFlag(w Word) bool { return len(w.Text) > 1 && w.Text[0] == '-' }

// Words returns literal words.
func Words(texts []string) []Word {
	words := make([]Word, len(texts))
	for i, text := range texts {
		words[i].Text = text
	}
	return words
}

// Join joins words by spaces.
func Join(words []Word) string {
	if len(words) == 1 {
		return words[0].Text
	}
	size := len(words)
	for i := range words {
		size += len(words[i].Text)
	}
	var joined strings.Builder
	joined.Grow(size)
	for i := range words {
		if i > 0 {
			joined.WriteByte(' ')
		}
		joined.WriteString(words[i].Text)
	}
	return joined.String()
}

// Replaced returns a copy of the words in which a placeholder stands for other text.
func Replaced(words []Word, placeholder, by string) []Word {
	words = slices.Clone(words)
	for i := range words {
		words[i].Text = strings.ReplaceAll(words[i].Text, placeholder, by)
	}
	return words
}

// ContainsAny reports whether the text holds one of the parts.
func ContainsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

func isComputed(text string) bool { return strings.IndexByte(text, fact.Unknown[0]) >= 0 }

// Shown returns a text as people are shown it, with an ellipsis for each unknown part.
func Shown(text string) string { return strings.ReplaceAll(text, fact.Unknown, "…") }
