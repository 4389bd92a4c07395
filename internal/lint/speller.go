package lint

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/permc/permc/internal/match"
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

// command respells a shell rule. What it quotes is most often prose, and is left alone, except
// that a deny or ask rule may quote a command.
func (s *speller) command(text string, isPowerShell, restricts bool) string {
	program, _, _ := strings.Cut(strings.Join(strings.Fields(text), " "), " ")
	roles := quoteRoles([]rune(text))
	return s.respell(text, " \t\n", func(at int, h spot) (string, bool) {
		isOption := h.kind == oddDash && (h.startsWord() || h.before == '-') && !h.endsWord() && !isForeign(h.after)
		isQuoted := roles[at] == quoted
		isProse := isQuoted || printsProse(program) && !restricts
		isVisible := h.kind != invisible && h.kind != oddSpace
		switch {
		case roles[at] == delimiter:
			return h.ascii, !h.inForeignWord
		case isQuoted && !restricts:
			return "", false
		case isOption && isPowerShell:
			return "-", true
		case isOption:
			return optionDashes(h, program), true
		case isProse && isVisible, h.kind == curlyQuote:
			return "", false
		case h.kind == oddDash && h.startsWord() && h.endsWord():
			return loneDash(h), true
		case h.kind == ellipsis && h.before == '/' && program == "go":
			return "...", true
		}
		return h.plainInWord()
	})
}

func printsProse(program string) bool { return program == "echo" || program == "Write-Host" }

// quoteRole says what a character is to the quoting of a command.
type quoteRole uint8

const (
	unquoted quoteRole = iota
	delimiter
	quoted
)

// quoteRoles reads quotes as a person does, curly ones too. A comment, and all after the
// first line, which may be a here-document, count as quoted.
func quoteRoles(text []rune) []quoteRole {
	roles := make([]quoteRole, len(text))
	lastPlain := map[rune]int{}
	for i, c := range text {
		if c == '"' || c == '\'' {
			lastPlain[c] = i
		}
	}
	var open rune // in ASCII
	openedCurly, inProse := false, false
	for i := range text {
		h := spotAt(text, i)
		quote := h.char
		isCurly := h.kind == curlyQuote && !h.isApostrophe()
		if isCurly {
			quote = rune(h.ascii[0])
		}
		inProse = inProse || h.char == '\n' || open == 0 && h.char == '#' && h.startsWord()
		// Between plain quotes a curly one is text, unless it is all that could close them.
		mayClose := !isCurly || openedCurly || lastPlain[open] < i && h.endsWord()
		switch {
		case inProse:
			roles[i] = quoted
		case h.before == '\\' && !isCurly && quote == '"': // escaped
		case open == 0 && (quote == '"' || quote == '\''):
			roles[i], open, openedCurly = delimiter, quote, isCurly
		case open == quote && mayClose:
			roles[i], open = delimiter, 0
		case open != 0:
			roles[i] = quoted
		}
	}
	return roles
}

const (
	// oneDashPrograms start even their long options with one dash.
	oneDashPrograms match.List = "find,go,java,javac,terraform,tofu,openssl,ffmpeg,xcodebuild,powershell,pwsh"
	// shortWords are the long options that could be taken for a few letters.
	shortWords match.List = "all,yes,dev,env,fix,tag,raw,add,get,set,url"
)

// optionDashes guesses whether a dash before an option stands for - or --. Editors make an en dash of both.
func optionDashes(h spot, program string) string {
	end := slices.IndexFunc(h.rest, func(c rune) bool { return !isASCIILetter(c) })
	if end < 0 {
		end = len(h.rest)
	}
	name := string(h.rest[:end])
	isHalf := h.before == '-' || name == ""
	if isHalf || len(name) == 1 || strings.ContainsRune(shortDash, h.char) {
		return "-"
	}
	if h.char != enDash {
		return "--"
	}
	isWord := len(name) > 3 && name == strings.ToLower(name) && strings.ContainsAny(name, "aeiouy")
	goesOn := end < len(h.rest) && plainName(string(h.rest[end])) == "-"
	isLong := isWord || goesOn || shortWords.Has(name)
	if isLong && !oneDashPrograms.Has(program) {
		return "--"
	}
	return "-"
}

// loneDash tells the -- that ends the options from the - that stands for standard input.
func loneDash(h spot) string {
	isLast := len(h.rest) == 0
	if strings.ContainsRune(shortDash, h.char) || h.char == enDash && isLast {
		return "-"
	}
	return "--"
}
