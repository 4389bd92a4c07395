// Package display is the one way from users' text to permc's output. It masks what looks like a
// credential, and keeps the text from acting on the terminal or the parser that gets it.
package display

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Line returns the text on one line, masked and escaped.
func Line(text string) string {
	masked, _ := Mask(text)
	return Escape(masked)
}

// Brief is Line for text that may be long: past the width, in characters, it ends in "…".
func Brief(text string, width int) string {
	// Mask before the cut, which could hide what makes a credential known, but not all of a huge text.
	const lookahead = 8 << 10
	head := text[:min(len(text), width*utf8.UTFMax+lookahead)]
	masked, _ := Mask(head)
	count := 0
	for i := range masked {
		count++
		if count > width {
			return Escape(masked[:i]) + "…"
		}
	}
	if len(head) < len(text) {
		return Escape(masked) + "…"
	}
	return Escape(masked)
}

// Escape puts Go escapes in place of control characters, invisible characters (such as those
// that reorder text) and invalid bytes. Alone, it is for a file's name that a program will use.
func Escape(text string) string {
	var line strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if unicode.IsGraphic(r) && (r != utf8.RuneError || size > 1) {
			line.WriteRune(r)
		} else {
			quoted := strconv.QuoteToASCII(text[:size])
			line.WriteString(quoted[1 : len(quoted)-1])
		}
		text = text[size:]
	}
	return line.String()
}

// Command joins words as a shell would read them back. Bytes that are not UTF-8, such as those that stand for
// computed text, become an ellipsis.
func Command(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = strings.ToValidUTF8(word, "…")
		if word == "" || NeedsQuotes(word) {
			quoted[i] = Quote(quoted[i])
		}
	}
	return strings.Join(quoted, " ")
}

// NeedsQuotes reports whether a word holds a space or a shell's syntax. Wildcards do not count.
func NeedsQuotes(word string) bool { return strings.ContainsAny(word, " \t\n'\"\\$`|&;<>()#") }

// Quote puts a word in single quotes, for a shell.
func Quote(word string) string { return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'" }
