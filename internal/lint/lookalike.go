package lint

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/permc/permc/internal/match"
)

// lookalike is a kind of character that editors, web pages and input methods put in the place of ASCII.
type lookalike string

// The kinds, as a message names them.
const (
	notLookalike lookalike = ""
	invisible    lookalike = "an invisible character"
	oddSpace     lookalike = "a special space"
	oddDash      lookalike = "a typographic dash"
	curlyQuote   lookalike = "a curly quote"
	ellipsis     lookalike = "an ellipsis"
	oddSign      lookalike = "a full-width or look-alike character"
)

const (
	enDash    = '\u2013'
	longDash  = "\u2014\u2015\ufe58"
	shortDash = "\u2010\u2011\u2012\u2043\u2212\ufe63\uff0d"
)

// signs are the look-alikes that lie outside the block of full-width forms.
var signs = map[rune]string{
	'\u3002': ".", '\uff61': ".", '\u2024': ".", '\u2044': "/", '\u2215': "/", '\u2217': "*", '\ufe61': "*",
	'\u02dc': "~", '\u223c': "~", '\u301c': "~", '\u2236': ":", '\u2223': "|",
	'\ufb00': "ff", '\ufb01': "fi", '\ufb02': "fl", '\ufb03': "ffi", '\ufb04': "ffl", // text from a PDF has these
}

// classify returns the kind of a character, and the ASCII that it most often stands for.
func classify(c rune) (lookalike, string) {
	switch {
	case c <= unicode.MaxASCII:
		return notLookalike, ""
	case unicode.In(c, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
		return invisible, ""
	case unicode.IsSpace(c):
		return oddSpace, " "
	case c == enDash || strings.ContainsRune(longDash+shortDash, c):
		return oddDash, "-"
	case strings.ContainsRune("\u2018\u2019\u201a\u201b\u2032", c):
		return curlyQuote, "'"
	case strings.ContainsRune("\u201c\u201d\u201e\u201f\u2033", c):
		return curlyQuote, `"`
	case c == '\u2026':
		return ellipsis, "..."
	case '\uff01' <= c && c <= '\uff5e':
		return oddSign, string(c - '\uff01' + '!')
	case signs[c] != "":
		return oddSign, signs[c]
	}
	return notLookalike, ""
}

func kindOf(c rune) lookalike {
	kind, _ := classify(c)
	return kind
}

func isLookalike(c rune) bool { return kindOf(c) != notLookalike }

// describe names a look-alike by its number, since a reader cannot tell it by its looks.
func describe(c rune) string { return fmt.Sprintf("%U, %s", c, kindOf(c)) }

// isForeign reports whether a character is text outside ASCII, which makes typography beside it likely to be meant.
func isForeign(c rune) bool { return c > unicode.MaxASCII && !isLookalike(c) }

// joinsText reports whether an invisible character is of the sort that scripts and emoji are spelled with.
func joinsText(c rune) bool {
	isTag := '\U000e0020' <= c && c <= '\U000e007f'
	return c == '\u200c' || c == '\u200d' || isTag || unicode.Is(unicode.Variation_Selector, c)
}

func isASCIILetter(c rune) bool { return c <= unicode.MaxASCII && unicode.IsLetter(c) }

func isASCIIWordChar(c rune) bool { return isASCIILetter(c) || '0' <= c && c <= '9' }

// plainName returns a tool's name, a host or a key with no look-alike in it. None of them holds a space or a quote.
func plainName(name string) string {
	var plain strings.Builder
	for _, c := range name {
		switch kind, ascii := classify(c); kind {
		case notLookalike:
			plain.WriteRune(c)
		case oddDash, oddSign:
			plain.WriteString(ascii)
		case ellipsis:
			plain.WriteString("*")
		}
	}
	return plain.String()
}

// nearest returns the name that a word is, or is a slip for, or "".
func nearest(word string, names []string) string { return match.Nearest(plainName(word), names) }
