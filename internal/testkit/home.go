package testkit

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/permc/permc"
	"github.com/permc/permc/internal/agent"
)

// Home is a temporary home with a trusted project in it.
type Home struct {
	*testing.T
	Options permc.Options
}

// NewHome lays out a home whose user settings have these members of "permissions".
func NewHome(t *testing.T, permissions string) *Home {
	dir := t.TempDir()
	h := &Home{t, permc.Options{
		Home: dir, Project: filepath.Join(dir, "project"), Trusted: true,
		ManagedSettingsFile: filepath.Join(dir, "managed.json"),
	}}
	h.Write("managed.json", "{}")
	h.Write("project/README", "")
	h.SetPermissions(permissions)
	return h
}

// Must ends the test on an error.
func (h *Home) Must(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

// Write writes a file below the home.
func (h *Home) Write(name, text string) {
	path := filepath.Join(h.Options.Home, name)
	h.Must(os.MkdirAll(filepath.Dir(path), 0o755))
	h.Must(os.WriteFile(path, []byte(text), 0o644))
}

// Read returns a file below the home, or "".
func (h *Home) Read(name string) string {
	data, _ := os.ReadFile(filepath.Join(h.Options.Home, name))
	return string(data)
}

// SetPermissions replaces the user's settings.
func (h *Home) SetPermissions(permissions string) {
	h.Write(".claude/settings.json", `{"permissions":{`+permissions+`}}`)
}

// Session loads the settings, and starts a session.
func (h *Home) Session(options permc.SessionOptions) *permc.Session {
	h.Helper()
	policy, err := permc.Load(h.Options)
	h.Must(err)
	session, err := permc.NewSession(policy, options)
	h.Must(err)
	return session
}

// Expect checks the verdict and the kind of reason of a Bash call, written as "deny rule".
func (h *Home) Expect(s *permc.Session, command, want string) permc.Decision {
	h.Helper()
	decision := s.Decide(h.Context(), permc.Call{Tool: "Bash", Argument: command})
	if got := fmt.Sprint(decision.Verdict, " ", decision.Reason.Kind); got != want {
		h.Errorf("%s in %s: got %s (%v), want %s", command, s.Mode(), got, decision.Reason, want)
	}
	return decision
}

// Same reports how two values differ.
func (h *Home) Same(want, got any) {
	h.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		h.Errorf("(-want +got):\n%s", diff)
	}
}

// RuleUpdate returns an update of rules.
func RuleUpdate(kind permc.UpdateKind, to permc.Source, behavior permc.Verdict, rules ...string) permc.Update {
	return permc.Update{Kind: kind, Destination: to, Behavior: behavior, Rules: rules}
}

// EnterProject gives the test a new home, and enters a new directory that holds the files.
func EnterProject(t *testing.T, files map[string]string) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv(agent.DirVariable, "")
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
