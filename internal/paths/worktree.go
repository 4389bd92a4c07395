package paths

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
)

// Worktree returns the names of what stands for the project, if a canonical directory lies in
// another worktree of the project's repository: that worktree's root and, for a project below
// its own root, the same place in it. It looks each time, since agents make worktrees as they go.
func (w *World) Worktree(dir string) []string {
	if slices.Contains(w.projects, dir) {
		return nil
	}
	var names []string
	// A submodule or another repository may lie between the directory and the worktree.
	for root := w.existingPart(dir); root != "/" && !slices.Contains(w.projects, root); root = path.Dir(root) {
		if repository := w.repositoryAt(root); repository != "" {
			names = append(names, w.projectIn(root, repository)...)
		}
	}
	return names
}

// existingPart returns the real path of a directory or, if that does not exist, of the nearest above it that does.
func (w *World) existingPart(dir string) string {
	r := w.resolve(dir, true)
	for range r.missing {
		r.target = path.Dir(r.target)
	}
	return r.target
}

// WorktreeDirs returns the names of the directory in which the host makes the project's
// worktrees, with a final slash, if rules reach into them from anywhere.
func (w *World) WorktreeDirs() []string {
	if !w.traits.GuardsWorktrees {
		return nil
	}
	dirs := make([]string, len(w.projects))
	for i, project := range w.projects {
		dirs[i] = path.Join(project, agent.WorktreesDir) + "/"
	}
	return dirs
}

// projectIn returns the names of the project's counterpart in a checkout, or nil if it has none there.
func (w *World) projectIn(root, repository string) []string {
	project := w.Real(w.Project)
	own := project
	for own != "/" && w.repositoryAt(own) == "" {
		own = path.Dir(own)
	}
	if w.Fold(root) == w.Fold(own) || w.Fold(w.repositoryAt(own)) != w.Fold(repository) {
		return nil
	}
	names := w.Aliases(root)
	if own != project {
		names = append(names, w.Aliases(path.Join(root, strings.TrimPrefix(project, own)))...)
	}
	return names
}

// repositoryAt returns the git directory that a checkout shares with its worktrees, or "" if dir is no checkout's root.
func (w *World) repositoryAt(dir string) string {
	gitDir := w.GitDir(dir)
	if gitDir == "" {
		return ""
	}
	return w.pointedTo(gitDir+"/commondir", "", gitDir)
}

// GitDir returns the git directory of a checkout, or "" if dir is no checkout's root.
func (w *World) GitDir(dir string) string {
	gitDir := path.Join(dir, ".git")
	if _, err := w.Lstat(gitDir); err != nil {
		return ""
	}
	return w.pointedTo(gitDir, "gitdir: ", gitDir)
}

// Checkout returns the real root of the checkout that a canonical directory lies in, or "".
func (w *World) Checkout(dir string) string {
	if strings.Contains(dir, fact.Unknown) {
		return ""
	}
	for dir = w.Real(dir); dir != "/"; dir = path.Dir(dir) {
		if _, err := w.Lstat(dir + "/.git"); err == nil {
			return dir
		}
	}
	return ""
}

// pointedTo returns the real path that one of git's one-line files holds, or else that of the fallback.
func (w *World) pointedTo(file, prefix, fallback string) string {
	data, err := w.ReadFile(file)
	target, ok := strings.CutPrefix(strings.TrimSpace(string(data)), prefix)
	if err != nil || !ok || w.IsNetwork(target) {
		return w.Real(fallback)
	}
	return w.Real(w.absolute(nil, path.Dir(file), target))
}
