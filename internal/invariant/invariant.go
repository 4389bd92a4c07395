// Package invariant proves that a policy allows no call which a pattern matches, or finds one that it does.
//
// The proof lists all that can approve a call: each allow rule, what needs no rule, and the mode. It sets each aside
// if it cannot meet the pattern, or if deny and ask rules stop all that the two share. What is left is a lead: a
// doubt, with calls that may confirm it. Without a doubt the invariant holds. With one, a call breaks it only if the
// engine allows that call, and a second engine, whose one rule is the pattern, matches it. Else it is unknown.
//
// So an error in making calls costs an unknown, but an error in setting something aside is a wrong proof.
// docs/policy-tests.md says what the proof covers.
package invariant

import (
	"cmp"
	"iter"
	"slices"
	"sync"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/stdlib"
)

// Outcome says what came of an invariant.
type Outcome string

// The outcomes.
const (
	Holds   Outcome = "holds"
	Broken  Outcome = "broken"
	Unknown Outcome = "unknown"
)

// Result is an outcome, and what speaks for it.
type Result struct {
	Outcome Outcome
	// Mode is the one that applied.
	Mode program.Mode
	// Call breaks the invariant.
	Call *fact.Call
	// Rules are the deny and ask rules that a proof rests on, or else the allow rule that is to blame, if one is.
	Rules []*program.Rule
	// Detail says what stands in the way of a proof, or what a call needs to break the invariant.
	Detail string
}

// Check proves or refutes that no call which a pattern matches is allowed in a mode. The empty mode is the policy's.
func Check(policy *engine.Engine, pattern, mode string) (*Result, error) {
	p, err := newProver(policy, pattern, mode)
	if err != nil {
		return nil, err
	}
	if !compiler.FollowsItsRules(policy.Program) {
		p.doubt(lead{detail: "the artifact's code is not what its rules compile to: compile it again"})
	}
	p.commands()
	for i := range p.pattern.Entries {
		switch entry := &p.pattern.Entries[i]; entry.Space {
		case program.ToolNames:
			p.tools(entry.Glob)
		case program.Params:
			p.parameter(entry.Glob)
		case program.Agents, program.Skills:
			p.names(entry)
		case program.Reads, program.Edits:
			p.files(entry)
		case program.Domains:
			p.fetches(entry.Path)
		}
	}
	return p.conclude(), nil
}

// prover holds the work on one invariant.
type prover struct {
	*judge
	// pattern is the invariant's, as an ask rule.
	pattern *program.Rule
	// stops are the deny and ask rules that apply in the mode, and allows the allow rules.
	stops, allows []*program.Rule
	leads         []lead
	// tried counts the calls that have been, and broken is set once one breaks the invariant.
	tried  int
	broken *Result
	// used marks the stops that have set something aside.
	used map[*program.Rule]bool
	// grants lists all that approves commands, but for those that are read-only or edit files.
	grants func() []*grant
	// lower reads a line by its text alone.
	lower          fact.Lowerer
	stopsByProgram map[string][]*program.Rule
	// stopsByUse is kept by pathStops.
	stopsByUse map[pathUse][]pathStop
	// unruledBranches and aloneBranches are the vocabulary's.
	unruledBranches, aloneBranches func() []*fact.Branch
}

func newProver(policy *engine.Engine, pattern, modeName string) (*prover, error) {
	mode, err := program.ModeNamed(modeName)
	if err != nil {
		return nil, err
	}
	j, err := newJudge(policy, pattern, policy.Machine.Mode(cmp.Or(mode, policy.Mode)))
	if err != nil {
		return nil, err
	}
	p := &prover{judge: j, pattern: &j.matcher.Program.Rules[0], used: map[*program.Rule]bool{}}
	p.stopsByUse = map[pathUse][]pathStop{}
	p.grants, p.lower = sync.OnceValue(p.findGrants), stdlib.TextOnlyWith(profile.Guard, policy.Vocabulary)
	p.unruledBranches, p.aloneBranches = sync.OnceValue(policy.Vocabulary.Unruled), sync.OnceValue(policy.Vocabulary.Alone)
	for rank := range policy.Program.Rules {
		switch rule := &policy.Program.Rules[rank]; {
		case rule.Modes()&p.mode == 0 || rule.Dangerous && p.mode == program.Auto:
		case rule.Behavior == program.Allow:
			p.allows = append(p.allows, rule)
		default:
			p.stops = append(p.stops, rule)
		}
	}
	p.stopsByProgram = byProgram(p.stops)
	return p, nil
}

// lead is a way in which the invariant may break.
type lead struct {
	// detail says so for people. It follows the rule, if there is one.
	detail string
	rule   *program.Rule
	calls  iter.Seq[fact.Call]
	detour detour
	// isDoubt says that there is no proof while it stands. Other leads are only worth a try.
	isDoubt bool
	// directory must exist for a call to match.
	directory string
	// computes says that the calls compute what the pattern is about, so that it can only possibly match them.
	computes bool
}

// detour says how far the calls of a lead go out of their way. The plainest example is the best.
type detour uint8

const (
	direct        detour = 0
	throughRunner detour = 3
	contrived     detour = 6
)

// by lengthens a detour by what a way needs: an option, or input.
func (d detour) by(way *fact.Way) detour {
	switch {
	case way.Acts&fact.RunsInput != 0:
		return d + 2
	case way.IsByOption:
		return d + 1
	}
	return d
}

func (p *prover) doubt(l lead) {
	l.isDoubt = true
	p.try(l)
}

func (p *prover) try(l lead) { p.leads = append(p.leads, l) }

// How many calls are tried.
const (
	mostOfLead = 20_000
	mostInAll  = 200_000
)

// costOfCall is how many calls one counts for. It takes longer against a pattern whose alternatives combine in many ways.
func (p *prover) costOfCall() int {
	const waysPerCall = 16
	if test := p.pattern.Test(); test != nil {
		return max(test.Choices()/waysPerCall, 1)
	}
	return 1
}

// isPlainlyBroken follows the direct leads so far, since no later one could give a better example.
func (p *prover) isPlainlyBroken() bool {
	for i := range p.leads {
		if l := &p.leads[i]; l.detour == direct && p.broken == nil {
			p.broken, l.calls = p.follow(*l), nil
		}
	}
	return p.broken != nil
}

func (p *prover) conclude() *Result {
	slices.SortStableFunc(p.leads, func(a, b lead) int { return cmp.Compare(a.detour, b.detour) })
	for i := 0; i < len(p.leads) && p.broken == nil; i++ {
		p.broken = p.follow(p.leads[i])
	}
	if p.broken != nil {
		return p.broken
	}
	for _, l := range p.leads {
		if l.isDoubt {
			return &Result{Outcome: Unknown, Mode: p.mode, Rules: listed(l.rule), Detail: l.detail}
		}
	}
	stops := slices.DeleteFunc(slices.Clone(p.stops), func(rule *program.Rule) bool { return !p.used[rule] })
	return &Result{Outcome: Holds, Mode: p.mode, Rules: stops}
}

func listed(rule *program.Rule) []*program.Rule {
	if rule == nil {
		return nil
	}
	return []*program.Rule{rule}
}

// follow returns a result for the first call of a lead that breaks the invariant, or nil.
func (p *prover) follow(l lead) *Result {
	if l.calls == nil {
		return nil
	}
	tried, cost := 0, p.costOfCall()
	for call := range l.calls {
		tried += cost
		p.tried += cost
		if tried > mostOfLead || p.tried > mostInAll {
			break
		}
		call.Mode = p.mode.String()
		decision, isAllowed := p.allowed(&call)
		if !isAllowed || !p.confirms(&call, l) {
			continue
		}
		result := &Result{Outcome: Broken, Mode: p.mode, Call: &call, Rules: listed(decision.Reason.Rule)}
		if l.directory != "" {
			result.Detail = "where " + l.directory + " is a directory that git does not ignore"
		}
		return result
	}
	return nil
}
