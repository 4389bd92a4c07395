package compare

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/gittree"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// base compares files in a commit with those in the work tree.
type base struct {
	flags    *input.Flags
	scope    permc.DiffScope
	repo     *gittree.Repository
	old, now *gittree.Tree
	// revision names the commit in reports.
	revision string
	// A name in the repository is shown as the way to it from startName, which the user knows as startPath.
	startName, startPath string
}

// File compares one file, alone, with what a revision holds.
func File(flags *input.Flags, scope permc.DiffScope, revision, path string) ([]Change, error) {
	source, err := flags.SourceOf(path)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s: is a directory, not a file: a project's folder goes after --project", path)
	}
	repo, name, err := gittree.Locate(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	b := &base{flags: flags, scope: scope, repo: repo, revision: revision, startName: name, startPath: path}
	if err := b.open(); err != nil {
		return nil, err
	}
	b.now.Include(name)
	file := trackedFile{name: name, source: source}
	if settings.HasExtension(name, agent.RulesExtension) {
		b.includeCompanions(name)
		file.role = rulesFile
	} else if settings.HasExtension(name, agent.SpecExtension) {
		file.role = specFile
	}
	readings, err := b.readOnEachSystem([]trackedFile{file}, nil)
	if err != nil {
		return nil, err
	}
	if !hasSettings(readings) {
		return nil, fmt.Errorf("%s is neither in %s nor on the disk", path, revision)
	}
	return b.compare(flags.Options, readings)
}

// open reads the two trees.
func (b *base) open() error {
	commit, err := b.repo.FindCommit(b.revision)
	if err == nil {
		b.old, err = b.repo.Commit(commit)
	}
	if err != nil {
		return fmt.Errorf("--base %s: %w", b.revision, err)
	}
	if strings.HasSuffix(b.revision, "...") {
		b.revision = fmt.Sprintf("%.12s", commit)
	}
	b.now, err = b.repo.WorkTree()
	return err
}

// shown returns the path by which the user would reach a name in the repository.
func (b *base) shown(name string) string {
	way, _ := filepath.Rel(b.startName, name) // both start at the root, so there is one
	return filepath.Join(b.startPath, way)
}

func (b *base) oldPath(name string) string {
	return b.revision + ":" + filepath.ToSlash(b.shown(name))
}

// trackedFile is a file to compare, by its name in the repository.
type trackedFile struct {
	name   string
	source permc.Source
	role   role
}

// role says what a trackedFile stands for.
type role uint8

const (
	settingsFile role = iota
	rulesFile         // with the specs beside it
	specFile
	sharedRules // a directory, for its specs and its rules files but the local ones
	localRules  // a directory, for its local rules files
)

// systems are the ways in which the host finds a project's files.
var systems = []struct {
	where    string // tells the reader when a change holds; empty for the usual case
	names    gittree.Case
	inherits bool // the root's local file applies in subfolders
}{
	{"", gittree.KeepCase, true},
	{"where file names ignore case, as on macOS and Windows", gittree.IgnoreCase, true},
	{"where the root's local file does not apply, as on Windows and in the SDK", gittree.KeepCase, false},
	{"on Windows", gittree.IgnoreCase, false},
}

// readOnEachSystem returns the readings that differ from each other, which is seldom more than one.
func (b *base) readOnEachSystem(own, inherited []trackedFile) ([]*reading, error) {
	var readings []*reading
	for _, system := range systems {
		files := own
		if system.inherits {
			files = slices.Concat(inherited, own)
		}
		read, err := b.read(files, system.names)
		if err != nil {
			return nil, err
		}
		read.where = system.where
		if !slices.ContainsFunc(readings, read.equal) {
			readings = append(readings, read)
		}
	}
	return readings, nil
}

func hasSettings(readings []*reading) bool {
	return slices.ContainsFunc(readings, func(r *reading) bool { return !r.isEmpty() })
}

// read reads files that are loaded together. One that a side lacks is empty there, so that the files pair up.
func (b *base) read(files []trackedFile, names gittree.Case) (*reading, error) {
	read := &reading{scope: b.scope}
	for _, file := range files {
		if file.role != settingsFile {
			continue
		}
		old, oldErr := b.old.Read(file.name, names, sizeLimit(file.name))
		if err := read.noteIfUnreadable(b.oldPath(file.name), oldErr); err != nil {
			return nil, fmt.Errorf("--base %s: %w", b.revision, err)
		}
		now, nowErr := b.now.Read(file.name, names, sizeLimit(file.name))
		if err := read.noteIfUnreadable(b.shown(file.name), nowErr); err != nil {
			return nil, err
		}
		if old != nil || now != nil {
			file.addTo(&read.before, old, b.oldPath)
			file.addTo(&read.after, now, b.shown)
		}
	}
	read.before.Label = b.revision + ":"
	old := side{b, b.old, names, b.oldPath, read}
	now := side{b, b.now, names, b.shown, read}
	return read, errors.Join(old.addRules(&read.before, files), now.addRules(&read.after, files))
}

// noteIfUnreadable returns any other error.
func (r *reading) noteIfUnreadable(path string, err error) error {
	if _, isUnreadable := errors.AsType[*gittree.UnreadableError](err); !isUnreadable {
		return err
	}
	r.unreadable = append(r.unreadable, fmt.Sprintf("%s cannot be read: %v", path, err))
	return nil
}

// addTo adds the file to one side. Its content is nil if that side lacks it.
func (f trackedFile) addTo(revision *permc.Revision, content *gittree.File, pathOf func(name string) string) {
	if content == nil {
		content = &gittree.File{Name: f.name}
	}
	file := permc.Settings{Source: f.source, Path: pathOf(content.Name), Data: content.Data}
	revision.Settings = append(revision.Settings, file)
	if mayBeArtifact(f.name) && program.IsArtifact(content.Data) {
		revision.Artifact = content.Data
	}
}

// mayBeArtifact is false for a settings file: to the host, an artifact in its place is broken JSON.
func mayBeArtifact(name string) bool { return !strings.EqualFold(filepath.Ext(name), ".json") }

func sizeLimit(name string) int64 {
	if mayBeArtifact(name) {
		return program.MaxArtifactSize
	}
	return lang.MaxSettingsSize
}
