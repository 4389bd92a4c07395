package compiler

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/lang"
)

// head returns the rule that a line starts, with its entries.
func (l *linker) head(line *lang.Line, behavior program.Behavior, source program.Source) program.Rule {
	rule := ruleAt(line, behavior, source)
	switch kind := line.Pattern.Kind; {
	case kind == "in" || kind == "mode":
		l.fail(line.TextPos, "%s cannot head a rule: it goes after when or except", kind)
	case kind == "host" && behavior == program.Allow:
		l.fail(line.TextPos, "host cannot head an allow rule, since any program could name that host: "+
			"allow a program, with 'when host' below it")
	default:
		rule.Entries = l.entries(line, behavior)
	}
	return rule
}

// clause returns a when or an except of a rule with this behavior.
func (l *linker) clause(line *lang.Line, of program.Behavior, source program.Source) program.Clause {
	isExcept, behavior := line.Keyword == "except", program.Deny
	if isExcept != (of == program.Allow) {
		behavior = program.Allow
	}
	clause := program.Clause{Rule: ruleAt(line, behavior, source), Except: isExcept}
	if line.Pattern.Kind == "mode" {
		clause.Modes = l.modes(line.Pattern.Words[0])
		return clause
	}
	if line.Pattern.Kind != "" {
		clause.Entries = l.entries(line, behavior)
		return clause
	}
	wide, _ := stringEntries(line.Pattern.Rule, program.Deny)
	if slices.ContainsFunc(wide, isOnRuns) {
		l.fail(line.TextPos, "a clause is held against one command, so it cannot have an operator or a redirect")
	}
	// Settings have no allow rule on a parameter, but a clause may name one. Bash(timeout:*) is a command, though.
	last := len(wide) - 1
	isOnParam := last >= 0 && wide[last].Space == program.Params && (last == 0 || !strings.HasSuffix(line.Text, ":*)"))
	if isOnParam {
		clause.Entries = wide[last:]
	} else {
		clause.Entries = l.entries(line, behavior)
	}
	return clause
}

func isOnRuns(entry program.Entry) bool { return entry.Space == program.Runs }

func ruleAt(line *lang.Line, behavior program.Behavior, source program.Source) program.Rule {
	return program.Rule{
		Text: line.Text, Behavior: behavior, Source: source, InRulesFile: true,
		File: line.Pos.File, Line: line.Pos.Line, Column: line.TextPos.Column,
	}
}

// entries normalises the pattern of a line, which is not on modes.
func (l *linker) entries(line *lang.Line, behavior program.Behavior) []program.Entry {
	pattern, test := line.Pattern, &program.CommandTest{}
	list := []program.Entry{{Space: program.Meanings, Test: test}}
	switch pattern.Kind {
	case "run":
		l.words(pattern.Words, test)
	case "effect":
		test.Effects = l.effects(pattern.Words[0])
	case "host":
		for _, entry := range l.eachChoice(pattern.Words[0], hostEntries) {
			list, test.Hosts = append(list, entry), append(test.Hosts, entry.Path)
		}
	case "in":
		inDir := func(text string) (entries, error) { return dirEntries(text, behavior, line.Keyword == "except") }
		for _, entry := range l.eachChoice(pattern.Words[0], inDir) {
			test.Dirs = append(test.Dirs, entry.Path)
		}
	default:
		var err error
		list, err = stringEntries(pattern.Rule, behavior)
		if err != nil {
			l.fail(line.TextPos, "this pattern matches nothing: %v", err)
		}
	}
	return list
}

var errNegation = errors.New("a ! depends on the order of rules, so write an except in its place")

// stringEntries normalises a rule string. In a rules file of any source, /x starts at the project.
func stringEntries(rule lang.Rule, behavior program.Behavior) ([]program.Entry, error) {
	list, err := Normalise(rule, &program.Rule{Behavior: behavior, Source: program.ProjectSettings}, profile.Guard)
	if err == nil && list[0].Path != nil && list[0].Path.Negated {
		return nil, errNegation
	}
	if err != nil {
		if meant := match.Nearest(rule.Tool, agent.Names()); meant != "" && meant != rule.Tool {
			return nil, fmt.Errorf("there is no tool %q; did you mean %s?", rule.Tool, meant)
		}
	}
	return list, err
}

func hostEntries(host string) (entries, error) { return domain("domain:" + host) }

func dirEntries(path string, behavior program.Behavior, isExcept bool) (entries, error) {
	if strings.HasPrefix(path, "!") {
		return nil, errNegation
	}
	if path == "." {
		path = "/"
	}
	// In .claude/worktrees itself git works on the main checkout, so `except in dir/**` lifts a rule only below dir.
	if isExcept && behavior == program.Allow && strings.HasSuffix(path, "/**") {
		path = strings.TrimSuffix(path, "*")
	}
	return reader{&profile.Guard.Rules, behavior}.path(program.Reads, path, program.ProjectSettings)
}

func (l *linker) eachChoice(word lang.Word, normalise func(text string) (entries, error)) (list entries) {
	for _, choice := range word.Choices {
		found, err := normalise(strings.Join(choice, "*"))
		if err != nil {
			l.fail(word.Pos, "%v", err)
		}
		list = append(list, found...)
	}
	return list
}

func (l *linker) effects(word lang.Word) (effects fact.Effects) {
	for _, choice := range word.Choices {
		name := strings.Join(choice, "*")
		if fact.EffectNamed(name) == 0 {
			l.fail(word.Pos, "%s", match.Unknown("effect", name, fact.AllEffects.Names()))
		}
		effects |= fact.EffectNamed(name)
	}
	return effects
}

func (l *linker) modes(word lang.Word) (modes program.Mode) {
	for _, choice := range word.Choices {
		name := strings.Join(choice, "*")
		if program.ParseMode(name) == 0 {
			l.fail(word.Pos, "%s", match.Unknown("mode", name, program.ModeNames()))
		}
		modes |= program.ParseMode(name)
	}
	return modes
}

// words gives a test the choices of each word. The values of --opt=a|b both belong to the option.
func (l *linker) words(words []lang.Word, test *program.CommandTest) {
	for _, word := range words {
		var choices []string
		option := ""
		for _, literals := range word.Choices {
			text := strings.Join(match.NewGlob(literals...), fact.Star)
			name, _, hasValue := strings.Cut(text, "=")
			switch {
			case !strings.HasPrefix(text, "-"):
				text = option + text
			case hasValue:
				option = name + "="
			default:
				option = ""
			}
			choices = append(choices, text)
		}
		test.Words = append(test.Words, choices)
	}
	switch {
	case len(words) > program.MaxWords:
		l.fail(words[program.MaxWords].Pos, "a run pattern is over the limit of 64 words")
	case test.Choices() > program.MaxChoices:
		l.fail(words[0].Pos, "the alternatives of a run pattern combine in over 4,096 ways: split it into several rules")
	case slices.ContainsFunc(test.Words[0], isNoProgram):
		l.fail(words[0].Pos, "the first word after run must be a program, not an option, a variable or a directory")
	}
}

func isNoProgram(word string) bool {
	name, _, isAssignment := strings.Cut(word, "=")
	isVariable := isAssignment && match.MadeOf(name, match.Letters+match.Digits+"_")
	return word == "" || word[0] == '-' || strings.HasSuffix(word, "/") || isVariable
}
