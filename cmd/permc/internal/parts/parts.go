// Package parts gives one verdict to a use of an agent's own tool, by the built-in calls that it amounts to.
package parts

import (
	"github.com/permc/permc"
	"github.com/permc/permc/internal/agent"
)

// Call returns a part as the library takes it.
func Call(part *agent.Part) permc.Call {
	return permc.Call{Tool: part.Tool, Input: part.Input, Cwd: part.Cwd, Mode: permc.Mode(part.Mode)}
}

// Decide returns the gravest of the parts, and its decision. One of them must need approval.
func Decide(parts []agent.Part, decide func(permc.Call) permc.Decision) (permc.Call, permc.Decision) {
	gravest, decision := agent.Weigh(parts, func(part *agent.Part) (permc.Decision, agent.Weight) {
		decision := decide(Call(part))
		return decision, WeightOf(decision)
	})
	return Call(gravest), decision
}

// WeightOf weighs a prompt that was denied for want of anyone to ask as the prompt that it was.
func WeightOf(decision permc.Decision) agent.Weight {
	wasPrompt := decision.Reason.Stage >= 3 && decision.Reason.Kind != permc.ReasonClassifier
	switch {
	case decision.Err != nil:
		return agent.Failed
	case decision.Verdict == permc.Allow:
		return agent.Allowed
	case decision.Verdict == permc.Deny && !wasPrompt:
		return agent.Denied
	case decision.Forced:
		return agent.Forced
	}
	return agent.Asked
}
