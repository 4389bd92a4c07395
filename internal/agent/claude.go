package agent

// The events of Claude Code that a hook can decide. Codex and Copilot have taken these names over.
const (
	PreToolUse        = "PreToolUse"
	PermissionRequest = "PermissionRequest"
)

// Claude is Claude Code. Its tools are the built-in ones, so ParseCall reads its events, and
// IsProtected knows its files.
var Claude = &Adapter{
	Name: "claude", Title: "Claude Code",
	UserDir:   func(m *Machine) string { return m.below(DirVariable, "", Dir) },
	SystemDir: ManagedDir,
	Hooks: HookFormat{
		UserFile: SharedFile, ProjectFile: Dir + "/" + SharedFile,
		Before: PreToolUse, AtPrompt: PermissionRequest, Command: "command", Timeout: "timeout", Second: 1,
		Blocking: map[string]string{"onFailure": "block"},
	},
	Sample: claudeSample,
	Answer: claudeAnswer,
}

func claudeSample(command, dir string) Object {
	return Object{
		"hook_event_name": PreToolUse, "cwd": dir, "permission_mode": "default",
		"tool_name": Bash, "tool_input": with(Bash, command),
	}
}

type claudeOutput struct {
	Message  string         `json:"systemMessage,omitempty"`
	Specific claudeSpecific `json:"hookSpecificOutput,omitzero"`
}

type claudeSpecific struct {
	Event   string        `json:"hookEventName"`
	Verdict string        `json:"permissionDecision,omitempty"`
	Reason  string        `json:"permissionDecisionReason,omitempty"`
	Request claudeRequest `json:"decision,omitzero"`
}

type claudeRequest struct {
	Behavior string `json:"behavior"`
	Message  string `json:"message,omitempty"`
}

func claudeAnswer(event, verdict, reason string) any {
	specific := claudeSpecific{Event: event}
	switch {
	case event == PreToolUse:
		specific.Verdict, specific.Reason = verdict, reason
	case verdict == "ask": // the host is about to prompt
		return claudeOutput{Message: reason}
	case verdict == "deny":
		specific.Request = claudeRequest{verdict, reason}
	default:
		specific.Request.Behavior = verdict
	}
	return claudeOutput{Specific: specific}
}
