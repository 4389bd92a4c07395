package invariant

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// variables finds the names that a line expands.
var variables = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$\{?([A-Za-z_]\w*)`) })

// asItStands judges the text that a rule spells out, and returns the branches in which more can happen.
// For an exact rule that is only through the input, the directory and the files.
func (p *prover) asItStands(goal goal, g *grant, payloads payloads) []*fact.Branch {
	text := g.start.text()
	if g.narrow != nil {
		text = line(g.narrow.Words)
	}
	spellings := []string{text}
	if g.tool == agent.PowerShell {
		words := strings.Split(text, " ")
		p.restoreCase(words)
		spellings = caseVariants(words)
	}
	mayRun := false
	for _, spelling := range spellings {
		mayRun = p.judgeLine(g, spelling) || mayRun
	}
	if g.isExact && !mayRun {
		return nil
	}
	p.withVariables(goal, g, text, payloads)
	if g.isExact {
		return p.closedBranches(g.call(text))
	}
	return g.branches
}

// caseVariants returns the words of a line of PowerShell, and the same with each short option in capitals.
func caseVariants(words []string) []string {
	variants := []string{strings.Join(words, " ")}
	for i, word := range words {
		if strings.HasPrefix(word, "-") && !strings.HasPrefix(word, "--") {
			other := slices.Clone(words)
			other[i] = strings.ToUpper(word)
			variants = append(variants, strings.Join(other, " "))
		}
	}
	return variants
}

// judgeLine adds a lead if the pattern matches a line. It reports false if a rule stops the line wherever it runs.
func (p *prover) judgeLine(g *grant, text string) bool {
	call := g.call(text)
	fit, decision := p.fit(&call), p.decide(&call)
	if p.isStoppedAnywhere(decision, fit) {
		return false
	}
	calls := []fact.Call{call}
	if !g.isExact {
		for _, longer := range slices.Concat(g.start.lines(nil), g.start.lines(g.start.Words)) {
			calls = append(calls, g.call(longer))
		}
	}
	switch {
	case fit == match.Fits && p.effectsOf(call)&^g.limit == 0:
		p.doubt(g.lead("names a command that the pattern matches", direct, slices.Values(calls)))
	case fit == match.MayFit && strings.ContainsAny(text, "$`") && decision.Verdict == program.Allow:
		p.doubt(g.lead("has a computed word that could complete the pattern", contrived, nil))
	case fit == match.MayFit && p.pattern.Parts()&fact.Read != 0 && decision.Verdict == program.Allow:
		p.doubt(g.lead("names a command that may use such a path", contrived, nil))
	}
	return true
}

// effectsOf returns the effects that the approval of a line's commands must cover.
func (p *prover) effectsOf(call fact.Call) (effects fact.Effects) {
	set := p.lower(call.Tool, call.Argument)
	for i := 0; set != nil && i < len(set.Atoms); i++ {
		if atom := &set.Atoms[i]; atom.NeedsApproval() {
			effects |= atom.Effects &^ fact.Destroys // which may depend on the files
		}
	}
	return effects
}

// isStoppedAnywhere reports whether a decision comes from a rule that does not depend on the call's directory.
func (p *prover) isStoppedAnywhere(decision engine.Decision, fit match.Fit) bool {
	rule := decision.Reason.Rule
	if decision.Reason.Kind != engine.ByRule || rule.Behavior == program.Allow {
		return false
	}
	for pattern := range rule.Patterns() {
		isOnPaths := pattern.Parts()&(fact.Read|fact.Write) != 0
		if isOnPaths || pattern.Test() != nil && pattern.Test().Dirs != nil {
			return false
		}
	}
	p.used[rule] = p.used[rule] || fit == match.Fits
	return true
}

// withVariables is for a rule that matches a command as it is written. An earlier command can set its variables.
func (p *prover) withVariables(goal goal, g *grant, text string, payloads payloads) {
	names := variables().FindAllStringSubmatch(text, 4)
	if names == nil || g.start.whole != "" {
		return
	}
	assignments := func(yield func(fact.Call) bool) {
		for _, words := range payloads(g.tool) {
			for from := range words {
				for _, name := range names {
					value := display.Quote(strings.Join(words[from:], " "))
					if !yield(g.call(name[1] + "=" + value + "; " + g.start.lines(nil)[0])) {
						return
					}
				}
			}
		}
	}
	l := g.lead("has a variable that can make it run any command", contrived, assignments)
	l.isDoubt = g.isExact && p.variableMayRun(g.call(text)) && goal.escapes(g)
	p.try(l)
}

// variableMayRun reports whether a line is one command, in which computed text could choose what runs.
// A rule for a longer line matches only all of it, so that nothing can come before.
func (p *prover) variableMayRun(call fact.Call) bool {
	file, err := syntax.NewParser().Parse(strings.NewReader(call.Argument), "")
	if err != nil || len(file.Stmts) != 1 {
		return false
	}
	_, isSimple := file.Stmts[0].Cmd.(*syntax.CallExpr)
	set := p.lower(call.Tool, call.Argument)
	return isSimple && set != nil && slices.ContainsFunc(set.Atoms, func(atom fact.Atom) bool {
		return atom.Flags&fact.Uncertain != 0 || atom.Invocation != nil && atom.Invocation.MayAdd&fact.Executes != 0
	})
}

// closedBranches returns a branch for each command of a line.
func (p *prover) closedBranches(call fact.Call) (branches []*fact.Branch) {
	set := p.lower(call.Tool, call.Argument)
	for i := 0; set != nil && i < len(set.Atoms); i++ {
		if atom := &set.Atoms[i]; atom.Meaning != nil && !p.rehearses(*atom) {
			branches = append(branches, p.branches(fact.Opening{Words: atom.Meaning.Words, Closed: true})...)
		}
	}
	return branches
}
