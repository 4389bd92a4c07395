package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/permc/permc/internal/policy"
	"github.com/permc/permc/lang"
)

// InlineName names settings that are given as JSON in place of a file.
const InlineName = "--settings"

// File is a settings file and its content.
type File struct {
	Source policy.Source
	Path   string
	Data   []byte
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
		if file.Data == nil {
			file.Data, err = Read(file.Path)
			if named := file.Source == policy.FlagSettings || file.Path == p.Managed; isMissing(err) && !named {
				continue
			} else if err != nil {
				return nil, err
			}
		}
		files = append(files, file)
	}
	return files, nil
}

func isMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func (p Places) files() ([]File, error) {
	var files []File
	dropIns, err := os.ReadDir(p.dropInDir())
	if isMissing(err) {
		err = nil
	}
	for _, entry := range slices.Backward(dropIns) {
		if name := entry.Name(); strings.HasSuffix(name, ".json") && name[0] != '.' {
			files = append(files, File{Source: policy.PolicySettings, Path: filepath.Join(p.dropInDir(), name)})
		}
	}
	files = append(files, File{Source: policy.PolicySettings, Path: p.managedFile()})
	if p.flagIsJSON() {
		files = append(files, File{policy.FlagSettings, InlineName, []byte(p.Flag)})
	} else if p.Flag != "" {
		files = append(files, File{Source: policy.FlagSettings, Path: p.Flag})
	}
	if p.loads(policy.LocalSettings) {
		for _, path := range p.LocalFiles() {
			files = append(files, File{Source: policy.LocalSettings, Path: path})
		}
	}
	// In the home directory the project's file is the user's, and loads once.
	user, _ := p.Destination(policy.UserSettings)
	if project, _ := p.Destination(policy.ProjectSettings); p.loads(policy.ProjectSettings) && (project != user || !p.loads(policy.UserSettings)) {
		files = append(files, File{Source: policy.ProjectSettings, Path: project})
	}
	if p.loads(policy.UserSettings) && user != "" {
		files = append(files, File{Source: policy.UserSettings, Path: user})
	}
	return files, err
}

// Read reads a settings file.
func Read(path string) ([]byte, error) { return ReadAtMost(path, lang.MaxSettingsSize) }

// ReadAtMost reads a regular file of at most limit bytes, a whole number of MiB.
func ReadAtMost(path string, limit int64) ([]byte, error) {
	// Opening a FIFO would wait for a writer.
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it is only read
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, fmt.Errorf("%s: is a directory, not a file", path)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: is not a regular file", path)
	}
	data := bytes.NewBuffer(make([]byte, 0, min(info.Size(), limit)+bytes.MinRead))
	if _, err = data.ReadFrom(io.LimitReader(file, limit+1)); int64(data.Len()) > limit {
		return nil, fmt.Errorf("%s: the file is over the limit of %d MiB", path, limit>>20)
	}
	return data.Bytes(), err
}
