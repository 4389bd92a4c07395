package languages

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
)

// Of jq's builtins, only these reach past its input and its arguments.
var (
	jqEnvironment = []string{"env", "ENV"}
	jqModules     = []string{"import", "include", "modulemeta"}
)

// JQ looks in a program for the functions that reach the environment or other files.
func JQ(program string) Findings {
	found := Findings{Unknown: jqUses(program, jqModules)}
	if jqUses(program, jqEnvironment) {
		found.Effects = fact.Reveals
	}
	return found
}

// jqUses is Mentions outside strings, the keys of objects and the names of variables.
func jqUses(program string, names []string) bool {
	var open [64]byte // the brackets, with a quote for each interpolation
	depth, previous := 0, byte(' ')
	for program != "" {
		b, word := program[0], program[:nameLength(program)]
		rest := program[max(1, len(word)):]
		switch {
		case b == '#' || depth == len(open)-1: // versions differ on where a comment ends
			return Mentions(program, names)
		case slices.Contains(names, word):
			isKey := open[depth] == '{' && (previous == '{' || previous == ',' && strings.HasPrefix(rest, ":"))
			isVariable := previous == '$' && word != "ENV"
			if !isKey && !isVariable {
				return true
			}
		case b == '.': // a field
			rest = rest[nameLength(rest):]
		case b == '"' || b == ')' && open[depth] == '"':
			if b == ')' {
				depth--
			}
			var interpolates bool
			if rest, interpolates = jqSkipString(rest); interpolates {
				depth++
				open[depth] = '"'
			}
		case b == '{' || b == '[' || b == '(':
			depth++
			open[depth] = b
		case b == '}' || b == ']' || b == ')':
			depth = max(0, depth-1)
		}
		program = rest
		if b > ' ' {
			previous = b
		}
	}
	return false
}

// jqSkipString returns what follows the text of a string: after its quote, or after the start of an interpolation.
func jqSkipString(text string) (rest string, interpolates bool) {
	for i := 0; i < len(text); i++ {
		switch {
		case text[i] == '"':
			return text[i+1:], false
		case strings.HasPrefix(text[i:], `\(`):
			return text[i+2:], true
		case text[i] == '\\':
			i++
		}
	}
	return "", false
}

// Mentions reports whether the program holds one of the names other than as a .field.
func Mentions(program string, names []string) bool {
	for i := 0; i < len(program); i++ {
		rest := program[i+nameLength(program[i:]):]
		end := len(program) - len(rest)
		if end > i && slices.Contains(names, program[i:end]) && (i == 0 || program[i-1] != '.') {
			return true
		}
		i = end
	}
	return false
}
