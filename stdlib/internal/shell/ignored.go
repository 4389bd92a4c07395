package shell

import (
	"path"
	"slices"
	"strings"
)

// ignoredNames returns the plain patterns of the project's .gitignore, unless something takes one back.
func (w *walker) ignoredNames() []string {
	data, err := w.world.ReadFile(w.world.Project + "/.gitignore")
	if err != nil || !w.exists(w.world.Project+"/.git") || w.exists(w.world.Project+"/.ignore") || w.exists(w.world.Project+"/.rgignore") {
		return nil
	}
	var names []string
	for line := range strings.Lines(string(data)) {
		line = strings.TrimRight(line, " \r\n")
		if negated, ok := strings.CutPrefix(line, "!"); ok {
			names = slices.DeleteFunc(names, func(name string) bool { return matchName(path.Base(negated), path.Base(name)) })
		} else if line != "" && !strings.ContainsAny(line, `#*?[\`) {
			names = append(names, line)
		}
	}
	return names
}

// isIgnored reports whether the project's .gitignore surely keeps a path out of the search.
func (s *search) isIgnored(child string, isDir bool) bool {
	inProject, ok := strings.CutPrefix(child, s.world.Project)
	if !ok || !strings.HasPrefix(inProject, "/") {
		return false
	}
	names := func(pattern string) bool {
		pattern, dirOnly := strings.CutSuffix(pattern, "/")
		return (isDir || !dirOnly) && (pattern == path.Base(child) || pattern == inProject)
	}
	if !slices.ContainsFunc(s.ignored, names) {
		return false
	}
	for dir := path.Dir(inProject); dir != "/"; dir = path.Dir(dir) {
		if s.mayTakeBack(s.world.Project+dir, path.Base(child)) {
			return false
		}
	}
	return true
}

// mayTakeBack reports whether a directory may undo the ignoring of a name: by a negation, or as a repository of its own.
func (w *walker) mayTakeBack(dir, name string) bool {
	for _, file := range [...]string{"/.gitignore", "/.ignore", "/.rgignore"} {
		data, _ := w.world.ReadFile(dir + file) // most directories have none
		for line := range strings.Lines(strings.TrimPrefix(string(data), "\ufeff")) {
			if negated, ok := strings.CutPrefix(strings.TrimSpace(line), "!"); ok && matchName(path.Base(negated), name) {
				return true
			}
		}
	}
	return w.exists(dir + "/.git")
}
