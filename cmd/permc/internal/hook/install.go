package hook

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"mvdan.cc/sh/v3/shell"
	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// Installation is the hook as a settings file should have it.
type Installation struct {
	Approve   bool
	Log       string
	AtPrompts bool     // also run when the host is about to prompt
	Passed    []string // further flags, as written
}

// Install adds the hook to the settings file of a source, or updates it there.
func (i *Installation) Install(flags *input.Flags, out *report.Printer, source permc.Source) error {
	path, err := settingsFile(flags, source)
	if err != nil {
		return err
	}
	line, err := i.commandLine(out, source)
	if err != nil {
		return err
	}
	lines := map[string]string{preToolUse: line}
	if i.AtPrompts {
		lines[permissionRequest] = line
	}
	_, statErr := os.Lstat(path)
	changed, err := setHooks(path, lines)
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

// Uninstall takes the hook out of the settings file of a source.
func Uninstall(flags *input.Flags, out *report.Printer, source permc.Source) error {
	path, err := settingsFile(flags, source)
	if err != nil {
		return err
	}
	changed, err := setHooks(path, nil)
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

func settingsFile(flags *input.Flags, source permc.Source) (string, error) {
	if err := flags.Complete(); err != nil {
		return "", err
	}
	return flags.Places.Destination(program.Source(source))
}

func (i *Installation) commandLine(out *report.Printer, source permc.Source) (string, error) {
	self, err := programName(out, source)
	if err != nil {
		return "", err
	}
	words := []string{self, "hook"}
	if i.Approve {
		words = append(words, "--approve")
	}
	if i.Log != "" {
		path, err := filepath.Abs(i.Log) // the hook's directory follows the agent
		if err != nil {
			return "", err
		}
		words = append(words, "--log", path)
	}
	words = append(words, i.Passed...)
	for at, word := range words {
		words[at], err = syntax.Quote(word, syntax.LangPOSIX)
		if err != nil {
			return "", fmt.Errorf("%q: %w", word, err)
		}
	}
	return strings.Join(words, " "), nil
}

// programName names this program for a settings file. A full path holds whatever the host's
// PATH is, but means nothing to the others who share a project's file.
func programName(out *report.Printer, source permc.Source) (string, error) {
	found, lookErr := exec.LookPath("permc")
	if source == permc.ProjectSettings {
		if lookErr != nil {
			out.Warn("permc is not on PATH, and Claude Code goes on without a hook that it cannot find")
		}
		return "permc", nil
	}
	self, err := os.Executable()
	// A package manager's link outlives an upgrade, and its target does not.
	if lookErr == nil && settings.SameFile(found, self) {
		self = found
	}
	return filepath.ToSlash(self), err
}

// setHooks leaves a settings file with one hook of ours for each event that has a line, and none for others.
func setHooks(path string, lines map[string]string) (changed bool, err error) {
	err = settings.Modify(path, func(old []byte) ([]byte, error) {
		data := old
		for _, event := range []string{preToolUse, permissionRequest} {
			data, err = setHook(path, data, event, lines[event])
			if err != nil {
				return nil, err
			}
		}
		changed = !bytes.Equal(old, data)
		return data, nil
	})
	return changed, err
}

// setHook makes one edit at a time, because each moves the text after it.
func setHook(path string, data []byte, event, line string) ([]byte, error) {
	for {
		document, err := lang.ParseSettings(path, data)
		if err != nil {
			return nil, err
		}
		edits, err := nextHookEdit(document, event, line)
		if err != nil || len(edits) == 0 {
			return data, err
		}
		data, err = settings.ApplyEdits(data, edits)
		if err != nil {
			return nil, err
		}
	}
}

// nextHookEdit is a step towards an event whose only hook of ours runs the line, for every
// tool. For the empty line it is a step towards none.
func nextHookEdit(document *lang.Document, event, line string) ([]settings.Edit, error) {
	editor, kept := settings.EditorOf(document), false
	for g, group := range member(document.Root.Get("hooks"), event).Items {
		matcher := member(group, "matcher").Text
		coversAllTools := matcher == "" || matcher == "*"
		for h, handler := range member(group, "hooks").Items {
			switch {
			case !runsOurHook(handler):
			case line == "" || kept || !coversAllTools || handler.Get("args") != nil:
				return removeHandler(document, event, g, h)
			case member(handler, "command").Text != line:
				return editor.Replace(handler.Get("command"), line)
			default:
				kept = true
			}
		}
	}
	if kept || line == "" {
		return nil, nil
	}
	return editor.Append([]string{"hooks", event}, groupJSON{"*", []handlerJSON{{"command", line}}})
}

type groupJSON struct {
	Matcher string        `json:"matcher"`
	Hooks   []handlerJSON `json:"hooks"`
}

type handlerJSON struct {
	Type    string `json:"type"`
	Command string `json:"command"`
}

// removeHandler takes with it whatever holds nothing else.
func removeHandler(document *lang.Document, event string, group, handler int) ([]settings.Edit, error) {
	editor, events := settings.EditorOf(document), document.Root.Get("hooks")
	groups := events.Get(event)
	handlers := groups.Items[group].Get("hooks")
	switch {
	case len(handlers.Items) > 1:
		return editor.RemoveItems(handlers, handler)
	case len(groups.Items) > 1:
		return editor.RemoveItems(groups, group)
	case len(events.Members) > 1:
		return editor.Delete([]string{"hooks", event})
	}
	return editor.Delete([]string{"hooks"})
}

// runsOurHook reports whether a handler is `permc hook` alone, and not a script of the user's around it.
func runsOurHook(handler *lang.Value) bool {
	words := []string{member(handler, "command").Text}
	if args := handler.Get("args"); args != nil {
		for _, arg := range args.Items {
			words = append(words, arg.Text)
		}
	} else {
		words, _ = shell.Fields(words[0], func(string) string { return "" }) // only a simple command has fields
	}
	if len(words) < 2 || words[1] != "hook" {
		return false
	}
	self, _ := os.Executable() // it may have another name
	name := filepath.Base(words[0])
	return strings.TrimSuffix(name, ".exe") == "permc" || name == filepath.Base(self)
}

// member returns an object's value for a key, or an empty value if it has none.
func member(object *lang.Value, key string) *lang.Value {
	return cmp.Or(object.Get(key), &lang.Value{})
}
