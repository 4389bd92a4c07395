package spec

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Error is a fault in a spec. Its column counts characters, from 1.
type Error struct {
	Path         string
	Line, Column int
	Message      string
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s", e.Path, e.Line, e.Column, e.Message)
}

// fail records a fault in the current line. If the first argument is a word of that line, the fault points at it.
func (p *parser) fail(format string, arguments ...any) {
	const mostFaults = 20
	if len(p.faults) == mostFaults {
		return
	}
	word := ""
	if len(arguments) > 0 {
		word, _ = arguments[0].(string)
	}
	fault := Error{p.path, p.line, p.columnOf(word), fmt.Sprintf(format, arguments...)}
	if !slices.Contains(p.faults, fault) { // a set is checked for each user
		p.faults = append(p.faults, fault)
	}
}

// columnOf returns where a word stands in the current line, or else where the line's text starts.
func (p *parser) columnOf(word string) int {
	if p.line > len(p.text) || len(p.text[p.line-1]) > longestLine {
		return 1
	}
	const borders = " \t\r|=,:<>[]."
	line := p.text[p.line-1] + " "
	start := len(line) - len(strings.TrimLeft(line, " \t"))
	for at := start; word != "" && at+len(word) < len(line); at++ {
		startsWord := at == start || strings.IndexByte(borders, line[at-1]) >= 0
		if startsWord && strings.HasPrefix(line[at:], word) && strings.IndexByte(borders, line[at+len(word)]) >= 0 {
			return 1 + utf8.RuneCountInString(line[:at])
		}
	}
	return 1 + start%len(line)
}
