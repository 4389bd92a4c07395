package compare

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// Files compares two versions of one file or directory. Files get one source, since one of them is
// often a copy whose name and place imply none.
func Files(flags *input.Flags, scope permc.DiffScope, oldPath, newPath string) ([]Change, error) {
	source, err := flags.SourceOf(newPath)
	if err == nil && source == permc.ProjectSettings {
		source, err = flags.SourceOf(oldPath)
	}
	before, beforeErr := readRevision(flags, source, oldPath)
	after, afterErr := readRevision(flags, source, newPath)
	if err := cmp.Or(err, beforeErr, afterErr); err != nil {
		return nil, err
	}
	return compare(flags.Options, &reading{before: before, after: after, scope: scope})
}

func readRevision(flags *input.Flags, source permc.Source, path string) (revision permc.Revision, err error) {
	if info, statErr := os.Stat(path); statErr == nil && info.IsDir() {
		revision.Settings, err = readDirectory(flags, path)
	} else {
		var data []byte
		data, err = settings.ReadAtMost(path, program.MaxArtifactSize)
		if program.IsArtifact(data) {
			return permc.Revision{Artifact: data}, err
		}
		revision.Settings = []permc.Settings{{Source: source, Path: path, Data: data}}
	}
	if err == nil {
		revision.Settings, err = input.WithCompanions(revision.Settings)
	}
	return revision, err
}

// readDirectory reads the files of a project. A directory without .claude and .permc may be one of those itself.
func readDirectory(flags *input.Flags, dir string) ([]permc.Settings, error) {
	settingsDir, rulesDir := filepath.Join(dir, agent.Dir), filepath.Join(dir, agent.RulesDir)
	if !exists(settingsDir) && !exists(rulesDir) {
		settingsDir, rulesDir = dir, dir
	}
	paths := []string{filepath.Join(settingsDir, agent.LocalFile), filepath.Join(settingsDir, agent.SharedFile)}
	rules, err := pathsIn(rulesDir, agent.RulesExtension)
	specs, specsErr := pathsIn(filepath.Join(rulesDir, agent.SpecsDir), agent.SpecExtension)
	if err := cmp.Or(err, specsErr); err != nil {
		return nil, err
	}
	var files []permc.Settings
	for _, path := range append(append(paths, rules...), specs...) {
		if !exists(path) {
			continue
		}
		file, err := flags.ReadSettings(path)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	if files == nil {
		return nil, fmt.Errorf("%s: is a directory without settings or rules files", dir)
	}
	return files, nil
}

// pathsIn lists the files of a directory that load as rules files or specs. The directory need not exist.
func pathsIn(dir, extension string) (paths []string, err error) {
	if !exists(dir) {
		return nil, nil
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if loadsAs(entry.Name(), extension) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths, err
}

// loadsAs leaves out hidden files, such as editors' locks.
func loadsAs(name, extension string) bool {
	return settings.HasExtension(name, extension) && name[0] != '.'
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
