package lang

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// MaxSettingsSize is the most bytes that a settings file may hold.
const MaxSettingsSize = 2 << 20

const byteOrderMark = "\ufeff"

// The grammar makes commas, colons and members' values optional, so that the errors for
// them can be worded well, and a trailing comma can be tolerated.
type (
	valueNode struct {
		Scalar  lexer.Token  `parser:"  @(String | Strings | Scalar)"`
		Open    lexer.Token  `parser:"| ( @'['"`
		Items   []itemNode   `parser:"    @@*"`
		Brace   lexer.Token  `parser:"  | @'{'"`
		Members []memberNode `parser:"    @@* )"`
		Close   lexer.Token  `parser:"  @(']' | '}')"`
	}
	itemNode struct {
		Value *valueNode  `parser:"@@"`
		Comma lexer.Token `parser:"@','?"`
	}
	memberNode struct {
		Key   lexer.Token `parser:"@String"`
		Colon bool        `parser:"( @':'"`
		Value *valueNode  `parser:"  @@? )?"`
		Comma lexer.Token `parser:"@','?"`
	}
)

var settingsParser = sync.OnceValue(func() *participle.Parser[valueNode] {
	return participle.MustBuild[valueNode](participle.UseLookahead(0), participle.Lexer(symbols{
		"EOF": lexer.EOF, "Punctuation": punctuationToken, "Scalar": scalarToken,
		"String": stringToken, "Strings": stringsToken,
	}))
})

// ParseSettings parses JSON in UTF-8, and tolerates a byte order mark, comments and trailing
// commas. The file's name is used only in positions. An error is an *Error.
func ParseSettings(file string, data []byte) (*Document, error) {
	start := Position{File: file, Line: 1, Column: 1}
	if len(data) > MaxSettingsSize {
		return nil, limitAt(start, "the file is over the limit of 2 MiB")
	}
	l := &jsonLexer{text: string(data), pos: start, values: map[int][]*Value{}}
	if err := l.checkEncoding(); err != nil {
		return nil, err
	}
	if err := l.run(); err != nil {
		return nil, err
	}
	document := &Document{Data: data}
	if len(l.tokens) > 0 {
		node, err := parseTokens(settingsParser(), l.tokens)
		if err != nil {
			return nil, l.unexpected(err)
		}
		values, err := l.build(node)
		if err != nil {
			return nil, err
		}
		document.Root = values[0]
	}
	document.Extras = l.extras
	slices.SortFunc(document.Extras, func(a, b Extra) int { return a.End - b.End })
	return document, nil
}

const utf16Fault = "the file is UTF-16: save it as UTF-8"

func isUTF16(text string) bool {
	head := text[:min(len(text), 2)]
	return head == "\xff\xfe" || head == "\xfe\xff" || head == "{\x00" || head == "\x00{"
}

func (l *jsonLexer) checkEncoding() error {
	if isUTF16(l.text) {
		return errorAt(l.pos, utf16Fault)
	}
	if strings.HasPrefix(l.text, byteOrderMark) {
		l.pos.Offset = len(byteOrderMark)
	}
	if utf8.ValidString(l.rest()) { // much quicker than the search for the place
		return nil
	}
	for i, r := range l.rest() {
		if r == utf8.RuneError && !strings.HasPrefix(l.rest()[i:], string(utf8.RuneError)) {
			l.advance(i)
			return errorAt(l.pos, "this byte is not UTF-8: save the file as UTF-8")
		}
	}
	return nil
}

// unexpected words participle's error, which would name Go types.
func (l *jsonLexer) unexpected(err error) error {
	parseErr, ok := errors.AsType[participle.Error](err)
	if !ok {
		return errorAt(l.pos, "%v", err)
	}
	var open []string
	for i, token := range l.tokens {
		switch {
		case token.Pos.Offset >= parseErr.Position().Offset:
			return errorAt(positionOf(token.Pos), "%s", misplaced(token, i, open))
		case token.Value == "{" || token.Value == "[":
			open = append(open, token.Value)
		case token.Value == "}" || token.Value == "]":
			open = open[:len(open)-1]
		}
	}
	return errorAt(l.pos, "the file ends too early")
}

func misplaced(token lexer.Token, index int, open []string) string {
	switch {
	case len(open) == 0 && index > 0:
		return "there is more after the end of the JSON value; check the brackets before it"
	case token.Value == ",":
		return "a comma with no value before it"
	case len(open) > 0 && open[len(open)-1] == "{":
		return "expected a key in double quotes"
	case len(open) > 0:
		return "a colon in an array; is a ] missing before this key?"
	}
	return "expected a JSON value"
}

// build returns the value of a node, or for a run of strings each of them.
func (l *jsonLexer) build(node *valueNode) ([]*Value, error) {
	if node.Scalar.Value != "" {
		return l.values[node.Scalar.Pos.Offset], nil
	}
	value := &Value{Kind: Array, Pos: positionOf(node.Open.Pos), End: node.Close.Pos.Offset + 1}
	if node.Brace.Value != "" {
		value.Kind, value.Pos = Object, positionOf(node.Brace.Pos)
	}
	var comma lexer.Token
	for i, item := range node.Items {
		values, err := l.build(item.Value)
		if err != nil {
			return nil, err
		}
		if i > 0 && comma.Value == "" {
			return nil, errorAt(values[0].Pos, "a comma is missing before this value")
		}
		value.Items, comma = append(value.Items, values...), item.Comma
	}
	for i := range node.Members {
		if i > 0 && comma.Value == "" {
			return nil, errorAt(positionOf(node.Members[i].Key.Pos), "a comma is missing before this key")
		}
		member, err := l.buildMember(&node.Members[i])
		if err != nil {
			return nil, err
		}
		value.Members, comma = append(value.Members, member), node.Members[i].Comma
	}
	if comma.Value != "" {
		l.extras = append(l.extras, Extra{TrailingComma, positionOf(comma.Pos), comma.Pos.Offset + 1})
	}
	return []*Value{value}, nil
}

func (l *jsonLexer) buildMember(node *memberNode) (Member, error) {
	key := l.values[node.Key.Pos.Offset][0]
	switch {
	case !node.Colon:
		return Member{}, errorAt(key.Pos, "a colon is missing after this key")
	case node.Value == nil:
		return Member{}, errorAt(key.Pos, "this key has no value")
	}
	values, err := l.build(node.Value)
	if err != nil {
		return Member{}, err
	}
	return Member{key.Text, key.Pos, values[0]}, nil
}
