package shell

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
)

// These bound the time that a line spends on its searches, in entries of directories.
const (
	maxSearched = 1_000_000 // over the whole line, skipped or not
	maxInBulk   = 10_000    // of one search
	linkCost    = 100       // a link that is followed takes many lookups, and may lead in a circle
)

// search is one recursive read.
type search struct {
	*walker
	operand
	root, from string // where it starts, and the command's directory
	// bulk are the directories of installed packages and of git itself, which are searched last.
	bulk []place
	// seen is the line's count that its entries add to, and left is how many more it may judge.
	seen *int
	left int
}

// place is a directory to search, with the ignore files above it.
type place struct {
	dir     string
	ignores *ignores
}

// readTree looks below a directory for a file that a rule keeps from being read, or a link that is followed out.
func (w *walker) readTree(dir string, op operand, from string) {
	if !w.follows(Trees) || w.needs.Paths&fact.Read == 0 && !op.tree.FollowLinks && op.found == nil {
		return
	}
	s := search{walker: w, operand: op, from: from, seen: &w.searched, left: maxSearched}
	if !w.modeOf(w.world.Real(dir)).IsDir() {
		return
	}
	for _, alias := range w.world.Aliases(dir) {
		start := place{dir: strings.TrimSuffix(alias, "/")}
		if op.tree.SkipIgnored && alias == w.world.Real(alias) {
			start.ignores = w.ignoresAt(path.Dir(alias))
		}
		s.root = start.dir
		w.searched++
		if s.below(s.enqueue(nil, start), true) {
			return
		}
	}
	if s.isSpent() {
		w.uncertain("searching " + w.world.Native(dir) + " reaches past the limit of 1,000,000 files: " +
			"name a directory in it, or use rg, which skips ignored files")
	}
	// Those are published files or git's own, and far too many. They get a small
	// budget, and running out there is no reason to ask.
	s.seen, s.left = &w.searchedInBulk, maxInBulk
	s.below(s.bulk, false)
	if !w.step((maxInBulk - s.left) / 20) {
		w.uncertain("it searches too many large trees")
	}
}

func (s *search) isSpent() bool { return *s.seen > maxSearched || s.left < 0 }

// enqueue adds a directory to the queue, or to the bulk unless a rule names something in it.
func (s *search) enqueue(queue []place, p place) []place {
	name := path.Base(p.dir)
	isBulk := name == "node_modules" || name == ".git"
	if isBulk && len(s.rules.Anchored(fact.Read, &s.out.Start, p.dir)) == 0 && !s.restricts(p.dir+"/") {
		s.bulk = append(s.bulk, p)
		return queue
	}
	return append(queue, p)
}

func (s *search) restricts(path string) bool { return s.rules.Restricts(fact.Read, &s.out.Start, path) }

// below reports whether it has found such a file. It goes breadth first, since those lie near the top.
func (s *search) below(queue []place, defersBulk bool) bool {
	for ; len(queue) > 0 && !s.isSpent(); queue = queue[1:] {
		here := queue[0]
		if !s.rules.Reaches(fact.Read, &s.out.Start, here.dir) && !s.tree.FollowLinks && s.found == nil {
			continue
		}
		entries, _ := s.world.ReadDir(here.dir + "/") // what cannot be listed cannot be searched either
		if s.tree.SkipIgnored {
			here.ignores = s.descendIgnores(here.ignores, here.dir, func(name string) bool {
				return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == name })
			})
		}
		for i := 0; i < len(entries) && !s.isSpent(); i++ {
			next, isRestricted := s.visit(here, entries[i])
			switch {
			case isRestricted:
				return true
			case next.dir != "" && defersBulk:
				queue = s.enqueue(queue, next)
			case next.dir != "":
				queue = append(queue, next)
			}
		}
	}
	return false
}

// visit judges one entry. It returns the directory to go on in, if it is one.
func (s *search) visit(here place, entry fs.DirEntry) (next place, isRestricted bool) {
	child, isDir := here.dir+"/"+entry.Name(), entry.IsDir()
	target := child
	*s.seen++
	if entry.Type()&fs.ModeSymlink != 0 && s.tree.FollowLinks {
		*s.seen += linkCost
		target = s.world.Real(child)
		isDir = s.modeOf(target).IsDir()
	}
	if s.skips(child, isDir, here.ignores) {
		return place{}, false
	}
	s.left--
	if s.found != nil {
		s.checkHandedName(child, isDir)
	}
	switch {
	case s.lists && !isDir:
	case target != child && s.world.Inside(child) && !s.world.Inside(target):
		s.addOutside(target, isDir)
	case isDir && target != child:
		return place{dir: target}, false
	case isDir:
		return place{target, here.ignores}, false
	case s.restricts(child) || target != child && s.restricts(target):
		access := paths.Reading | paths.Shell | paths.Hidden | s.access&paths.Maybe
		if s.tree.SkipIgnored && !s.tree.IncludeWins || s.found != nil {
			access |= paths.Maybe
		}
		at := s.world.Add(s.out, "/", child, access)
		s.out.Atoms[at].Hint = s.wayRound(child)
		return place{}, true
	}
	return place{}, false
}

// wayRound says how to leave a file out of the search.
func (s *search) wayRound(file string) string {
	name := path.Base(file)
	const cause = "The command would reach this file without naming it. "
	switch isGrep := s.program == "grep" && s.found == nil; {
	case isGrep && len(s.tree.Include) > 0:
		return cause + "Narrow --include so that it leaves the file out."
	case isGrep && (name[0] == '.' || s.gitIgnores(file)):
		return cause + "Add " + display.Command([]string{"--exclude=" + name}) + ", or use rg, which skips it."
	case isGrep:
		return cause + "Add " + display.Command([]string{"--exclude=" + name}) + "."
	case s.program == "rg" && s.found == nil:
		return cause + "Add -g " + display.Quote("!"+name) + " after any other -g."
	}
	return cause + "Name the files or the directories that you need."
}

// checkHandedName looks for a found name that the command would take for an option, or that xargs would split.
func (s *search) checkHandedName(child string, isDir bool) {
	name := path.Join(s.Name, strings.TrimPrefix(child, s.root))
	words := []string{name}
	if s.found.Split {
		words = strings.Fields(name)
	}
	isOdd := s.found.Split && strings.ContainsAny(name, `'"\`) || strings.Contains(name, "\n")
	for i, word := range words {
		switch isOption := len(word) > 1 && word[0] == '-'; {
		case isDir && s.found.FilesOnly:
		case isOdd || isOption && (i > 0 || s.found.Bare):
			at := s.world.Add(s.out, "/", fact.Unknown, s.access)
			s.out.Atoms[at].Text, s.out.Atoms[at].Note = s.world.Native(child), "its name would be taken for other words"
			return
		case len(words) > 1 && word != "-":
			s.world.Add(s.out, s.from, word, s.access|paths.Maybe)
		}
	}
}

// addOutside adds the target of a link that leads out of the working directories. It needs approval of its own.
func (s *search) addOutside(target string, isDir bool) {
	s.world.Add(s.out, "/", target, paths.Reading|paths.Shell|s.access&paths.Hidden)
	if isDir && s.needs.Paths&fact.Read != 0 && s.rules.Reaches(fact.Read, &s.out.Start, target) {
		s.below([]place{{dir: target}}, false)
	}
}

func (s *search) skips(child string, isDir bool, ignored *ignores) bool {
	name, filter := path.Base(child), s.tree
	mayFit := func(glob string) bool { return mayInclude(glob, name, filter.AnyCase) }
	surelyFits := func(glob string) bool {
		return !strings.Contains(glob, "[") && !isComputed(glob) && matchName(glob, name)
	}
	isIncluded := func() bool { return len(filter.Include) == 0 || slices.ContainsFunc(filter.Include, mayFit) }
	switch {
	case isDir && slices.ContainsFunc(filter.ExcludeDirs, surelyFits):
		return true
	case !isDir && (!isIncluded() || slices.ContainsFunc(filter.Exclude, surelyFits)):
		return true
	case filter.IncludeWins && (!isDir || isIncluded()):
		return false
	case filter.SkipHidden && name[0] == '.' && !ignored.takesBack(child, isDir):
		return true
	case filter.ByGit && filter.SkipIgnored && name == ".git":
		return true
	case !ignored.covers(child, isDir, filter.ByGit):
		return false
	}
	// Git does not skip what it tracks. For a file, that matters only if a rule covers it.
	return !filter.ByGit || !isDir && !s.restricts(child) || !s.mayTrack(ignored.checkout, child, isDir)
}

// mayInclude reports whether a search's glob may select a name. Programs differ on whether braces make a list.
func mayInclude(glob, name string, anyCase bool) bool {
	const mostLists = 3 // each multiplies the work of matching
	lists := strings.Count(glob, "{")
	if lists > mostLists || (lists > 0 || anyCase) && strings.Contains(glob, "[") {
		return true
	}
	if anyCase {
		glob, name = strings.ToLower(glob), strings.ToLower(name)
	}
	if lists > 0 {
		if matched, err := doublestar.Match(glob, name); matched || err != nil {
			return true
		}
	}
	return matchName(glob, name)
}
