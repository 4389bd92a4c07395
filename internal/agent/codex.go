package agent

import (
	"cmp"
	"strings"
)

// Codex is Codex CLI, as of 0.177.3. Before a call it takes only a deny: an ask or an allow is a failed hook.
var Codex = &Adapter{
	Name: "codex", Title: "Codex",
	UserDir: func(m *Machine) string { return m.below("CODEX_HOME", "", ".codex") },
	SystemDir: func(system string) string {
		return bySystem(system, "", `C:\ProgramData\OpenAI\Codex`, "/etc/codex")
	},
	Protected: []string{".codex"},
	WorkFiles: []string{".codex/worktrees/*/**"},
	Hooks: HookFormat{
		UserFile: "hooks.json", ProjectFile: ".codex/hooks.json",
		Before: PreToolUse, AtPrompt: PermissionRequest, Command: "command", Timeout: "timeout", Second: 1,
		Blocking: map[string]string{"onFailure": "block"}, Strict: true,
	},
	Recognises: func(event Object) bool { return event.Has("turn_id") && event.Has("model") },
	Read:       readCodex,
	Declare:    declareCodex,
	Sample:     claudeSample,
	Answer:     claudeAnswer,
}

func readCodex(event Object, m *Machine) Event {
	// The event's directory follows each call, even out of the project. The hook's own does not.
	e := Event{Name: event.Text("hook_event_name"), Start: m.Dir}
	e.Tool, e.Input, e.Dir = event.Text("tool_name"), event["tool_input"], event.Text("cwd")
	e.CallID, e.SessionID = event.Text("tool_use_id"), event.Text("session_id")
	if e.Name != PermissionRequest { // a call that prompts must not be approved for its mode alone
		e.Mode = event.Text("permission_mode")
	}
	return e
}

func declareCodex(u *Use) {
	switch u.Tool {
	case Bash:
		u.shell(u.required("command"), "")
	case "exec_command": // its name in a history
		u.shell(u.required("cmd"), u.optional("workdir"))
	case "apply_patch":
		u.patch("command")
	case "view_image":
		u.File(Read, u.required("path"))
	case "collaborationspawn_agent", "spawn_agent":
		u.call(Agent, cmp.Or(u.optional("agent_type"), "default"))
		u.pass("message=prompt", "task_name=name", "model")
	case "collaborationsend_message", "collaborationfollowup_task":
		u.Add(SendMessage, Object{})
		u.pass("target=to", "message")
	case "collaborationlist_agents", "collaborationwait_agent", "list_agent_models":
		u.Add("ListAgents", Object{})
	case "collaborationinterrupt_agent":
		u.Add("TaskStop", Object{})
	case "list_mcp_resources", "list_mcp_resource_templates":
		u.Add("ListMcpResourcesTool", u.fields)
	case "read_mcp_resource":
		u.Add("ReadMcpResourceTool", u.fields)
	case "update_plan":
		u.Add("TodoWrite", Object{})
	default:
		if IsMCP(u.Tool) {
			u.Add(u.Tool, u.fields)
			for _, name := range hyphenated(u.Tool) {
				u.Watch(name, u.fields)
			}
		}
	}
}

// hyphenated returns the other names that an MCP tool may have in a rule. Codex writes each - as _.
func hyphenated(tool string) []string {
	const mostCombined = 1024
	names := []string{tool}
	for i := len(MCPPrefix); i < len(tool); i++ {
		isLone := tool[i] == '_' && tool[i-1] != '_' && !strings.HasPrefix(tool[i+1:], "_")
		if !isLone {
			continue
		}
		// Past that many, the rest of a name has either no hyphens or only those.
		if len(names) > mostCombined {
			for n, name := range names[mostCombined:] {
				names[mostCombined+n] = name[:i] + "-" + name[i+1:]
			}
			continue
		}
		for _, name := range names {
			names = append(names, name[:i]+"-"+name[i+1:])
		}
	}
	return names[1:]
}
