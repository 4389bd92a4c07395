package hook

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/agent"
)

func TestOutput(t *testing.T) {
	const head = `{"hookSpecificOutput":{"hookEventName":`
	for _, test := range []struct {
		event   string
		verdict permc.Verdict
		want    string
	}{
		{agent.PreToolUse, permc.Ask, head + `"PreToolUse","permissionDecision":"ask","permissionDecisionReason":"why"}}`},
		{agent.PermissionRequest, permc.Ask, `{"systemMessage":"why"}`},
		{agent.PermissionRequest, permc.Deny, head + `"PermissionRequest","decision":{"behavior":"deny","message":"why"}}}`},
		{agent.PermissionRequest, permc.Allow, head + `"PermissionRequest","decision":{"behavior":"allow"}}}`},
	} {
		t.Run(test.event+"/"+string(test.verdict), func(t *testing.T) {
			got, err := json.Marshal(agent.Claude.Answer(test.event, string(test.verdict), "why"))
			if diff := cmp.Diff(test.want, string(got)); diff != "" || err != nil {
				t.Errorf("error %v (-want +got):\n%s", err, diff)
			}
		})
	}
}

func TestEventsProject(t *testing.T) {
	const data = `{"hook_event_name":"PreToolUse","tool_name":"Bash","tool_input":{},"cwd":"/cwd"}`
	for _, test := range []struct{ name, flag, variable, want string }{
		{"the flag comes first", "/flag", "/variable", "/flag"},
		{"then the host's variable", "", "/variable", "/variable"},
		{"then the call's directory", "", "", "/cwd"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Setenv("CLAUDE_PROJECT_DIR", test.variable)
			if got := parseClaudeEvent([]byte(data), test.flag).project; got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}
