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

// File is a settings file, a rules file or a spec, and its content. Its name tells which.
type File struct {
	Source program.Source
	Path   string
	Data   []byte
	// Used says that a rules file counts only where another uses it.
	Used bool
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

// PlainText returns the content without a BOM and with LF for CRLF, since checkouts of one file differ in those.
func (f *File) PlainText() string {
	return strings.ReplaceAll(strings.TrimPrefix(string(f.Data), "\ufeff"), "\r\n", "\n")
}

// FromServer reports whether the file is the host's copy of the managed settings that a server delivers.
func (f *File) FromServer() bool {
	return f.Source == program.PolicySettings && filepath.Base(f.Path) == agent.RemoteFile
}

// Find reads the settings files, the highest precedence first, and then the rules files and the specs.
// A missing file is skipped,
// unless it was named outright. One that cannot be read is an error: it may hold deny rules.
func Find(p Places) ([]File, error) {
	candidates, err := p.files()
	if err != nil {
		return nil, err
	}
	if !p.SkipsRulesFiles {
		own, err := p.rulesFiles()
		if err != nil {
			return nil, err
		}
		candidates = append(candidates, own...)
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
	if p.SkipsRulesFiles {
		return files, nil
	}
	for _, file := range files {
		if err == nil && p.isNamed(file) {
			files, err = WithSpecs(files, file)
		}
	}
	if err != nil {
		return nil, err
	}
	return WithUsed(files, ReadIfAny)
}

func (p Places) isNamed(file File) bool {
	return file.Source == program.FlagSettings || file.Path == p.Managed
}

// read returns a file's content, or nil if there is no file and need not be.
func (p Places) read(file File) ([]byte, error) {
	if file.Data != nil {
		return file.Data, nil
	}
	var data []byte
	var err error
	if p.isNamed(file) {
		data, err = Read(file.Path)
	} else {
		data, err = ReadIfAny(file.Path)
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
		files = append(files, File{Source: program.FlagSettings, Path: InlineName, Data: []byte(p.Flag)})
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
