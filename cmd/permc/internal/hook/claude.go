package hook

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"os"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/settings"
)

// parseClaudeEvent reads as much of an event as it can. The project, if given, is taken as it is.
func parseClaudeEvent(data []byte, project string) *event {
	var head struct {
		Name      string     `json:"hook_event_name"`
		Tool      string     `json:"tool_name"`
		Mode      permc.Mode `json:"permission_mode"`
		CallID    string     `json:"tool_use_id"`
		SessionID string     `json:"session_id"`
	}
	_ = json.Unmarshal(data, &head) // ParseCall names the fault, and what can be read shapes the answer
	call, err := permc.ParseCall(data)
	if err != nil {
		call = permc.Call{Tool: head.Tool, Mode: head.Mode}
	} else if head.Name == "" {
		err = errors.New(`the event has no "hook_event_name"`)
	}
	if project == "" {
		project = settings.RulesProjectOf(cmp.Or(os.Getenv(agent.ProjectVariable), call.Cwd))
	}
	name := cmp.Or(head.Name, agent.PreToolUse)
	return &event{
		agent: agent.Claude, name: name, callID: head.CallID, sessionID: head.SessionID,
		call: call, project: project, err: err,
	}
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

// wouldSkipReview reports whether an allow could only keep the call from auto mode's classifier:
// the host never prompts for the tool, and does not say which of those it has reviewed.
func (e *event) wouldSkipReview(reason permc.Reason) bool {
	tool, builtIn := agent.Lookup(e.call.Tool)
	neverPrompts := builtIn && tool.Flags&fact.ReadOnly != 0
	return e.call.Mode == permc.ModeAuto && neverPrompts && reason.Kind != permc.ReasonClassifier
}

// isQuestion reports whether the tool's very job is to ask the user, as AskUserQuestion's is.
func (e *event) isQuestion(reason permc.Reason) bool {
	tool, builtIn := agent.Lookup(e.call.Tool)
	return reason.Kind == permc.ReasonTool && builtIn && tool.Family == fact.OtherFamily
}

// askClaude is a deny where the host would show no prompt.
func (e *event) askClaude(reason string) answer {
	if e.call.Mode == permc.ModeBypass && e.name == agent.PreToolUse && e.bypassDropsAsk() {
		return denyPrompt(reason, "a prompt, which Claude Code would skip in bypassPermissions mode")
	}
	return answer{permc.Ask, reason}
}

// bypassDropsAsk reports whether the call may trip a safety check that bypassPermissions waives.
// The host then waives the hook's ask with it, whatever that was for.
func (e *event) bypassDropsAsk() bool {
	check := failClosed(timeout, func(context.Context) permc.Decision {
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
