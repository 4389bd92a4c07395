package vm

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// pathTable matches canonical paths against patterns that are relative to anchors.
// A directory is never pasted into a pattern: its name could hold wildcards.
type pathTable struct {
	binding   *program.Binding
	folds     bool
	restricts bool // deny and ask rules on files reach further than allow rules
	anchored  [match.Anchors]*match.Paths
	roots     []root
	worktrees []string // the binding's, spelled
	first     int32    // the least rank that is not a negation
}

// root is a directory, without a final slash, and the patterns that start there.
type root struct {
	dir      string
	patterns *match.Paths
}

func newPathTable(binding *program.Binding, folds, restricts bool) *pathTable {
	t := &pathTable{binding: binding, folds: folds, restricts: restricts, first: match.None}
	for _, dir := range binding.Worktrees {
		t.worktrees = append(t.worktrees, t.spell(dir))
	}
	return t
}

func (t *pathTable) add(path *match.Path, rank int32, source program.Source) {
	if !path.Negated {
		t.first = min(t.first, rank)
	}
	t.index(path, rank, source)
	if t.restricts && !path.Negated && t.binding.Aliases != nil {
		t.addThroughLinks(path, rank, source)
	}
}

func (t *pathTable) index(path *match.Path, rank int32, source program.Source) {
	if t.anchored[path.Anchor] == nil {
		t.anchored[path.Anchor] = &match.Paths{}
		for _, dir := range t.binding.DirsOf(path.Anchor, t.restricts) {
			t.roots = append(t.roots, t.newRoot(dir, path.Anchor))
		}
	}
	if t.folds {
		path = path.Respelled(t.spell)
	}
	t.anchored[path.Anchor].Add(path, rank, int32(source.Order()))
}

func (t *pathTable) newRoot(dir string, anchor match.Anchor) root {
	return root{t.spell(strings.TrimSuffix(dir, "/")), t.anchored[anchor]}
}

// addThroughLinks makes a rule that is written through a symlink cover the link's target too.
func (t *pathTable) addThroughLinks(path *match.Path, rank int32, source program.Source) {
	head, tail := path.Split()
	if head == "" {
		return
	}
	dirs := t.binding.DirsOf(path.Anchor, t.restricts)
	for _, dir := range dirs {
		for _, alias := range t.binding.Aliases(strings.TrimSuffix(dir, "/") + head) {
			base, sameHead := strings.CutSuffix(alias, head)
			if sameHead && (slices.Contains(dirs, base) || base == "" && dir == "/") {
				continue // the rule itself covers this name
			}
			var segments []string
			for name := range strings.FieldsFuncSeq(alias, func(r rune) bool { return r == '/' }) {
				segments = append(segments, match.Literal(name))
			}
			target := match.Path{Anchor: match.Root, Segments: append(segments, tail...), DirOnly: path.DirOnly}
			t.index(&target, rank, source)
		}
	}
}

func (t *pathTable) spell(path string) string { return t.spellIn(nil, path) }

func (t *pathTable) spellIn(texts *fact.Texts, path string) string {
	switch {
	case t.binding.ComposesNames:
		return match.FoldComposed(path)
	case t.folds:
		return match.FoldIn(texts, path)
	}
	return path
}

// rootsFrom returns the roots for a spelled path of a call. If it must add to them, it appends to roots.
func (t *pathTable) rootsFrom(start *fact.Start, path string, roots []root) []root {
	if !t.restricts || t.anchored[match.Project] == nil && t.anchored[match.Relative] == nil {
		return t.roots
	}
	hasMoved := t.anchored[match.Relative] != nil && start.Dir != "" &&
		!slices.Contains(t.binding.Anchors[match.Relative], start.Dir)
	worktree := t.worktreeOf(path)
	if !hasMoved && start.Worktree() == nil && worktree == "" {
		return t.roots
	}
	roots = append(roots, t.roots...)
	if hasMoved {
		roots = append(roots, t.newRoot(start.Dir, match.Relative))
	}
	for _, dir := range start.Worktree() {
		roots = t.withCopyOfProject(roots, dir)
	}
	return t.withCopyOfProject(roots, worktree)
}

// worktreeOf returns the root of the worktree of the host's that a spelled path lies in, or "".
func (t *pathTable) worktreeOf(path string) string {
	for _, dir := range t.worktrees {
		if rest, ok := strings.CutPrefix(path, dir); ok && rest != "" {
			name, _, _ := strings.Cut(rest, "/")
			return dir + name
		}
	}
	return ""
}

// withCopyOfProject also starts the project's patterns in a directory, unless that is "".
func (t *pathTable) withCopyOfProject(roots []root, dir string) []root {
	for _, anchor := range [...]match.Anchor{match.Project, match.Relative} {
		if dir != "" && t.anchored[anchor] != nil {
			roots = append(roots, t.newRoot(dir, anchor))
		}
	}
	return roots
}

func (t *pathTable) least(path string, start *fact.Start) int32 {
	var spare [8]root
	least := int32(match.None)
	path = t.spellIn(start.Texts, path)
	for _, r := range t.rootsFrom(start, path, spare[:0]) {
		if rest, ok := below(r.dir, path); ok {
			least = min(least, r.patterns.Least(rest))
		}
	}
	return least
}

// hasAny reports whether a pattern matches one of the paths, and hasAll whether there are some and each is matched.
func (t *pathTable) hasAny(paths []string, start *fact.Start) bool {
	return slices.ContainsFunc(paths, func(path string) bool { return t.least(path, start) != match.None })
}

func (t *pathTable) hasAll(paths []string, start *fact.Start) bool {
	isMissed := func(path string) bool { return isComputed(path) || t.least(path, start) == match.None }
	return len(paths) > 0 && !slices.ContainsFunc(paths, isMissed)
}

// possible is least for a path that may hold unknown text. That could be "../" and lead anywhere.
func (t *pathTable) possible(path string, start *fact.Start) int32 {
	if isComputed(path) {
		return t.first
	}
	return t.least(path, start)
}

func (t *pathTable) reaches(dir string, start *fact.Start) bool {
	dir = t.spellIn(start.Texts, strings.TrimSuffix(dir, "/"))
	return slices.ContainsFunc(t.rootsFrom(start, dir, nil), func(r root) bool {
		if rest, ok := below(r.dir, dir); ok {
			return r.patterns.Reaches(rest)
		}
		_, holdsRoot := below(dir, r.dir)
		return holdsRoot
	})
}

// named appends the paths that rules name at or below dir. One that is covered whole is
// enough to decide, so the search stops there.
func (t *pathTable) named(found []fact.Named, dir string, start *fact.Start) []fact.Named {
	dir = t.spell(strings.TrimSuffix(dir, "/"))
	for _, r := range t.rootsFrom(start, dir, nil) {
		rest, inRoot := below(r.dir, dir)
		if _, holdsRoot := below(dir, r.dir); !inRoot && !holdsRoot {
			continue
		}
		partial := false
		r.patterns.Named(rest, func(path string, whole bool) bool {
			path = strings.TrimSuffix(r.dir+"/"+path, "/")
			if whole && t.least(path+"/", start) == match.None {
				return true // taken back by a negation
			}
			if whole || !partial {
				found = append(found, fact.Named{Path: path, Whole: whole})
			}
			partial = true
			return !whole
		})
	}
	return found
}

// below returns the part of the path under dir, which has no final slash.
func below(dir, path string) (string, bool) {
	rest, ok := strings.CutPrefix(path, dir)
	if !ok || rest != "" && rest[0] != '/' {
		return "", false
	}
	return strings.TrimPrefix(rest, "/"), true
}
