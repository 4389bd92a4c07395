package hook

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/settings"
)

// PluginHandler returns the hook that a plugin runs, or false if the text is not as permc writes it.
func PluginHandler(a *agent.Adapter, data []byte) (Handler, bool) {
	for _, template := range []string{a.Hooks.Plugin, a.Hooks.LogOnlyPlugin} {
		head, tail, _ := strings.Cut(template, "%s")
		list, hasHead := strings.CutPrefix(plainText(data), head)
		list, hasTail := strings.CutSuffix(list, tail)
		var words []string
		if hasHead && hasTail && json.Unmarshal([]byte(list), &words) == nil && isOurCommand(words) {
			return Handler{Words: words, IsIgnored: template == a.Hooks.LogOnlyPlugin}, true
		}
	}
	return Handler{}, false
}

func plainText(data []byte) string { return (&settings.File{Data: data}).PlainText() }

// checkOurs refuses a file that lacks the plugin's first line, which says who wrote it.
func checkOurs(a *agent.Adapter, path string, data []byte) error {
	first, _, _ := strings.Cut(a.Hooks.Plugin, "\n")
	if len(data) > 0 && !strings.HasPrefix(plainText(data), first) {
		return fmt.Errorf("%s was not written by permc: move it away first", path)
	}
	return nil
}

func setPlugin(a *agent.Adapter, path string, old []byte, words []string, logsOnly bool) ([]byte, error) {
	if err := checkOurs(a, path, old); err != nil {
		return nil, err
	}
	list, err := display.WholeJSON(words)
	if err != nil {
		return nil, err
	}
	template := a.Hooks.Plugin
	if logsOnly {
		template = a.Hooks.LogOnlyPlugin
	}
	text := fmt.Sprintf(template, bytes.TrimSpace(list))
	if text == plainText(old) {
		return old, nil
	}
	return []byte(text), nil
}

func removePlugin(a *agent.Adapter, path string) (changed bool, err error) {
	data, err := settings.ReadAtMost(path, 1<<20)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	if err := checkOurs(a, path, data); err != nil {
		return false, err
	}
	return true, os.Remove(path)
}
