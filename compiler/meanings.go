package compiler

import (
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// AddMeanings lets the deny and ask rules of literal words match by meaning too, if the profile does that.
// Compile does so itself. An artifact holds no meanings, since they follow from the specs, so its program needs this call.
func AddMeanings(prog *program.Program, vocabulary fact.Vocabulary) {
	for rank := range prog.Rules {
		rule := &prog.Rules[rank]
		if rule.Behavior == program.Allow || !prog.Profile.Rules.MatchMeaning {
			return // allow rules rank last
		}
		if rule.Meaning != nil || len(rule.Entries) == 0 || rule.Entries[0].Space != program.Commands {
			continue
		}
		if words, exact := LiteralWords(rule.Entries, vocabulary); words != nil {
			rule.Meaning = vocabulary.Pattern(words, exact)
		}
	}
}

// LiteralWords returns the words of a deny or ask rule on commands that has no star but a final one, and whose
// program has a spec. Otherwise it returns nil.
func LiteralWords(entries []program.Entry, vocabulary fact.Vocabulary) (words []string, exact bool) {
	if len(entries) == 0 || entries[0].Space != program.Commands || !entries[0].Glob.Exact() {
		return nil, false
	}
	// The first entry is the rule as it is written, and the second the same with a star, if it has one.
	text := entries[0].Glob[0]
	if name, _, _ := strings.Cut(text, " "); !vocabulary.Knows(name) {
		return nil, false
	}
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
