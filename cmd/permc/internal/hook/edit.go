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

// logOnlySuffix ends the POSIX command line of a hook that only logs. The call then runs even if permc is
// missing, is killed, or is a release that takes --log-only for a fault.
const logOnlySuffix = " >/dev/null || true"

// setHooks leaves a file with the hook for each of the events, and none of ours for the agent's others.
func setHooks(hook wantedHook, path string, data []byte, events []string) (_ []byte, err error) {
	for _, event := range []string{hook.agent.Hooks.Before, hook.agent.Hooks.AtPrompt} {
		wanted := hook
		wanted.event = event
		if !slices.Contains(events, event) {
			wanted.line = ""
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
	logsOnly    bool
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
		edits, err := w.update(document, handler)
		if err != nil || len(edits) > 0 {
			return edits, err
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

// update returns the edits for the first field of a handler that is not as wanted.
func (w *wantedHook) update(document *lang.Document, handler Handler) ([]settings.Edit, error) {
	inHandler := *document
	inHandler.Root = handler.Value
	format, editor := &w.agent.Hooks, settings.EditorOf(&inHandler)
	for _, field := range w.fields() {
		present := handler.Get(field.key)
		mayDiffer := field.key == format.Timeout || field.key == format.Label
		if present == nil || !mayDiffer && present.Text != field.value {
			return editor.Set([]string{field.key}, field.value)
		}
	}
	for key := range format.Blocking {
		if w.logsOnly && handler.Get(key) != nil {
			return editor.Delete([]string{key})
		}
	}
	return nil, nil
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
	switch {
	case runtime.GOOS == "windows":
	case w.logsOnly:
		line += logOnlySuffix
	default:
		line += format.Suffix
	}
	wanted := fields{{"type", "command"}, {format.Command, line}}
	if format.Label != "" {
		wanted = append(wanted, field{format.Label, "permc"})
	}
	if w.agent != agent.Claude { // its default is long enough
		wanted = append(wanted, field{format.Timeout, installedTimeout * format.Second})
	}
	if w.event == format.Before && !w.logsOnly { // a failure at a prompt leaves the prompt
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
