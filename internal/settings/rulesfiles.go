package settings

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/lang"
)

// IsRules reports whether the file is a rules file, and not Claude Code's settings.
func (f *File) IsRules() bool { return HasExtension(f.Path, agent.RulesExtension) }

// IsSpec reports whether the file is a user's spec of a program.
func (f *File) IsSpec() bool { return HasExtension(f.Path, agent.SpecExtension) }

// IsJSON reports whether the file is Claude Code's settings.
func (f *File) IsJSON() bool { return !f.IsRules() && !f.IsSpec() }

// HasExtension ignores case, so that no deny is lost to a file system that does.
func HasExtension(name, extension string) bool {
	return strings.HasSuffix(strings.ToLower(name), extension)
}

// rulesFiles lists the rules files of each source, and the specs that lie beside them.
func (p Places) rulesFiles() ([]File, error) {
	projectDir := filepath.Join(p.Project, agent.RulesDir)
	type place struct {
		source program.Source
		dir    string
	}
	places := slices.Compact([]place{
		{program.PolicySettings, agent.ManagedRulesDir(p.OS)},
		{program.LocalSettings, filepath.Join(p.localDir(), agent.RulesDir)},
		{program.LocalSettings, projectDir},
		{program.ProjectSettings, projectDir},
		{program.UserSettings, p.RulesDir},
	})
	var files []File
	for _, place := range places {
		if place.dir == "" || place.source != program.PolicySettings && !p.loads(place.source) {
			continue
		}
		found, err := filesIn(place.dir, agent.RulesExtension, place.source)
		if err != nil {
			return nil, err
		}
		for _, file := range found {
			isLocal := HasExtension(file.Path, agent.LocalRulesExtension)
			if !place.source.InProject() || isLocal == (place.source == program.LocalSettings) {
				files = append(files, file)
			}
		}
		if place.source == program.LocalSettings {
			continue
		}
		specs, err := filesIn(filepath.Join(place.dir, agent.SpecsDir), agent.SpecExtension, place.source)
		if err != nil {
			return nil, err
		}
		files = append(files, specs...)
	}
	return files, nil
}

// filesIn lists the files of a directory that have an extension. It leaves out hidden ones, such as editors' locks.
// It takes in those that an editor has moved aside to save them, so a file that it lists may not exist.
func filesIn(dir, extension string, source program.Source) ([]File, error) {
	entries, err := os.ReadDir(dir)
	if isMissing(err) {
		return nil, brokenLink(dir)
	}
	if err == nil && changedWithin(dir, replaceTime) { // git deletes a file before it writes it anew
		time.Sleep(replaceTime)
		var later []os.DirEntry
		later, err = os.ReadDir(dir)
		entries = append(entries, later...)
	}
	var names []string
	for _, entry := range entries {
		name := strings.TrimSuffix(entry.Name(), backupSuffix)
		if HasExtension(name, extension) && name[0] != '.' {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	var files []File
	for _, name := range slices.Compact(names) {
		files = append(files, File{Source: source, Path: filepath.Join(dir, name)})
	}
	return files, err
}

// WithSpecs adds the specs that lie beside a rules file which is named outright, unless they are among the files.
func WithSpecs(files []File, named File) ([]File, error) {
	if !named.IsRules() {
		return files, nil
	}
	specs, err := filesIn(filepath.Join(filepath.Dir(named.Path), agent.SpecsDir), agent.SpecExtension, named.Source)
	for _, spec := range specs {
		if err == nil && IndexOf(files, spec.Path) < 0 {
			spec.Data, err = ReadIfAny(spec.Path)
		}
		if spec.Data != nil {
			files = append(files, spec)
		}
	}
	return files, err
}

// IndexOf returns the place of the first file with a path, or -1.
func IndexOf(files []File, path string) int {
	return slices.IndexFunc(files, func(file File) bool { return filepath.Clean(file.Path) == filepath.Clean(path) })
}

// MaxUses is how many times the rules files of one policy may use a file or a pack.
const MaxUses = 1000

// UsedPath returns the file that a use line of a rules file names, or "" if it names packs.
func UsedPath(user string, use *lang.Line) string {
	name := use.Text
	if len(name) > 1 && (name[0] == '"' || name[0] == '\'') && name[len(name)-1] == name[0] {
		name = name[1 : len(name)-1]
	}
	switch {
	case !HasExtension(name, agent.RulesExtension):
		return ""
	case filepath.IsAbs(name):
		return filepath.Clean(name)
	}
	return filepath.Join(filepath.Dir(user), name)
}

// WithUsed adds the files that the rules files use, unless they are there. Read returns nil for one that
// does not exist, which the compiler then reports at the line that names it.
func WithUsed(files []File, read func(path string) ([]byte, error)) ([]File, error) {
	files = slices.Clip(files)
	for i, given := 0, len(files); i < len(files) && len(files) <= given+MaxUses; i++ {
		user := files[i]
		for _, use := range usesIn(user) {
			path := UsedPath(user.Path, &use)
			if path == "" || IndexOf(files, path) >= 0 {
				continue
			}
			data, err := read(path)
			if err != nil {
				return nil, ErrorAt(use.TextPos, err.Error())
			}
			if data != nil {
				files = append(files, File{Source: user.Source, Path: path, Data: data, Used: true})
			}
		}
	}
	return files, nil
}

func usesIn(file File) []lang.Line {
	if !file.IsRules() || !bytes.Contains(bytes.ToLower(file.Data), []byte(agent.RulesExtension)) {
		return nil // most files use only packs, and are spared being parsed twice
	}
	parsed, _ := lang.ParseRulesFile(file.Path, file.Data) // the compiler reports the faults
	var uses []lang.Line
	for _, statement := range parsed.Statements {
		if statement.Keyword == "use" && len(uses) <= MaxUses {
			uses = append(uses, statement.Line)
		}
	}
	return uses
}

// ReadIfAny is Read for a file that need not exist. It returns nil for one that does not.
func ReadIfAny(path string) ([]byte, error) { return readIfAny(path, Read) }
