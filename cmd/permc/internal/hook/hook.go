// Package hook runs permc inside an agent: it answers the agent's events, logs them, and installs itself.
//
// An event is parsed to a call, the call is decided, and the decision becomes an answer in the event's own
// shape. What is Claude Code's own lies in claude.go and install.go. The agent goes on when a hook
// crashes or is late, so every fault is caught here, and answered with an ask or a deny.
package hook

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/classifier"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/settings"
)

// timeout is well below the host's, which lets the call go on when a hook is late.
const timeout = 2 * time.Minute

// Hook says how events are answered.
type Hook struct {
	Flags   *input.Flags
	Approve bool   // also answer allow
	Log     string // a file for the decisions, if any
}

// event is what the host sends to a hook.
type event struct {
	name string
	call permc.Call
	// project is where the agent started, while the call's directory follows it.
	project string
	// err says why the call is unreadable. It then holds at most a tool and a mode.
	err error
}

// answer is what the hook tells the host. The empty verdict is no opinion.
type answer struct {
	verdict permc.Verdict
	reason  string
}

// Run answers one event. It is given any error in its own command line, to answer that too.
func (h *Hook) Run(out *report.Printer, usageErr error) {
	data, readErr := input.ReadText(h.Flags.Stdin, permc.MaxCallSize)
	e := parseEvent(data, h.Flags.Project)
	if e.name != preToolUse && e.name != permissionRequest {
		out.Warn("hook answers %s and %s, not %s", preToolUse, permissionRequest, e.name)
		return
	}
	decision := fault(cmp.Or(usageErr, readErr, e.err))
	if decision.Err == nil {
		decision = failClosed(timeout, func(ctx context.Context) permc.Decision { return h.decide(ctx, e) })
	}
	reply := e.answer(decision, h.Approve)
	if h.Log != "" {
		err := appendLog(h.Log, e, decision, reply)
		if err != nil && reply.verdict != permc.Deny {
			reply = e.answer(fault(fmt.Errorf("--log: %w", err)), false)
		}
	}
	if reply.verdict != "" {
		out.JSON(e.output(reply))
	}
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

func (h *Hook) decide(ctx context.Context, e *event) permc.Decision {
	flags := h.Flags
	flags.Project, flags.SkipIndexes = e.project, true
	if err := flags.Complete(); err != nil {
		return fault(err)
	}
	if flags.Trusted && !flags.UsesArtifact() { // an artifact's trust was settled when it was compiled
		// The host rewrites its record often, and one that cannot be read grants no trust.
		flags.Trusted, _ = settings.Trusted(flags.Places)
	}
	policy, err := flags.Compile()
	if err != nil {
		return fault(err)
	}
	decision := policy.Decide(e.call)
	if decision.Verdict == permc.Deny && decision.Forced {
		return decision
	}
	if written, ok := asWritten(e.call); ok {
		network := policy.Decide(written)
		if network.Forced && network.Reason.Kind == permc.ReasonNetworkPath {
			return network
		}
	}
	program := flags.Classifier
	if program == "" {
		return decision
	}
	if filepath.Base(program) != program && !filepath.IsAbs(program) {
		program = filepath.Join(flags.Places.Project, program) // the current directory is the agent's choice
	}
	decider, err := classifier.NewDecider(policy, program)
	if err != nil {
		return fault(err)
	}
	return decider.Decide(ctx, e.call)
}

// answer leaves an ordinary ask to the host, whose flags and session rules may allow the call.
func (e *event) answer(decision permc.Decision, approve bool) answer {
	reason := func() string { return "permc: " + display.Brief(report.ReasonText(decision.Reason), 2000) }
	wasPrompt := decision.Reason.Stage >= 3 && decision.Reason.Kind != permc.ReasonClassifier
	switch {
	case decision.Err != nil:
		return e.ask("permc could not judge this call: " + display.Brief(decision.Err.Error(), 800))
	case decision.Verdict == permc.Allow:
		// Only the host can leave denied files out of a search's results.
		if approve && decision.Exclude == nil && !e.wouldSkipReview(decision.Reason) {
			return answer{permc.Allow, reason()}
		}
	case decision.Verdict == permc.Deny && !wasPrompt:
		return answer{permc.Deny, reason()}
	case decision.Forced && !e.isQuestion(decision.Reason):
		return e.ask(reason())
	}
	return answer{}
}
