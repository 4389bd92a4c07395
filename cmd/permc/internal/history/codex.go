package history

import (
	"cmp"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
)

// readCodex takes a line of a rollout, and returns the calls whose outcome is now known.
func (s *session) readCodex(line agent.Object, number int) ([]Event, error) {
	payload := line.Object("payload")
	id := payload.Text("call_id")
	switch cmp.Or(payload.Text("type"), line.Text("type")) {
	case "session_meta":
		s.dir = payload.Text("cwd")
	case "turn_context":
		s.dir, s.mode = cmp.Or(payload.Text("cwd"), s.dir), ""
		isUnconfined := payload.Object("sandbox_policy").Text("type") == "danger-full-access"
		if isUnconfined && payload.Text("approval_policy") == "never" {
			s.mode = string(permc.ModeBypass)
		}
	case "function_call", "custom_tool_call":
		use, err := codexUse(payload)
		if err != nil || use.Tool == "" {
			return nil, err
		}
		event, err := s.declare(agent.Codex, use, id, number)
		if err != nil {
			return nil, err
		}
		return s.begin(event), nil
	case "function_call_output", "custom_tool_call_output":
		return s.end(id, codexRefused(payload.Text("output"))), nil
	case "item_completed":
		return s.readCodexItem(payload.Object("item"), number)
	}
	return nil, nil
}

// codexUse returns a call as a hook would see it. It names no tool if a hook sees none.
func codexUse(payload agent.Object) (agent.Use, error) {
	name, namespace := payload.Text("name"), payload.Text("namespace")
	if agent.IsMCP(namespace) {
		namespace = strings.TrimSuffix(namespace, "__") + "__"
	}
	use := agent.Use{Tool: namespace + name, Input: payload["input"]}
	if slices.Contains([]string{"exec", "wait", "write_stdin"}, use.Tool) {
		return agent.Use{}, nil
	}
	if payload.Has("arguments") {
		arguments, err := agent.ParseObject([]byte(payload.Text("arguments")))
		if err != nil {
			return use, errors.New("the arguments of a call are not a JSON object")
		}
		use.Input = map[string]any(arguments)
	}
	return use, nil
}

// codexRefused looks at the start of a result, since what a command prints comes later.
func codexRefused(output string) bool {
	first, _, _ := strings.Cut(output, "\n")
	return strings.Contains(first, "blocked by PreToolUse hook") || strings.Contains(strings.ToLower(first), "rejected")
}

// readCodexItem returns what a script did. The calls of scripts are written nowhere else.
func (s *session) readCodexItem(item agent.Object, number int) ([]Event, error) {
	if !strings.HasPrefix(item.Text("id"), "exec-") {
		return nil, nil
	}
	var use agent.Use
	switch item.Text("type") {
	case "CommandExecution":
		use = agent.Use{Tool: "exec_command", Input: codexCommand(item)}
	case "FileChange":
		use = agent.Use{Tool: "apply_patch", Input: codexPatch(item.Object("changes"))}
	case "McpToolCall":
		use = agent.Use{Tool: item.Text("tool"), Server: item.Text("server"), ServerTool: item.Text("tool")}
		use.Input = map[string]any(item.Object("arguments"))
	default:
		return nil, nil
	}
	event, err := s.declare(agent.Codex, use, "", number)
	if err != nil {
		return nil, err
	}
	event.Refused = item.Text("status") == "declined"
	return []Event{event}, nil
}

// codexCommand takes the line back out of the shell that Codex gave it to.
func codexCommand(item agent.Object) map[string]any {
	input := map[string]any{}
	dir, err := url.Parse(item.Text("cwd"))
	if err == nil {
		input["workdir"] = dir.Path
	}
	items, _ := item["command"].([]any)
	words := make([]string, len(items))
	for i, word := range items {
		words[i], _ = word.(string)
	}
	if len(words) == 3 && (words[1] == "-lc" || words[1] == "-c") {
		input["cmd"] = words[2]
	} else if len(words) > 0 {
		input["cmd"] = display.Command(words)
	}
	return input
}

// codexPatch writes the headers of the patch that made the changes.
func codexPatch(changes agent.Object) string {
	var patch strings.Builder
	for _, path := range slices.Sorted(maps.Keys(changes)) {
		change, header := changes.Object(path), "*** Update File: "
		if change.Text("type") == "add" {
			header = "*** Add File: "
		}
		patch.WriteString(header + path + "\n")
		to := change.Text("move_path")
		if to != "" {
			patch.WriteString("*** Move to: " + to + "\n")
		}
	}
	return patch.String()
}
