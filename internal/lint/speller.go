package lint

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// speller puts ASCII in the place of look-alikes, where their surroundings say that it was meant.
type speller struct {
	culprit rune // the first character that it changed
}

// blame looks for the culprit in a text that is replaced whole.
func (s *speller) blame(text string) {
	for _, c := range text {
		if isLookalike(c) {
			s.culprit = cmp.Or(s.culprit, c)
		}
	}
}

const wideOpen, wideClose = "\uff08", "\uff09"

// split cuts a rule at its parentheses, which may be full-width, and drops the look-alikes after them.
func (s *speller) split(text string) (name, content string, ok bool) {
	isTrailer := func(c rune) bool { return isLookalike(c) && string(c) != wideClose }
	body := strings.TrimRightFunc(text, isTrailer)
	open := strings.IndexAny(body, "("+wideOpen)
	closer, size := utf8.DecodeLastRuneInString(body)
	if open < 0 || closer != ')' && string(closer) != wideClose {
		return "", "", false
	}
	_, openSize := utf8.DecodeRuneInString(body[open:])
	start, end := open+openSize, len(body)-size
	s.blame(text[open:start] + text[end:])
	return text[:open], text[start:end], true
}

func (s *speller) name(name string) string {
	s.blame(name)
	return plainName(name)
}

// spot is a character with its surroundings.
type spot struct {
	char, before, after rune // 0 at either end
	kind                lookalike
	ascii               string
	rest                []rune // all that follows it
	// inForeignWord says that its word, or its name in a path, holds text outside ASCII.
	inForeignWord bool
}

func spotAt(text []rune, i int) spot {
	h := spot{char: text[i], rest: text[i+1:]}
	h.kind, h.ascii = classify(h.char)
	if i > 0 {
		h.before = text[i-1]
	}
	if len(h.rest) > 0 {
		h.after = h.rest[0]
	}
	return h
}

// respell asks plain what to write for each look-alike. Words end at the separators.
func (s *speller) respell(text, separators string, plain func(at int, spot spot) (string, bool)) string {
	runes := []rune(text)
	var out strings.Builder
	wordEnd, inForeignWord := 0, false
	for i, c := range runes {
		if i >= wordEnd {
			wordEnd = i + 1
			for wordEnd < len(runes) && !strings.ContainsRune(separators, runes[wordEnd]) {
				wordEnd++
			}
			inForeignWord = slices.ContainsFunc(runes[i:wordEnd], isForeign)
		}
		here := spotAt(runes, i)
		here.inForeignWord = inForeignWord
		if here.kind != notLookalike {
			if replacement, changed := plain(i, here); changed {
				s.culprit = cmp.Or(s.culprit, c)
				out.WriteString(replacement)
				continue
			}
		}
		out.WriteRune(c)
	}
	return out.String()
}

func (h spot) startsWord() bool { return h.before == 0 || unicode.IsSpace(h.before) }

func (h spot) endsWord() bool { return h.after == 0 || unicode.IsSpace(h.after) }

// isApostrophe is true of the quote in "Bob's".
func (h spot) isApostrophe() bool { return unicode.IsLetter(h.before) && unicode.IsLetter(h.after) }

// isClockSpace is true of the narrow space before AM or PM, which macOS puts in the names of screenshots.
func (h spot) isClockSpace() bool { return h.char == '\u202f' && (h.after == 'A' || h.after == 'P') }

// plainInWord handles what is alike in a path and in a word of a command.
func (h spot) plainInWord() (string, bool) {
	switch {
	case h.kind == invisible:
		return "", !h.inForeignWord || !joinsText(h.char)
	case h.ascii == "*":
		return "*", true
	case h.kind == oddSpace:
		return " ", !h.isClockSpace() && (!isForeign(h.before) || !isForeign(h.after))
	case h.inForeignWord:
		return "", false
	case h.kind == ellipsis && !isASCIIWordChar(h.after):
		return "*", true // it stands for "and so on"
	case h.kind == oddDash:
		isRange := unicode.IsDigit(h.before) && unicode.IsDigit(h.after)
		return "-", !isRange
	}
	return h.ascii, true
}

// path respells a path, or the name of an agent or a skill. Names of documents hold typography, so less is changed.
func (s *speller) path(text string) string {
	isPadding := func(c rune) bool { return kindOf(c) == oddSpace }
	isQuote := func(c rune) bool { return kindOf(c) == curlyQuote }
	trimmed := strings.TrimFunc(text, isPadding)
	if runes := []rune(trimmed); len(runes) > 2 && isQuote(runes[0]) && isQuote(runes[len(runes)-1]) {
		trimmed = string(runes[1 : len(runes)-1])
	}
	before, after, _ := strings.Cut(text, trimmed)
	s.blame(before + after)
	return s.respell(trimmed, "/", func(_ int, h spot) (string, bool) {
		switch {
		case h.kind == curlyQuote:
			return "", false
		case h.kind == oddDash && h.startsWord() && h.endsWord():
			return "", false
		case h.char == '\u3000' && h.inForeignWord:
			return "", false
		}
		return h.plainInWord()
	})
}
