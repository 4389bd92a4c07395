package shell

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/stdlib/internal/commands"
)

// operand is a path that a command or a redirect touches.
type operand struct {
	Path
	access  paths.Access
	lists   bool   // only names are read
	program string // the main name of the one that reads a tree
	// tree is set if all below the path is touched too.
	tree *commands.Filter
	// found is set if the paths in the tree are those that a search hands to a command.
	found *commands.Search
}

// destination is where an earlier cp, mv or ln put something.
type destination struct {
	path   string
	isLink bool // so the path itself may lead anywhere
	isDir  bool // made by mkdir, so it holds nothing
}

func (w *walker) visibility() paths.Access {
	if w.hidden {
		return paths.Hidden
	}
	return 0
}

// operands adds the paths that a command touches.
func (w *walker) operands(c *call, effect *commands.Effect, s state) {
	if len(effect.Operands) == 0 {
		return
	}
	dirs := s.dirs
	if effect.Dir != "" {
		dirs = w.moved(dirs, effect.Dir, true)
	}
	for _, o := range effect.Operands {
		op := w.operandOf(c, effect, o)
		if o.Role&commands.Critical != 0 && w.checks(c, commands.CheckCritical) {
			w.checkCritical(c, op, dirs)
		}
		isRemoval := o.Role&commands.Removes != 0 && o.Role&commands.Moves == 0
		if isRemoval && w.needsEffects() && w.destroys(op, dirs) {
			w.noteDestroys(c)
		}
		if op.access&paths.Writing != 0 {
			w.noteWritten(op.Name, dirs)
		}
		isSkipped := o.Role&commands.UnlessPiped != 0 && c.piped || o.Role&commands.IfExists != 0 && !w.mayExist(op, dirs)
		if w.checks(c, commands.CheckPaths) && !w.isFree(op) && !isSkipped {
			w.touchOperand(c, effect, o, op, dirs)
		}
	}
}

func (w *walker) touchOperand(c *call, effect *commands.Effect, o commands.Operand, op operand, dirs []string) {
	changes := op.access&(paths.Writing|paths.Removing) != 0
	if changes && o.Role&(commands.Unchecked|commands.OnBSD) == 0 {
		w.wrote, w.seen.WritesOperand = true, true
	}
	switch {
	case c.found != nil && o.Word >= 0 && c.words[o.Word].Found && c.words[o.Word].Text == o.Path && !changes:
		w.touchFound(c.found, op, dirs)
		return
	case o.Role&commands.Revision != 0:
		w.touch(op, union(dirs, []string{w.world.Project}))
	case o.Role&commands.Destination != 0:
		w.touchDestination(c, effect, op, dirs)
	case o.Role&commands.ApprovalOnly != 0:
		w.touchForApproval(op, dirs)
	default:
		w.touch(op, dirs)
	}
	w.afterOperand(o.Role, op, dirs)
	if o.Role&commands.Reads != 0 && o.Role&commands.Writes != 0 {
		op.access = op.access&^paths.Writing | paths.Reading | paths.Hidden
		w.touch(op, dirs)
	}
}

// touchFound adds the paths that a search hands to a command, which reads or lists them.
func (w *walker) touchFound(found *commands.Search, op operand, dirs []string) {
	if !w.step(len(found.Roots)) {
		w.uncertain("its searches take too long to follow")
		return
	}
	filter := found.Filter
	filter.FollowLinks = filter.FollowLinks || !found.FilesOnly // the command opens what a link leads to
	if op.tree != nil && !found.FilesOnly {                     // it searches each directory that it is given
		filter = commands.Filter{FollowLinks: true}
	}
	op.tree, op.found = &filter, found
	op.access = op.access&^paths.Hidden | w.visibility()
	for _, root := range found.Roots {
		op.Name, op.Glob = root.Text, root.Glob
		w.touch(op, dirs)
	}
}

// isFree reports whether a path is a device or a pipe that needs no approval.
func (w *walker) isFree(op operand) bool {
	switch op.Name {
	case "/dev/stdin", "/dev/stdout", "/dev/stderr":
		return !w.DevicesAreFiles
	case "/dev/null":
		return !w.DevicesAreFiles || op.Redirect || op.access&paths.Writing != 0
	}
	return op.Name == processFile
}

// afterOperand notes what is removed and what mkdir makes, and searches the whole tree if what git
// is to search is no file, and so may be a revision.
func (w *walker) afterOperand(role commands.Role, op operand, dirs []string) {
	removes := op.access&paths.Removing != 0
	mayBeRevision := role&commands.MayBeRevision != 0 && op.tree != nil && !op.Glob && !strings.HasSuffix(op.Name, "/")
	for _, dir := range dirs {
		switch {
		case removes && w.follows(Destinations):
			w.removed = append(w.removed, w.join(dir, op.Name))
		case w.follows(Destinations) && role&commands.MakesDir != 0:
			w.clobber(destination{path: w.join(dir, op.Name), isDir: true})
		case mayBeRevision && !removes && !w.exists(w.join(dir, op.Name)):
			w.readTree(dir, op, dir)
		}
	}
}

func (w *walker) clobber(d destination) {
	const mostFollowed = 256
	w.clobbered = append(w.clobbered, d)
	if len(w.clobbered) > mostFollowed {
		w.clobbered = []destination{{isLink: true}}
	}
}

// mayExist reports whether a word names a file, from one of the directories.
func (w *walker) mayExist(op operand, dirs []string) bool {
	isLiteral := !isComputed(op.Name) && !w.world.IsNetwork(op.Name)
	return op.Glob || isLiteral && slices.ContainsFunc(dirs, func(dir string) bool {
		return w.exists(w.join(dir, op.Name)) || w.exists(w.world.Real(dir+"/"+op.Name))
	})
}

// mayBeDir reports whether a path is a directory, or an earlier command may have made it one.
func (w *walker) mayBeDir(canonical string) bool {
	return w.modeOf(w.world.Real(canonical)).IsDir() || slices.ContainsFunc(w.clobbered, func(d destination) bool {
		return d.isDir && strings.HasPrefix(d.path+"/", canonical+"/")
	})
}

func (w *walker) operandOf(c *call, effect *commands.Effect, o commands.Operand) operand {
	op := operand{Path: Path{Name: o.Path, Glob: o.Word >= 0 && c.words[o.Word].Glob}, access: w.visibility()}
	switch {
	case o.Role&commands.Removes != 0:
		op.access |= paths.Removing | paths.Operand
	case o.Role&commands.Writes != 0:
		op.access |= paths.Writing | paths.Operand
	default:
		op.access |= paths.Reading
	}
	if o.Role&commands.Maybe != 0 {
		op.access |= paths.Maybe
	}
	if o.Role&commands.NoFollow != 0 {
		op.access |= paths.NoFollow
	}
	isUnchecked := o.Role&commands.Unchecked != 0 || o.Role&commands.OnBSD != 0 && w.world.OS == "linux"
	if isUnchecked || isComputed(o.Path) && (c.fed || o.Word < 0 && effect.ExactOnly) {
		op.access |= paths.Hidden
	}
	if o.Role&commands.Tree != 0 {
		op.tree, op.program = &effect.Filter, effect.Program()
		op.tree.FollowLinks = op.tree.FollowLinks || effect.FollowsLinksOnBSD && w.world.OS != "linux"
	}
	// An unknown word given to git is a revision far more often than a file.
	isRevision := effect.UsesRepository && o.Role&commands.Revision == 0 && o.Path == fact.Unknown
	op.lists = o.Role&commands.Lists != 0 || isRevision
	return op
}

// touch adds a path's atoms, from each directory that the shell may be in.
func (w *walker) touch(op operand, dirs []string) {
	op.access |= paths.Shell
	op.lists = op.lists && !w.ListingReads
	distrusted := w.DistrustsPath != nil && w.DistrustsPath(op.Path)
	if distrusted || w.follows(OtherExpansions) && mayExpand(op.Name) || op.Glob && op.access&paths.Reading == 0 {
		op.access |= paths.Unstable
	}
	if strings.HasPrefix(op.Name, "/") {
		dirs = dirs[:1]
	}
	for _, dir := range dirs {
		unknown := isComputed(op.Name) || dir == unknownDir && !strings.HasPrefix(op.Name, "/")
		if !unknown {
			w.checkRoute(op, dir)
		}
		matters := !op.lists || strings.Contains(op.Name, "/")
		if op.Glob && !unknown && matters && w.follows(Globs) && w.touchMatches(op, dir) {
			continue
		}
		access := op.access
		if w.isOwnTemporary(op, dir) {
			access |= paths.Hidden
		}
		at := w.world.Add(w.out, dir, op.Name, access)
		switch {
		case unknown && op.lists:
			clear(w.out.Spellings(&w.out.Atoms[at]))
		case unknown || op.tree == nil:
		case op.access&paths.Reading != 0:
			w.readTree(w.join(dir, op.Name), op, dir)
		default:
			tree := w.join(dir, op.Name)
			w.changeTree(tree, tree)
		}
	}
}

// touchForApproval is touch for a path that deny and ask rules are not shown.
func (w *walker) touchForApproval(op operand, dirs []string) {
	first := len(w.out.Atoms)
	w.touch(op, dirs)
	for at := first; at < len(w.out.Atoms); at++ {
		spellings := w.out.Spellings(&w.out.Atoms[at])
		for i := range spellings {
			spellings[i].Use &= fact.Grant
		}
	}
}

// mayExpand reports whether another shell, or the program itself, might expand a name that bash left alone.
func mayExpand(name string) bool {
	return name != "" && (strings.IndexByte("~$=", name[0]) >= 0 || name[0] == '%' && strings.Count(name, "%") > 1)
}

// touchMatches touches each match of a glob, and reports whether there is any.
func (w *walker) touchMatches(op operand, dir string) bool {
	matches := w.matches(op.Name, dir)
	if op.tree != nil && op.access&paths.Reading != 0 && matchesParent(path.Base(op.Name)) {
		matches = append(matches, path.Dir(op.Name)+"/..")
	}
	if !op.lists && w.needs.Paths != 0 && strings.Contains(op.Name, "**/") {
		matches = append(matches, w.deepMatches(op.Name, dir)...)
	}
	op.Glob = false
	for _, op.Name = range matches {
		if op.Name[0] == '-' {
			op.Name = fact.Unknown // it is an option, and may widen what is touched
		}
		at := len(w.out.Atoms)
		w.touch(op, []string{dir})
		if at < len(w.out.Atoms) {
			w.out.Atoms[at].Hint = "A glob matches this file. Use a narrower one, or name the files that you need."
		}
	}
	return len(matches) > 0
}

// touchDestination adds where cp, mv, ln or install put each source.
func (w *walker) touchDestination(c *call, effect *commands.Effect, op operand, dirs []string) {
	w.touch(op, dirs)
	if !w.follows(Destinations) || isComputed(op.Name) {
		return
	}
	sources := slices.DeleteFunc(slices.Clone(effect.Operands), func(o commands.Operand) bool {
		return o.Role&(commands.Destination|commands.OnBSD) != 0
	})
	for _, dir := range dirs {
		target := w.join(dir, op.Name)
		intoDir := w.mayBeDir(target) || strings.HasSuffix(op.Name, "/") || len(sources) > 1
		for _, source := range sources {
			names := []string{source.Path}
			if source.Word >= 0 && c.words[source.Word].Glob {
				if matches := w.matches(source.Path, dir); len(matches) > 0 {
					names = matches
				}
			}
			for _, name := range names {
				from, landed := w.join(dir, name), target
				if intoDir {
					landed = path.Join(target, path.Base(name))
					w.world.Add(w.out, dir, landed, paths.Writing|paths.Shell|paths.Hidden)
				}
				if intoDir && len(sources) == 1 && w.mayBeReplaced(target) {
					w.land(from, target, source.Role&^commands.Tree, effect.Links)
				}
				w.land(from, landed, source.Role, effect.Links)
			}
		}
	}
}

// mayBeReplaced reports whether a source may land in place of a directory, not in it:
// mkdir may not have run, ln -n replaces a link, or the line has removed it.
func (w *walker) mayBeReplaced(dir string) bool {
	covers := func(gone string) bool {
		return w.names(gone, dir, true) || strings.HasPrefix(dir, gone+"/") || isComputed(gone)
	}
	return !w.modeOf(dir).IsDir() || !w.spend(len(w.removed)) || slices.ContainsFunc(w.removed, covers)
}

// land notes that a source now lies at a destination.
func (w *walker) land(source, landed string, role commands.Role, links bool) {
	mode := w.modeOf(source)
	keepsLinks := role&commands.Tree != 0
	if keepsLinks && mode.IsDir() {
		w.changeTree(landed, source)
	}
	isLink := links || mode&fs.ModeSymlink != 0 || keepsLinks && w.isClobbered(source)
	if isLink || keepsLinks && (mode != 0 || !w.exists(source)) {
		w.clobber(destination{path: landed, isLink: isLink})
		if other := path.Join(w.world.Real(path.Dir(landed)), path.Base(landed)); other != landed {
			w.clobber(destination{path: other, isLink: isLink})
		}
	}
}

// modeOf returns the type of a file, which is 0 for a regular or missing one.
func (w *walker) modeOf(canonical string) fs.FileMode {
	if info, err := w.world.Lstat(canonical); err == nil {
		return info.Mode().Type()
	}
	return 0
}

func isRecursiveFlag(word commands.Word) bool {
	return strings.HasPrefix(word.Text, "-") && strings.ContainsAny(word.Text, "rR") && word.Text != "--force"
}

// checkCritical adds an atom if rm or rmdir may remove a critical path.
func (w *walker) checkCritical(c *call, op operand, dirs []string) {
	name, contents := strings.TrimRight(op.Name, "/"), false
	for op.Glob && (name == "*" || strings.HasSuffix(name, "/*")) {
		name, contents = strings.TrimRight(name[:len(name)-1], "/"), true
	}
	if name == "" && strings.HasPrefix(op.Name, "/") {
		name = "/"
	}
	critical := false
	if after, ok := strings.CutPrefix(op.Name, fact.Unknown); ok {
		// An empty variable leaves the rest of the path at the root.
		const topLevel match.List = "/,/*,/usr,/etc,/bin,/var,/home,/lib,/opt,/tmp,/root,/boot,/dev,/Users"
		isOutput := after == "" && c.marks&substituted != 0 && !c.fed
		critical = topLevel.Has(after) && c.marks&(mayBeEmpty|substituted) != 0 ||
			isOutput && slices.ContainsFunc(c.words, isRecursiveFlag)
	} else if !isComputed(name) {
		critical = slices.ContainsFunc(dirs, func(dir string) bool {
			target := w.join(dir, name)
			if isComputed(target) {
				return contents
			}
			resolved := path.Join(w.world.Real(path.Dir(target)), path.Base(target))
			if contents || strings.HasSuffix(op.Name, "/") {
				resolved = w.world.Real(target)
			}
			return w.world.Critical(target, contents) || w.world.Critical(resolved, contents)
		})
	}
	if critical {
		at := w.out.Add(fact.Write, strings.ReplaceAll(op.Name, fact.Unknown, "…"), fact.Hidden)
		w.out.Mark(at, fact.Critical, "may remove a critical path: a top-level directory, home or the project")
	}
}
