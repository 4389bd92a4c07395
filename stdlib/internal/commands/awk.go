package commands

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/match"
)

// awk looks in the program for anything that could write, run or print the environment.
func awk(c *call) {
	for _, v := range c.values {
		c.out.ExactOnly = c.out.ExactOnly || awkRuns(v.text)
		if c.out.ExactOnly || len(c.values) > 1 || c.words[v.at].Glob || unknown(v.text) || awkActs(v.text) {
			c.marks |= unsafe
		}
	}
	c.out.Operands = slices.DeleteFunc(c.out.Operands, func(o Operand) bool {
		name, _, assignment := strings.Cut(o.Path, "=")
		return assignment && match.MadeOf(name, letters+"_")
	})
	for _, o := range c.out.Operands {
		if strings.HasPrefix(o.Path, "/inet") {
			c.marks |= unsafe
		}
	}
	if c.marks&special != 0 { // -i inplace
		c.marks |= inPlace
		c.deepen(c.out.Operands)
	}
}

// awkActs reports whether a program may do more than print its input. It skips strings and
// regular expressions until it meets something that awks could read in two ways.
func awkActs(program string) bool {
	if strings.Contains(program, "\\\n") {
		return true
	}
	printing, reading, depth, previous := false, false, 0, byte(';')
	for i := 0; i < len(program); i++ {
		b, rest := program[i], program[i:]
		switch {
		case b == '"' || b == '/' && strings.IndexByte(";{}(,!~&|", previous) >= 0:
			length := awkLiteral(rest)
			if length == 0 {
				return awkMayAct(rest, printing || reading)
			}
			i, b = i+length-1, '"'
		case b == '#' || b == '/' && strings.Contains(rest[1:], "/"): // a division, or not
			return awkMayAct(rest, printing || reading)
		case strings.HasPrefix(rest, "||") || strings.HasPrefix(rest, ">="):
			i++
		case b == '|' || b == '@' || b == '>' && printing && depth <= 0 || b == '<' && reading || hasAnyPrefix(rest, awkNames[:]):
			return true
		case strings.HasPrefix(rest, "print"):
			printing, depth = true, 0
		case strings.HasPrefix(rest, "getline"):
			reading = true
		case b == '(':
			depth++
		case b == ')':
			depth--
		case b == ';' || b == '}':
			printing = false
		}
		if b != ' ' && b != '\t' && b != '\n' {
			previous = b
		}
	}
	return false
}

// awkNames reach the environment, other files or other code.
var awkNames = [...]string{"ENVIRON", "ARGV", "SYMTAB", "extension"}

// awkLiteral returns the length of the string or regular expression that text starts with, or 0 if that is not certain.
func awkLiteral(text string) int {
	inBracket := false
	for i := 1; i < len(text); i++ {
		switch b := text[i]; {
		case b == '\n' || b >= 0x80 && i+1 < len(text) && text[i+1] == '\\': // in some encodings that is one character
			return 0
		case b == '\\':
			i++
		case text[0] == '/' && b == '[':
			if inBracket || hasAnyPrefix(text[i+1:], []string{"]", "^]"}) {
				return 0
			}
			inBracket = true
		case b == ']':
			inBracket = false
		case b == text[0] && inBracket:
			return 0
		case b == text[0]:
			return i + 1
		}
	}
	return 0
}

// awkMayAct judges text as if all of it were code.
func awkMayAct(text string, begun bool) bool {
	if ContainsAny(text, awkNames[:]...) || ContainsAny(text, "getline", "@") || begun && strings.Contains(text, "<") {
		return true
	}
	if !begun {
		_, text, _ = strings.Cut(text, "print")
	}
	return strings.Count(text, "|") > 2*strings.Count(text, "||") || strings.Count(text, ">") > strings.Count(text, ">=")
}

func hasAnyPrefix(text string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// awkRuns reports whether the program calls system.
func awkRuns(program string) bool {
	for {
		_, after, found := strings.Cut(program, "system")
		if !found || strings.HasPrefix(strings.TrimLeft(after, " \t\\\n"), "(") {
			return found
		}
		program = after
	}
}
