package shell

import "strings"

// Most lines are words, quotes, globs, a commit message, a few operators and 2>&1. The scanner reads
// those without the parser, and gives up on anything else. A fuzz test holds the two together.

// token ends a command.
type token struct {
	from, to int // the command's source
	parts    int // how many there are up to here
	discards int // how many redirects to /dev/null it has
	operator string
}

// part is a piece of a word.
type part struct {
	text string
	word string // in a word's last part, the source of the word
	kind partKind
}

type partKind uint8

const (
	plainPart  partKind = iota
	activePart          // it holds a *, ? or ~
	quotedPart
	escapedPart // in double quotes
	messagePart // "$(cat <<'EOF' ...)"
)

// class says what keeps a byte from being a plain letter.
type class uint8

const (
	plain     class = 0
	notFirst  class = 1 << (iota - 1) // in a word: zsh expands =name
	space                             // the next bit, so that a shift tests for a space before either
	notInName                         // of a program
	active                            // a glob or a tilde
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
	table['*'], table['?'], table['~'] = active, active, active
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
	w.tokens, w.parts = w.tokens[:0], w.parts[:0]
	for at := 0; len(w.tokens) < mostCommands; {
		t, next := w.scanCommand(line, at)
		if next < 0 {
			break
		}
		if w.tokens, at = append(w.tokens, t), next; t.operator == "" {
			return true
		}
	}
	return false
}

// scanCommand reads a command and the operator after it. It returns where the next starts, or -1.
func (w *walker) scanCommand(line string, at int) (token, int) {
	t, redirected := token{from: -1}, false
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
			if length = w.scanWord(rest); length == 0 || redirected || c == '=' {
				return t, -1
			}
			if t.to = at + length; t.from < 0 {
				if t.from = at; isReserved(rest[:length]) || strings.IndexByte(rest[:length], '=') >= 0 {
					return t, -1
				}
			}
		}
		at += length
	}
	if t.parts = len(w.parts); t.from < 0 {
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

// scanWord adds the parts of the word that starts the text. It returns the word's length, or 0.
func (w *walker) scanWord(text string) (length int) {
	for range maxParts / 2 {
		p, size := scanPart(text[length:])
		if length += size; size == 0 {
			break
		}
		if endsWord(text[length:]) {
			p.word = text[:length]
			w.parts = append(w.parts, p)
			return length
		}
		w.parts = append(w.parts, p)
	}
	return 0
}

// scanPart returns the part that starts the text and its length, or length 0.
func scanPart(text string) (p part, length int) {
	switch {
	case text[0] == '\'':
		inside, _, closed := strings.Cut(text[1:], "'")
		if p, length = (part{text: inside, kind: quotedPart}), len(inside)+2; !closed {
			return p, 0
		}
	case strings.HasPrefix(text, messageStart):
		p, length = scanMessage(text)
	case text[0] == '"':
		p, length = scanDoubleQuoted(text)
	default:
		var seen class
		for ; length < len(text) && classes[text[length]]&(special|space) == 0; length++ {
			seen |= classes[text[length]]
		}
		if p.text = text[:length]; seen&active != 0 {
			p.kind = activePart
		}
		return p, length
	}
	if parserGap(text[:length]) != "" || continuesLine(text[:length]) {
		return p, 0
	}
	return p, length
}

func scanDoubleQuoted(text string) (part, int) {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '"':
			return part{text: text[1:i], kind: escapedPart}, i + 1
		case '\\':
			i++
		case '$', '`':
			return part{}, 0
		}
	}
	return part{}, 0
}

const messageStart = `"$(cat <<'EOF'` + "\n"

// scanMessage reads a commit message, unless a line of it starts like its end.
func scanMessage(text string) (part, int) {
	body, rest, _ := strings.Cut(text[len(messageStart):], "\nEOF")
	rest, ended := strings.CutPrefix(rest, "\n")
	rest, closed := strings.CutPrefix(strings.TrimLeft(rest, " "), `)"`)
	if !ended || !closed || strings.HasPrefix(body, "EOF") {
		return part{}, 0
	}
	return part{text: strings.TrimRight(body, "\n"), kind: messagePart}, len(text) - len(rest)
}
