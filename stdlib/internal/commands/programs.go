package commands

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/match"
)

// jq refuses the functions that reach the environment or other files.
func jq(c *call) {
	functions := []string{"env", "ENV", "import", "include", "modulemeta"}
	for _, v := range c.values {
		if c.isComputed(v) || jqMentions(v.text, functions) {
			c.marks |= unsafe
		}
	}
	for _, w := range c.words[1:] { // jq takes a word such as -1,env for its program
		if IsFlag(w) && w.Text[1] != '-' && !match.MadeOf(w.Text[1:2], letters) && jqMentions(w.Text, functions) {
			c.marks |= unsafe
		}
	}
}

// jqMentions is Mentions outside strings and the keys of objects, if the program has no
// comment, escape or interpolation to hide where they end.
func jqMentions(program string, names []string) bool {
	if strings.ContainsAny(program, `#\`) {
		return Mentions(program, names)
	}
	var objects uint64 // a bit for each open bracket, the innermost lowest, set if it is a brace
	previous := byte(' ')
	for program != "" {
		b, rest := program[0], strings.TrimLeft(program, letters+digits+"_")
		word := program[:len(program)-len(rest)]
		if word == "" {
			rest = program[1:]
		}
		switch {
		case slices.Contains(names, word):
			isKey := previous == '{' || previous == ',' && objects&1 != 0 && strings.HasPrefix(rest, ":")
			if !isKey {
				return true
			}
		case b == '.': // a field
			rest = strings.TrimLeft(rest, letters+digits+"_")
		case b == '"':
			_, rest, _ = strings.Cut(rest, `"`)
		case b == '{':
			objects = objects<<1 | 1
		case b == '[' || b == '(':
			objects <<= 1
		case b == '}' || b == ']' || b == ')':
			objects >>= 1
		}
		if program = rest; b > ' ' {
			previous = b
		}
	}
	return false
}

// yq takes its first operand for a file if there is one of that name.
func yq(c *call) {
	if len(c.values) > 0 && slices.Contains([]string{"e", "eval", "ea", "eval-all"}, c.values[0].text) {
		c.skipOperands(1)
	}
	functions := []string{
		"env", "ENV", "strenv", "envsubst", "eval", "system", "import", "include",
		"load", "load_str", "load_xml", "load_props", "load_base64", "strload", "str_load", "xml_load", "loadstr", "loadxml", "loadprops",
	}
	for _, v := range c.values {
		if c.isComputed(v) || Mentions(v.text, functions) {
			c.marks |= unsafe
		}
		switch {
		case v.text == "." || v.text == "..":
		case len(c.operands) == 1:
			c.touch(v, Reads)
		case !unknown(v.text):
			c.touch(v, Reads|IfFile)
		}
	}
}

func (c *call) isComputed(program argument) bool {
	return unknown(program.text) || c.words[program.at].Glob && mayBeOption(c.words[program.at])
}

// Mentions reports whether the program holds one of the names other than as a .field.
func Mentions(program string, names []string) bool {
	for i := 0; i < len(program); i++ {
		rest := strings.TrimLeft(program[i:], letters+digits+"_")
		end := len(program) - len(rest)
		if end > i && slices.Contains(names, program[i:end]) && (i == 0 || program[i-1] != '.') {
			return true
		}
		i = end
	}
	return false
}
