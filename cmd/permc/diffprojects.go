package main

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/gittree"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/match"
)

const (
	settingsFolder = agent.Dir
	sharedFile     = settingsFolder + "/" + agent.SharedFile
	localFile      = settingsFolder + "/" + agent.LocalFile
)

var rootLocalFile = trackedFile{localFile, permc.LocalSettings}

// diffProjects compares every project of a repository, or those at and below --project, with a revision.
// A project is a folder that has tracked settings on either side.
func diffProjects(flags *policyFlags, options permc.Options, base string) ([]placedChange, error) {
	// Unchanged projects are not compiled, and a bad flag must not go unseen with them.
	if _, err := permc.Compile(options); err != nil {
		return nil, err
	}
	start := cmp.Or(options.Project, ".")
	repo, name, err := gittree.Open(start)
	if err != nil {
		return nil, fmt.Errorf("--base %s: %w", base, err)
	}
	d := &baseDiff{flags: flags, options: options, repo: repo, startName: name, startPath: start}
	if err := d.open(base); err != nil {
		return nil, err
	}
	// The shared file is meant for git, so it counts before it is added. The local one is not.
	d.now.Include(path.Join(name, sharedFile))
	if options.Project == "" {
		d.now.Include(sharedFile)
	}

	var changes []placedChange
	found := false
	for _, folder := range d.folders() {
		own, isProject, err := d.compareFolder(folder)
		if err != nil {
			return nil, err
		}
		changes, found = append(changes, own...), found || isProject
	}
	if !found {
		return nil, fmt.Errorf("%s is neither in %s nor on the disk, and git tracks no other settings",
			d.shown(path.Join(name, sharedFile)), base)
	}
	if worst(changes) != permc.Widened && d.widensPlainFolders() {
		const format = "%s also applies to a session that starts in a subfolder, without %s, and grants more there"
		detail := fmt.Sprintf(format, d.shown(localFile), d.shown(sharedFile))
		changes = append(changes, placedChange{Change: permc.Change{Direction: permc.Unknown, Detail: detail}, project: d.shown(".")})
	}
	return changes, nil
}

// folders lists the folders to compare that have a .claude of any kind, in order.
func (d *baseDiff) folders() []string {
	var folders []string
	for _, name := range slices.Concat(d.old.Named(settingsFolder), d.now.Named(settingsFolder)) {
		if folder := path.Dir(name); d.isInScope(folder) {
			folders = append(folders, folder)
		}
	}
	if d.options.Project != "" {
		folders = append(folders, d.startName)
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}

func (d *baseDiff) isInScope(folder string) bool {
	coversAll := d.options.Project == "" || d.startName == "."
	return coversAll || strings.HasPrefix(match.FoldComposed(folder)+"/", match.FoldComposed(d.startName)+"/")
}

// compareFolder compares the settings of a session that starts in a folder, if the folder is a project.
func (d *baseDiff) compareFolder(folder string) (changes []placedChange, isProject bool, err error) {
	own, err := d.settingsFiles(path.Join(folder, localFile), path.Join(folder, sharedFile))
	if err != nil {
		return nil, false, err
	}
	// A .claude that holds only skills, say, makes no project. Ignoring case finds all that keeping it does.
	read, err := d.read(own, gittree.IgnoreCase)
	isAskedFor := d.options.Project != "" && folder == d.startName
	if err != nil || read.isEmpty() && !isAskedFor {
		return nil, false, err
	}
	var inherited []trackedFile
	if folder != "." {
		inherited = []trackedFile{rootLocalFile}
	}
	readings, err := d.readOnEachSystem(own, inherited)
	if err != nil || !hasSettings(readings) {
		return nil, false, err
	}

	options := d.options
	options.Project = d.repo.Path(folder)
	changes, err = compareReadings(options, slices.DeleteFunc(readings, reading.isUnchanged))
	for i := range changes {
		changes[i].project = d.shown(folder)
	}
	return changes, true, err
}

func (d *baseDiff) settingsFiles(names ...string) ([]trackedFile, error) {
	files := make([]trackedFile, len(names))
	for i, name := range names {
		source, err := d.flags.sourceOf(d.shown(name))
		if err != nil {
			return nil, err
		}
		files[i] = trackedFile{name, source}
	}
	return files, nil
}

// widensPlainFolders reports whether the root's local file, taken alone, grants more. A session that starts
// in a folder with no settings loads just that file.
func (d *baseDiff) widensPlainFolders() bool {
	read, err := d.read([]trackedFile{rootLocalFile}, gittree.IgnoreCase)
	if err != nil || read.isUnchanged() {
		return false // the projects have met any error first
	}
	changes, err := read.changes(d.options)
	return err == nil && len(changes) > 0 && changes[0].Direction == permc.Widened
}
