package lint

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/match"
)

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
