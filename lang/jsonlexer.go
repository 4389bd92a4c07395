package lang

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2/lexer"
)

const (
	maxTokens = 200_000
	maxDepth  = 64
)

const (
	punctuationToken lexer.TokenType = iota + 1
	stringToken
	scalarToken // a number, true, false or null
	// stringsToken is a run of strings in an array. Rule lists are long, and participle
	// takes microseconds for each token.
	stringsToken
)

// jsonLexer splits settings into tokens, and checks the limits and the brackets:
// participle has no depth limit of its own.
type jsonLexer struct {
	text   string
	pos    Position
	count  int
	open   []lexer.Token
	tokens tokenList
	values map[int][]*Value // of each token that has any, by its offset
	extras []Extra
}

func (l *jsonLexer) rest() string { return l.text[l.pos.Offset:] }

func (l *jsonLexer) advance(length int) {
	passed := l.rest()[:length]
	if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
		l.pos.Line += strings.Count(passed, "\n")
		l.pos.Column, passed = 1, passed[last+1:]
	}
	l.pos.Column += utf8.RuneCountInString(passed)
	l.pos.Offset += length
}

// blanks returns how many bytes of white space start the text.
func blanks(text string) int { return len(text) - len(strings.TrimLeft(text, " \n\t\r")) }

func (l *jsonLexer) run() error {
	l.advance(blanks(l.rest()))
	for l.rest() != "" {
		if err := l.next(); err != nil {
			return err
		}
		l.advance(blanks(l.rest()))
	}
	if len(l.open) > 0 {
		last := l.open[len(l.open)-1]
		return errorAt(l.pos, "the file ends before the %s on line %d is closed", last.Value, last.Pos.Line)
	}
	return nil
}

func (l *jsonLexer) counted(tokens int) error {
	l.count += tokens
	if l.count > maxTokens {
		return limitAt(l.pos, "the file is over the limit of 200,000 tokens")
	}
	return nil
}

func (l *jsonLexer) emit(kind lexer.TokenType, start Position, values ...*Value) lexer.Token {
	token := lexer.Token{Type: kind, Value: l.text[start.Offset:l.pos.Offset],
		Pos: lexer.Position{Filename: start.File, Offset: start.Offset, Line: start.Line, Column: start.Column}}
	l.tokens = append(l.tokens, token)
	if values != nil {
		l.values[start.Offset] = values
	}
	return token
}

func (l *jsonLexer) next() error {
	if err := l.counted(1); err != nil {
		return err
	}
	switch rest := l.rest(); {
	case strings.HasPrefix(rest, "//"), strings.HasPrefix(rest, "/*"):
		return l.comment()
	case strings.HasPrefix(rest, "{{"):
		return errorAt(l.pos, "{{ starts a template: render it first")
	case strings.IndexByte("{}[]:,", rest[0]) >= 0:
		return l.punctuation()
	case rest[0] == '"':
		return l.strings()
	}
	return l.scalar()
}

func (l *jsonLexer) comment() error {
	start, rest := l.pos, l.rest()
	length := len(rest)
	if strings.HasPrefix(rest, "/*") {
		inside, _, closed := strings.Cut(rest[len("/*"):], "*/")
		if !closed {
			return errorAt(start, "this comment is never closed")
		}
		length = len(inside) + len("/**/")
	} else if end := strings.IndexAny(rest, "\r\n"); end >= 0 {
		length = end
	}
	l.advance(length)
	l.extras = append(l.extras, Extra{Comment, start, l.pos.Offset})
	return nil
}

func (l *jsonLexer) punctuation() error {
	start := l.pos
	l.advance(1)
	switch token := l.emit(punctuationToken, start); token.Value {
	case "{", "[":
		l.open = append(l.open, token)
		if len(l.open) > maxDepth {
			return limitAt(start, "the JSON is nested past the limit of 64 levels")
		}
	case "}", "]":
		if len(l.open) == 0 {
			return errorAt(start, "this %s closes nothing", token.Value)
		}
		last := l.open[len(l.open)-1]
		if (last.Value == "{") != (token.Value == "}") {
			const mismatch = "found %s, but the %s on line %d is still open"
			return errorAt(start, mismatch, token.Value, last.Value, last.Pos.Line)
		}
		l.open = l.open[:len(l.open)-1]
	}
	return nil
}

// strings takes one string or, in an array, all that follow one another.
func (l *jsonLexer) strings() error {
	start, kind := l.pos, stringToken
	if len(l.open) > 0 && l.open[len(l.open)-1].Value == "[" {
		kind = stringsToken
	}
	var values []*Value
	for {
		value, err := l.string()
		if err != nil {
			return err
		}
		values = append(values, value)
		after, comma := strings.CutPrefix(l.rest(), ",")
		gap := blanks(after)
		if kind == stringToken || !comma || !strings.HasPrefix(after[gap:], `"`) {
			l.emit(kind, start, values...)
			return nil
		}
		l.advance(1 + gap)
		if err := l.counted(2); err != nil {
			return err
		}
	}
}

func (l *jsonLexer) string() (*Value, error) {
	value, rest, escaped := &Value{Kind: String, Pos: l.pos}, l.rest(), false
	for i := 1; i < len(rest); i++ {
		switch c := rest[i]; {
		case c == '"':
			value.Text = rest[1:i]
			if escaped && json.Unmarshal([]byte(rest[:i+1]), &value.Text) != nil {
				return nil, errorAt(l.pos, `this string has a \u without four hex digits; write a backslash as \\`)
			}
			l.advance(i + 1)
			value.End = l.pos.Offset
			return value, nil
		case c == '\n' || c == '\r':
			return nil, errorAt(l.pos, "this string is not closed on its line")
		case c < ' ':
			l.advance(i)
			return nil, errorAt(l.pos, `a control character in a string must be escaped, as \u%04x`, c)
		case c == '\\' && i+1 < len(rest):
			if strings.IndexByte(`"\/bfnrtu`, rest[i+1]) < 0 {
				l.advance(i)
				return nil, errorAt(l.pos, `this backslash starts no JSON escape; write a backslash as \\`)
			}
			escaped = true
			i++
		}
	}
	return nil, errorAt(l.pos, "this string is never closed")
}

func (l *jsonLexer) scalar() error {
	word := l.rest()
	if end := strings.IndexAny(word, "{}[]:,\"/ \t\r\n"); end >= 0 {
		word = word[:max(end, 1)]
	}
	value := &Value{Kind: Number, Pos: l.pos, End: l.pos.Offset + len(word), Text: word}
	switch {
	case word == "true" || word == "false":
		value.Kind = Bool
	case word == "null":
		value.Kind = Null
	case !json.Valid([]byte(word)):
		return errorAt(l.pos, "%s", strayText(word))
	}
	l.advance(len(word))
	l.emit(scalarToken, value.Pos, value)
	return nil
}

// strayText names what people leave in JSON. It does not quote the text, which may be a secret.
func strayText(word string) string {
	for _, marker := range []string{"<<<<<<<", "=======", ">>>>>>>", "|||||||"} {
		if strings.HasPrefix(word, marker) {
			return "a merge marker (" + marker + "): resolve the conflict"
		}
	}
	switch first, _ := utf8.DecodeRuneInString(word); {
	case first == '\'':
		return "JSON strings take double quotes, not single ones"
	case first == '“' || first == '”':
		return "JSON strings take straight quotes, not curly ones"
	case isInvisible(first):
		return fmt.Sprintf("unexpected character %U, which is invisible or only looks like a space: retype it", first)
	case first == '#':
		return "JSON has no # comments"
	case first == '-' || '0' <= first && first <= '9':
		return "this is not a JSON number"
	case 'a' <= first && first <= 'z' || 'A' <= first && first <= 'Z':
		return "a bare word: keys and strings need double quotes, and true, false and null are in lower case"
	default:
		quoted, _ := json.Marshal(string(first))
		return "unexpected character " + string(quoted)
	}
}
