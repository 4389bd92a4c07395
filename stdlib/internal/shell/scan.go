package shell

import (
	"strings"
	"unicode/utf8"

	"github.com/permc/permc/stdlib/internal/commands"
)

// Most lines are words, plain quotes, a few operators and 2>&1. The scanner reads those
// without the parser, and gives up on anything else. A fuzz test holds the two together.

// token ends a command whose words are on the stack.
type token struct {
	from, to int // the command's source
	words    int // the height of the stack after it
	discards int // how many redirects to /dev/null it has
	operator string
}

// class says what keeps a byte from being a plain letter.
type class uint8

const (
	plain     class = 0
	notFirst  class = 1 << (iota - 1) // in a word: zsh expands =name
	space                             // the next bit, so that a shift tests for a space before either
	notInName                         // of a program
	special
)

var classes = func() (table [256]class) {
	for c := range table {
		table[c] = special
	}
	for _, c := range "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.:,+@%^" {
		table[c] = plain
	}
	table[' '], table['='], table['/'] = space|notFirst, notFirst, notInName
	return table
}()

func isReserved(word string) bool {
	switch word {
	case "if", "then", "elif", "else", "fi", "for", "select", "while", "until", "do", "done", "case", "esac", "in", "function",
		"time", "coproc", "let", "export", "declare", "typeset", "local", "readonly", "nameref", "!", "{", "}":
		return true
	}
	return false
}

// scan reports whether it could read the whole line.
func (w *walker) scan(line string) bool {
	const mostCommands = 64
	w.tokens = w.tokens[:0]
	for at := 0; len(w.tokens) < mostCommands; {
		t, next := w.scanCommand(line, at)
		if next < 0 {
			break
		}
		if w.tokens, at = append(w.tokens, t), next; t.operator == "" {
			return true
		}
	}
	w.popWords(0)
	return false
}

// scanCommand reads a command and the operator after it. It returns where the next starts, or -1.
func (w *walker) scanCommand(line string, at int) (token, int) {
	t, base, redirected := token{from: -1}, len(w.words), false
	for t.operator == "" && at < len(line) {
		rest, length := line[at:], 1
		switch c := rest[0]; {
		case c == ' ':
		case c == '&' || c == '|' || c == ';':
			if t.operator = scanOperator(rest); t.operator == "" {
				return t, -1
			}
			length = len(t.operator)
		case (c == '2' || c == '>') && freeRedirect(rest) > 0 && t.from >= 0:
			length, redirected = freeRedirect(rest), true
			t.discards += strings.Count(rest[:length], "/dev/null")
		default:
			var text string
			if text, length = scanWord(rest); length == 0 || redirected || c == '=' {
				return t, -1
			}
			if t.to = at + length; t.from < 0 {
				t.from = at
			}
			w.pushWord(commands.Word{Text: text}, rest[:length])
		}
		at += length
	}
	if t.words = len(w.words); t.words == base || isReserved(w.sources[base]) || strings.IndexByte(w.sources[base], '=') >= 0 {
		return t, -1
	}
	return t, at
}

func scanOperator(text string) string {
	for _, op := range [...]string{"&&", "||", "|", ";"} {
		if rest, ok := strings.CutPrefix(text, op); ok && rest != "" && strings.IndexByte("&|;", rest[0]) < 0 {
			return op
		}
	}
	return ""
}

func endsWord(rest string) bool {
	return rest == "" || rest[0] == ' ' || rest[0] == ';' || rest[0] == '|' || rest[0] == '&'
}

// freeRedirect returns the length of the redirect that starts the text, if it touches no file.
func freeRedirect(text string) int {
	for _, redirect := range [...]string{"2>&1", "2>/dev/null", ">/dev/null", "> /dev/null"} {
		if rest, ok := strings.CutPrefix(text, redirect); ok && endsWord(rest) {
			return len(redirect)
		}
	}
	return 0
}

// scanWord returns the value and the length of the word that starts the text, or length 0.
func scanWord(text string) (value string, length int) {
	for {
		start := length
		for length < len(text) && classes[text[length]]&(special|space) == 0 {
			length++
		}
		if value += text[start:length]; endsWord(text[length:]) {
			return value, length
		}
		quote := text[length]
		end := strings.IndexByte(text[length+1:], quote)
		if quote != '\'' && quote != '"' || end < 0 || length > maxParts {
			return "", 0
		}
		quoted := text[length+1 : length+1+end]
		for i := range len(quoted) {
			escapes := quoted[i] == '\\' && (i+1 == len(quoted) || quoted[i+1] == '\\')
			if c := quoted[i]; c < ' ' || quote == '"' && (c == '$' || c == '`' || escapes) {
				return "", 0
			}
		}
		if !utf8.ValidString(quoted) {
			return "", 0
		}
		value, length = value+quoted, length+end+2
	}
}

// walkTokens does for scanned commands what the walk does for the parser's.
func (w *walker) walkTokens(line string, s state) {
	var list outcome // of the pipelines so far, up to the last ";"
	listStart, pipeStart, joiner, before, base := s, s, ";", ";", 0
	for _, t := range w.tokens {
		c := call{text: line[t.from:t.to], words: w.words[base:t.words], sources: w.sources[base:t.words]}
		if base, w.stdin = t.words, (input{}); before == "|" {
			w.stdin = pipedInput
		}
		result := w.simple(&c, pipeStart)
		for range t.discards {
			w.runs.redirect(" > /dev/null")
		}
		if t.operator == "" {
			break
		}
		w.operator(t.operator)
		if before == "|" {
			result = piped(pipeStart, result)
		}
		if before = t.operator; before == "|" {
			continue
		}
		switch joiner {
		case "&&":
			list = andThen(list, result)
		case "||":
			list = orElse(list, result)
		default:
			list = result
		}
		switch joiner = t.operator; joiner {
		case "&&":
			pipeStart = list.ok.or(listStart)
		case "||":
			pipeStart = list.failed.or(listStart)
		default:
			listStart = list.either().or(listStart)
			pipeStart = listStart
		}
	}
	w.popWords(0)
}
