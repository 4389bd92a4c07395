package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/gittree"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/lang"
)

// baseDiff is one run of `permc diff --base`: it compares files in a commit with those in the work tree.
type baseDiff struct {
	flags    *policyFlags
	options  permc.Options
	repo     *gittree.Repository
	old, now *gittree.Tree
	// revision names the commit in reports.
	revision string
	// A name in the repository is shown as the way to it from startName, which the user knows as startPath.
	startName, startPath string
}

// open reads the two trees.
func (d *baseDiff) open(base string) error {
	commit, err := d.repo.FindCommit(base)
	if err != nil {
		return fmt.Errorf("--base %s: %w", base, err)
	}
	d.revision = base
	if strings.HasSuffix(base, "...") {
		d.revision = fmt.Sprintf("%.12s", commit)
	}
	if d.old, err = d.repo.Commit(commit); err != nil {
		return fmt.Errorf("--base %s: %w", base, err)
	}
	d.now, err = d.repo.WorkTree()
	return err
}

// shown returns the path by which the user would reach a name in the repository.
func (d *baseDiff) shown(name string) string {
	way, _ := filepath.Rel(d.startName, name) // both start at the root, so there is one
	return filepath.Join(d.startPath, way)
}

// trackedFile is a file to compare, by its name in the repository.
type trackedFile struct {
	name   string
	source permc.Source
}

// versions is what some files hold on both sides.
type versions struct {
	before, after permc.Revision
	// unreadable says why git does not hold one of them, if so. Then nothing can be proved.
	unreadable []string
}

func (v *versions) isEmpty() bool {
	return len(v.unreadable) == 0 && len(v.before.Settings) == 0 && len(v.after.Settings) == 0
}

func (v *versions) isUnchanged() bool {
	return len(v.unreadable) == 0 && sameRevision(v.before, v.after)
}

func (v *versions) equal(other *versions) bool {
	return sameRevision(v.before, other.before) && sameRevision(v.after, other.after) &&
		slices.Equal(v.unreadable, other.unreadable)
}

func sameRevision(a, b permc.Revision) bool {
	return slices.EqualFunc(a.Settings, b.Settings, func(a, b permc.Settings) bool {
		return a.Source == b.Source && bytes.Equal(a.Data, b.Data)
	})
}

// read reads files that are loaded together. One that a side lacks is empty there, so that the files pair up.
func (d *baseDiff) read(files []trackedFile, names gittree.Case) (*versions, error) {
	read := &versions{}
	for _, file := range files {
		old, oldErr := d.old.Read(file.name, names, sizeLimit(file.name))
		if err := read.noteIfUnreadable(d.oldPath(file.name), oldErr); err != nil {
			return nil, fmt.Errorf("--base %s: %w", d.revision, err)
		}
		now, nowErr := d.now.Read(file.name, names, sizeLimit(file.name))
		if err := read.noteIfUnreadable(d.shown(file.name), nowErr); err != nil {
			return nil, err
		}
		if old != nil || now != nil {
			file.addTo(&read.before, old, d.oldPath)
			file.addTo(&read.after, now, d.shown)
		}
	}
	return read, nil
}

func (d *baseDiff) oldPath(name string) string {
	return d.revision + ":" + filepath.ToSlash(d.shown(name))
}

// noteIfUnreadable returns any other error.
func (v *versions) noteIfUnreadable(path string, err error) error {
	if _, isUnreadable := errors.AsType[*gittree.UnreadableError](err); !isUnreadable {
		return err
	}
	v.unreadable = append(v.unreadable, fmt.Sprintf("%s cannot be read: %v", path, err))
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

// changes compares the two sides.
func (v *versions) changes(options permc.Options) ([]permc.Change, error) {
	var changes []permc.Change
	for _, why := range v.unreadable {
		changes = append(changes, permc.Change{Direction: permc.Unknown, Detail: why})
	}
	if len(changes) > 0 {
		return changes, nil
	}
	difference, err := permc.Diff(options, v.before, v.after)
	if err != nil {
		return nil, err
	}
	return difference.Changes, nil
}

// diffFile compares one file, alone, with what a revision holds.
func diffFile(flags *policyFlags, options permc.Options, base, path string) ([]placedChange, error) {
	source, err := flags.sourceOf(path)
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
	d := &baseDiff{flags: flags, options: options, repo: repo, startName: name, startPath: path}
	if err := d.open(base); err != nil {
		return nil, err
	}
	d.now.Include(name)
	readings, err := d.readOnEachSystem([]trackedFile{{name, source}}, nil)
	if err != nil {
		return nil, err
	}
	if !hasSettings(readings) {
		return nil, fmt.Errorf("%s is neither in %s nor on the disk", path, base)
	}
	return compareReadings(options, readings)
}
