package vm

// Format 2 is format 1 with what rules files need. A program that needs none of it is still written in format 1,
// so that its bytes, and the pins on them, stay as they were. These lines differ:
//
//	body    = profile:text [origin] settings [file:text] [rule] [instruction] start×9 [spec]
//	rule    = pattern {inRulesFile} message:text [clause]
//	pattern = the rule of format 1
//	clause  = pattern {except inherited} modes
//	entry   = the entry of format 1 | space [word] effects [host:path] [directory:path]
//	word    = [choice:glob]
//	path    = anchor {dirOnly closed negated} [segment:text]
//	spec    = source name:text content:text
//
// There is one more space, and so the tables have other numbers.
//
// Every release must read this format, so nothing here may change. The enums in memory may.

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// The numbers of format 2, where they are not those of format 1.
var (
	spaces2  = append(slices.Clip(spaces1), program.Meanings)
	tables2  = tablesOf(tiers1, spaces2)
	effects2 = []fact.Effects{
		fact.Inspects, fact.Fetches, fact.Builds, fact.Changes, fact.Installs, fact.Publishes, fact.Destroys,
		fact.Reveals, fact.Executes, fact.Elevates,
	}
)

// versionFor returns the earliest format that can hold a program.
func versionFor(prog *program.Program) uint32 {
	if len(prog.Specs) > 0 || slices.ContainsFunc(prog.Rules, func(rule program.Rule) bool { return rule.InRulesFile }) {
		return 2
	}
	return 1
}

func (c *codec) spaces() []program.Space {
	if c.version == 1 {
		return spaces1
	}
	return spaces2
}

func (c *codec) tables() []program.Table {
	if c.version == 1 {
		return tables1
	}
	return tables2
}

// clauses moves what a rule has besides its pattern.
func (c *codec) clauses(rule *program.Rule, files *fileList) {
	c.bools(&rule.InRulesFile)
	c.text(&rule.Message)
	for i := range list(c, &rule.Clauses, 10, nil) {
		clause := &rule.Clauses[i]
		c.pattern(&clause.Rule, files)
		c.bools(&clause.Except, &clause.Inherited)
		bitSet(c, &clause.Modes, modes1)
		store(c, &clause.InRulesFile, true)
	}
	if c.reading {
		rule.ClauseText = program.JoinClauses(rule.Clauses)
	}
	if !rule.InRulesFile && !rule.IsPlain() {
		c.fail("a rule of settings has a clause, or the pattern of a rules file")
	}
}

func (c *codec) test(entry *program.Entry) {
	store(c, &entry.Test, &program.CommandTest{})
	test := entry.Test
	for i := range list(c, &test.Words, 1, nil) {
		for j := range list(c, &test.Words[i], 1, nil) {
			literals := strings.Split(test.Words[i][j], fact.Star)
			c.texts(&literals)
			store(c, &test.Words[i][j], strings.Join(literals, fact.Star))
		}
	}
	bitSet(c, &test.Effects, effects2)
	for _, paths := range []*[]*match.Path{&test.Hosts, &test.Dirs} {
		for i := range list(c, paths, 3, nil) {
			c.path(&(*paths)[i])
		}
	}
}

func (c *codec) specs(prog *program.Program) {
	for i := range list(c, &prog.Specs, 3, nil) {
		spec := &prog.Specs[i]
		enum(c, &spec.Source, sources1)
		c.text(&spec.File)
		c.text(&spec.Text)
	}
}
