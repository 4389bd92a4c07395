package shadow

import (
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// The limits, in steps. An ordinary rule needs less than its own share.
const (
	stepsPerRule = 300
	stepsPerByte = 8 // of the rule's text
	reserveSteps = 32_000_000
	largestLoan  = reserveSteps / 4
)

// budget bounds the work of one analysis. Each rule has a share of its own, so that a few
// hard rules cannot keep the easy ones from being checked, and may borrow from a reserve.
type budget struct {
	steps   match.Budget // what the current rule has left
	loan    int          // how much of the reserve it was given
	reserve int
}

// begin starts the search for a rule.
func (b *budget) begin(rule *program.Rule) {
	b.loan = min(b.reserve, largestLoan)
	b.reserve -= b.loan
	b.steps = match.Budget(stepsPerRule + stepsPerByte*len(rule.Text) + b.loan)
}

// end reports whether the steps were enough. If not, no answer since begin may be used:
// a lookup that stops early also misses the rules that speak against a proof.
func (b *budget) end() bool {
	if b.steps.Spent() {
		return false
	}
	b.reserve += min(int(b.steps), b.loan)
	return true
}
