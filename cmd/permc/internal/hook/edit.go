package hook

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// installedTimeout, in seconds, is above othersTimeout, so that permc answers before the agent gives up.
const installedTimeout = 60

// setHooks leaves a file with one hook of ours for each of the events, and none for the agent's others.
func setHooks(a *agent.Adapter, path string, data []byte, line string, events []string) (_ []byte, err error) {
	for _, event := range []string{a.Hooks.Before, a.Hooks.AtPrompt} {
		wanted := wantedHook{a, event, ""}
		if slices.Contains(events, event) {
			wanted.line = line
		}
		data, err = wanted.set(path, data)
		if err != nil {
			return nil, err
		}
	}
	return data, nil
}

// wantedHook is an event whose only hook of ours runs the line, for every tool. For the empty line it has none.
type wantedHook struct {
	agent       *agent.Adapter
	event, line string
}

// set makes one edit at a time, because each moves the text after it.
func (w *wantedHook) set(path string, data []byte) ([]byte, error) {
	for {
		document, err := lang.ParseSettings(path, data)
		if err != nil {
			return nil, err
		}
		edits, err := w.nextEdit(document)
		if err != nil || len(edits) == 0 {
			return data, err
		}
		data, err = settings.ApplyEdits(data, edits)
		if err != nil {
			return nil, err
		}
	}
}

func (w *wantedHook) nextEdit(document *lang.Document) ([]settings.Edit, error) {
	format, editor := &w.agent.Hooks, settings.EditorOf(document)
	if w.line != "" && format.Version != 0 && document.Root.Get("version") == nil {
		return editor.Set([]string{"version"}, format.Version)
	}
	kept := false
	for _, handler := range Handlers(format, document.Root, w.event, func(string) string { return "" }) {
		if w.line == "" || kept || !handler.CoversAllTools() || handler.Get("args") != nil {
			return w.remove(document, handler)
		}
		for _, field := range w.fields() {
			present := handler.Get(field.key)
			mayDiffer := field.key == format.Timeout || field.key == format.Label
			if present == nil || !mayDiffer && present.Text != field.value {
				inHandler := *document
				inHandler.Root = handler.Value
				return settings.EditorOf(&inHandler).Set([]string{field.key}, field.value)
			}
		}
		kept = true
	}
	switch {
	case kept || w.line == "":
		return nil, nil
	case format.Flat:
		return editor.Append([]string{"hooks", w.event}, w.fields())
	}
	return editor.Append([]string{"hooks", w.event}, fields{{"matcher", "*"}, {"hooks", []fields{w.fields()}}})
}

// remove takes with a handler whatever holds nothing else.
func (w *wantedHook) remove(document *lang.Document, handler Handler) ([]settings.Edit, error) {
	editor, events := settings.EditorOf(document), document.Root.Get("hooks")
	groups := events.Get(w.event)
	handlers := groups
	if !w.agent.Hooks.Flat {
		handlers = groups.Items[handler.Group].Get("hooks")
	}
	switch {
	case len(handlers.Items) > 1:
		return editor.RemoveItems(handlers, handler.Index)
	case len(groups.Items) > 1:
		return editor.RemoveItems(groups, handler.Group)
	case len(events.Members) > 1:
		return editor.Delete([]string{"hooks", w.event})
	}
	return editor.Delete([]string{"hooks"})
}

// fields returns those that the handler must have, in the order in which they are written.
func (w *wantedHook) fields() fields {
	format, line := &w.agent.Hooks, w.line
	if runtime.GOOS != "windows" {
		line += format.Suffix
	}
	wanted := fields{{"type", "command"}, {format.Command, line}}
	if format.Label != "" {
		wanted = append(wanted, field{format.Label, "permc"})
	}
	if w.agent != agent.Claude { // its default is long enough
		wanted = append(wanted, field{format.Timeout, installedTimeout * format.Second})
	}
	if w.event == format.Before { // a failure at a prompt leaves the prompt
		for _, key := range slices.Sorted(maps.Keys(format.Blocking)) {
			wanted = append(wanted, field{key, format.Blocking[key]})
		}
	}
	return wanted
}

type field struct {
	key   string
	value any
}

// fields are a JSON object that keeps its order.
type fields []field

func (f fields) MarshalJSON() ([]byte, error) {
	members := make([]string, len(f))
	for i, field := range f {
		value, err := display.WholeJSON(field.value)
		if err != nil {
			return nil, err
		}
		members[i] = fmt.Sprintf("%q:%s", field.key, value)
	}
	return []byte("{" + strings.Join(members, ",") + "}"), nil
}
