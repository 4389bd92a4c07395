package paths

import (
	"cmp"
	"io/fs"
	"path"
	"strings"
)

const maxHops = 40

// route is where a path leads.
type route struct {
	target string
	// hops are the names that the path has on the way, one for each link after the first.
	hops          []string
	isLink, isDir bool // of the path itself, and of its target
	tooManyHops   bool
	followed      int
	missing       int // how many of the target's last names do not exist
}

// Real returns a canonical path with its symlinks resolved. A part that does not exist is kept.
func (w *World) Real(canonical string) string { return w.resolve(canonical, true).target }

// RealFrom is Real for a name in a canonical directory. Unlike Join it follows a link before the .. after it.
func (w *World) RealFrom(cwd, name string) string { return w.Real(w.absolute(nil, cwd, name)) }

// resolve follows an absolute path a name at a time, as the kernel does. Unlike
// filepath.EvalSymlinks it goes on past what is missing: a write can create that.
func (w *World) resolve(absolute string, followLast bool) route {
	var r route
	// rest is empty or starts with a slash. While no link was followed, here+rest is the text of whole.
	here, rest := w.start(absolute)
	whole, missing := absolute, 0
	if here != absolute[:len(absolute)-len(rest)] {
		whole = here + rest
	}
	r.isDir = true
	for rest != "" {
		end := strings.IndexByte(rest[1:], '/') + 1
		if end == 0 {
			end = len(rest)
		}
		name := rest[1:end]
		rest = rest[end:]
		if name == "" || name == "." || name == ".." {
			if name == ".." {
				here, missing = here[:max(strings.LastIndexByte(here, '/'), 0)], max(missing-1, 0)
			}
			whole, r.isDir = here+rest, true
			continue
		}
		parent := here
		here, r.isDir = whole[:len(here)+end], false
		if missing > 0 {
			missing++
			continue
		}
		info, err := w.Lstat(here)
		if err != nil {
			missing++
			continue
		}
		r.isDir = info.IsDir()
		// Windows reports a junction as irregular.
		if info.Mode()&(fs.ModeSymlink|fs.ModeIrregular) == 0 {
			continue
		}
		link, err := w.FS.Readlink(w.Native(here))
		isLast := rest == ""
		r.isLink = r.isLink || err == nil && isLast
		if err != nil || isLast && !followLast {
			continue
		}
		if !r.follow(here + rest) {
			return r
		}
		here, rest = w.start(w.absolute(nil, parent+"/", link) + rest)
		whole, r.isDir = here+rest, true
	}
	r.target, r.missing = cmp.Or(here, "/"), missing
	return r
}

// follow counts a link, and reports whether the walk may go on.
func (r *route) follow(name string) bool {
	r.followed++
	if r.followed > maxHops {
		r.target, r.tooManyHops = path.Clean(name), true
	} else if r.followed > 1 {
		r.hops = append(r.hops, path.Clean(name))
	}
	return !r.tooManyHops
}

// start splits a path into the real path of a working directory that it begins with, or "", and the rest.
func (w *World) start(absolute string) (here, rest string) {
	for _, dir := range w.resolved {
		rest, ok := strings.CutPrefix(absolute, dir.name)
		if ok && dir.name != "/" && (rest == "" || rest[0] == '/') {
			return strings.TrimSuffix(dir.target, "/"), rest
		}
	}
	return "", absolute
}
