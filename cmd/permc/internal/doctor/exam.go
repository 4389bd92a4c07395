package doctor

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/hook"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/settings"
)

// exam is the examination of one agent.
type exam struct {
	agent  *agent.Adapter
	places settings.Places
	// userDir and systemDir are the agent's. Either may be empty.
	userDir, systemDir string
	hooks              []installed
	faults             []report.Fault
}

// installed is a hook of ours, for the event before each call.
type installed struct {
	hook.Handler
	file file
	// borrowed says that it was installed for another agent.
	borrowed bool
}

func examine(a *agent.Adapter, places settings.Places) *exam {
	e := &exam{agent: a, places: places, userDir: a.UserDir(hook.ThisMachine()), systemDir: a.SystemDir(runtime.GOOS)}
	switch a {
	case agent.Claude:
		e.examineClaude()
	case agent.Codex:
		e.examineCodex()
	case agent.Gemini:
		e.examineGemini()
	case agent.Copilot:
		e.examineCopilot()
	case agent.Opencode:
		e.examineOpencode()
	default:
		e.findHooks(e.hookFiles()...)
	}
	if len(e.hooks) == 0 {
		e.fault("permc's hook is not installed", "run '%s'", e.command("install", "--to", permc.UserSettings))
	}
	for i := range e.hooks {
		e.examineHook(&e.hooks[i])
	}
	if len(e.hooks) > 1 && !e.hooks[0].borrowed {
		e.installedTwice(&e.hooks[0].file, &e.hooks[1].file)
	}
	return e
}

func (e *exam) fault(problem, remedy string, args ...any) {
	e.faults = append(e.faults, report.Fault{Problem: problem, Remedy: fmt.Sprintf(remedy, args...)})
}

// command returns the line that installs or uninstalls the agent's hook for a source.
func (e *exam) command(verb, flag string, source permc.Source) string {
	line := "permc hook " + verb
	if e.agent != agent.Claude {
		line += " --agent " + e.agent.Name
	}
	return line + " " + flag + " " + strings.TrimSuffix(string(source), "Settings")
}

func (e *exam) installsTo(f *file) bool {
	path, err := hook.File(e.agent, e.places, f.source)
	return err == nil && path == f.path
}

// reinstall returns the remedy for a hook that is written wrongly.
func (e *exam) reinstall(f *file) string {
	if !e.installsTo(f) {
		return "correct it in " + f.name()
	}
	return "run '" + e.command("install", "--to", f.source) + "'"
}

func (e *exam) installedTwice(first, second *file) {
	if first.path == second.path {
		e.fault("the hook is installed twice in "+first.name(), "%s", e.reinstall(first))
		return
	}
	problem := "the hook is installed twice, in " + first.name() + " and in " + second.name()
	narrower := first
	if !first.isProjects() {
		narrower = second
	}
	if !e.installsTo(narrower) {
		e.fault(problem, "take it out of %s", narrower.name())
		return
	}
	e.fault(problem, "keep one: run '%s'", e.command("uninstall", "--from", narrower.source))
}

// examineSwitch looks for a setting whose value turns all hooks off.
func (e *exam) examineSwitch(files []file, off bool, keys ...string) {
	f := deciding(files, keys...)
	if f.get(keys...).Text == strconv.FormatBool(off) {
		e.fault(strings.Join(keys, ".")+" in "+f.name()+" turns every hook off", "take it out, or set it to %v", !off)
	}
}

func (e *exam) findHooks(files ...file) {
	for _, f := range files {
		for _, handler := range hook.Handlers(&e.agent.Hooks, f.root, e.agent.Hooks.Before, e.getenv) {
			e.hooks = append(e.hooks, installed{Handler: handler, file: f})
		}
	}
}

// getenv gives a variable the value that it has in a hook.
func (e *exam) getenv(name string) string {
	if strings.HasSuffix(name, "_PROJECT_DIR") {
		return e.places.Project
	}
	return os.Getenv(name)
}

// program returns the file that a hook's command starts.
func (e *exam) program(h *installed) (string, error) {
	name := h.Words[0]
	if filepath.Base(name) != name && !filepath.IsAbs(name) {
		name = filepath.Join(e.places.Project, name)
	}
	return exec.LookPath(name)
}

// examineHook looks for the faults that a hook can have in any agent.
func (e *exam) examineHook(h *installed) {
	format, the := &e.agent.Hooks, "the hook in "+h.file.name()
	reinstall := e.reinstall(&h.file)
	if h.file.flaw != "" && !h.borrowed {
		e.fault(e.agent.Title+" skips "+h.file.name()+", and the hook with it: "+h.file.flaw, "correct the file")
	}
	_, err := e.program(h)
	if err != nil && filepath.Base(h.Words[0]) == h.Words[0] {
		e.fault(the+" runs "+h.Words[0]+", which is not on PATH", "put it on the PATH that %s has", e.agent.Title)
	} else if err != nil {
		e.fault(the+" runs "+h.Words[0]+", which is missing or cannot be run", "%s", reinstall)
	}
	if !h.CoversAllTools() {
		e.fault(the+" runs only for "+h.Matcher, "%s", reinstall)
	}
	for _, key := range []string{"async", "asyncRewake"} {
		if hook.Member(h.Value, key).Text == "true" {
			e.fault(the+" is "+key+", so it cannot stop a call", "take %q out of it", key)
		}
	}
	if h.Get("if") != nil {
		e.fault(the+" runs only for "+h.Get("if").Text, `take "if" out of it`)
	}
	limit, err := strconv.ParseFloat(hook.Member(h.Value, format.Timeout).Text, 64)
	if err == nil && limit < float64(format.Second) {
		e.fault(the+" is given less than a second", "set its %q to %d", format.Timeout, 60*format.Second)
	}
	e.examineEnforcement(h)
}

// examineEnforcement looks for what lets a call run that the hook denies, or cannot judge.
func (e *exam) examineEnforcement(h *installed) {
	format, the := &e.agent.Hooks, "the hook in "+h.file.name()
	reinstall := e.reinstall(&h.file)
	switch {
	case h.LogsOnly():
		e.fault(the+" only logs, so it protects nothing",
			"to enforce, %s, with the same flags but without --log-only", reinstall)
		return
	case h.IsIgnored:
		e.fault(the+" has its answer thrown away, so it protects nothing", "%s", reinstall)
		return
	}
	if e.agent == agent.Claude {
		return // earlier releases installed this hook without the blocking keys, and the probe shows that it runs
	}
	for key, value := range format.Blocking {
		if hook.Member(h.Value, key).Text != value {
			e.fault(fmt.Sprintf("%s lacks %q, so a call runs if permc fails", the, key), "%s", reinstall)
		}
	}
	line := hook.Member(h.Value, format.Command).Text
	if runtime.GOOS != "windows" && !strings.HasSuffix(line, format.Suffix) {
		e.fault(the+" lets a call run if permc is killed", "%s", reinstall)
	}
}

func (e *exam) listed() []report.InstalledHook {
	listed := []report.InstalledHook{}
	for _, h := range e.hooks {
		command := display.Command(h.Words)
		listed = append(listed, report.InstalledHook{File: h.file.path, Command: command, LogOnly: h.LogsOnly()})
	}
	return listed
}

// holds reports whether a directory is, or lies above, the project.
func (e *exam) holds(dir string) bool {
	resolve := func(path string) string {
		resolved, _ := filepath.EvalSymlinks(path)
		return cmp.Or(resolved, path)
	}
	rest, err := filepath.Rel(resolve(dir), resolve(e.places.Project))
	return err == nil && filepath.IsLocal(rest)
}
