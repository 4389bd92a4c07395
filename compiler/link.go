package compiler

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
	"github.com/permc/permc/stdlib"
)

const (
	mostFaults  = 20
	mostLinked  = 200_000 // rules and clauses, over all files
	mostClauses = 1000    // of one rule
	// mostWays bounds the ways that alternatives add over all files, since each is read as a command of its own.
	mostWays = 100_000
)

// linker reads rules files, and puts the rules of packs and of other files in place of each use line.
type linker struct {
	// reading holds the files whose use lines lead to the one in hand.
	reading []string
	linked  map[use]bool
	// uses, size and ways count towards the limits.
	uses, size, ways int
	rules            []program.Rule
	faults           []error
	input            *Input
	output           *Output
}

// use tells apart the uses that give different rules.
type use struct {
	path, excepts string
	source        program.Source
}

func useOf(file settings.File, source program.Source, excepts []inherited) use {
	texts := make([]string, len(excepts))
	for i := range excepts {
		texts[i] = excepts[i].Text
	}
	return use{filepath.Clean(file.Path), strings.Join(texts, "\n"), source}
}

// link returns a layer for each rules file that is not there only to be used. Its error joins one for each fault.
func link(input *Input, output *Output) ([]*settings.Layer, error) {
	l := linker{linked: map[use]bool{}, input: input, output: output}
	var layers []*settings.Layer
	for _, file := range input.Files {
		if file.IsRules() && !file.Used && !l.isFull() {
			l.rules = nil
			l.file(file, file.Source, nil)
			layers = append(layers, &settings.Layer{File: file, Rules: l.rules})
		}
	}
	return layers, errors.Join(l.faults...)
}

// isFull reports whether a limit on the whole policy has been passed, which is a fault. No more is read then.
func (l *linker) isFull() bool {
	return l.uses > settings.MaxUses || l.size > mostLinked || l.ways > mostWays
}

func (l *linker) fail(pos lang.Position, format string, args ...any) {
	fault := settings.ErrorAt(pos, fmt.Sprintf(format, args...))
	isSame := func(other error) bool { return other.Error() == fault.Error() } // a file may be used twice
	if len(l.faults) < mostFaults && !slices.ContainsFunc(l.faults, isSame) {
		l.faults = append(l.faults, fault)
	}
}

// inherited is an except under a use line, and whether it has fitted a rule yet.
type inherited struct {
	program.Clause
	fitted *bool
}

// file adds the rules of a file or a pack, unless the same have been added.
func (l *linker) file(file settings.File, source program.Source, excepts []inherited) {
	key := useOf(file, source, excepts)
	if l.linked[key] {
		for _, except := range excepts {
			*except.fitted = true // the first time, the same was asked
		}
		return
	}
	l.linked[key] = true
	if l.input.SkipExamples && !file.IsRules() {
		l.pack(file.Path, source, excepts)
		return
	}
	l.reading = append(l.reading, key.path)
	defer func() { l.reading = l.reading[:len(l.reading)-1] }()

	parsed, err := lang.ParseRulesFile(file.Path, file.Data)
	for _, fault := range settings.Unjoin(err) {
		if syntax, isSyntax := errors.AsType[*lang.Error](fault); isSyntax {
			l.fail(syntax.Pos, "%s", syntax.Message)
		}
	}
	for i := 0; i < len(parsed.Statements) && !l.isFull(); i++ {
		if statement := &parsed.Statements[i]; statement.Keyword == "use" {
			l.use(statement, source, excepts)
		} else {
			l.rule(statement, source, excepts)
		}
	}
}

// pack adds the rules of a pack that was linked beforehand.
func (l *linker) pack(path string, source program.Source, excepts []inherited) {
	rules, err := linkedPack(path, source)
	if err != nil {
		l.fail(lang.Position{File: path}, "%v", err)
	}
	l.rules = slices.Grow(l.rules, len(rules))
	for _, rule := range rules {
		l.add(rule, excepts)
	}
}

func (l *linker) use(statement *lang.Statement, source program.Source, outer []inherited) {
	before, excepts := len(l.faults), slices.Clip(outer)
	for i := range statement.Clauses {
		clause := l.clause(&statement.Clauses[i], program.Deny, source)
		clause.Inherited = true
		excepts = append(excepts, inherited{clause, new(false)})
	}
	if len(excepts) > mostClauses {
		l.fail(statement.Pos, "a use is over the limit of 1,000 excepts, with those of the uses that lead to it")
		return
	}
	for _, file := range l.targets(&statement.Line) {
		if !l.linked[useOf(file, source, excepts)] {
			l.uses++
		}
		if l.uses > settings.MaxUses {
			l.fail(statement.Pos, "files and packs are used past the limit of 1,000 times")
			return
		}
		l.file(file, source, excepts)
		if file.IsRules() && !file.Used && len(statement.Clauses) > 0 {
			const idle = "this except has no effect, since the file also loads by itself: move that into a directory of its own"
			l.output.Warnings = append(l.output.Warnings, *settings.ErrorAt(statement.Clauses[0].Pos, idle))
		}
	}
	for i, except := range excepts[len(outer):] {
		if !*except.fitted && len(l.faults) == before {
			const format = "this except fits no deny or ask rule of %s, and it narrows only those"
			l.fail(statement.Clauses[i].TextPos, format, statement.Text)
		}
	}
}

// targets returns the file or the packs that a use line names.
func (l *linker) targets(line *lang.Line) []settings.File {
	path := settings.UsedPath(line.Pos.File, line)
	at := settings.IndexOf(l.input.Files, path)
	switch {
	case path == "":
		return l.packs(line)
	case slices.Contains(l.reading, path):
		l.fail(line.TextPos, "this use makes a cycle: %s leads back here", path)
	case at < 0 && strings.Contains(line.Text, ","):
		l.fail(line.TextPos, "a use line names packs or one file, so give the file a line of its own")
	case at < 0:
		l.fail(line.TextPos, "there is no file %s", path)
	default:
		return l.input.Files[at : at+1]
	}
	return nil
}

func (l *linker) packs(line *lang.Line) []settings.File {
	var files []settings.File
	pos := line.TextPos
	for item := range strings.SplitSeq(line.Text, ",") {
		name, namePos := strings.TrimSpace(item), pos
		namePos.Column += strings.Index(item, name)
		pos.Column += len([]rune(item)) + 1
		text, isPack := stdlib.Pack(name)
		switch {
		case isPack:
			files = append(files, settings.File{Path: program.PackPrefix + name, Data: []byte(text)})
		case strings.ContainsAny(name, `/\.`):
			l.fail(namePos, "use takes packs, or one file on this machine whose name ends in .rules")
		case strings.ContainsAny(name, " \t"):
			l.fail(namePos, "put a comma between the names of packs")
		default:
			l.fail(namePos, "%s", match.Unknown("pack", name, stdlib.PackNames()))
		}
	}
	return files
}

func (l *linker) rule(statement *lang.Statement, source program.Source, excepts []inherited) {
	behaviors := map[string]program.Behavior{"deny": program.Deny, "ask": program.Ask, "allow": program.Allow}
	before := len(l.faults)
	rule := l.head(&statement.Line, behaviors[statement.Keyword], source)
	for i := range statement.Clauses {
		switch line := &statement.Clauses[i]; line.Keyword {
		case "because":
			rule.Message = strings.TrimSpace(rule.Message + " " + line.Text)
		case "matches", "misses":
			example := program.Example{Text: line.Text, Line: line.TextPos.Line, Column: line.TextPos.Column}
			example.Matches = line.Keyword == "matches"
			rule.Examples = append(rule.Examples, example)
		default:
			clause := l.clause(line, rule.Behavior, source)
			if why := misfit(&rule, &clause); why != "" && len(l.faults) == before {
				l.fail(line.TextPos, "this %s cannot fit its rule: %s", line.Keyword, why)
			}
			rule.Clauses = append(rule.Clauses, clause)
		}
		if i == mostClauses {
			l.fail(statement.Pos, "a rule is over the limit of 1,000 clauses")
			return
		}
	}
	l.add(rule, excepts)
}

// add adds a rule, with those of the excepts above it that fit.
func (l *linker) add(rule program.Rule, excepts []inherited) {
	for _, except := range excepts {
		if rule.Behavior != program.Allow && misfit(&rule, &except.Clause) == "" {
			rule.Clauses, *except.fitted = append(rule.Clauses, except.Clause), true
		}
	}
	rule.ClauseText = program.JoinClauses(rule.Clauses)
	l.rules = append(l.rules, rule)
	l.size += 1 + len(rule.Clauses)
	for pattern := range rule.Patterns() {
		if test := pattern.Test(); test != nil {
			l.ways += test.Choices() - 1
		}
	}
	pos := lang.Position{File: rule.File, Line: rule.Line, Column: 1}
	if l.size > mostLinked {
		l.fail(pos, "the rules files are over the limit of 200,000 rules and clauses")
	}
	if l.ways > mostWays {
		l.fail(pos, "the rules files are over the limit of 100,000 further ways in which alternatives combine")
	}
}
