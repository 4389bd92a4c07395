package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/shell"

	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

type hookGroupJSON struct {
	Matcher string            `json:"matcher"`
	Hooks   []hookHandlerJSON `json:"hooks"`
}

type hookHandlerJSON struct {
	Type    string `json:"type"`
	Command string `json:"command"`
}

// setHookInFile leaves a settings file with one hook of ours for each of the events, and none for others.
func setHookInFile(path, line string, events []string) (changed bool, err error) {
	err = settings.Modify(path, func(old []byte) ([]byte, error) {
		data := old
		for _, event := range []string{preToolUse, permissionRequest} {
			want := ""
			if slices.Contains(events, event) {
				want = line
			}
			if data, err = setHook(path, data, event, want); err != nil {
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
		if data, err = settings.ApplyEdits(data, edits); err != nil {
			return nil, err
		}
	}
}

// nextHookEdit is a step towards an event whose only hook of ours runs the line, for every
// tool. For the empty line it is a step towards none.
func nextHookEdit(document *lang.Document, event, line string) ([]settings.Edit, error) {
	kept := false
	for g, group := range itemsOf(document.Root.Get("hooks").Get(event)) {
		matcher := textOf(group.Get("matcher"))
		for h, handler := range itemsOf(group.Get("hooks")) {
			switch {
			case !runsOurHook(handler):
			case line == "" || kept || matcher != "" && matcher != "*" || handler.Get("args") != nil:
				return removeHandler(document, event, g, h)
			case textOf(handler.Get("command")) != line:
				return settings.EditorOf(document).Replace(handler.Get("command"), line)
			default:
				kept = true
			}
		}
	}
	if kept || line == "" {
		return nil, nil
	}
	return settings.EditorOf(document).Append([]string{"hooks", event}, hookGroupJSON{"*", []hookHandlerJSON{{"command", line}}})
}

// removeHandler takes with it whatever holds nothing else.
func removeHandler(document *lang.Document, event string, group, handler int) ([]settings.Edit, error) {
	events := document.Root.Get("hooks")
	groups := events.Get(event)
	switch handlers := groups.Items[group].Get("hooks"); {
	case len(handlers.Items) > 1:
		return settings.EditorOf(document).RemoveItems(handlers, handler)
	case len(groups.Items) > 1:
		return settings.EditorOf(document).RemoveItems(groups, group)
	case len(events.Members) > 1:
		return settings.EditorOf(document).Delete([]string{"hooks", event})
	}
	return settings.EditorOf(document).Delete([]string{"hooks"})
}

// runsOurHook reports whether a handler is `permc hook` alone, and not a script of the user's around it.
func runsOurHook(handler *lang.Value) bool {
	words := []string{textOf(handler.Get("command"))}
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

func itemsOf(value *lang.Value) []*lang.Value {
	if value == nil {
		return nil
	}
	return value.Items
}

func textOf(value *lang.Value) string {
	if value == nil {
		return ""
	}
	return value.Text
}
