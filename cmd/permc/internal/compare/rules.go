package compare

import (
	"errors"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/gittree"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// side reads rules files, the files that they use and specs from one tree, and never from elsewhere. On both sides
// a file gets the path that it has in the work tree, since use lines start there and the path is protected.
type side struct {
	*base
	tree  *gittree.Tree
	names gittree.Case
	// pathOf names a file in a report.
	pathOf func(name string) string
	read   *reading
}

func (s side) addRules(revision *permc.Revision, tracked []trackedFile) error {
	var files []settings.File
	for _, file := range tracked {
		names, err := s.namesFor(file)
		if err := s.read.noteIfUnreadable(s.pathOf(file.name), err); err != nil {
			return err
		}
		for _, name := range names {
			data, err := s.content(name)
			if err != nil {
				return err
			}
			if data != nil {
				source := program.Source(file.source)
				files = append(files, settings.File{Source: source, Path: s.repo.Path(name), Data: data})
			}
		}
	}
	files, err := settings.WithUsed(files, s.used)
	for _, file := range files {
		public := permc.Settings{Source: permc.Source(file.Source), Path: file.Path, Data: file.Data, Used: file.Used}
		revision.Settings = append(revision.Settings, public)
	}
	return err
}

// namesFor returns the rules files and the specs that a trackedFile stands for.
func (s side) namesFor(file trackedFile) ([]string, error) {
	switch file.role {
	case settingsFile:
		return nil, nil
	case specFile:
		return []string{file.name}, nil
	case rulesFile:
		specs, err := s.list(path.Join(path.Dir(file.name), agent.SpecsDir), agent.SpecExtension)
		return append([]string{file.name}, specs...), err
	case localRules:
		return s.list(file.name, agent.LocalRulesExtension)
	}
	names, err := s.list(file.name, agent.RulesExtension)
	specs, specsErr := s.list(path.Join(file.name, agent.SpecsDir), agent.SpecExtension)
	return append(slices.DeleteFunc(names, isLocal), specs...), errors.Join(err, specsErr)
}

func isLocal(name string) bool { return settings.HasExtension(name, agent.LocalRulesExtension) }

func (s side) list(dir, extension string) (names []string, err error) {
	entries, err := s.tree.List(dir, s.names)
	for _, entry := range entries {
		if loadsAs(entry, extension) {
			names = append(names, path.Join(dir, entry))
		}
	}
	return names, err
}

// content returns nil for a file that the tree lacks, or that git does not hold.
func (s side) content(name string) ([]byte, error) {
	file, err := s.tree.Read(name, s.names, lang.MaxSettingsSize)
	if file == nil {
		return nil, s.read.noteIfUnreadable(s.pathOf(name), err)
	}
	return append([]byte{}, file.Data...), nil
}

// used reads the file that a use line names. One that git does not hold may be there in some checkout.
func (s side) used(file string) ([]byte, error) {
	name, isInside := s.nameOf(file)
	if !isInside {
		s.read.unreadable = append(s.read.unreadable, file+" is used, and lies outside the repository")
		return nil, nil
	}
	data, err := s.content(name)
	if data == nil && err == nil {
		s.read.unreadable = append(s.read.unreadable, s.pathOf(name)+" is used, and is missing or not tracked")
	}
	return data, err
}

// nameOf returns the name in the repository of an absolute path.
func (b *base) nameOf(file string) (name string, isInside bool) {
	way, err := filepath.Rel(b.repo.Root, file)
	return filepath.ToSlash(way), err == nil && filepath.IsLocal(way)
}

// includeShared lets the files of a folder that are meant for git count before they are added. Local ones are not.
func (b *base) includeShared(folder string) {
	b.now.Include(path.Join(folder, sharedFile))
	dir := path.Join(folder, agent.RulesDir)
	files, _ := pathsIn(b.repo.Path(dir), agent.RulesExtension) // what cannot be listed cannot be added to git
	for _, file := range slices.DeleteFunc(files, isLocal) {
		b.includeWithUsed(file)
	}
	b.includeSpecs(dir)
}

// includeCompanions does the same for what goes with a rules file.
func (b *base) includeCompanions(name string) {
	b.includeWithUsed(b.repo.Path(name))
	b.includeSpecs(path.Dir(name))
}

func (b *base) includeSpecs(dir string) {
	specs, _ := pathsIn(b.repo.Path(path.Join(dir, agent.SpecsDir)), agent.SpecExtension) // as above
	for _, spec := range specs {
		b.include(spec)
	}
}

func (b *base) includeWithUsed(file string) {
	read := func(file string) ([]byte, error) {
		if !b.include(file) {
			return nil, nil
		}
		return settings.ReadIfAny(file)
	}
	data, _ := read(file) // what cannot be read is reported when the tree is
	_, _ = settings.WithUsed([]settings.File{{Path: file, Data: data}}, read)
}

// include reports whether a file lies in the repository.
func (b *base) include(file string) bool {
	name, isInside := b.nameOf(file)
	if isInside {
		b.now.Include(name)
	}
	return isInside
}

// compare compares readings, and shows the paths of rules files as the user would write them.
func (b *base) compare(options permc.Options, readings []*reading) ([]Change, error) {
	shorten := func(file *string) {
		path, isOld := strings.CutPrefix(*file, b.revision+":")
		name, isInside := b.nameOf(path)
		switch {
		case !isInside || (&settings.File{Path: path}).IsJSON():
		case isOld:
			*file = b.oldPath(name)
		default:
			*file = b.shown(name)
		}
	}
	changes, err := compare(options, readings...)
	for at, change := range changes {
		shorten(&changes[at].Cause.File)
		for i := range change.Undo {
			shorten(&change.Undo[i].File)
		}
		for i := range change.Rules {
			shorten(&change.Rules[i].File)
		}
	}
	faults := settings.Unjoin(err)
	for _, fault := range faults {
		if problem, hasPlace := errors.AsType[*permc.Problem](fault); hasPlace {
			shorten(&problem.File)
		}
	}
	return changes, err
}
