package compare

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/gittree"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/match"
)

const (
	sharedFile = agent.Dir + "/" + agent.SharedFile
	localFile  = agent.Dir + "/" + agent.LocalFile
)

// rootLocalFiles apply to the sessions in every folder.
var rootLocalFiles = []trackedFile{
	{name: localFile, source: permc.LocalSettings},
	{name: agent.RulesDir, source: permc.LocalSettings, role: localRules},
}

// Projects compares every project of a repository, or those at and below --project, with a revision.
// A project is a folder that has tracked settings or rules files on either side.
func Projects(flags *input.Flags, scope permc.DiffScope, revision string) ([]Change, error) {
	start := cmp.Or(flags.Project, ".")
	repo, name, err := gittree.Open(start)
	if err != nil {
		return nil, fmt.Errorf("--base %s: %w", revision, err)
	}
	b := &base{flags: flags, scope: scope, repo: repo, revision: revision, startName: name, startPath: start}
	if err := b.open(); err != nil {
		return nil, err
	}
	b.includeShared(name)
	if flags.Project == "" {
		b.includeShared(".")
	}

	var changes []Change
	found := false
	for _, folder := range b.folders() {
		own, isProject, err := b.compareFolder(folder)
		if err != nil {
			return nil, err
		}
		changes = append(changes, own...)
		found = found || isProject
	}
	if !found {
		return nil, fmt.Errorf("%s is neither in %s nor on the disk, and git tracks no other settings",
			b.shown(path.Join(name, sharedFile)), revision)
	}
	if Conclude(changes) != permc.Widened && b.widensPlainFolders() {
		changes = append(changes, Change{Change: unknown(b.plainFoldersDetail()), Project: b.shown(".")})
	}
	return changes, nil
}

// folders lists the folders to compare that have a .claude or a .permc of any kind, in order.
func (b *base) folders() []string {
	var folders []string
	names := slices.Concat(
		b.old.Named(agent.Dir), b.now.Named(agent.Dir), b.old.Named(agent.RulesDir), b.now.Named(agent.RulesDir))
	for _, name := range names {
		if folder := path.Dir(name); b.isInScope(folder) {
			folders = append(folders, folder)
		}
	}
	if b.flags.Project != "" {
		folders = append(folders, b.startName)
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}

func (b *base) isInScope(folder string) bool {
	coversAll := b.flags.Project == "" || b.startName == "."
	return coversAll || strings.HasPrefix(match.FoldComposed(folder)+"/", match.FoldComposed(b.startName)+"/")
}

// compareFolder compares the settings of a session that starts in a folder, if the folder is a project.
func (b *base) compareFolder(folder string) (changes []Change, isProject bool, err error) {
	own := []trackedFile{{name: path.Join(folder, localFile)}, {name: path.Join(folder, sharedFile)}}
	for i, file := range own {
		own[i].source, err = b.flags.SourceOf(b.shown(file.name))
		if err != nil {
			return nil, false, err
		}
	}
	rulesDir := path.Join(folder, agent.RulesDir)
	own = append(own,
		trackedFile{rulesDir, own[0].source, localRules}, trackedFile{rulesDir, own[1].source, sharedRules})
	// A .claude that holds only skills, say, makes no project. Ignoring case finds all that keeping it does.
	read, err := b.read(own, gittree.IgnoreCase)
	isAskedFor := b.flags.Project != "" && folder == b.startName
	if err != nil || read.isEmpty() && !isAskedFor {
		return nil, false, err
	}
	var inherited []trackedFile
	if folder != "." {
		inherited = rootLocalFiles
	}
	readings, err := b.readOnEachSystem(own, inherited)
	if err != nil || !hasSettings(readings) {
		return nil, false, err
	}

	options := b.flags.Options
	options.Project = b.repo.Path(folder)
	changes, err = b.compare(options, slices.DeleteFunc(readings, (*reading).isUnchanged))
	for i := range changes {
		changes[i].Project = b.shown(folder)
	}
	return changes, true, err
}

// widensPlainFolders reports whether the root's local files, taken alone, grant more. A session that starts
// in a folder with no settings loads just those.
func (b *base) widensPlainFolders() bool {
	read, err := b.read(rootLocalFiles, gittree.IgnoreCase)
	if err != nil || read.isUnchanged() {
		return false // the projects have met any error first
	}
	changes, err := read.changes(b.flags.Options)
	return err == nil && len(changes) > 0 && changes[0].Direction == permc.Widened
}

func (b *base) plainFoldersDetail() string {
	const format = "%s also applies to a session that starts in a subfolder, without %s, and grants more there"
	rules, err := b.read(rootLocalFiles[1:], gittree.IgnoreCase)
	if err != nil || rules.isUnchanged() {
		return fmt.Sprintf(format, b.shown(localFile), b.shown(sharedFile))
	}
	return fmt.Sprintf(format, b.shown(path.Join(agent.RulesDir, "*"+agent.LocalRulesExtension)), "the shared files")
}
