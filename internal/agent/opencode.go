package agent

import (
	"cmp"
	"path/filepath"
)

// Opencode is opencode, as of 1.19.5. It has no hooks that run a command, so a plugin runs ours,
// and an exception is the only answer.
var Opencode = &Adapter{
	Name: "opencode", Title: "opencode",
	UserDir: func(m *Machine) string { return m.below("XDG_CONFIG_HOME", "opencode", ".config/opencode") },
	SystemDir: func(system string) string {
		return bySystem(system, "/Library/Application Support/opencode", `C:\ProgramData\opencode`, "/etc/opencode")
	},
	Protected: []string{".opencode", "opencode.json", "opencode.jsonc"},
	WorkFiles: []string{".opencode/plans/*.md"},
	Hooks: HookFormat{
		UserFile: "plugins/permc.js", ProjectFile: ".opencode/plugins/permc.js",
		Before: opencodeEvent, Plugin: opencodePlugin, LogOnlyPlugin: opencodeLogOnlyPlugin,
	},
	Recognises: func(event Object) bool { return event.Text("hook") == opencodeEvent },
	Read:       readOpencode,
	Declare:    declareOpencode,
	Sample: func(command, dir string) Object {
		output := Object{"args": Object{"command": command}}
		return Object{"hook": opencodeEvent, "cwd": dir, "input": Object{"tool": "bash"}, "output": output}
	},
	Answer: func(_, verdict, reason string) any { return Object{"decision": verdict, "reason": reason} },
}

const opencodeEvent = "tool.execute.before"

const opencodePlugin = `// Written by "permc hook install". It has permc judge each tool call.
import { execFile } from "node:child_process";

const [program, ...args] = %s;

export const Permc = async ({ directory }) => ({
  "tool.execute.before": (input, output) =>
    new Promise((run, block) => {
      const child = execFile(program, args, { timeout: 60000, killSignal: "SIGKILL" }, (failure, answer) => {
        if (!failure && !answer) return run();
        let reason = "permc failed: ask the user to run permc doctor";
        try {
          reason = JSON.parse(answer).reason ?? reason;
        } catch {}
        block(new Error(reason));
      });
      child.stdin?.on("error", () => {}); // the exit status tells
      child.stdin?.end(JSON.stringify({ hook: "tool.execute.before", cwd: directory, input, output }));
    }),
});
`

const opencodeLogOnlyPlugin = `// Written by "permc hook install". It has permc judge each tool call.
// It only logs: every call runs.
import { execFile } from "node:child_process";

const [program, ...args] = %s;

export const Permc = async ({ directory }) => ({
  "tool.execute.before": (input, output) =>
    new Promise((run) => {
      const child = execFile(program, args, { timeout: 60000, killSignal: "SIGKILL" }, () => run());
      child.stdin?.on("error", () => {});
      child.stdin?.end(JSON.stringify({ hook: "tool.execute.before", cwd: directory, input, output }));
    }).catch(() => {}),
});
`

func readOpencode(event Object, m *Machine) Event {
	e := Event{Name: event.Text("hook"), Start: cmp.Or(event.Text("cwd"), m.Dir)}
	e.Tool, e.Input, e.Dir = event.Object("input").Text("tool"), event.Object("output")["args"], e.Start
	e.CallID, e.SessionID = event.Object("input").Text("callID"), event.Object("input").Text("sessionID")
	return e
}

func declareOpencode(u *Use) {
	switch u.Tool {
	case "bash":
		u.shell(u.required("command"), u.optional("workdir"))
		u.pass("description", "timeout")
	case "read":
		u.File(Read, u.required("filePath"))
		u.pass("offset", "limit")
	case "lsp":
		u.File("LSP", u.required("filePath"))
		u.pass("operation")
	case "write":
		u.File(Write, u.required("filePath"))
		u.pass("content")
	case "edit":
		u.File(Edit, u.required("filePath"))
		u.pass("oldString=old_string", "newString=new_string", "replaceAll=replace_all")
	case "apply_patch":
		u.patch("patchText")
	case "grep":
		u.Search(opencodeSearchDir(u), append(u.option("--glob", "include"), "--hidden")...)
		u.pass("pattern", "include=glob")
	case "glob":
		u.File(Glob, u.optional("path"))
		u.pass("pattern")
	case "webfetch":
		u.call(WebFetch, u.required("url"))
	case "websearch":
		u.call(WebSearch, u.optional("query"))
	case "task":
		u.call(Agent, u.optional("subagent_type"))
		u.pass("description", "prompt")
	case "skill":
		u.call(Skill, u.required("name"))
	case "todowrite":
		u.Add("TodoWrite", Object{})
	default:
		u.joinedMCP(u.Tool, '_')
	}
}

// opencodeSearchDir returns where a search starts. Given anything but a directory, opencode searches the one above.
func opencodeSearchDir(u *Use) string {
	path := cmp.Or(u.optional("path"), ".")
	if u.machine.Stat == nil {
		return path
	}
	path = filepath.Clean(u.absolute(path))
	info, err := u.machine.Stat(path)
	if err != nil || !info.IsDir() {
		return filepath.Dir(path)
	}
	return path
}
