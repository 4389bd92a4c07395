package doctor

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/hook"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/lang"
)

func (e *exam) examineCopilot() {
	project := e.places.Project
	config := e.read(permc.UserSettings, e.userDir, "config.json")
	// A fault in these is reported with the policy.
	claude := slices.DeleteFunc(e.claudeFiles(), func(f file) bool { return !f.isProjects() })
	own := []file{
		e.read(permc.LocalSettings, project, ".github/copilot/settings.local.json"),
		e.read(permc.ProjectSettings, project, ".github/copilot/settings.json"),
		e.read(permc.UserSettings, e.userDir, "settings.json"),
		config,
	}
	e.findHooks(e.readAll(permc.ProjectSettings, project, ".github/hooks")...)
	e.findHooks(e.readAll(permc.UserSettings, e.userDir, "hooks")...)
	e.findHooks(own...)
	trusts := func(item *lang.Value) bool { return e.holds(item.Text) }
	isTrusted := slices.ContainsFunc(config.get("trustedFolders").Items, trusts)
	if len(e.hooks) == 0 && isTrusted {
		e.findBorrowed(claude)
	}
	if len(e.hooks) == 0 {
		return
	}
	files := slices.Concat(own[:2], claude, own[2:])
	if !isTrusted {
		files = own[2:]
	}
	e.examineSwitch(files, true, "disableAllHooks")
	for _, h := range e.hooks {
		if h.file.isProjects() && !isTrusted {
			e.fault("Copilot CLI does not trust the folder, so it skips "+h.file.name(),
				"start copilot here, and trust the folder for future sessions")
		}
		if runtime.GOOS == "windows" && h.Get("powershell") == nil && h.Get("command") == nil {
			e.fault("the hook in "+h.file.name()+" has no command for Windows", `give it one as "powershell"`)
		}
		if h.file.get("disableAllHooks").Text == "true" && filepath.Base(filepath.Dir(h.file.path)) == "hooks" {
			e.fault("disableAllHooks in "+h.file.name()+" turns its hooks off", "take it out, or set it to false")
		}
	}
}

// findBorrowed finds Claude Code's hooks, which Copilot runs too.
func (e *exam) findBorrowed(files []file) {
	for _, f := range files {
		for _, handler := range hook.Handlers(&agent.Claude.Hooks, f.root, agent.PreToolUse, e.getenv) {
			e.hooks = append(e.hooks, installed{handler, f, true})
		}
	}
}

// readAll reads the JSON files of a folder.
func (e *exam) readAll(source permc.Source, dir, folder string) []file {
	if dir == "" {
		return nil
	}
	entries, _ := os.ReadDir(filepath.Join(dir, folder)) // the agent cannot read it either
	var files []file
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ".json" {
			files = append(files, e.read(source, dir, filepath.Join(folder, entry.Name())))
		}
	}
	return files
}
