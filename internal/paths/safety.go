package paths

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/match"
)

// Protected reports whether a write to a canonical path could change what runs later, or what is permitted.
func (w *World) Protected(canonical string) bool {
	spelled := w.Fold(canonical)
	if slices.ContainsFunc(w.protected, func(file string) bool { return strings.EqualFold(w.Fold(file), spelled) }) {
		return true
	}
	if w.isEmbedders(canonical) || w.traits.ProtectsPolicies && w.setsPolicy(canonical) {
		return true
	}
	for _, config := range w.configs {
		if w.within(config, canonical) && !w.within(config, w.Project) {
			return !w.traits.FreesAgentNotes || !agent.IsNote(strings.TrimPrefix(spelled, w.Fold(config)))
		}
	}
	return agent.IsProtected(canonical)
}

// isEmbedders reports whether a path lies in something that the embedder protects. The name of its settings
// directory counts at any depth, since it may be started there next, but not where it holds the project.
func (w *World) isEmbedders(canonical string) bool {
	if slices.ContainsFunc(w.protectedTrees, func(tree string) bool { return w.within(tree, canonical) }) {
		return true
	}
	if w.ownName == "" {
		return false
	}
	rest := match.Fold(canonical)
	for _, project := range w.projects {
		if project != "/" && w.within(project, canonical) {
			rest = strings.TrimPrefix(rest, match.Fold(project))
			break
		}
	}
	return strings.Contains(rest+"/", w.ownName)
}

// ProtectedBelow returns the embedder's protected paths that lie below a directory, each as the rest after it.
func (w *World) ProtectedBelow(dir string) []string {
	var rests []string
	for _, tree := range w.protectedTrees {
		for _, alias := range w.Aliases(dir) {
			if len(tree) > len(alias) && w.within(alias, tree) {
				rests = append(rests, tree[len(strings.TrimSuffix(alias, "/")):])
			}
		}
	}
	return rests
}

func (w *World) setsPolicy(canonical string) bool {
	holds := func(dir string) bool { return w.within(dir, canonical) }
	return agent.IsPolicyPath(canonical) || slices.ContainsFunc(w.policyDirs, holds) && !agent.IsWorkFile(canonical)
}

// ProtectedChild reports whether an entry of a directory is protected for its own sake, and not only for lying there.
func (w *World) ProtectedChild(dir, name string) bool {
	if agent.IsProtectedName(name) || w.ownName != "" && w.ownName == "/"+match.Fold(name)+"/" {
		return true
	}
	if !w.traits.ProtectsPolicies {
		return false
	}
	child := dir + "/" + name
	isChild := func(path string) bool { return strings.EqualFold(path, child) }
	return agent.IsPolicyPath(name) || slices.ContainsFunc(w.protected, isChild) || slices.ContainsFunc(w.policyDirs, isChild)
}

// Critical reports whether a canonical path must never be removed unasked. With contents,
// it is all in the directory that is removed, as by `dir/*`.
func (w *World) Critical(canonical string, contents bool) bool {
	depth, parent := strings.Count(canonical, "/"), match.Fold(path.Dir(canonical))
	isMount := parent == "/volumes" || parent == "/system/volumes" || parent == "/media" || parent == "/run/media" ||
		parent == "/mnt" && len(canonical) == len("/mnt/c")
	if depth == 1 || depth == 2 && (w.windows() || w.OS == "darwin" && parent == "/private") || isMount {
		return true
	}
	holds := func(dir string) bool { return w.within(canonical, dir) }
	return slices.ContainsFunc(w.homes, holds) || slices.ContainsFunc(w.projects, holds) ||
		contents && slices.ContainsFunc(w.additional, holds)
}

// IsNetwork reports whether a name, as given, is on another machine. Opening one leaks credentials.
func (w *World) IsNetwork(name string) bool {
	if len(name) < 3 || !isSeparator(name[0]) {
		return false
	}
	backslashes := w.windows() || w.traits.BackslashShares
	if rest, device := cutDevice(name); device && backslashes {
		return !hasDrive(rest)
	}
	if !isSeparator(name[1]) {
		return !w.windows() && strings.HasPrefix(name, "/net/")
	}
	end := strings.IndexAny(name[2:], `/\`)
	switch {
	case w.windows():
		return end != 0
	case end <= 0 || strings.ContainsAny(name[2:2+end], " \t\n"):
		return false
	case name[:2] != "//" || name[2+end] != '/':
		return backslashes
	}
	_, err := w.Lstat(name[1 : 2+end]) // POSIX reads //home/x as /home/x
	return err != nil
}

// Temporary reports whether a canonical path lies in a temporary directory. Home never does, nor does what holds it.
func (w *World) Temporary(canonical string) bool {
	overlaps := func(dir string) bool { return w.within(dir, canonical) || w.within(canonical, dir) }
	if slices.ContainsFunc(w.homes, overlaps) || slices.ContainsFunc(w.projects, overlaps) {
		return false
	}
	canonical = strings.TrimPrefix(canonical, "/private")
	return slices.ContainsFunc([]string{"/tmp/", "/var/tmp/", "/var/folders/"}, func(dir string) bool {
		return strings.HasPrefix(canonical, dir)
	})
}
