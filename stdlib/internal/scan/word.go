package scan

import "strings"

// Part is a piece of a word.
type Part struct {
	Text string // without its quotes, but with any backslashes
	Word string // in a word's last part, the source of the word
	Kind Kind
}

// Kind says how a part is written.
type Kind uint8

// The kinds.
const (
	Plain  Kind = iota
	Active      // it holds a glob, a tilde or an escape
	SingleQuoted
	DoubleQuoted
	Message // "$(cat <<'EOF' ...)"
)

// readWord adds the parts of the word that starts the text. It returns the word's length, or 0.
func (l *Line) readWord(text string) (length int) {
	const mostParts = 512 // the limit on a word's parts is left to the parser's walk
	for range mostParts {
		l.parts = append(l.parts, Part{})
		p := &l.parts[len(l.parts)-1]
		size := p.scan(text[length:])
		if length += size; size == 0 {
			break
		}
		if endsWord(text[length:]) {
			p.Word = text[:length]
			return length
		}
	}
	return 0
}

// scan reads the part that starts the text, and returns its length, or 0.
func (p *Part) scan(text string) (length int) {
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
	if ContinuesLine(text[:length]) {
		return 0
	}
	return length
}

func (p *Part) scanBare(text string) (length int) {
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
	if p.Text = text[:length]; seen&active != 0 {
		p.Kind = Active
	}
	return length
}

func (p *Part) scanSingleQuoted(text string) int {
	end := strings.IndexByte(text[1:], '\'') + 1
	if end == 0 {
		return 0
	}
	p.Text, p.Kind = text[1:end], SingleQuoted
	return end + 1
}

func (p *Part) scanDoubleQuoted(text string) int {
	for i := 1; i < len(text); i++ {
		if classes[text[i]]&specialInQuotes == 0 {
			continue
		}
		switch text[i] {
		case '"':
			p.Text, p.Kind = text[1:i], DoubleQuoted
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
func (p *Part) scanMessage(text string) int {
	body, rest, _ := strings.Cut(text[len(messageStart):], "\nEOF")
	rest, ended := strings.CutPrefix(rest, "\n")
	rest, closed := strings.CutPrefix(strings.TrimLeft(rest, " "), `)"`)
	if !ended || !closed || strings.HasPrefix(body, "EOF") {
		return 0
	}
	p.Text, p.Kind = strings.TrimRight(body, "\n"), Message
	return len(text) - len(rest)
}
