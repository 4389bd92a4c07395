package lang

import (
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

const maxRuleSize = 64 << 10

// Rule is a rule string: `Tool` or `Tool(content)`.
type Rule struct {
	// Tool is as written; nothing is trimmed.
	Tool string
	// Parens tells `Tool()` from `Tool`.
	Parens  bool
	Content []Token
}

// TokenKind is the type of a piece of a rule's content.
type TokenKind uint8

// The kinds of token.
const (
	// Text is plain text. Inner parentheses, and a backslash that starts no escape, are text.
	Text TokenKind = iota
	Star
	// Escaped is one of `\(`, `\)`, `\\` and `\*`. Its text is the character after the backslash.
	Escaped
)

// Token is a piece of a rule's content.
type Token struct {
	Kind TokenKind
	Text string
}

const escapable = `\()*`

const (
	nameToken lexer.TokenType = iota + 1
	// contentToken is the content with the parentheses around it.
	contentToken
	unclosedToken
)

// ruleNode is flat and takes few tokens, because participle spends microseconds on each token and each level.
type ruleNode struct {
	Tool    string `parser:"@Name"`
	Content string `parser:"@Content?"`
}

var ruleParser = sync.OnceValue(func() *participle.Parser[ruleNode] {
	return participle.MustBuild[ruleNode](participle.Lexer(symbols{
		"EOF": lexer.EOF, "Name": nameToken, "Content": contentToken, "Unclosed": unclosedToken,
	}))
})

// ParseRule parses a rule string. An error is an *Error without a position.
func ParseRule(text string) (Rule, error) {
	switch {
	case len(text) > maxRuleSize:
		return Rule{}, limitAt(Position{}, "a rule is over the limit of 64 KiB")
	case strings.IndexByte(text, 0) >= 0 || !utf8.ValidString(text):
		return Rule{}, &Error{Message: "it holds a NUL, or a byte that is not UTF-8"}
	}
	node, err := parseTokens(ruleParser(), ruleTokens(text))
	if err != nil {
		return Rule{}, &Error{Message: ruleFault(text)}
	}
	if node.Content == "" {
		return Rule{Tool: node.Tool}, nil
	}
	return Rule{node.Tool, true, contentTokens(node.Content[1 : len(node.Content)-1])}, nil
}

// ruleTokens cuts a rule at its first parenthesis and at its last character, since the
// parentheses between them need not balance.
func ruleTokens(text string) tokenList {
	name, content, opens := strings.Cut(text, "(")
	tokens := make(tokenList, 0, 2)
	if name != "" && !strings.Contains(name, ")") {
		tokens = append(tokens, lexer.Token{Type: nameToken, Value: name})
	}
	if !opens {
		return tokens
	}
	content, closes := strings.CutSuffix(content, ")")
	kind := unclosedToken
	if backslashes := len(content) - len(strings.TrimRight(content, `\`)); closes && backslashes%2 == 0 {
		kind = contentToken
	}
	return append(tokens, lexer.Token{Type: kind, Value: text[len(name):]})
}

func ruleFault(text string) string {
	switch name, content, _ := strings.Cut(text, "("); {
	case name == "":
		return "it has no tool name"
	case strings.Contains(name, ")"):
		return "it has a ) before any ("
	case strings.HasSuffix(content, ")"):
		return `its closing parenthesis is escaped; write a final backslash as \\`
	case strings.Count(content, ")") > strings.Count(content, "("):
		return "there is text after its closing parenthesis"
	}
	return "it has no closing parenthesis"
}

// contentTokens reads escapes once, from left to right.
func contentTokens(content string) []Token {
	var tokens []Token
	start := 0
	for i := 0; i < len(content); i++ {
		token, from := Token{Star, "*"}, i
		if content[i] == '\\' && i+1 < len(content) && strings.IndexByte(escapable, content[i+1]) >= 0 {
			i++
			token = Token{Escaped, content[i : i+1]}
		} else if content[i] != '*' {
			continue
		}
		if start < from {
			tokens = append(tokens, Token{Text, content[start:from]})
		}
		tokens, start = append(tokens, token), i+1
	}
	if start < len(content) {
		tokens = append(tokens, Token{Text, content[start:]})
	}
	return tokens
}

// RawContent returns the content as it is written.
func (r Rule) RawContent() string {
	var content strings.Builder
	for _, token := range r.Content {
		if token.Kind == Escaped {
			content.WriteByte('\\')
		}
		content.WriteString(token.Text)
	}
	return content.String()
}

// String returns the rule as it is written.
func (r Rule) String() string {
	if !r.Parens {
		return r.Tool
	}
	return r.Tool + "(" + r.RawContent() + ")"
}

var escaper = strings.NewReplacer(`\`, `\\`, `(`, `\(`, `)`, `\)`, `*`, `\*`)

// Escape returns the content that stands for exactly this text.
func Escape(text string) string { return escaper.Replace(text) }
