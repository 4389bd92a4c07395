package hook

import (
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/parts"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
)

// answer is what the hook tells the agent. The empty verdict is no opinion.
type answer struct {
	verdict permc.Verdict
	reason  string
}

// answer leaves an ordinary ask to the agent, whose own flags and rules may allow the call.
func (e *event) answer(decision permc.Decision, approve bool) answer {
	reason := func() string { return "permc: " + display.Brief(report.ReasonText(decision.Reason), 2000) }
	switch parts.WeightOf(decision) {
	case agent.Failed:
		cause := "permc could not judge this call: " + display.Brief(decision.Err.Error(), 800)
		if e.agent != agent.Claude {
			return answer{permc.Deny, cause}
		}
		return e.ask(cause)
	case agent.Denied:
		return answer{permc.Deny, reason()}
	case agent.Forced:
		if !e.isQuestion(decision.Reason) {
			return e.ask(reason())
		}
	case agent.Allowed:
		if approve && e.takesAllow(decision) {
			return answer{permc.Allow, reason()}
		}
	}
	return answer{}
}

// takesAllow reports whether an allow would spare a prompt, and do nothing more.
func (e *event) takesAllow(decision permc.Decision) bool {
	if e.agent != agent.Claude {
		return e.name == e.agent.Hooks.AtPrompt
	}
	// Only the host can leave denied files out of a search's results.
	return decision.Exclude == nil && !e.wouldSkipReview(decision.Reason)
}

// ask is a deny wherever an ask would run the call, or wait for nobody.
func (e *event) ask(reason string) answer {
	switch {
	case e.call.Mode == permc.ModeDontAsk:
		return denyPrompt(reason, "a prompt, and dontAsk mode denies those")
	case e.agent == agent.Claude:
		return e.askClaude(reason)
	case e.agent.Prompts != nil && e.agent.Prompts(e.machine):
		return answer{permc.Ask, reason}
	}
	return denyPrompt(reason, "the user's approval, which "+e.agent.Title+
		" cannot ask for here. Do not get round it: ask the user to do it, or to change the rules")
}

// denyPrompt goes on from a reason, which may end in a rule's own sentence.
func denyPrompt(reason, need string) answer {
	return answer{permc.Deny, strings.TrimSuffix(reason, ".") + ". The call needs " + need}
}
