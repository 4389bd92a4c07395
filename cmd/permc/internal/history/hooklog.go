package history

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
)

// Logged is what the hook's log says of a call.
type Logged struct {
	Agent *agent.Adapter
	Event string
	// Told is what the agent was told, and Intended what an enforcing hook would have said. Either may be empty.
	Told, Intended permc.Verdict
	LogOnly        bool

	policy string // the hash of the one that decided, if one loaded
	reason permc.Reason
	tool   string
}

// logLine is a line of the hook's log, of any release, less the call that agent.ParseCall reads.
type logLine struct {
	Agent    string        `json:"agent"`
	Event    string        `json:"hook_event_name"`
	Tool     string        `json:"tool_name"`
	Policy   string        `json:"policy_sha256"`
	Answer   permc.Verdict `json:"answer"`
	LogOnly  bool          `json:"log_only"`
	Withheld permc.Verdict `json:"would_answer"`
	Reason   struct {
		Kind   permc.ReasonKind `json:"kind"`
		Rule   string           `json:"rule"`
		Detail string           `json:"detail"`
	} `json:"reason"`
	AgentInput any  `json:"agent_tool_input"`
	Watched    bool `json:"watched"`
	Others     []struct {
		Tool    string         `json:"tool_name"`
		Input   map[string]any `json:"tool_input"`
		Watched bool           `json:"watched"`
	} `json:"other_calls"`
}

// readLogLine adds to an event what the hook has logged beside its call, which may be missing.
func readLogLine(data []byte, event *Event) error {
	var line logLine
	err := json.Unmarshal(data, &line)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("the log line has an unexpected %s in %q", mistyped.Value, mistyped.Field)
	} else if err != nil {
		return err
	}
	logged := &Logged{
		Agent: agent.Named(cmp.Or(line.Agent, agent.Claude.Name)), Event: line.Event, LogOnly: line.LogOnly,
		Told: line.Answer, Intended: cmp.Or(line.Withheld, line.Answer), policy: line.Policy, tool: line.Tool,
		reason: permc.Reason{Kind: line.Reason.Kind, Detail: line.Reason.Detail},
	}
	logged.reason.Rule.Text = line.Reason.Rule
	if logged.Agent == nil {
		return fmt.Errorf("the log line is of an unknown agent, %q", line.Agent)
	}
	for _, answer := range []permc.Verdict{line.Answer, line.Withheld} {
		if !slices.Contains([]permc.Verdict{"", permc.Allow, permc.Ask, permc.Deny}, answer) {
			return fmt.Errorf("the log line has an unknown answer, %q", answer)
		}
	}
	event.Logged = logged
	if len(event.Parts) == 0 {
		return nil
	}
	event.Parts = line.parts(event.Parts[0].Call)
	if len(event.needed()) == 0 {
		return errors.New("the log line has only watched calls")
	}
	return nil
}

// parts returns all the built-in calls of the line, given the one that decided.
func (l *logLine) parts(decided fact.Call) []agent.Part {
	parts := []agent.Part{{Call: decided, Watched: l.Watched}}
	for _, other := range l.Others {
		call := decided
		call.Tool, call.Input = other.Tool, other.Input
		if call.Input == nil {
			call.Input, _ = l.AgentInput.(map[string]any)
		}
		parts = append(parts, agent.Part{Call: call, Watched: other.Watched})
	}
	return parts
}
