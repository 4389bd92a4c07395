package permc

import (
	"slices"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/code"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/index"
	"github.com/permc/permc/internal/policy"
	"github.com/permc/permc/internal/propose"
	"github.com/permc/permc/internal/unit"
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
func (p *Policy) suggest(w *workspace, result *code.Result) []string {
	if result.Verdict == policy.Allow || result.Forced || result.Cause != code.ByNothing ||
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
		open = slices.DeleteFunc(open, func(atom int) bool { return covers[atom] != index.None })
	}
	return rules
}

// openAtoms lists the atoms that still need approval.
func openAtoms(set *fact.Set, covers []int32) []int {
	var open []int
	for i := range set.Atoms {
		if set.Atoms[i].NeedsApproval() && covers[i] == index.None {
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
	for _, rules := range propose.Rules(&w.set, atom, p.world) {
		input := &unit.Input{Profile: p.program().Profile, SkipAnalysis: true}
		for _, text := range rules {
			input.Rules = append(input.Rules, policy.Rule{Text: text, Behavior: policy.Allow, Source: policy.LocalSettings})
		}
		output, err := compiler.Compile(input)
		if err != nil || slices.ContainsFunc(output.Program.Rules, func(rule policy.Rule) bool { return rule.Dangerous }) {
			continue
		}
		machine, err := vm.New(output.Program, p.binding)
		if err != nil {
			continue
		}
		var scratch code.Scratch
		if machine.Run(&w.set, policy.Default, &scratch); scratch.Covers[atom] != index.None {
			return rules, scratch.Covers
		}
	}
	return nil, nil
}
