package doctor

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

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
	var err error
	f.root, err = parseFile(f.path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		e.fault(err.Error(), "correct %s, which %s reads", f.name(), e.agent.Title)
	}
	return f
}

func parseFile(path string) (*lang.Value, error) {
	data, err := settings.ReadAtMost(path, lang.MaxSettingsSize)
	if err != nil {
		return nil, err
	}
	if filepath.Ext(path) == ".toml" {
		var table map[string]any
		if err := toml.Unmarshal([]byte(strings.TrimPrefix(string(data), "\ufeff")), &table); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		data, err = json.Marshal(table)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	document, err := lang.ParseSettings(path, data)
	if err != nil {
		return nil, err
	}
	return document.Root, nil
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
