package hook

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// Installation is the hook as an agent's file should have it.
type Installation struct {
	Agent     *agent.Adapter
	Approve   bool
	Log       string
	LogOnly   bool
	AtPrompts bool     // also run when the agent is about to prompt
	Passed    []string // further flags, as written
}

// Install adds the hook to the agent's file for a source, or updates it there.
func (i *Installation) Install(flags *input.Flags, out *report.Printer, source permc.Source) error {
	path, err := completeFile(i.Agent, flags, source)
	if err != nil {
		return err
	}
	events, err := i.events(out)
	if err != nil {
		return err
	}
	words, err := i.words(source)
	if err != nil {
		return err
	}
	line, err := commandLine(words)
	if err != nil {
		return err
	}
	_, statErr := os.Lstat(path)
	changed, err := rewrite(path, func(data []byte) ([]byte, error) {
		if i.Agent.Hooks.Plugin != "" {
			return setPlugin(i.Agent, path, data, words, i.LogOnly)
		}
		return setHooks(wantedHook{agent: i.Agent, line: line, logsOnly: i.LogOnly}, path, data, events)
	})
	switch {
	case err != nil:
		return err
	case !changed:
		out.Linef("already installed in %s: %s", report.ShortPath(path), line)
		return nil
	}
	if source == permc.LocalSettings && statErr != nil {
		if err := settings.KeepOutOfGit(path); err != nil {
			out.Warn("git may not ignore %s: %v", report.ShortPath(path), err)
		}
	}
	out.Linef("installed in %s: %s", report.ShortPath(path), line)
	return nil
}

// events returns those that the hook must run at.
func (i *Installation) events(out *report.Printer) ([]string, error) {
	hooks := &i.Agent.Hooks
	switch {
	case hooks.AtPrompt == "" && i.AtPrompts:
		return nil, fmt.Errorf("--permission-request: permc has no safe answer to the prompts of %s", i.Agent.Title)
	case hooks.AtPrompt == "" && i.Approve:
		out.Warn("--approve is left out: %s has no safe way for a hook to spare a prompt", i.Agent.Title)
	case i.AtPrompts, i.Approve && i.Agent != agent.Claude: // only Claude Code takes an allow before that
		return []string{hooks.Before, hooks.AtPrompt}, nil
	}
	return []string{hooks.Before}, nil
}

// Uninstall takes the hook out of an agent's file for a source.
func Uninstall(a *agent.Adapter, flags *input.Flags, out *report.Printer, source permc.Source) error {
	path, err := completeFile(a, flags, source)
	if err != nil {
		return err
	}
	changed, err := remove(a, path)
	switch {
	case err != nil:
		return err
	case changed:
		out.Linef("removed from %s", report.ShortPath(path))
	default:
		out.Linef("not installed in %s", report.ShortPath(path))
	}
	return nil
}

// remove also deletes a file that bears permc's name, if it holds nothing else.
func remove(a *agent.Adapter, path string) (changed bool, err error) {
	if a.Hooks.Plugin != "" {
		return removePlugin(a, path)
	}
	isLeftEmpty := false
	changed, err = rewrite(path, func(data []byte) ([]byte, error) {
		data, err := setHooks(wantedHook{agent: a}, path, data, nil)
		isLeftEmpty = string(bytes.Join(bytes.Fields(data), nil)) == fmt.Sprintf(`{"version":%d}`, a.Hooks.Version)
		return data, err
	})
	if err == nil && changed && isLeftEmpty && filepath.Base(path) == "permc.json" {
		err = os.Remove(path)
	}
	return changed, err
}

func rewrite(path string, change func([]byte) ([]byte, error)) (changed bool, err error) {
	err = settings.Modify(path, func(old []byte) ([]byte, error) {
		data, err := change(old)
		changed = !bytes.Equal(old, data)
		return data, err
	})
	return changed, err
}

func completeFile(a *agent.Adapter, flags *input.Flags, source permc.Source) (string, error) {
	if err := flags.Complete(); err != nil {
		return "", err
	}
	return File(a, flags.Places, source)
}

// File returns the file that holds an agent's hooks for a source.
func File(a *agent.Adapter, places settings.Places, source permc.Source) (string, error) {
	switch {
	case a == agent.Claude:
		return places.Destination(program.Source(source))
	case source == permc.ProjectSettings:
		return filepath.Join(places.Project, a.Hooks.ProjectFile), nil
	case source != permc.UserSettings:
		return "", fmt.Errorf("%s has no local file for hooks: use user or project", a.Title)
	}
	dir := a.UserDir(ThisMachine())
	if dir == "" {
		return "", errors.New("there is no home directory for the user's hooks")
	}
	return filepath.Abs(filepath.Join(dir, a.Hooks.UserFile))
}

func (i *Installation) words(source permc.Source) ([]string, error) {
	self, err := programName(source)
	if err != nil {
		return nil, err
	}
	words := []string{self, "hook"}
	if i.Agent != agent.Claude {
		words = append(words, "--agent", i.Agent.Name)
	}
	if i.Approve && i.Agent.Hooks.AtPrompt != "" {
		words = append(words, "--approve")
	}
	if i.LogOnly && !slices.Contains(i.Passed, "--log-only") {
		words = append(words, "--log-only")
	}
	if i.Log != "" {
		path, err := filepath.Abs(i.Log) // the hook's directory follows the agent
		if err != nil {
			return nil, err
		}
		words = append(words, "--log", path)
	}
	return append(words, i.Passed...), nil
}

// programName names this program for a settings file. A full path holds whatever the agent's
// PATH is, but means nothing to the others who share a project's file.
func programName(source permc.Source) (string, error) {
	if source == permc.ProjectSettings {
		return "permc", nil
	}
	found, lookErr := exec.LookPath("permc")
	self, err := os.Executable()
	// A package manager's link outlives an upgrade, and its target does not.
	if lookErr == nil && settings.SameFile(found, self) {
		self = found
	}
	return filepath.ToSlash(self), err
}
