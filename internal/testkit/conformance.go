// Package testkit is for tests only. It reads the cases in testdata/conformance, lays out temporary
// homes, and writes policies in brief.
package testkit

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/permc/permc"
)

// Setup is the settings, flags and files of a case.
type Setup struct {
	Mode permc.Mode
	// Settings holds, by source, an object or a string with the file's exact text.
	Settings                               map[string]json.RawMessage
	AllowedTools, DisallowedTools, AddDirs []string
	Untrusted                              bool
	// Files maps paths to contents. "dir/" is a directory, and "-> x" a symlink.
	Files map[string]string
}

// Case is a call with its right verdicts.
type Case struct {
	ID, Topic string
	Setup
	Tool  string
	Input json.RawMessage
	// Host is what Claude Code decided. Guard or Want, if given, lists what guard may decide.
	Host        string
	Guard, Want []string
	// HostReason is the client's own word for the cause, if it was recorded.
	HostReason string `json:"host_reason"`
}

// ReadAs reads a JSON Lines file.
func ReadAs[T any](t testing.TB, file string) []T {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var cases []T
	for line := range bytes.Lines(data) {
		var c T
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		cases = append(cases, c)
	}
	return cases
}

// Read reads a file of calls.
func Read(t testing.TB, file string) []Case { return ReadAs[Case](t, file) }

// BySetup groups the cases that share a setup.
func BySetup(cases []Case) map[string][]Case {
	groups := map[string][]Case{}
	for _, c := range cases {
		key, _ := json.Marshal(c.Setup)
		groups[string(key)] = append(groups[string(key)], c)
	}
	return groups
}

// Fixture is a temporary home, with a project in it, and a directory outside both.
type Fixture struct {
	Home, Project, Outside string
	setup                  Setup
}

var settingsFiles = map[string]string{
	"user": "@HOME@/.claude/settings.json", "project": "@PROJECT@/.claude/settings.json",
	"local": "@PROJECT@/.claude/settings.local.json", "managed": "@OUTSIDE@/../managed/managed-settings.json",
	"flag": "@OUTSIDE@/flag/settings.json",
}

// NewFixture lays out a setup.
func NewFixture(t testing.TB, setup Setup) *Fixture {
	t.Helper()
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	f := &Fixture{root + "/home/dev", root + "/home/dev/app", root + "/srv/outside", setup}
	for _, path := range []string{"@PROJECT@/.git/", "@HOME@/.claude/", "@OUTSIDE@/", settingsFiles["managed"]} {
		f.create(t, path, "{}")
	}
	for path, content := range setup.Files {
		f.create(t, path, content)
	}
	for source, value := range setup.Settings {
		text := string(value)
		_ = json.Unmarshal(value, &text) // only a string changes it
		f.create(t, settingsFiles[source], text)
	}
	// Load would wait for a save in a folder that has only just changed.
	for _, path := range settingsFiles {
		_ = os.Chtimes(filepath.Dir(f.Expand(path)), time.Time{}, time.Now().Add(-time.Minute)) // it may not exist
	}
	return f
}

func (f *Fixture) create(t testing.TB, path, content string) {
	path, content = f.Expand(path), f.Expand(content)
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if target, isLink := strings.CutPrefix(content, "-> "); err == nil && isLink {
		err = os.Symlink(target, path)
	} else if err == nil && !strings.HasSuffix(path, "/") {
		err = os.WriteFile(path, []byte(content), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// Expand replaces @HOME@, @PROJECT@ and @OUTSIDE@.
func (f *Fixture) Expand(text string) string {
	return strings.NewReplacer("@HOME@", f.Home, "@PROJECT@", f.Project, "@OUTSIDE@", f.Outside).Replace(text)
}

// Call returns a case's call. In the cases on the sandbox, the client had one.
func (f *Fixture) Call(t testing.TB, c Case) permc.Call {
	t.Helper()
	call := permc.Call{Tool: c.Tool, Sandboxed: strings.HasPrefix(c.Topic, "sandbox")}
	if err := json.Unmarshal([]byte(f.Expand(string(c.Input))), &call.Input); err != nil {
		t.Fatal(err)
	}
	return call
}

// Options returns the options that load the fixture's settings, and none of the machine's.
func (f *Fixture) Options(profile permc.Profile) permc.Options {
	expandAll := func(texts []string) (expanded []string) {
		for _, text := range texts {
			expanded = append(expanded, f.Expand(text))
		}
		return expanded
	}
	options := permc.Options{
		Profile: profile, Home: f.Home, Project: f.Project, Mode: f.setup.Mode, Trusted: !f.setup.Untrusted,
		AllowedTools: expandAll(f.setup.AllowedTools), DisallowedTools: expandAll(f.setup.DisallowedTools),
		AddDirs: expandAll(f.setup.AddDirs), ManagedSettingsFile: filepath.Clean(f.Expand(settingsFiles["managed"])),
	}
	if f.setup.Settings["flag"] != nil {
		options.SettingsFile = f.Expand(settingsFiles["flag"])
	}
	return options
}
