package powershell

import (
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/permc/permc/internal/fact"
)

// The grammar has no recursion, so no input can exhaust the stack.
type (
	lineNode struct {
		Commands []commandNode `parser:"Separator* @@*"`
	}
	commandNode struct {
		Name     string        `parser:"@Word"`
		Elements []elementNode `parser:"@@*"`
		Chain    string        `parser:"( @Chain Separator* (?= Word) )? Separator*"`
	}
	elementNode struct {
		Word     string `parser:"  @Word"`
		Merge    string `parser:"| @Merge"`
		Redirect string `parser:"| Redirect @Word"`
	}
)

// Curly quotes and long dashes are quotes and dashes to PowerShell, so no token takes them.
const (
	odd      = `\x{2013}-\x{2015}\x{2018}-\x{201E}\x00`
	variable = `\$(?:env:)?[A-Za-z_][A-Za-z0-9_]*`
	quoted   = `'(?:[^'\x{2018}-\x{201B}\x00]|'')*'|"(?:[^"$` + "`" + `\x{201C}-\x{201E}\x00]|""|` + variable + `)*"`
	bare     = `[^\s\p{Z}\x{85}'"$` + "`" + `;|&(){}<>` + odd + `]`
)

var parser = sync.OnceValue(func() *participle.Parser[lineNode] {
	return participle.MustBuild[lineNode](participle.Elide("Blank", "Comment"), participle.Lexer(lexer.MustSimple([]lexer.SimpleRule{
		{Name: "Blank", Pattern: `[ \t]+`},
		{Name: "Comment", Pattern: `#[^\r\n]*`},
		{Name: "Separator", Pattern: `[;\r\n]`},
		{Name: "Chain", Pattern: `&&|\|\||\|`},
		{Name: "Merge", Pattern: `[2-6*]>&1`},
		{Name: "Redirect", Pattern: `[1-6*]?>>?`},
		// An argument that starts with a quote ends with it.
		{Name: "Word", Pattern: quoted + `|(?:` + bare + `|` + variable + `)(?:` + bare + `|` + variable + `|` + quoted + `)*`},
	})))
})

// unquote returns a word's value, with fact.Unknown for each variable.
func unquote(word string) string {
	var value strings.Builder
	var quote byte
	for i := 0; i < len(word); i++ {
		switch c := word[i]; {
		case c == quote && i+1 < len(word) && word[i+1] == quote:
			value.WriteByte(c)
			i++
		case c == quote:
			quote = 0
		case quote == 0 && (c == '\'' || c == '"'):
			quote = c
		case c == '$' && quote != '\'':
			value.WriteString(fact.Unknown)
			i = len(word) - len(strings.TrimLeft(word[i+1:], nameCharacters)) - 1
		default:
			value.WriteByte(c)
		}
	}
	return value.String()
}

const nameCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_:"
