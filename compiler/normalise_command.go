package compiler

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
	"github.com/permc/permc/stdlib"
)

// command is the content of a shell rule with its escapes read.
type command struct {
	// literals have a wildcard between each two.
	literals []string
	// prefix says that the rule matches these words alone, or with more after them.
	prefix bool
}

func (c command) exact() bool { return len(c.literals) == 1 && !c.prefix }

// readCommand sorts a shell rule into exact, prefix (`x:*`, or `x *` with no other star) or wildcard.
func (r reader) readCommand(content []lang.Token) command {
	literals := splitAtStars(content)
	last := len(literals) - 1
	if last > 0 && literals[last] == "" && strings.HasSuffix(literals[last-1], ":") {
		text := strings.Join(literals, "*") // before ":*", a star is only a star
		if r.EscapesReadTwice {
			text = settings.RuleContent(content)
		}
		return command{[]string{strings.TrimSuffix(text, ":*")}, true}
	}
	if r.EscapesReadTwice {
		literals = splitAgain(settings.RuleContent(content))
		last = len(literals) - 1
	}
	if last == 0 && !r.MatchWords {
		return command{literals: literals}
	}
	literals[0] = strings.TrimLeftFunc(literals[0], unicode.IsSpace)
	literals[last] = strings.TrimRightFunc(literals[last], unicode.IsSpace)
	if words := strings.TrimRight(literals[0], " \t"); last == 1 && literals[1] == "" && words != literals[0] {
		return command{[]string{words}, true}
	}
	return command{literals: literals}
}

func splitAtStars(content []lang.Token) []string {
	literals := make([]string, 1, 2)
	for _, token := range content {
		if token.Kind == lang.Star {
			literals = append(literals, "")
		} else {
			literals[len(literals)-1] += token.Text
		}
	}
	return literals
}

// splitAgain is the host's second reading of escapes, which only a text with a plain star gets.
func splitAgain(text string) []string {
	var b globBuilder
	for i := 0; i < len(text); i++ {
		switch {
		case text[i] == '*':
			b.star()
			continue
		case strings.HasPrefix(text[i:], `\*`) || strings.HasPrefix(text[i:], `\\`):
			i++
		}
		b.write(text[i : i+1])
	}
	if b.literals == nil {
		return []string{text}
	}
	return b.finish()
}

// addCommand adds a command's one or two globs.
func (list *entries) addCommand(space program.Space, c command) {
	list.addGlob(space, match.NewGlob(c.literals...))
	if c.prefix {
		list.addGlob(space, match.Glob{c.literals[0] + " ", ""})
	}
}

// mapped returns the command with each literal changed.
func (c command) mapped(change func(string) string) command {
	literals := slices.Clone(c.literals)
	for i := range literals {
		literals[i] = change(literals[i])
	}
	return command{literals, c.prefix}
}

// squeezeBlanks turns each run of blanks into one space, at the ends too, where a star may follow.
func squeezeBlanks(text string) string {
	text = strings.ReplaceAll(text, "\t", " ")
	for strings.Contains(text, "  ") {
		text = strings.ReplaceAll(text, "  ", " ")
	}
	return text
}

func (c command) empty() bool { return len(c.literals) == 1 && strings.TrimSpace(c.literals[0]) == "" }

const noCommand = "the rule names no command"

func (r reader) bash(content []lang.Token) (entries, error) {
	var list entries
	c := r.readCommand(content)
	switch {
	case c.empty():
		return nil, errors.New(noCommand)
	case r.MatchWords && r.restricts():
		list.addRestriction(c)
		// Whatever the host stops with this rule is stopped here too.
		host := r
		host.Rules = new(*r.Rules)
		host.MatchWords, host.EscapesReadTwice = false, true
		if text := settings.RuleContent(content); strings.Contains(text, `\`) {
			list.addCommand(program.Commands, host.readCommand(content).mapped(squeezeBlanks))
		}
	case r.MatchWords:
		list.addGrant(c)
	case r.restricts():
		if !c.exact() {
			c = c.mapped(squeezeBlanks)
		}
		list.addCommand(program.Commands, c)
		if scan(c).hasOperator {
			list.addCommand(program.Runs, c)
		}
	case !c.exact():
		list.addCommand(program.Commands, c.mapped(squeezeBlanks))
	default:
		list.addCommand(program.Verbatim, c)
	}
	return list, nil
}

// addGrant adds an allow rule as words if it is only words, and else as it is written.
func (list *entries) addGrant(c command) {
	if s := scan(c); s.onlyWords() {
		list.addCommand(program.Commands, s.words(keepBoundaries))
	} else {
		list.addCommand(program.Verbatim, c)
	}
}

// addRestriction adds a deny or ask rule in each reading: as written, as words and as a run.
func (list *entries) addRestriction(c command) {
	s := scan(c)
	list.addCommand(program.Commands, c.mapped(squeezeBlanks))
	if !s.hasOperator {
		list.addCommand(program.Commands, s.words(joinWords))
		return
	}
	for _, glob := range s.runs() {
		list.addGlob(program.Runs, glob)
	}
}

func (r reader) powerShell(content []lang.Token) (entries, error) {
	var list entries
	c := r.readCommand(content).mapped(squeezeBlanks).mapped(match.Fold)
	if c.empty() {
		return nil, errors.New(noCommand)
	}
	list.addCommand(program.PowerShell, c)
	if name, rest, more := strings.Cut(c.literals[0], " "); more || len(c.literals) == 1 {
		c.literals[0] = stdlib.Vocabulary().PowerShellName(name)
		if more {
			c.literals[0] += " " + rest
		}
		list.addCommand(program.PowerShell, c)
	}
	return list, nil
}

// excludedGlobs reads an entry of sandbox.excludedCommands. A bare name covers its arguments too.
func excludedGlobs(text string) []match.Glob {
	text = squeezeBlanks(strings.TrimSpace(text))
	for _, suffix := range []string{":*", " *"} {
		text = strings.TrimSuffix(text, suffix)
	}
	return []match.Glob{starred(text), starred(text + " *")}
}
