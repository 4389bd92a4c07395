package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
)

// The host's events that a hook can decide.
const (
	preToolUse        = "PreToolUse"
	permissionRequest = "PermissionRequest"
)

// hookEvent is what the host sends to a hook.
type hookEvent struct {
	name string
	call permc.Call
	// project is where the agent started, while the call's directory follows it.
	project string
	// err says why the call is unreadable. It then holds at most a tool and a mode.
	err error
}

func parseHookEvent(data []byte) hookEvent {
	var head struct {
		Name string     `json:"hook_event_name"`
		Tool string     `json:"tool_name"`
		Mode permc.Mode `json:"permission_mode"`
	}
	_ = json.Unmarshal(data, &head) // ParseCall names the fault, and what can be read shapes the answer
	event := hookEvent{name: cmp.Or(head.Name, preToolUse)}
	if event.call, event.err = permc.ParseCall(data); event.err != nil {
		event.call = permc.Call{Tool: head.Tool, Mode: head.Mode}
	} else if head.Name == "" {
		event.err = errors.New(`the event has no "hook_event_name"`)
	}
	return event
}

// hookAnswer is what the hook tells the host. The empty verdict is no opinion.
type hookAnswer struct {
	verdict permc.Verdict
	reason  string
}

// answer leaves an ordinary ask to the host, whose flags and session rules may allow the call.
func (e *hookEvent) answer(decision *permc.Decision, approve bool) hookAnswer {
	reason := func() string { return "permc: " + display.Brief(reasonText(decision.Reason), 2000) }
	switch {
	case decision.Err != nil:
		return e.ask("permc could not judge this call: " + display.Brief(decision.Err.Error(), 800))
	case decision.Verdict == permc.Allow:
		// Only the host can leave denied files out of a search's results.
		if approve && decision.Exclude == nil && !e.wouldSkipReview(decision.Reason) {
			return hookAnswer{permc.Allow, reason()}
		}
	case decision.Verdict == permc.Deny && (decision.Reason.Stage < 3 || decision.Reason.Kind == permc.ReasonClassifier):
		return hookAnswer{permc.Deny, reason()}
	case decision.Forced && !e.isQuestion(decision.Reason):
		return e.ask(reason())
	}
	return hookAnswer{}
}

// wouldSkipReview reports whether an allow could only keep the call from auto mode's classifier:
// the host never prompts for the tool, and does not say which of those it has reviewed.
func (e *hookEvent) wouldSkipReview(reason permc.Reason) bool {
	tool, builtIn := agent.Lookup(e.call.Tool)
	neverPrompts := builtIn && tool.Flags&fact.ReadOnly != 0
	return e.call.Mode == permc.ModeAuto && neverPrompts && reason.Kind != permc.ReasonClassifier
}

// ask is a deny where the host would show no prompt, or should show none.
func (e *hookEvent) ask(reason string) hookAnswer {
	switch {
	case e.call.Mode == permc.ModeDontAsk:
		return hookAnswer{permc.Deny, reason + "; that needs a prompt, and dontAsk mode denies those"}
	case e.call.Mode == permc.ModeBypass && e.name == preToolUse && e.bypassDropsAsk():
		return hookAnswer{permc.Deny, reason + "; that needs a prompt, which Claude Code would skip in bypassPermissions mode"}
	}
	return hookAnswer{permc.Ask, reason}
}

// bypassDropsAsk reports whether the call may trip a safety check that bypassPermissions waives.
// The host then waives the hook's ask with it, whatever that was for.
func (e *hookEvent) bypassDropsAsk() bool {
	check := failClosed(hookTimeout, func(context.Context) permc.Decision {
		// With no rules, none can hide a safety check.
		bare, err := permc.Compile(permc.Options{Project: e.project, SkipAnalysis: true})
		if err != nil {
			return fault(err)
		}
		explanation := bare.Explain(e.call)
		for _, part := range explanation.Parts {
			if part.Reason.Kind == permc.ReasonProtectedPath || part.Reason.Kind == permc.ReasonNetworkPath {
				return permc.Decision{Verdict: permc.Deny}
			}
		}
		return explanation.Decision
	})
	return e.err != nil || check.Verdict == permc.Deny
}

// asWritten returns the call with its path relative to the agent's directory, if it lies there.
// The host makes a file tool's path absolute, which hides that the agent wrote `\\host\share`.
func asWritten(call permc.Call) (_ permc.Call, ok bool) {
	tool, builtIn := agent.Lookup(call.Tool)
	if !builtIn || call.Cwd == "" {
		return call, false
	}
	path, _ := call.Input[tool.Argument].(string)
	call.Argument, ok = strings.CutPrefix(path, call.Cwd+"/")
	call.Input = nil
	return call, ok
}

// isQuestion reports whether the tool's very job is to ask the user, as AskUserQuestion's is.
func (e *hookEvent) isQuestion(reason permc.Reason) bool {
	tool, builtIn := agent.Lookup(e.call.Tool)
	return reason.Kind == permc.ReasonTool && builtIn && tool.Family == fact.OtherFamily
}

type hookOutputJSON struct {
	Message  string           `json:"systemMessage,omitempty"`
	Specific hookSpecificJSON `json:"hookSpecificOutput,omitzero"`
}

type hookSpecificJSON struct {
	Event   string          `json:"hookEventName"`
	Verdict permc.Verdict   `json:"permissionDecision,omitempty"`
	Reason  string          `json:"permissionDecisionReason,omitempty"`
	Request hookRequestJSON `json:"decision,omitzero"`
}

type hookRequestJSON struct {
	Behavior permc.Verdict `json:"behavior"`
	Message  string        `json:"message,omitempty"`
}

// output puts an answer in the event's own shape. It returns nil for no opinion.
func (e *hookEvent) output(answer hookAnswer) *hookOutputJSON {
	specific := hookSpecificJSON{Event: e.name}
	switch {
	case answer.verdict == "":
		return nil
	case e.name == preToolUse:
		specific.Verdict, specific.Reason = answer.verdict, answer.reason
	case answer.verdict == permc.Ask: // the host is about to prompt
		return &hookOutputJSON{Message: answer.reason}
	case answer.verdict == permc.Deny:
		specific.Request = hookRequestJSON{permc.Deny, answer.reason}
	default:
		specific.Request.Behavior = permc.Allow
	}
	return &hookOutputJSON{Specific: specific}
}
