// Package suggest turns a prompt into allow rules.
//
// Rules fits one call: it proposes narrow rules for each atom that lacks approval (narrow.go), and
// tries each on the VM before it offers it. Causes is for learning from a history: it names the kind
// of each such atom (general.go, command.go, directory.go).
// Both put a star only after a prefix that is safe (prefix.go).
package suggest

import (
	"slices"
	"strings"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/vm"
)

// Rules returns narrow allow rules that together stop the prompt for a call, or none if no safe rules would.
// For a call that declares others they are rules for exactly those, and never for its own name.
func Rules(e *engine.Engine, call *fact.Call) []string {
	var rules []string
	for _, part := range e.Unapproved(call) {
		more := rulesForOne(e, &part)
		if more == nil || e.MayDeclare(call) && slices.ContainsFunc(more, endsInStar) {
			return nil
		}
		isListed := func(rule string) bool { return slices.Contains(rules, rule) }
		rules = append(rules, slices.DeleteFunc(more, isListed)...)
		if len(rules) > 2*mostParts { // a link takes two
			return nil
		}
	}
	return rules
}

func endsInStar(rule string) bool { return strings.HasSuffix(rule, " *)") }

const mostParts = 32 // beyond this nobody would read the rules

func rulesForOne(e *engine.Engine, call *fact.Call) []string {
	t, decision := e.Trace(call)
	defer t.Release()
	lacksRule := decision.Reason.Kind == engine.ByNoRule && decision.Verdict != program.Allow && !decision.Forced
	if !lacksRule || t.Set.Flags&fact.Uncertain != 0 || e.Program.Settings.ManagedRulesOnly {
		return nil
	}
	open := openAtoms(t)
	if len(open) > mostParts {
		return nil
	}
	var rules []string
	for len(open) > 0 {
		more, covers := firstThatCovers(e, &t.Set, open[0])
		if more == nil {
			return nil
		}
		rules = append(rules, more...)
		open = slices.DeleteFunc(open, func(atom int) bool { return covers[atom] != match.None })
	}
	return rules
}

// openAtoms lists the atoms that still need approval.
func openAtoms(t *engine.Trace) []int {
	var open []int
	for i := range t.Set.Atoms {
		if t.Set.Atoms[i].NeedsApproval() && t.Scratch.Covers[i] == match.None {
			open = append(open, i)
		}
	}
	if open == nil {
		return []int{0}
	}
	return open
}

// firstThatCovers returns the first proposal that covers an atom, and all that it covers.
func firstThatCovers(e *engine.Engine, set *fact.Set, atom int) ([]string, []int32) {
	isDangerous := func(rule program.Rule) bool { return rule.Dangerous }
	for _, rules := range proposals(e, set, atom) {
		input := &compiler.Input{Profile: e.Program.Profile, Vocabulary: e.Vocabulary, SkipAnalysis: true, SkipCode: true}
		for _, text := range rules {
			rule := program.Rule{Text: text, Behavior: program.Allow, Source: program.LocalSettings}
			input.Rules = append(input.Rules, rule)
		}
		output, err := compiler.Compile(input)
		if err != nil || slices.ContainsFunc(output.Program.Rules, isDangerous) {
			continue
		}
		if covers := vm.Covers(output.Program, e.Binding, set); covers[atom] != match.None {
			return rules, covers
		}
	}
	return nil, nil
}
