package agent

import (
	"cmp"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
)

// Gemini is Gemini CLI, as of 0.72.0. It ignores an allow, and without its terminal interface waits
// for ever after an ask.
var Gemini = &Adapter{
	Name: "gemini", Title: "Gemini CLI",
	UserDir: func(m *Machine) string { return m.below("GEMINI_CLI_HOME", ".gemini", ".gemini") },
	SystemDir: func(system string) string {
		return bySystem(system, "/Library/Application Support/GeminiCli",
			`C:\ProgramData\gemini-cli`, "/etc/gemini-cli")
	},
	Protected: []string{".gemini"},
	WorkFiles: []string{".gemini/worktrees/*/**", ".gemini/tmp/**/*.md"},
	Hooks: HookFormat{
		UserFile: "settings.json", ProjectFile: ".gemini/settings.json",
		Before: beforeTool, Command: "command", Timeout: "timeout", Second: 1000, Label: "name",
		// Gemini goes on after a hook that is killed, or that fails without a word.
		Suffix: ` || { echo 'permc failed: ask the user to run permc doctor' >&2; exit 2; }`,
	},
	Recognises: func(event Object) bool { return event.Text("hook_event_name") == beforeTool },
	Read:       readGemini,
	Declare:    declareGemini,
	Sample: func(command, dir string) Object {
		input := Object{"command": command}
		return Object{"hook_event_name": beforeTool, "cwd": dir, "tool_name": "run_shell_command", "tool_input": input}
	},
	Prompts: geminiPrompts,
	Answer: func(_, verdict, reason string) any {
		if verdict == "ask" { // its prompt shows only this
			return Object{"decision": verdict, "reason": reason, "systemMessage": reason}
		}
		return Object{"decision": verdict, "reason": reason}
	},
}

const beforeTool = "BeforeTool"

func readGemini(event Object, _ *Machine) Event {
	e := Event{Name: event.Text("hook_event_name"), Start: event.Text("cwd")}
	e.Tool, e.Input, e.Dir = event.Text("tool_name"), event["tool_input"], e.Start
	e.SessionID = event.Text("session_id")
	mcp := event.Object("mcp_context")
	e.Server, e.ServerTool = mcp.Text("server_name"), mcp.Text("tool_name")
	return e
}

// geminiPrompts makes the test by which Gemini chooses its terminal interface. The event does not tell.
func geminiPrompts(m *Machine) bool {
	if m.Terminal == nil || m.variable("CI") == "true" || m.variable("GITHUB_ACTIONS") == "true" {
		return false
	}
	arguments := m.Terminal()
	return arguments != nil && !slices.ContainsFunc(arguments, func(argument string) bool {
		name, _, _ := strings.Cut(argument, "=")
		isShort := strings.HasPrefix(name, "-") && !strings.HasPrefix(name, "--")
		return name == "--prompt" || name == "--p" || isShort && strings.Contains(name, "p")
	})
}

func declareGemini(u *Use) {
	switch u.Tool {
	case "run_shell_command":
		u.shell(u.required("command"), u.optional("dir_path"))
		u.pass("description", "is_background=run_in_background")
	case "read_file":
		geminiFile(u, Read, u.required("file_path"))
	case "write_file":
		geminiFile(u, Write, u.required("file_path"))
		u.pass("content")
	case "replace":
		path := u.required("file_path")
		if u.optional("old_string") != "" {
			geminiNamesakes(u, path)
		}
		geminiFile(u, Edit, path)
		u.pass("old_string", "new_string", "allow_multiple=replace_all")
	case "grep_search", "search_file_content":
		geminiSearch(u)
	case "glob", "list_directory":
		for _, dir := range geminiReadings(u, u.optional("dir_path")) {
			u.File(Glob, dir)
			u.pass("pattern")
		}
	case "web_fetch":
		geminiFetch(u)
	case "google_web_search":
		u.call(WebSearch, u.optional("query"))
	case "invoke_agent":
		u.call(Agent, u.required("agent_name"))
		u.pass("prompt")
	case "activate_skill":
		u.call(Skill, u.required("name"))
	case "write_todos", "update_topic", "complete_task":
		u.Add("TodoWrite", Object{})
	case "list_background_processes", "read_background_output":
		u.Add("TaskOutput", Object{})
	case "enter_plan_mode":
		u.Add("EnterPlanMode", Object{})
	case "list_mcp_resources":
		u.Add("ListMcpResourcesTool", u.fields)
	case "read_mcp_resource":
		u.Add("ReadMcpResourceTool", u.fields)
	default:
		name, isMCP := strings.CutPrefix(u.Tool, "mcp_")
		if isMCP { // a history does not name the server
			u.joinedMCP(name, '_')
		}
	}
}

// geminiReadings returns what Gemini may make of a path after the hook. It drops NULs and a leading
// @, and decodes the whole path as a URL each time that it resolves it.
func geminiReadings(u *Use, path string) []string {
	const mostDecodings = 4
	path = cmp.Or(strings.ReplaceAll(path, "\x00", ""), ".")
	readings := []string{path}
	if path[0] == '@' {
		readings = append(readings, cmp.Or(strings.TrimLeft(path[1:], `/\`), path))
	}
	for _, reading := range readings {
		reading = u.absolute(reading)
		for range mostDecodings {
			decoded, err := url.PathUnescape(reading)
			if err != nil || decoded == reading {
				break
			}
			reading = decoded
			readings = append(readings, reading)
		}
	}
	return readings
}

func geminiFile(u *Use, tool, path string) {
	readings := geminiReadings(u, path)
	for _, other := range readings[1:] {
		u.Watch(tool, with(tool, other))
	}
	u.File(tool, readings[0])
}

// geminiNamesakes declares the files that Gemini may edit in place of a relative path that does not exist:
// any in the workspace whose path ends so.
func geminiNamesakes(u *Use, path string) {
	if u.machine.ReadDir == nil || filepath.IsAbs(path) {
		return
	}
	readings := geminiReadings(u, path)
	if u.exists(readings[0]) && !strings.Contains(u.absolute(path), "%") {
		return
	}
	const mostEntries = 10_000
	entries, found := 0, false
	queue := []string{u.Dir}
	for ; len(queue) > 0 && entries <= mostEntries; queue = queue[1:] {
		listed, _ := u.machine.ReadDir(queue[0]) // Gemini cannot list it either
		entries += len(listed)
		for _, entry := range listed {
			child := filepath.Join(queue[0], entry.Name())
			if entry.IsDir() {
				queue = append(queue, child)
			} else if slices.ContainsFunc(readings, func(reading string) bool { return endsIn(child, reading) }) {
				u.Watch(Edit, with(Edit, child))
				found = true
			}
		}
	}
	if !found || len(queue) > 0 {
		u.fail(fmt.Errorf("there may be no %s here, and Gemini would edit a namesake: give the file's full path", path))
	}
}

func endsIn(path, end string) bool {
	end = strings.ReplaceAll(end, `\`, "/")
	return filepath.Base(path) == filepath.Base(end) && strings.HasSuffix(filepath.ToSlash(path), end)
}

// geminiSearch counts hidden files, since Gemini uses git grep where it finds no ripgrep.
func geminiSearch(u *Use) {
	options := append(u.option("--glob", "include_pattern"), "--hidden")
	if u.fields["no_ignore"] != nil && u.fields["no_ignore"] != false {
		options = append(options, "--no-ignore")
	}
	for _, dir := range geminiReadings(u, u.optional("dir_path")) {
		u.Search(dir, options...)
		u.pass("pattern", "include_pattern=glob")
	}
}

// geminiFetch declares each word of the prompt that Gemini takes for a URL.
func geminiFetch(u *Use) {
	for word := range strings.FieldsFuncSeq(u.optional("prompt"), isBlank) {
		if strings.Contains(word, "://") {
			geminiURL(u, word)
		}
	}
	direct := u.optional("url")
	if direct != "" {
		geminiURL(u, direct)
	}
	if len(u.Parts) == 0 {
		u.fail(fmt.Errorf("%s names no URL", u.Tool))
	}
}

// geminiURL also watches the host from which Gemini fetches a file on GitHub.
func geminiURL(u *Use, address string) {
	u.call(WebFetch, address)
	parsed, err := url.Parse(address)
	if err == nil && strings.EqualFold(parsed.Hostname(), "github.com") && strings.Contains(parsed.Path, "/blob/") {
		parsed.Host = "raw.githubusercontent.com"
		u.Watch(WebFetch, with(WebFetch, parsed.String()))
	}
}
