package permc

import (
	"github.com/permc/permc/internal/invariant"
	"github.com/permc/permc/internal/program"
)

// ProofResult says what came of an invariant.
type ProofResult string

// The results of [Policy.NeverAllows].
const (
	ProofHolds   ProofResult = "holds"   // proved: no call that the pattern matches is allowed
	ProofBroken  ProofResult = "broken"  // shown: the policy allows Proof.Call
	ProofUnknown ProofResult = "unknown" // neither proved nor shown
)

// Proof is the answer of [Policy.NeverAllows].
type Proof struct {
	Result ProofResult
	// Mode is the mode that applied: the policy's, if none was given or the settings ban that.
	Mode Mode
	// Call breaks the invariant: the pattern matches it, and the policy has allowed it. It is nil for other results.
	Call *Call
	// Rules are the deny and ask rules that a proof rests on. For other results they hold the allow rule,
	// if there is one, that lets Call in or stands in the way of a proof.
	Rules []Rule
	// Detail is for people, and its wording may change. If the result is unknown it says why, as words that
	// follow the rule. If Call matches only where some file exists, it says that.
	Detail string
}

// NeverAllows proves that the policy allows no call which a pattern matches, or finds one that it does.
// The pattern is any that can head a deny rule in a rules file, such as "run git push --force", "effect publishes",
// "host *.example.com" or "Read(.env)". The empty mode is the policy's. An error means that the pattern or the mode
// is malformed. docs/policy-tests.md says what the proof covers.
func (p *Policy) NeverAllows(pattern string, mode Mode) (*Proof, error) {
	result, err := invariant.Check(p.engine, pattern, string(mode))
	if err != nil {
		return nil, err
	}
	proof := &Proof{Result: ProofResult(result.Outcome), Mode: Mode(result.Mode.String()), Detail: result.Detail}
	proof.Rules = convert(result.Rules, func(rule *program.Rule) Rule { return publicRule(*rule) })
	if result.Call != nil {
		proof.Call = new(publicCall(result.Call))
	}
	return proof, nil
}
