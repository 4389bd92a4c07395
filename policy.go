package permc

import (
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/vm"
)

// Policy is compiled settings. It is immutable, and many goroutines may use it at once.
// Get one from [Load], [Compile] or [LoadArtifact]; the zero value is of no use.
type Policy struct {
	engine *engine.Engine
}

func newPolicy(e *engine.Engine, err error) (*Policy, error) {
	if err != nil {
		return nil, publicError(err)
	}
	return &Policy{e}, nil
}

// Decide judges a call. It never prompts, and in auto mode what the classifier would
// answer is an ask; a Session does both.
func (p *Policy) Decide(call Call) (decision Decision) {
	var given fact.Call
	var decided engine.Decision
	call.copyTo(&given)
	p.engine.Decide(&given, &decided)
	decision.set(&decided)
	return decision
}

// Profile returns the policy's profile.
func (p *Policy) Profile() Profile { return Profile(p.engine.Program.Profile.Name) }

// Mode returns the mode of calls that name none.
func (p *Policy) Mode() Mode { return Mode(p.engine.Mode.String()) }

// Rules returns the rules in force: deny, ask, then allow, each by source and position.
func (p *Policy) Rules() []Rule {
	return orEmpty(convert(p.engine.Program.Rules, publicRule))
}

// Warnings lists what was skipped or only tolerated in the settings.
func (p *Policy) Warnings() []*Problem {
	warnings := make([]*Problem, len(p.engine.Warnings))
	for i, warning := range p.engine.Warnings {
		warnings[i] = new(Problem(warning))
	}
	return warnings
}

// FailedExamples lists the matches and misses lines of rules files that do not hold. They do not keep a
// policy from loading, since some depend on the files at hand. An artifact has no examples.
func (p *Policy) FailedExamples() []*Problem {
	return orEmpty(convert(p.engine.FailedExamples(), func(failed engine.FailedExample) *Problem {
		return &Problem{File: failed.Rule.File, Line: failed.Line, Column: failed.Column, Message: failed.Message}
	}))
}

// Disassemble lists the compiled program, for people, with what looks like a secret masked. The layout may change.
func (p *Policy) Disassemble() string { return vm.Disassemble(p.engine.Program) }

// Unreachable is a rule that never decides a call, because other rules do.
type Unreachable struct {
	Rule Rule
	Kind UnreachableKind
	// By are the rules that together match all that Rule matches.
	By []Rule
	// Reason and Fix are for people, and their wording may change. They quote no rule.
	Reason, Fix string
}

// UnreachableKind says why a rule is unreachable.
type UnreachableKind string

// The kinds of unreachable rule.
const (
	ShadowedByDeny UnreachableKind = "deny"      // deny rules always beat it
	ShadowedByAsk  UnreachableKind = "ask"       // ask rules do, perhaps together with deny rules
	Duplicate      UnreachableKind = "duplicate" // another rule means the same
	Redundant      UnreachableKind = "redundant" // others of its own behavior cover it
)

// Unreachable lists the rules that never decide a call, in the order of Rules. Removing all
// the Duplicate and Redundant ones together changes no verdict in any mode of the policy's
// profile. An Edit allow counts as shadowed when all its writes are stopped, though it may
// still approve reads. Unreachable returns nil if Options.SkipAnalysis was set, and may for
// a policy from LoadArtifact.
//
// The search does a bounded amount of work, and leaves out a rule that would take more.
// [Lint] reports such rules, as incomplete-analysis.
func (p *Policy) Unreachable() []Unreachable {
	var list []Unreachable
	ruleAt := func(rank int32) Rule { return publicRule(p.engine.Program.Rules[rank]) }
	for _, finding := range p.engine.Unreachable {
		reason, fix := finding.Describe(p.engine.Program.Rules)
		if reason != "" {
			kind, by := UnreachableKind(finding.Kind), convert(finding.By, ruleAt)
			list = append(list, Unreachable{ruleAt(finding.Rule), kind, by, reason, fix})
		}
	}
	return list
}
