package session_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

func TestSessionKeepsAFileThatIsBeingSaved(t *testing.T) {
	const userFile = ".claude/settings.json"
	for name, test := range map[string]struct {
		spoil       func(h *testkit.Home)
		reloadFails bool
	}{
		"emptied": {func(h *testkit.Home) { h.Write(userFile, "") }, true},
		"cut off": {func(h *testkit.Home) { h.Write(userFile, `{"permissions":{}`) }, true},
		"removed": {func(h *testkit.Home) { h.Must(os.Remove(filepath.Join(h.Options.Home, userFile))) }, false},
	} {
		for _, profile := range []permc.Profile{permc.Guard, permc.ClaudeCode} {
			t.Run(name+"/"+string(profile), func(t *testing.T) {
				t.Parallel()
				h := testkit.NewHome(t, `"deny":["Bash(deploy)"]`)
				h.Options.Profile = profile
				s := h.Session(permc.SessionOptions{})
				test.spoil(h)

				h.Must(s.Apply(testkit.RuleUpdate(permc.AddRules, permc.LocalSettings, permc.Deny, "Bash(release)")))
				h.Expect(s, "release", "deny rule")
				h.Expect(s, "deploy", "deny rule")
				if !test.reloadFails {
					return
				}
				if s.Reload() == nil || s.Apply(testkit.RuleUpdate(permc.AddRules, permc.UserSettings, permc.Allow, "Bash(make)")) == nil {
					t.Error("the half-saved file was taken")
				}
				h.Expect(s, "deploy", "deny rule")
			})
		}
	}
}

func TestUpdateOfADeletedFile(t *testing.T) {
	const userFile = ".claude/settings.json"
	allowing := func(kind permc.UpdateKind, rule string) permc.Update {
		return testkit.RuleUpdate(kind, permc.UserSettings, permc.Allow, rule)
	}
	start := func(t *testing.T, permissions string) (*testkit.Home, *permc.Session) {
		h := testkit.NewHome(t, permissions)
		s := h.Session(permc.SessionOptions{})
		h.Must(os.Remove(filepath.Join(h.Options.Home, userFile)))
		return h, s
	}
	t.Run("its deny rules last until a reload", func(t *testing.T) {
		h, s := start(t, `"deny":["Bash(make deploy)"]`)
		h.Same(true, s.Apply(allowing(permc.AddRules, "Bash(make *)")) != nil)
		h.Expect(s, "make deploy", "deny rule")
		h.Same("", h.Read(userFile))
		h.Must(s.Reload())
		h.Must(s.Apply(allowing(permc.AddRules, "Bash(make *)")))
		h.Expect(s, "make deploy", "allow rule")
	})
	t.Run("its allow rules can be removed", func(t *testing.T) {
		h, s := start(t, `"allow":["Bash(make *)"]`)
		h.Must(s.Apply(allowing(permc.RemoveRules, "Bash(make *)")))
		h.Expect(s, "make", "deny no-rule")
	})
}
