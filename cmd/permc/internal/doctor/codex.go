package doctor

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/hook"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

const grantCodexTrust = "start codex, type /hooks, and trust permc's hook"

func (e *exam) examineCodex() {
	requirements := e.read(permc.PolicySettings, e.systemDir, "requirements.toml")
	user := e.read(permc.UserSettings, e.userDir, "config.toml")
	configs := distinct(
		requirements, e.read(permc.ProjectSettings, e.places.Project, ".codex/config.toml"),
		user, e.read(permc.PolicySettings, e.systemDir, "config.toml"),
	)
	e.findHooks(append(e.hookFiles(), e.read(permc.PolicySettings, e.systemDir, "hooks.json"))...)
	e.findHooks(configs...)
	if len(e.hooks) == 0 {
		return
	}
	for _, key := range []string{"hooks", "codex_hooks"} {
		e.examineSwitch(configs, false, "features", key)
	}
	for i := range e.hooks {
		switch h := &e.hooks[i]; {
		case h.file.source == permc.PolicySettings: // it needs no trust
		case requirements.get("allow_managed_hooks_only").Text == "true":
			e.fault("allow_managed_hooks_only in "+requirements.name()+" turns the hook off",
				"ask an administrator to add the hook to those in %s", e.systemDir)
		default:
			e.examineCodexTrust(h, &user)
		}
	}
}

// examineCodexTrust only reads the record. Writing it would defeat the review that it stands for.
func (e *exam) examineCodexTrust(h *installed, user *file) {
	trusts := func(dir string) bool { return user.get("projects", dir, "trust_level").Text == "trusted" }
	dirs := []string{e.places.Project, settings.TrustRoot(e.places.Project)}
	if h.file.isProjects() && !slices.ContainsFunc(dirs, trusts) {
		e.fault("Codex does not trust the project, so it skips "+h.file.name(),
			"start codex here, and trust the folder")
	}
	state := &lang.Value{}
	place := fmt.Sprintf(":pre_tool_use:%d:%d", h.Group, h.Index)
	for _, member := range user.get("hooks", "state").Members {
		path, ok := strings.CutSuffix(member.Key, place)
		if ok && settings.SameFile(path, h.file.path) {
			state = member.Value
		}
	}
	switch recorded := hook.Member(state, "trusted_hash").Text; {
	case recorded == "":
		e.fault("Codex silently skips the hook in "+h.file.name()+" until you trust it", grantCodexTrust)
	case recorded != codexHash(h):
		e.fault("the hook in "+h.file.name()+" has changed since you trusted it, so Codex skips it", grantCodexTrust)
	case hook.Member(state, "enabled").Text == "false":
		e.fault("the hook in "+h.file.name()+" is turned off in "+user.name(),
			"start codex, type /hooks, and turn it on")
	}
}

// codexHash is that of the hook with its defaults filled in, as compact JSON with sorted keys.
func codexHash(h *installed) string {
	hashed := []string{"type", "command", "timeout", "async", "onFailure", "statusMessage"}
	handler := map[string]any{"async": false, "timeout": 600}
	for _, member := range h.Members {
		switch value := member.Value; {
		case !slices.Contains(hashed, member.Key):
		case value.Kind == lang.String:
			handler[member.Key] = value.Text
		case value.Kind == lang.Number || value.Kind == lang.Bool:
			handler[member.Key] = json.RawMessage(value.Text)
		}
	}
	group := map[string]any{"event_name": "pre_tool_use", "hooks": []any{handler}}
	if h.Matcher != "" {
		group["matcher"] = h.Matcher
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(group) // these values have all been parsed
	return fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(strings.TrimSpace(text.String()))))
}
