package shell

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
)

// destroys reports whether a removal can lose work for good: it is recursive or its paths are unknown, and it can reach
// something outside the working and temporary directories, or an existing directory that git does not ignore.
func (w *walker) destroys(op operand, dirs []string) bool {
	defer func(entries int, uncertain string) { w.entries, w.seen.Uncertain = entries, uncertain }(w.entries, w.seen.Uncertain)
	known, _, isUnknown := strings.Cut(op.Name, fact.Unknown)
	if op.tree == nil && !isUnknown {
		return false
	}
	if isUnknown && !strings.Contains(known, "/") {
		return true
	}
	return slices.ContainsFunc(dirs, func(dir string) bool {
		switch {
		case isUnknown:
			return w.holdsWork(w.world.Join(dir, path.Dir(known)))
		case !op.Glob:
			return w.holdsWork(w.world.Join(dir, op.Name))
		}
		parent := w.world.Join(dir, path.Dir(op.Name[:strings.IndexAny(op.Name+"*", "*?[")]))
		empties := path.Base(op.Name) == "*" && w.holdsWork(parent)
		return empties || !w.world.Inside(parent) && !w.world.Temporary(parent+"/x") ||
			slices.ContainsFunc(w.matches(op.Name, dir), func(match string) bool { return w.holdsWork(w.world.Join(dir, match)) })
	})
}

// holdsWork reports whether removing all at a canonical path can lose work.
func (w *walker) holdsWork(canonical string) bool {
	if isComputed(canonical) {
		return true
	}
	target := path.Join(w.world.Real(path.Dir(canonical)), path.Base(canonical))
	if !w.world.Inside(target) {
		return !w.world.Temporary(target)
	}
	return w.modeOf(w.world.Real(target)).IsDir() && !w.gitIgnores(target)
}
