package report

import (
	"fmt"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/permtest"
	"github.com/permc/permc/internal/display"
)

type invariantJSON struct {
	File    string            `json:"file"`
	Line    int               `json:"line"`
	Pattern string            `json:"pattern"`
	Mode    permc.Mode        `json:"mode"`
	Result  permc.ProofResult `json:"result"`
	Rules   []ruleJSON        `json:"rules"`
	Detail  string            `json:"detail,omitempty"`
	Call    *permc.Call       `json:"call,omitempty"`
	Got     *explanationJSON  `json:"got,omitempty"`
}

func newInvariantJSON(file *permtest.File, invariant permtest.Invariant) invariantJSON {
	proof := invariant.Proof
	written := invariantJSON{
		File: file.Path, Line: invariant.Line, Pattern: invariant.Pattern, Mode: proof.Mode, Result: proof.Result,
		Rules: each(proof.Rules, newRuleJSON), Detail: proof.Detail, Call: proof.Call,
	}
	if proof.Call != nil {
		written.Got = new(newExplanationJSON(Explain(file.Policy, nil, *proof.Call)))
	}
	return written
}

func (p *Printer) invariant(file *permtest.File, invariant permtest.Invariant, verbose bool) {
	proof := invariant.Proof
	title := fmt.Sprintf("%s:%d: %s", logLine(file.Path), invariant.Line, invariantText(invariant))
	switch {
	case proof.Result == permc.ProofBroken:
		p.rawf("--- %s: %s", p.paint(red, "FAIL"), title)
		p.rawf("    %s mode allows: %s", proof.Mode, p.paint(bold, counterexample(proof)))
		p.explanationText(Explain(file.Policy, nil, *proof.Call), "    ")
	case proof.Result == permc.ProofUnknown:
		p.rawf("--- %s: %s", p.paint(yellow, "UNKNOWN"), title)
		p.rawf("    no proof in %s mode, and no call that breaks it: %s", proof.Mode, doubtText(proof))
	case verbose:
		p.rawf("--- %s: %s", p.paint(green, "PASS"), title)
		for _, rule := range proof.Rules {
			p.Linef("    rests on %-4s %s", rule.Behavior, ruleText(rule))
		}
	}
}

func invariantText(invariant permtest.Invariant) string {
	return "never allow " + logLine(display.Brief(invariant.Pattern, 200))
}

func counterexample(proof *permc.Proof) string {
	if proof.Detail == "" {
		return callText(proof.Call)
	}
	return callText(proof.Call) + " (" + logLine(proof.Detail) + ")"
}

func doubtText(proof *permc.Proof) string {
	if len(proof.Rules) == 0 {
		return logLine(proof.Detail)
	}
	return logLine(ruleText(proof.Rules[0]) + " " + proof.Detail)
}
