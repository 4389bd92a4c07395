package history

import (
	"slices"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/agent"
)

// readCopilot takes an event of a session, and returns the calls whose outcome is now known.
func (s *session) readCopilot(line agent.Object, number int) ([]Event, error) {
	data := line.Object("data")
	id := data.Text("toolCallId")
	switch line.Text("type") {
	case "session.start":
		s.dir, s.mode = data.Object("context").Text("cwd"), ""
	case "session.context_changed":
		s.dir = data.Text("cwd")
	case "session.permissions_changed":
		s.mode = ""
		if data["allowAllPermissions"] == true {
			s.mode = string(permc.ModeBypass)
		}
	case "tool.execution_start":
		use := agent.Use{Tool: data.Text("toolName"), Input: data["arguments"]}
		use.Server, use.ServerTool = data.Text("mcpServerName"), data.Text("mcpToolName")
		if use.Input == nil {
			use.Input = map[string]any{}
		}
		event, err := s.declare(agent.Copilot, use, id, number)
		if err != nil {
			return nil, err
		}
		return s.begin(event), nil
	case "tool.execution_complete":
		return s.end(id, slices.Contains([]string{"denied", "rejected"}, data.Object("error").Text("code"))), nil
	}
	return nil, nil
}
