package hook

import (
	"context"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/history"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/cmd/permc/internal/parts"
	"github.com/permc/permc/internal/agent"
)

// Rehearse returns a function that says what the hook would answer to a logged call under a policy.
// No classifier is run. The log does not hold the hook's flags or its terminal, so only a logged allow
// shows that the hook approves, and only a logged ask that Gemini can prompt.
func Rehearse(policy *permc.Policy, project string) history.Rehearsal {
	h := &Hook{Flags: &input.Flags{}}
	decide := func(call permc.Call) permc.Decision { return h.decideCall(context.Background(), policy, call) }
	return func(logged *history.Logged, declared []agent.Part) (permc.Verdict, permc.Call, permc.Decision) {
		e := &event{agent: logged.Agent, name: logged.Event, project: project, machine: &agent.Machine{}}
		if logged.Intended == permc.Ask {
			e.machine.Terminal = func() []string { return []string{logged.Agent.Name} }
		}
		var decision permc.Decision
		e.call, decision = parts.Decide(declared, decide)
		if err := checkProfile(e.agent, policy); err != nil {
			decision = fault(err)
		}
		return e.answer(decision, logged.Intended == permc.Allow).verdict, e.call, decision
	}
}
