package lang

import (
	"errors"
	"io"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// symbols names the token types of one of our lexers. They run before participle does, so
// that limits are checked first and errors are worded by us.
type symbols map[string]lexer.TokenType

func (s symbols) Symbols() map[string]lexer.TokenType { return s }

func (symbols) Lex(string, io.Reader) (lexer.Lexer, error) {
	return nil, errors.New("this grammar is parsed from tokens")
}

// tokenList replays tokens.
type tokenList []lexer.Token

func (l *tokenList) Next() (lexer.Token, error) {
	if len(*l) == 0 {
		return lexer.Token{Type: lexer.EOF}, nil
	}
	token := (*l)[0]
	*l = (*l)[1:]
	return token, nil
}

func parseTokens[G any](parser *participle.Parser[G], tokens tokenList) (*G, error) {
	peeking, err := lexer.Upgrade(&tokens)
	if err != nil {
		return nil, err
	}
	return parser.ParseFromLexer(peeking)
}

func positionOf(pos lexer.Position) Position {
	return Position{pos.Filename, pos.Offset, pos.Line, pos.Column}
}
