// Package printable keeps users' text from acting on the terminal that shows it.
package printable

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Line returns the text on one line, with Go escapes in place of control characters,
// invisible characters (such as those that reorder text) and invalid bytes.
func Line(text string) string {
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

// Brief is Line for text that may be long: past the width, in characters, it ends in "…".
func Brief(text string, width int) string {
	count := 0
	for i := range text {
		if count++; count > width {
			return Line(text[:i]) + "…"
		}
	}
	return Line(text)
}
