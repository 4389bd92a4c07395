package compiler

import (
	"strings"
	"sync"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// AddMeanings lets the deny and ask rules of literal words match by meaning too, if the profile does that.
// Compile does so itself. An artifact holds no meanings, since they follow from the specs,
// so its program needs this call.
func AddMeanings(prog *program.Program, vocabulary fact.Vocabulary) {
	for rank := range prog.Rules {
		rule := &prog.Rules[rank]
		if rule.Behavior == program.Allow || !prog.Profile.Rules.MatchMeaning {
			return // allow rules rank last
		}
		entries := rule.Entries
		if rule.Pattern != nil || !isLiteral(entries) {
			continue
		}
		name, _, _ := strings.Cut(entries[0].Glob[0], " ")
		if rule.Program = vocabulary.MainName(name); rule.Program != "" {
			rule.Pattern = sync.OnceValue(func() *fact.Meaning { return vocabulary.Pattern(LiteralWords(entries)) })
		}
	}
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
