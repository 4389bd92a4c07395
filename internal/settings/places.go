// Package settings is all that permc does with a settings file as a file: find, read, decode, edit, save.
//
// Find reads Files from the Places where the host looks. Decode turns one into a Layer: what it says
// about permissions, and its Problems. It takes no side; what a problem leads to is the profile's
// choice, in the compiler. An Editor changes a file as text, so that every other byte stays, and Save
// makes Updates with it, under a lock and all at once.
package settings

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/program"
)

// Places says where to look.
type Places struct {
	Project, Home, ConfigDir string
	// SettingsDir takes the place of agent.Dir, unless it is empty. If absolute, it is the same for every project.
	SettingsDir string
	// RulesDir holds the user's rules files. It is empty if there is no home directory.
	RulesDir string
	// Managed is a file in place of the system's managed-settings.json.
	Managed string
	// Flag is a further file, or its JSON.
	Flag string
	OS   string
	// Only limits the user's, project and local files to these. Nil means all three.
	Only []program.Source
	// TakesEmptied takes a file that has only just been emptied for an empty one, as the host does.
	TakesEmptied bool
	// SkipsRulesFiles looks for no rules files and no specs.
	SkipsRulesFiles bool
	// Getenv gives the variables that move agents' directories. It is nil if those do not count.
	Getenv func(name string) string
}

// WithDefaults fills in what is empty from the environment. Its variables count only if Home is not given.
func (p Places) WithDefaults() (_ Places, err error) {
	if p.SettingsDir != "" {
		p.SettingsDir = filepath.Clean(p.SettingsDir)
		isBelow := filepath.IsLocal(p.SettingsDir) && p.SettingsDir != "." && p.SettingsDir[0] != '~'
		if !isBelow && !filepath.IsAbs(p.SettingsDir) {
			return p, fmt.Errorf("settings directory %q: use a name such as .acme, or an absolute path", p.SettingsDir)
		}
	}
	if p.Home == "" {
		p.Home, _ = os.UserHomeDir() // without a home, ~ is simply unknown
		p.Getenv = os.Getenv
		if p.SettingsDir == "" {
			p.ConfigDir = cmp.Or(p.ConfigDir, os.Getenv(agent.DirVariable))
		}
		if dir := os.Getenv("XDG_CONFIG_HOME"); filepath.IsAbs(dir) {
			p.RulesDir = cmp.Or(p.RulesDir, filepath.Join(dir, agent.UserRulesDir))
		}
	}
	if p.RulesDir == "" && p.Home != "" {
		p.RulesDir = p.usualRulesDir()
	}
	if p.ConfigDir == "" && p.Home != "" {
		p.ConfigDir = p.settingsIn(p.Home)
	}
	p.OS = cmp.Or(p.OS, runtime.GOOS)
	if p.OS != runtime.GOOS && p.Project != "" {
		return p, nil // another system's paths cannot be made absolute here
	}
	// These are read again on a reload, and protected, wherever the process and the project then are.
	names := []*string{&p.ConfigDir, &p.Managed}
	if !p.flagIsJSON() {
		names = append(names, &p.Flag)
	}
	for _, name := range names {
		if *name == "" {
			continue
		}
		*name, err = filepath.Abs(*name)
		if err != nil {
			return p, err
		}
	}
	p.Project, err = filepath.Abs(p.Project)
	return p, err
}

// settingsIn returns the directory of the settings that belong to a project, or to the home directory.
func (p Places) settingsIn(dir string) string {
	if filepath.IsAbs(p.SettingsDir) {
		return p.SettingsDir
	}
	return filepath.Join(dir, cmp.Or(p.SettingsDir, agent.Dir))
}

// OwnDirs returns where an embedder's settings for the project are read from, if it has a place of its own.
func (p Places) OwnDirs() []string {
	if p.SettingsDir == "" {
		return nil
	}
	return slices.Compact([]string{p.settingsIn(p.Project), p.settingsIn(p.localDir())})
}

func (p Places) usualRulesDir() string { return filepath.Join(p.Home, ".config", agent.UserRulesDir) }

// PolicyDirs returns where rules files and other agents' hooks are read from, here or under another environment.
func (p Places) PolicyDirs() []string {
	dirs := []string{filepath.Join(p.Project, agent.RulesDir), agent.ManagedRulesDir(p.OS)}
	if p.RulesDir != "" {
		dirs = append(dirs, p.RulesDir)
	}
	if p.Home != "" {
		dirs = append(dirs, p.usualRulesDir())
	}
	agents := agent.ConfigPaths(&agent.Machine{OS: p.OS, Home: p.Home, Getenv: p.Getenv}, p.Project)
	return append(slices.Compact(dirs), agents...)
}

func (p Places) managedFile() string {
	return cmp.Or(p.Managed, filepath.Join(agent.ManagedDir(p.OS), agent.ManagedFile))
}

func (p Places) dropInDir() string {
	return filepath.Join(filepath.Dir(p.managedFile()), agent.DropInDir)
}

func (p Places) flagIsJSON() bool { return strings.HasPrefix(strings.TrimSpace(p.Flag), "{") }

func (p Places) loads(source program.Source) bool {
	return p.Only == nil || slices.Contains(p.Only, source)
}

// localDir is where the local file is kept: the main checkout's root, if the user owns it.
func (p Places) localDir() string {
	root := MainCheckout(p.Project)
	if root == "" || root == p.Home || p.OS == "windows" {
		return p.Project
	}
	if slices.ContainsFunc([]string{root, filepath.Join(root, ".git"), p.settingsIn(root)}, ownedByAnother) {
		return p.Project
	}
	return root
}

// LocalFiles returns the local file, then the place of an older copy in the project, if that is another.
func (p Places) LocalFiles() []string {
	fileOf := func(dir string) string { return filepath.Join(p.settingsIn(dir), agent.LocalFile) }
	return slices.Compact([]string{fileOf(p.localDir()), fileOf(p.Project)})
}

// Destination returns the file that updates for a source are written to.
func (p Places) Destination(source program.Source) (string, error) {
	switch {
	case source == program.LocalSettings:
		return p.LocalFiles()[0], nil
	case source == program.ProjectSettings:
		return filepath.Join(p.settingsIn(p.Project), agent.SharedFile), nil
	case source != program.UserSettings:
		return "", fmt.Errorf("%s is read-only, or is kept in no file", source)
	case p.ConfigDir == "":
		return "", fmt.Errorf("there is no home directory for %s", source)
	}
	return filepath.Join(p.ConfigDir, agent.SharedFile), nil
}

// SourceOf returns the source that a file's absolute path implies, or else project settings.
func SourceOf(path string, p Places) program.Source {
	dir, name, managed := filepath.Dir(path), filepath.Base(path), agent.ManagedRulesDir(p.OS)
	switch {
	case dir == p.RulesDir || dir == filepath.Join(p.RulesDir, agent.SpecsDir):
		return program.UserSettings
	case dir == managed || dir == filepath.Join(managed, agent.SpecsDir):
		return program.PolicySettings
	case name == agent.LocalFile || HasExtension(name, agent.LocalRulesExtension):
		return program.LocalSettings
	case name == agent.ManagedFile || name == agent.RemoteFile || filepath.Base(dir) == agent.DropInDir:
		return program.PolicySettings
	case dir == p.ConfigDir:
		return program.UserSettings
	}
	return program.ProjectSettings
}
