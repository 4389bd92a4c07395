package settings

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/program"
)

// InlineName names settings that are given as JSON in place of a file.
const InlineName = "--settings"

// File is a settings file and its content.
type File struct {
	Source program.Source
	Path   string
	Data   []byte
}

// CheckSources returns an error if a file has no known source.
func CheckSources(files []File) error {
	for _, file := range files {
		if file.Source.Order() < 0 {
			return fmt.Errorf("unknown source %q", file.Source)
		}
	}
	return nil
}

// FromServer reports whether the file is the host's copy of the managed settings that a server delivers.
func (f *File) FromServer() bool {
	return f.Source == program.PolicySettings && filepath.Base(f.Path) == agent.RemoteFile
}

// Find reads the settings files, the highest precedence first. A missing file is skipped,
// unless it was named outright. One that cannot be read is an error: it may hold deny rules.
func Find(p Places) ([]File, error) {
	candidates, err := p.files()
	if err != nil {
		return nil, err
	}
	var files []File
	for _, file := range candidates {
		file.Data, err = p.read(file)
		if err != nil {
			return nil, err
		}
		if file.Data != nil {
			files = append(files, file)
		}
	}
	return files, nil
}

// read returns a file's content, or nil if there is no file and need not be.
func (p Places) read(file File) ([]byte, error) {
	if file.Data != nil {
		return file.Data, nil
	}
	var data []byte
	var err error
	if named := file.Source == program.FlagSettings || file.Path == p.Managed; named {
		data, err = Read(file.Path)
	} else {
		data, err = readIfAny(file.Path, Read)
	}
	if p.TakesEmptied && errors.Is(err, ErrJustEmptied) {
		return []byte{}, nil
	}
	return data, err
}

func (p Places) files() ([]File, error) {
	var files []File
	if p.ConfigDir != "" {
		files = append(files, File{Source: program.PolicySettings, Path: filepath.Join(p.ConfigDir, agent.RemoteFile)})
	}
	dropIns, err := os.ReadDir(p.dropInDir())
	if isMissing(err) {
		err = brokenLink(p.dropInDir())
	}
	for _, entry := range slices.Backward(dropIns) {
		if name := entry.Name(); strings.HasSuffix(name, ".json") && name[0] != '.' {
			files = append(files, File{Source: program.PolicySettings, Path: filepath.Join(p.dropInDir(), name)})
		}
	}
	files = append(files, File{Source: program.PolicySettings, Path: p.managedFile()})
	if p.flagIsJSON() {
		files = append(files, File{program.FlagSettings, InlineName, []byte(p.Flag)})
	} else if p.Flag != "" {
		files = append(files, File{Source: program.FlagSettings, Path: p.Flag})
	}
	if p.loads(program.LocalSettings) {
		for _, path := range p.LocalFiles() {
			files = append(files, File{Source: program.LocalSettings, Path: path})
		}
	}
	// In the home directory the project's file is the user's, and loads once.
	user, _ := p.Destination(program.UserSettings)
	project, _ := p.Destination(program.ProjectSettings)
	if p.loads(program.ProjectSettings) && (project != user || !p.loads(program.UserSettings)) {
		files = append(files, File{Source: program.ProjectSettings, Path: project})
	}
	if p.loads(program.UserSettings) && user != "" {
		files = append(files, File{Source: program.UserSettings, Path: user})
	}
	return files, err
}
