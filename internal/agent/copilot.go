package agent

import (
	"cmp"
	"strings"
)

// Copilot is GitHub Copilot CLI, as of 1.0.102. It is never told allow, which would lift its own deny rules.
//
// It also runs the hooks in a project's settings for Claude Code. Those get Claude Code's names
// for the event and the tools, but Copilot's arguments.
var Copilot = &Adapter{
	Name: "copilot", Title: "Copilot CLI",
	UserDir:   func(m *Machine) string { return m.below("COPILOT_HOME", "", ".copilot") },
	SystemDir: func(string) string { return "" },
	Protected: []string{".copilot", ".github/hooks", ".github/copilot"},
	WorkFiles: []string{".copilot/session-state/*/plan.md", ".copilot/session-state/*/files/**"},
	Hooks: HookFormat{
		UserFile: "hooks/permc.json", ProjectFile: ".github/hooks/permc.json",
		Before: copilotEvent, Command: "bash", Flat: true, Timeout: "timeoutSec", Second: 1, Version: 1,
		Strict: true,
	},
	Recognises: func(event Object) bool {
		isNotClaudes := event.Has("timestamp") && !event.Has("permission_mode")
		return event.Has("toolName") || event.Text("hook_event_name") == PreToolUse && isNotClaudes
	},
	Read:    readCopilot,
	Declare: declareCopilot,
	Sample: func(command, dir string) Object {
		return Object{"cwd": dir, "toolName": "bash", "toolArgs": Object{"command": command}}
	},
	Prompts: func(*Machine) bool { return true },
	Answer: func(event, verdict, reason string) any {
		if event == PreToolUse {
			return claudeAnswer(event, verdict, reason)
		}
		return Object{"permissionDecision": verdict, "permissionDecisionReason": reason}
	},
}

const copilotEvent = "preToolUse"

func readCopilot(event Object, m *Machine) Event {
	e := Event{Name: event.Text("hook_event_name")}
	e.Tool, e.Input = event.Text("tool_name"), event["tool_input"]
	if e.Name == "" {
		e.Name = cmp.Or(event.Text("hookName"), copilotEvent)
		e.Tool, e.Input = event.Text("toolName"), event["toolArgs"]
	}
	text, _ := e.Input.(string)
	object, err := ParseObject([]byte(text))
	if err == nil { // the arguments may come as JSON in a string
		e.Input = map[string]any(object)
	}
	e.SessionID = cmp.Or(event.Text("sessionId"), event.Text("session_id"))
	e.Dir = event.Text("cwd")
	e.Start = cmp.Or(m.variable("COPILOT_PROJECT_DIR"), e.Dir)
	return e
}

func declareCopilot(u *Use) {
	switch u.Tool {
	case "bash", Bash:
		u.shell(u.required("command"), "")
		u.pass("description")
	case "powershell":
		u.call(PowerShell, u.required("command"))
	case "view", Read:
		u.File(Read, u.required("path"))
	case "create", Write:
		u.File(Write, u.required("path"))
		u.pass("file_text=content")
	case "edit", Edit, "apply_patch":
		if !u.fields.Has("path") || u.fields.Has("input") {
			u.patch("input")
			return
		}
		u.File(Edit, u.required("path"))
		u.pass("old_str=old_string", "new_str=new_string")
	case "grep", "rg", Grep:
		options := append(u.option("--glob", "glob"), u.option("--type", "type")...)
		for _, path := range copilotPaths(u) {
			u.Search(path, append(options, "--hidden")...)
			u.pass("pattern", "glob", "type", "output_mode")
		}
	case "glob", Glob:
		for _, path := range copilotPaths(u) {
			u.File(Glob, path)
			u.pass("pattern")
		}
	case "web_fetch", WebFetch:
		u.call(WebFetch, u.required("url"))
	case "web_search", WebSearch:
		u.call(WebSearch, u.optional("query"))
	case "task", Agent:
		u.call(Agent, u.optional("agent_type"))
		u.pass("description", "prompt", "name", "model")
	case "skill":
		u.call(Skill, u.required("skill"))
	case "list_bash", "read_bash", "list_agents", "read_agent":
		u.Add("TaskOutput", Object{})
	case "stop_bash":
		u.Add("TaskStop", Object{})
	case "write_agent":
		u.Add(SendMessage, Object{})
		u.pass("agent_id=to", "message")
	default:
		u.joinedMCP(u.Tool, '-')
	}
}

// copilotPaths returns where a search starts. Copilot also takes "path", and splits a name that does not exist.
func copilotPaths(u *Use) []string {
	var paths []string
	for _, path := range append(u.list("paths"), u.list("path")...) {
		paths = append(paths, cmp.Or(path, "."))
		words := strings.FieldsFunc(path, isBlank)
		if !u.exists(path) && len(words) > 0 && words[0] != path {
			paths = append(paths, words...)
		}
	}
	if len(paths) == 0 {
		return []string{"."}
	}
	return paths
}
