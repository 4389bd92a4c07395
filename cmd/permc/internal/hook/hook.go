// Package hook runs permc inside an agent: it answers the agent's events, logs them, and installs itself.
//
// An event is parsed to built-in calls, the calls are decided, and the gravest decision becomes an answer in
// the event's own shape. What differs between agents lies in their adapters, in package agent. Most agents
// go on when a hook crashes or is late, so every fault is caught here, and answered with an ask or a deny.
// A hook that only logs works out the same answer, and keeps it from the agent.
package hook

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/classifier"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/cmd/permc/internal/parts"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/settings"
)

// These are below the agents' own limits, after which they let the call go on.
const (
	timeout       = 2 * time.Minute
	othersTimeout = 25 * time.Second
)

// ErrNoLog is the error for a hook that would neither answer nor log.
var ErrNoLog = errors.New("--log-only needs --log FILE")

// Hook says how events are answered.
type Hook struct {
	Flags   *input.Flags
	Agent   string // Claude Code's hook also answers the other agents that load it
	Approve bool   // also answer allow
	Log     string // a file for the decisions, if any
	LogOnly bool   // log the answer, and give none
}

// Run answers one event. It is given any error in its own command line, to answer that too.
func (h *Hook) Run(out *report.Printer, usageErr error) {
	data, readErr := input.ReadText(h.Flags.Stdin, permc.MaxCallSize)
	e := parseEvent(data, agent.Named(h.Agent), h.Flags)
	if !e.isAnswered() {
		out.Warn("hook answers %s, not %s", e.answered(), e.name)
		return
	}
	e.err = cmp.Or(readErr, e.err)
	decision := fault(cmp.Or(usageErr, e.err))
	if e.err == nil {
		decision = h.decideInTime(e, usageErr)
	}
	reply := e.answer(decision, h.Approve)
	logErr := h.log(e, decision, reply)
	if h.LogOnly {
		for _, err := range []error{usageErr, logErr} {
			if err != nil {
				out.Warn("%v", err)
			}
		}
		return
	}
	if logErr != nil && reply.verdict != permc.Deny {
		reply = e.answer(fault(logErr), false)
	}
	if reply.verdict != "" {
		out.JSON(e.agent.Answer(e.name, string(reply.verdict), reply.reason))
	}
}

// decideInTime leaves in the event what it has found out, for the answer and the log.
func (h *Hook) decideInTime(e *event, usageErr error) permc.Decision {
	limit := othersTimeout
	if e.agent == agent.Claude {
		limit = timeout
	}
	own := *e // work that is late goes on, and must not touch the event
	var isDone atomic.Bool
	decision := failClosed(limit, func(ctx context.Context) permc.Decision {
		defer isDone.Store(true)
		return h.decide(ctx, &own, usageErr)
	})
	if isDone.Load() {
		*e = own
	}
	return decision
}

// fault is the decision for a call that could not be judged.
func fault(err error) permc.Decision { return permc.Decision{Verdict: permc.Deny, Err: err} }

// failClosed turns a panic or a hang into a fault.
func failClosed(limit time.Duration, decide func(context.Context) permc.Decision) permc.Decision {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	done := make(chan permc.Decision, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				done <- fault(fmt.Errorf("internal error: %v", cause))
			}
		}()
		done <- decide(ctx)
	}()
	select {
	case decision := <-done:
		return decision
	case <-ctx.Done():
		return fault(fmt.Errorf("no decision after %v", limit))
	}
}

func (h *Hook) decide(ctx context.Context, e *event, usageErr error) permc.Decision {
	declared, partsErr := e.declare() // first, so that the log has the call even if no policy loads
	if usageErr != nil {
		return fault(usageErr)
	}
	policy, err := h.policy(e)
	if err != nil {
		return fault(err)
	}
	if h.Log != "" {
		e.policyHash = policy.Hash()
	}
	decide := func(call permc.Call) permc.Decision { return h.decideCall(ctx, policy, call) }
	if e.agent == agent.Claude {
		return decide(e.call)
	}
	if len(declared) == 0 {
		return fault(partsErr)
	}
	call, decision := parts.Decide(declared, decide)
	if partsErr != nil && parts.WeightOf(decision) != agent.Denied {
		return fault(partsErr)
	}
	e.call, e.parts = call, declared
	return decision
}

func (h *Hook) policy(e *event) (*permc.Policy, error) {
	flags := h.Flags
	flags.Project, flags.SkipIndexes = e.project, true
	if e.agent != agent.Claude && flags.Profile == permc.ClaudeCode {
		flags.Profile = "" // there is no Claude Code to predict
	}
	if err := flags.Complete(); err != nil {
		return nil, err
	}
	if flags.Trusted && !flags.UsesArtifact() { // an artifact's trust was settled when it was compiled
		flags.Trusted = Trusts(e.agent, flags.Places)
	}
	policy, err := flags.Compile()
	if err != nil {
		return nil, err
	}
	return policy, checkProfile(e.agent, policy)
}

func checkProfile(a *agent.Adapter, policy *permc.Policy) error {
	if a != agent.Claude && policy.Profile() != permc.Guard {
		return errors.New(a.Title + " needs an artifact of the guard profile")
	}
	return nil
}

// Trusts reports whether a project's own grants count in an agent. A record that cannot be read grants no trust.
func Trusts(a *agent.Adapter, places settings.Places) bool {
	trusted, _ := settings.HasTrust(places)
	if !trusted && a == agent.Claude {
		trusted, _ = settings.Trusted(places)
	}
	return trusted
}

func (h *Hook) decideCall(ctx context.Context, policy *permc.Policy, call permc.Call) permc.Decision {
	decision := policy.Decide(call)
	if decision.Verdict == permc.Deny && decision.Forced {
		return decision
	}
	if written, ok := asWritten(call); ok {
		network := policy.Decide(written)
		if network.Forced && network.Reason.Kind == permc.ReasonNetworkPath {
			return network
		}
	}
	program := h.Flags.Classifier
	if program == "" {
		return decision
	}
	if filepath.Base(program) != program && !filepath.IsAbs(program) {
		program = filepath.Join(h.Flags.Places.Project, program) // the current directory is the agent's choice
	}
	decider, err := classifier.NewDecider(policy, program)
	if err != nil {
		return fault(err)
	}
	return decider.Decide(ctx, call)
}
