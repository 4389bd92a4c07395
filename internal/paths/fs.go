package paths

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"time"
)

// FS is the part of a file system that judging a path needs. Names are native and absolute.
type FS interface {
	Lstat(name string) (fs.FileInfo, error)
	Readlink(name string) (string, error)
	ReadDir(name string) ([]fs.DirEntry, error)
	ReadFile(name string) ([]byte, error)
}

// Disk is the real file system.
type Disk struct{}

// Lstat is os.Lstat.
func (Disk) Lstat(name string) (fs.FileInfo, error) { return os.Lstat(name) }

// Readlink is os.Readlink.
func (Disk) Readlink(name string) (string, error) { return os.Readlink(name) }

// ReadDir is os.ReadDir.
func (Disk) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(name) }

// ReadFile is os.ReadFile.
func (Disk) ReadFile(name string) ([]byte, error) { return os.ReadFile(name) }

// MemFS is a file system in memory. It follows no links, and takes both kinds of slash.
// The nil MemFS is empty.
type MemFS map[string]*memFile

type memFile struct {
	name, content string
	mode          fs.FileMode
	children      []fs.DirEntry
}

// NewMemFS makes a file system from contents by absolute name. A name that ends in a slash
// is a directory, and the content "-> x" a symlink.
func NewMemFS(files map[string]string) MemFS {
	m := MemFS{}
	for name, content := range files {
		file := m.create(path.Clean(slashed(name)))
		if target, isLink := strings.CutPrefix(content, "-> "); isLink {
			file.mode, file.content = fs.ModeSymlink, target
		} else if !strings.HasSuffix(slashed(name), "/") {
			file.mode, file.content = 0, content
		}
	}
	for _, file := range m {
		slices.SortFunc(file.children, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	}
	return m
}

func slashed(name string) string { return strings.ReplaceAll(name, `\`, "/") }

func (m MemFS) create(name string) *memFile {
	if m[name] == nil {
		m[name] = &memFile{name: path.Base(name), mode: fs.ModeDir}
		if dir := path.Dir(name); dir != name {
			parent := m.create(dir)
			parent.children = append(parent.children, fs.FileInfoToDirEntry(m[name]))
		}
	}
	return m[name]
}

var noFile memFile

func (m MemFS) find(name string, mode fs.FileMode) (*memFile, error) {
	if file := m[slashed(name)]; file != nil && file.mode == mode {
		return file, nil
	}
	return &noFile, fs.ErrNotExist
}

// Lstat describes a file.
func (m MemFS) Lstat(name string) (fs.FileInfo, error) {
	if file := m[slashed(name)]; file != nil {
		return file, nil
	}
	return nil, fs.ErrNotExist
}

// Readlink returns a link's target.
func (m MemFS) Readlink(name string) (string, error) {
	file, err := m.find(name, fs.ModeSymlink)
	return file.content, err
}

// ReadDir lists a directory.
func (m MemFS) ReadDir(name string) ([]fs.DirEntry, error) {
	file, err := m.find(name, fs.ModeDir)
	return file.children, err
}

// ReadFile returns a file's content.
func (m MemFS) ReadFile(name string) ([]byte, error) {
	file, err := m.find(name, 0)
	return []byte(file.content), err
}

func (f *memFile) Name() string       { return f.name }
func (f *memFile) Size() int64        { return int64(len(f.content)) }
func (f *memFile) Mode() fs.FileMode  { return f.mode }
func (f *memFile) ModTime() time.Time { return time.Time{} }
func (f *memFile) IsDir() bool        { return f.mode.IsDir() }
func (f *memFile) Sys() any           { return nil }
