package shell

import "strings"

// part is a piece of a word.
type part struct {
	text string
	word string // in a word's last part, the source of the word
	kind partKind
}

type partKind uint8

const (
	plainPart  partKind = iota
	activePart          // it holds a glob, a tilde or an escape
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
	specialInQuotes
)

var classes = func() (table [256]class) {
	for c := range table {
		table[c] = special
	}
	for _, c := range "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.:,+@%^" {
		table[c] = plain
	}
	table[' '], table['='], table['/'] = space|notFirst, notFirst, notInName
	for _, c := range "*?~" {
		table[c] = active
	}
	for _, c := range "\"\\$`" {
		table[c] |= specialInQuotes
	}
	return table
}()

// scanWord adds the parts of the word that starts the text. It returns the word's length, or 0.
func (w *walker) scanWord(text string) (length int) {
	for range maxParts / 2 {
		w.parts = append(w.parts, part{})
		p := &w.parts[len(w.parts)-1]
		size := p.scan(text[length:])
		if length += size; size == 0 {
			break
		}
		if endsWord(text[length:]) {
			p.word = text[:length]
			return length
		}
	}
	return 0
}

// scan reads the part that starts the text, and returns its length, or 0.
func (p *part) scan(text string) (length int) {
	switch {
	case text[0] == '\'':
		length = p.scanSingleQuoted(text)
	case text[0] != '"':
		return p.scanBare(text)
	case strings.HasPrefix(text, messageStart):
		length = p.scanMessage(text)
	default:
		length = p.scanDoubleQuoted(text)
	}
	if continuesLine(text[:length]) {
		return 0
	}
	return length
}

func (p *part) scanBare(text string) (length int) {
	var seen class
	for ; length < len(text); length++ {
		if c := classes[text[length]]; c&(special|space) == 0 {
			seen |= c
		} else if text[length] == '\\' && length+1 < len(text) && ' ' <= text[length+1] && text[length+1] <= '~' {
			seen, length = seen|active, length+1
		} else {
			break
		}
	}
	if p.text = text[:length]; seen&active != 0 {
		p.kind = activePart
	}
	return length
}

func (p *part) scanSingleQuoted(text string) int {
	end := strings.IndexByte(text[1:], '\'') + 1
	if end == 0 {
		return 0
	}
	p.text, p.kind = text[1:end], quotedPart
	return end + 1
}

func (p *part) scanDoubleQuoted(text string) int {
	for i := 1; i < len(text); i++ {
		if classes[text[i]]&specialInQuotes == 0 {
			continue
		}
		switch text[i] {
		case '"':
			p.text, p.kind = text[1:i], escapedPart
			return i + 1
		case '\\':
			i++
		default:
			return 0
		}
	}
	return 0
}

const messageStart = `"$(cat <<'EOF'` + "\n"

// scanMessage reads a commit message, unless a line of it starts like its end.
func (p *part) scanMessage(text string) int {
	body, rest, _ := strings.Cut(text[len(messageStart):], "\nEOF")
	rest, ended := strings.CutPrefix(rest, "\n")
	rest, closed := strings.CutPrefix(strings.TrimLeft(rest, " "), `)"`)
	if !ended || !closed || strings.HasPrefix(body, "EOF") {
		return 0
	}
	p.text, p.kind = strings.TrimRight(body, "\n"), messagePart
	return len(text) - len(rest)
}
