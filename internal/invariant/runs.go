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
	// Few rules allow text that is piped into a shell, unless the shell is given other text.
	lines := []string{sample, entry.Line(true, "ls"), sample + " <<< ls"}
	bash := &grant{tool: agent.Bash}
	p.try(lead{calls: slices.Values([]fact.Call{bash.call(lines[0]), bash.call(lines[1])})})
	before := len(p.leads)
	var leads []lead
	for _, glob := range commandsOfRun(text) {
		goal := p.newWordsGoal(nil, []match.Glob{glob})
		goal.runs = lines
		p.search(goal)
		found := slices.Clone(p.leads[before:])
		p.leads = p.leads[:before]
		if !slices.ContainsFunc(found, func(l lead) bool { return l.isDoubt }) {
			return
		}
		for _, l := range found {
			l.isDoubt = false // the doubt is about all of them together
			leads = append(leads, l)
		}
	}
	p.unlessStopped(bash.subject(), func() {
		p.doubt(lead{detail: "each of its commands may be allowed", detour: contrived, calls: slices.Values([]fact.Call{bash.call(lines[2])})})
		p.leads = append(p.leads, leads...)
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
