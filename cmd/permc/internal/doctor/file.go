package doctor

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/hook"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// file is one of an agent's files. Its root is nil if it is missing, empty or unreadable.
type file struct {
	path   string
	source permc.Source
	root   *lang.Value
	// flaw is what permc tolerates in the file, but for which the agent skips it.
	flaw string
}

func (f *file) get(keys ...string) *lang.Value { return hook.Member(f.root, keys...) }

func (f *file) name() string { return report.ShortPath(f.path) }

func (f *file) isProjects() bool {
	return f.source == permc.ProjectSettings || f.source == permc.LocalSettings
}

// read parses a file of JSON or TOML, in a directory that may be unknown.
func (e *exam) read(source permc.Source, dir, name string) file {
	f := file{path: filepath.Join(dir, name), source: source}
	if dir == "" {
		return f
	}
	document, err := parseFile(f.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		e.fault(err.Error(), "correct %s, which %s reads", f.name(), e.agent.Title)
	default:
		f.root = document.Root
		if e.agent.Hooks.Strict && isOfHooksAlone(f.path) {
			f.flaw = looseness(document)
		}
	}
	return f
}

func isOfHooksAlone(path string) bool {
	return filepath.Base(path) == "hooks.json" || filepath.Base(filepath.Dir(path)) == "hooks"
}

// looseness says how a document departs from strict JSON, if it does.
func looseness(document *lang.Document) string {
	switch {
	case bytes.HasPrefix(document.Data, []byte("\ufeff")):
		return "it starts with a byte order mark"
	case len(document.Extras) == 0:
		return ""
	}
	first := document.Extras[0]
	return fmt.Sprintf("on line %d, %s", first.Pos.Line, settings.Looseness(first))
}

func parseFile(path string) (*lang.Document, error) {
	data, err := settings.ReadAtMost(path, lang.MaxSettingsSize)
	if err != nil {
		return nil, err
	}
	if filepath.Ext(path) == ".toml" {
		data, err = jsonOfTOML(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	return lang.ParseSettings(path, data)
}

func jsonOfTOML(data []byte) ([]byte, error) {
	if !utf8.Valid(data) {
		return nil, errors.New("the file is not UTF-8: save it as UTF-8")
	}
	var table map[string]any
	err := toml.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &table)
	if syntax, hasPlace := errors.AsType[*toml.DecodeError](err); hasPlace {
		line, _ := syntax.Position()
		return nil, fmt.Errorf("%w, on line %d", err, line)
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(table)
}

// hookFiles reads the files that permc installs to: the project's, then the user's.
func (e *exam) hookFiles() []file {
	return distinct(
		e.read(permc.ProjectSettings, e.places.Project, e.agent.Hooks.ProjectFile),
		e.read(permc.UserSettings, e.userDir, e.agent.Hooks.UserFile),
	)
}

// distinct keeps the last of the files with one path. In the home directory, the project's file is the user's.
func distinct(files ...file) []file {
	var kept []file
	for i, f := range files {
		if !slices.ContainsFunc(files[i+1:], func(later file) bool { return later.path == f.path }) {
			kept = append(kept, f)
		}
	}
	return kept
}

// deciding returns the first of the files that has a key, or an empty one.
func deciding(files []file, keys ...string) *file {
	at := slices.IndexFunc(files, func(f file) bool { return f.get(keys...).Kind != lang.Null })
	if at < 0 {
		return &file{}
	}
	return &files[at]
}
