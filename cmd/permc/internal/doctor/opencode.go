package doctor

import (
	"errors"
	"io/fs"
	"os"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/hook"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

func (e *exam) examineOpencode() {
	for _, source := range []permc.Source{permc.ProjectSettings, permc.UserSettings} {
		path, err := hook.File(e.agent, e.places, source)
		if err != nil { // there is no home directory
			continue
		}
		f := file{path: path, source: source}
		data, err := settings.ReadAtMost(path, lang.MaxSettingsSize)
		handler, isOurs := hook.PluginHandler(e.agent, data)
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case !isOurs:
			e.fault(f.name()+" is not as permc writes it, and opencode silently skips a broken plugin",
				"delete it, and %s", e.reinstall(&f))
		default:
			e.hooks = append(e.hooks, installed{Handler: handler, file: f})
		}
	}
	pure := os.Getenv("OPENCODE_PURE")
	if len(e.hooks) > 0 && (pure == "1" || pure == "true") {
		e.fault("OPENCODE_PURE turns every plugin off", "unset that variable")
	}
}
