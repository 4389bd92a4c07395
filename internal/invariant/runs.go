package invariant

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// runOfCommands is for a rule with an operator or a redirect. It holds if one of its commands is never allowed.
func (p *prover) runOfCommands(entry *program.Entry) {
	text := strings.Join(entry.Glob, fact.Star)
	isIncluded := func(rule *program.Rule) bool { return rule.IsPlain() && hasGlob(rule, program.Runs, text) }
	if at := slices.IndexFunc(p.stops, isIncluded); at >= 0 && p.readsOwnWay() {
		p.used[p.stops[at]] = true
		return
	}
	sample := entry.Line(true, "x")
	if strings.HasSuffix(sample, "<") || strings.HasSuffix(sample, ">") {
		sample += " x"
	}
	bash := &grant{name: "what approves its commands", tool: agent.Bash}
	calls := []fact.Call{bash.call(sample), bash.call(entry.Line(true, "ls"))}
	p.try(bash.lead("", direct, slices.Values(calls)))
	before := len(p.leads)
	var doubts []lead
	for _, glob := range commandsOfRun(text) {
		goal := p.newWordsGoal(nil, []match.Glob{glob})
		goal.run = sample
		p.search(goal)
		found := slices.Clone(p.leads[before:])
		p.leads = p.leads[:before]
		if !slices.ContainsFunc(found, func(l lead) bool { return l.isDoubt }) {
			return
		}
		doubts = append(doubts, found...)
	}
	p.unlessStopped(bash.subject(), func() {
		p.doubt(bash.lead("may let it in", direct, nil))
		p.leads = append(p.leads, doubts...)
	})
}

// commandsOfRun returns a glob for each command of a run that starts with a literal.
func commandsOfRun(text string) (globs []match.Glob) {
	pieces := strings.Split(text, fact.Boundary)
	for i := 1; i < len(pieces) && pieces[0] == fact.Star; i += 2 {
		command := pieces[i]
		end := strings.IndexAny(strings.ReplaceAll(command, fact.Star, ">"), "<>")
		switch {
		case end < 0:
			globs = append(globs, match.Glob{command})
		case end > 0 && command[end] == fact.Star[0]:
			globs = append(globs, match.Glob{command[:end], ""})
		case end > 0:
			globs = append(globs, match.Glob{strings.TrimSpace(command[:end])})
		}
	}
	return globs
}
