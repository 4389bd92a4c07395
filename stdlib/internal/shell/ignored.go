package shell

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// ignores is the ignore files of one directory, on top of those above it. It errs towards ignoring less:
// it leaves out the user's global file, and any pattern that it is not sure of. The nil ignores has no pattern.
type ignores struct {
	dir      string
	patterns []ignorePattern
	// overrides are the negations in the files that search programs put before git's.
	overrides []ignorePattern
	outer     *ignores
	checkout  *checkout
}

type ignorePattern struct {
	segments         []string // the first is "**" unless the pattern starts at its file
	negated, dirOnly bool
}

// checkout is the top of a git work tree.
type checkout struct {
	top, gitDir string
	index       []byte
	hasRead     bool
}

// ignoresAt returns what holds in a canonical directory, or nil outside a repository.
func (w *walker) ignoresAt(dir string) *ignores {
	dir = w.world.Real(dir)
	top := w.world.Checkout(dir)
	if top == "" {
		return nil
	}
	var found *ignores
	for here := top; ; {
		found = w.descendIgnores(found, here, func(name string) bool { return w.exists(here + "/" + name) })
		if here == dir {
			return found
		}
		next, _, _ := strings.Cut(strings.TrimPrefix(dir[len(here):], "/"), "/")
		here = path.Join(here, next)
	}
}

// descendIgnores adds the ignore files of a directory, given a test for the names in it.
func (w *walker) descendIgnores(outer *ignores, dir string, has func(name string) bool) *ignores {
	inner := &ignores{dir: dir, outer: outer}
	switch {
	case has(".git"):
		inner.outer, inner.checkout = nil, &checkout{top: dir, gitDir: w.world.GitDir(dir)}
		inner.patterns = w.readPatterns(inner.checkout.gitDir + "/info/exclude")
	case outer != nil:
		inner.checkout = outer.checkout
	}
	if inner.checkout != nil && has(".gitignore") {
		inner.patterns = append(inner.patterns, w.readPatterns(dir+"/.gitignore")...)
	}
	for _, name := range [...]string{".ignore", ".rgignore", ".fdignore"} {
		if has(name) {
			inner.overrides = append(inner.overrides, w.readPatterns(dir+"/"+name)...)
		}
	}
	if inner.patterns == nil && inner.overrides == nil && !has(".git") {
		return outer
	}
	return inner
}

// readPatterns takes a file that is there but cannot be read to take back every pattern.
func (w *walker) readPatterns(file string) []ignorePattern {
	data, err := w.world.ReadFile(file)
	if err != nil && w.exists(file) {
		data = []byte("!*")
	}
	var patterns []ignorePattern
	for line := range strings.Lines(strings.TrimPrefix(string(data), "\ufeff")) {
		var p ignorePattern
		line, p.negated = strings.CutPrefix(strings.TrimRight(line, " \r\n"), "!")
		line, p.dirOnly = strings.CutSuffix(line, "/")
		isUnsure := strings.Contains(line, `\`) || strings.Contains(line, "[:") || strings.Contains(line, "***")
		switch {
		case line == "" || !p.negated && (line[0] == '#' || isUnsure):
			continue
		case isUnsure:
			line = "*"
		}
		if !strings.Contains(line, "/") {
			line = "**/" + line
		}
		p.segments = strings.Split(strings.TrimPrefix(line, "/"), "/")
		patterns = append(patterns, p)
	}
	return patterns
}

// covers reports whether a canonical path is ignored. Its directory must not be.
func (i *ignores) covers(name string, isDir, byGit bool) bool {
	isDecided, isIgnored := false, false
	for ; i != nil; i = i.outer {
		negates := func(p ignorePattern) bool { return p.negated && i.fits(p, name, isDir) }
		if !byGit && slices.ContainsFunc(i.overrides, negates) {
			return false
		}
		for at := len(i.patterns) - 1; at >= 0 && !isDecided; at-- {
			if i.fits(i.patterns[at], name, isDir) {
				isDecided, isIgnored = true, !i.patterns[at].negated
			}
		}
	}
	return isIgnored
}

// takesBack reports whether a negation fits a canonical path. Search programs then show it, even if it is hidden.
func (i *ignores) takesBack(name string, isDir bool) bool {
	for ; i != nil; i = i.outer {
		negates := func(p ignorePattern) bool { return p.negated && i.fits(p, name, isDir) }
		if slices.ContainsFunc(i.patterns, negates) || slices.ContainsFunc(i.overrides, negates) {
			return true
		}
	}
	return false
}

func (i *ignores) fits(p ignorePattern, name string, isDir bool) bool {
	return (isDir || !p.dirOnly) && fitsSegments(p.segments, strings.TrimPrefix(name[len(i.dir):], "/"))
}

// fitsSegments matches a relative path. Like a star in a glob, each "**" takes as little as it can.
func fitsSegments(segments []string, relative string) bool {
	if len(segments) == 2 && segments[0] == "**" { // most patterns
		return fitsSegment(segments[1], path.Base(relative))
	}
	names := strings.Split(relative, "/")
	at, star, resume := 0, -1, 0
	for n := 0; n < len(names); {
		switch {
		case at == len(segments)-1 && segments[at] == "**":
			return true
		case at < len(segments) && segments[at] == "**":
			at, star, resume = at+1, at, n
		case at < len(segments) && fitsSegment(segments[at], names[n]):
			at, n = at+1, n+1
		case star >= 0:
			resume++
			at, n = star+1, resume
		default:
			return false
		}
	}
	return at == len(segments)
}

func fitsSegment(glob, name string) bool {
	if !strings.ContainsAny(glob, "*?[") {
		return glob == name
	}
	matched, _ := path.Match(strings.ReplaceAll(glob, "[!", "[^"), name) // git matches nothing with a broken glob
	return matched
}

// mayTrack reports whether git may track a canonical path, or something below it, although it is ignored.
// It looks for the path in the index, which holds each in full unless it is compressed or split.
func (w *walker) mayTrack(c *checkout, name string, isDir bool) bool {
	if !c.hasRead {
		c.index, c.hasRead = w.readIndex(c.gitDir), true
	}
	if c.index == nil || !w.spend(len(c.index)/64) {
		return true
	}
	end := "\x00"
	if isDir {
		end = "/"
	}
	return bytes.Contains(c.index, []byte(strings.TrimPrefix(name[len(c.top):], "/")+end))
}

// readIndex returns nil if the index does not show the paths.
func (w *walker) readIndex(gitDir string) []byte {
	const mostBytes, plainVersions = 64 << 20, "\x02\x03"
	info, err := w.world.Lstat(gitDir + "/index")
	if err != nil && w.modeOf(gitDir).IsDir() {
		return []byte{} // nothing was ever added
	}
	if err != nil || !info.Mode().IsRegular() || info.Size() > mostBytes {
		return nil
	}
	data, _ := w.world.FS.ReadFile(w.world.Native(gitDir + "/index")) // what cannot be read shows nothing
	entries, _ := w.world.ReadDir(gitDir)
	isShared := func(entry fs.DirEntry) bool { return strings.HasPrefix(entry.Name(), "sharedindex.") }
	isSplit := slices.ContainsFunc(entries, isShared)
	if len(data) < 8 || strings.IndexByte(plainVersions, data[7]) < 0 || isSplit {
		return nil
	}
	return data
}

// gitIgnores reports whether git ignores a real directory, or one above it, and tracks nothing in it.
func (w *walker) gitIgnores(dir string) bool {
	for name := dir; name != "/"; name = path.Dir(name) {
		found := w.ignoresAt(path.Dir(name))
		if found == nil {
			return false
		}
		if found.covers(name, true, true) {
			return !w.mayTrack(found.checkout, dir, true)
		}
	}
	return false
}
