package doctor

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/hook"
	"github.com/permc/permc/lang"
)

func (e *exam) examineGemini() {
	system := cmp.Or(os.Getenv("GEMINI_CLI_SYSTEM_SETTINGS_PATH"), filepath.Join(e.systemDir, "settings.json"))
	files := append([]file{e.read(permc.PolicySettings, filepath.Dir(system), filepath.Base(system))}, e.hookFiles()...)
	e.findHooks(files...)
	if len(e.hooks) == 0 {
		return
	}
	e.examineSwitch(files, false, "hooksConfig", "enabled")
	for _, h := range e.hooks {
		name := cmp.Or(hook.Member(h.Value, "name").Text, hook.Member(h.Value, "command").Text)
		isName := func(item *lang.Value) bool { return item.Text == name }
		for _, f := range files {
			if slices.ContainsFunc(f.get("hooksConfig", "disabled").Items, isName) {
				e.fault("hooksConfig.disabled in "+f.name()+" turns the hook off", "take the hook out of that list")
			}
		}
	}
	if e.geminiDistrusts(files) {
		e.fault("Gemini CLI is told not to trust this folder, and runs no hooks in such a one, not even the user's",
			"start gemini here, type /permissions, and trust the folder")
	}
}

// geminiDistrusts reports whether the user has refused trust. Where they have not been asked yet, Gemini
// asks before it starts, or does not start.
func (e *exam) geminiDistrusts(files []file) bool {
	key := []string{"security", "folderTrust", "enabled"}
	if os.Getenv("GEMINI_CLI_TRUST_WORKSPACE") == "true" || deciding(files, key...).get(key...).Text == "false" {
		return false
	}
	record := e.read(permc.UserSettings, e.userDir, "trustedFolders.json")
	var longest, level string
	for _, member := range record.get().Members {
		dir := member.Key
		if member.Value.Text == "TRUST_PARENT" {
			dir = filepath.Dir(dir)
		}
		if e.holds(dir) && len(member.Key) > len(longest) {
			longest, level = member.Key, member.Value.Text
		}
	}
	return level == "DO_NOT_TRUST"
}
