package permc

import "github.com/permc/permc/internal/program"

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
	rules := p.program().Rules
	for _, finding := range p.unreachable {
		if finding.Kind == program.Unchecked || finding.Kind == program.IdleNegation {
			continue
		}
		found := Unreachable{Rule: publicRule(&rules[finding.Rule]), Kind: UnreachableKind(finding.Kind)}
		for _, rank := range finding.By {
			found.By = append(found.By, publicRule(&rules[rank]))
		}
		others := "another " + string(found.Rule.Behavior) + " rule covers"
		if len(found.By) > 1 {
			others = "other " + string(found.Rule.Behavior) + " rules together cover"
		}
		switch finding.Kind {
		case program.Duplicate:
			found.Reason, found.Fix = "another rule means the same", "remove it"
		case program.Redundant:
			found.Reason, found.Fix = others+" all that it matches", "remove it"
		default:
			found.Reason = "all that it matches is stopped first, since " + string(found.Kind) + " comes before " + string(found.Rule.Behavior)
			found.Fix = "narrow the " + string(found.Kind) + " rule, or remove this one"
		}
		list = append(list, found)
	}
	return list
}
