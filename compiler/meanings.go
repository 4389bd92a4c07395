package compiler

import (
	"cmp"
	"errors"
	"path"
	"strings"
	"sync"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/stdlib"
)

// VocabularyOf returns the built-in specs, with the users' own that a program holds.
func VocabularyOf(prog *program.Program) (fact.Vocabulary, error) {
	vocabulary, err := stdlib.VocabularyWith(prog.Specs)
	var faults []error
	for _, fault := range settings.Unjoin(err) {
		if spec, hasPlace := errors.AsType[*stdlib.SpecError](fault); hasPlace {
			fault = &settings.Error{File: spec.File, Line: spec.Line, Column: spec.Column, Message: spec.Message}
		}
		faults = append(faults, fault)
	}
	return vocabulary, errors.Join(faults...)
}

// AddMeanings reads the words of run patterns by their programs' specs. It lets the deny and ask rules of literal
// words match by meaning too, if the profile does that. Compile does so itself. An artifact holds no meanings,
// since they follow from the specs, so its program needs this call.
func AddMeanings(prog *program.Program, vocabulary fact.Vocabulary) {
	for rank := range prog.Rules {
		for rule := range prog.Rules[rank].Patterns() {
			if test := rule.Test(); test != nil {
				addReadings(test, vocabulary)
			} else if rule.Behavior != program.Allow && prog.Profile.Rules.MatchMeaning {
				addMeaning(rule, vocabulary)
			}
		}
	}
}

func addMeaning(rule *program.Rule, vocabulary fact.Vocabulary) {
	entries := rule.Entries
	if rule.Pattern != nil || !isLiteral(entries) {
		return
	}
	name, _, _ := strings.Cut(entries[0].Glob[0], " ")
	if main := vocabulary.MainName(name); main != "" {
		rule.Program = main
		rule.Pattern = sync.OnceValue(func() *fact.Meaning { return vocabulary.Pattern(LiteralWords(entries)) })
	}
}

func addReadings(test *program.CommandTest, vocabulary fact.Vocabulary) {
	if test.Words == nil || test.Readings != nil {
		return
	}
	for _, word := range test.Words[0] {
		_, name := path.Split(word)
		if strings.Contains(name, fact.Star) {
			test.Programs = []string{fact.Star}
			break
		}
		test.Programs = append(test.Programs, cmp.Or(vocabulary.MainName(name), name))
	}
	test.Readings = sync.OnceValue(func() []*fact.Pattern { return vocabulary.Readings(test.Words) })
}

// isLiteral reports whether a deny or ask rule is on commands, and has no star but a final one.
// Its first entry is then the rule as it is written, and its second the same with a star, if it has one.
func isLiteral(entries []program.Entry) bool {
	return len(entries) > 0 && entries[0].Space == program.Commands && entries[0].Glob.Exact()
}

// LiteralWords returns the words of a deny or ask rule that is nothing but words and a final star, or else nil.
func LiteralWords(entries []program.Entry) (words []string, exact bool) {
	if !isLiteral(entries) {
		return nil, false
	}
	text := entries[0].Glob[0]
	exact = len(entries) == 1 || entries[1].Glob.Exact()
	if !strings.ContainsAny(text, "\n'\"\\$`|&;<>(){#") {
		return strings.Fields(text), exact
	}
	scanned := scan(command{literals: []string{text}})
	if scanned.hasOperator || scanned.hasSyntax && !strings.Contains(text, " $HOME") {
		return nil, false
	}
	for word := range strings.SplitSeq(scanned.words(keepBoundaries).literals[0], " ") {
		words = append(words, strings.ReplaceAll(word, fact.InnerSpace, " "))
	}
	return words, exact
}
