package permc

import (
	"slices"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/suggest"
	"github.com/permc/permc/vm"
)

// Suggest returns narrow allow rules that together stop the prompt for a call. They are
// written for the project's local or shared settings. It returns none if the call does not
// prompt, or if no safe rules would stop the prompt.
func (p *Policy) Suggest(call Call) []string {
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	var decision Decision
	result := p.decide(w, &call, true, &decision)
	if decision.Err != nil {
		return nil
	}
	return p.suggest(w, &result)
}

// suggest follows a run of the call in w. It tries each rule on the VM before it offers it.
func (p *Policy) suggest(w *workspace, result *program.Result) []string {
	if result.Verdict == program.Allow || result.Forced || result.Cause != program.ByNothing ||
		w.set.Flags&fact.Uncertain != 0 || p.program().Settings.ManagedRulesOnly {
		return nil
	}
	const mostParts = 32 // beyond this nobody would read the rules
	open := openAtoms(&w.set, w.scratch.Covers)
	if len(open) > mostParts {
		return nil
	}
	var rules []string
	for len(open) > 0 {
		more, covers := p.firstThatCovers(w, open[0])
		if more == nil {
			return nil
		}
		rules = append(rules, more...)
		open = slices.DeleteFunc(open, func(atom int) bool { return covers[atom] != match.None })
	}
	return rules
}

// openAtoms lists the atoms that still need approval.
func openAtoms(set *fact.Set, covers []int32) []int {
	var open []int
	for i := range set.Atoms {
		if set.Atoms[i].NeedsApproval() && covers[i] == match.None {
			open = append(open, i)
		}
	}
	if open == nil {
		return []int{0}
	}
	return open
}

// firstThatCovers returns the first proposal that covers an atom, and all that it covers.
func (p *Policy) firstThatCovers(w *workspace, atom int) ([]string, []int32) {
	for _, rules := range suggest.Rules(&w.set, atom, p.world) {
		input := &compiler.Input{Profile: p.program().Profile, SkipAnalysis: true}
		for _, text := range rules {
			input.Rules = append(input.Rules, program.Rule{Text: text, Behavior: program.Allow, Source: program.LocalSettings})
		}
		output, err := compiler.Compile(input)
		if err != nil || slices.ContainsFunc(output.Program.Rules, func(rule program.Rule) bool { return rule.Dangerous }) {
			continue
		}
		machine, err := vm.New(output.Program, p.binding)
		if err != nil {
			continue
		}
		var scratch program.Scratch
		if machine.Run(&w.set, program.Default, &scratch); scratch.Covers[atom] != match.None {
			return rules, scratch.Covers
		}
	}
	return nil, nil
}
