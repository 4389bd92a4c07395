// Package paths says what a path means: where it leads, and whether that is in a working
// directory, protected, critical or on another machine.
//
// One file can have many names, through symlinks, case, and the quirks of macOS and Windows. So
// [World.Add] gives a path's atom a spelling for each: a deny or ask rule stops the call if it
// matches any, and allow rules must match all that need approval. A path that may mean another file
// by the time that it is used gets no spelling that a rule could approve. The file system and the
// operating system are given to a [World], so any machine can be judged from any other.
//
// A canonical path is absolute and clean, with forward slashes. On Windows, D:\a is /d/a.
package paths

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/profile"
)

// Config describes a World with native paths.
type Config struct {
	FS                       FS
	OS                       string // a value of GOOS
	Home, Project, ConfigDir string
	// Dirs are the additional working directories. They may be relative, or start with ~/.
	Dirs []string
	// Protected are further files that no rule may let be written.
	Protected []string
	// ProtectedTrees are protected with all that lies below them. They may be relative, or start with ~/.
	ProtectedTrees []string
	// SettingsDir is the embedder's directory in place of agent.Dir, if it has one.
	SettingsDir string
	// PolicyDirs are the directories that permc reads its own files from.
	PolicyDirs []string
	Traits     *profile.Tools
}

// World is a machine as one policy sees it. It is immutable and safe for concurrent use.
type World struct {
	FS FS
	OS string
	// These are canonical. Home and ConfigDir are empty if there is none.
	Home, Project, ConfigDir string
	Dirs                     []string
	// SettingsDir holds the project's settings.
	SettingsDir string

	traits *profile.Tools
	// The lists hold each name of each directory or file.
	homes, projects, additional, configs, protected, protectedTrees, policyDirs []string
	// ownName is an embedder's relative SettingsDir, folded and between slashes, or "".
	ownName string
	// resolved holds the working directories, so that walks start below them.
	resolved []resolvedDir
}

// resolvedDir is a canonical directory, and where its symlinks lead.
type resolvedDir struct{ name, target string }

// NewWorld resolves the directories, once.
func NewWorld(c Config) *World {
	w := &World{FS: c.FS, OS: c.OS, traits: c.Traits}
	w.Project = w.Join("/", c.Project)
	if c.Home != "" {
		w.Home = w.Join(w.Project, c.Home)
		w.homes = w.Aliases(w.Home)
	}
	if c.ConfigDir != "" {
		w.ConfigDir = w.Join(w.Project, c.ConfigDir)
		w.configs = w.Aliases(w.ConfigDir)
	}
	w.projects = w.Aliases(w.Project)
	for _, dir := range c.Dirs {
		if dir, ok := w.ExpandHome(dir); ok && dir != "" {
			w.Dirs = append(w.Dirs, w.Join(w.Project, dir))
			w.additional = append(w.additional, w.Aliases(w.Dirs[len(w.Dirs)-1])...)
		}
	}
	for _, dir := range append([]string{w.Project}, w.Dirs...) {
		w.resolved = append(w.resolved, resolvedDir{dir, w.Real(dir)})
	}
	for _, file := range c.Protected {
		w.protected = append(w.protected, w.Aliases(w.Join(w.Project, file))...)
	}
	for _, tree := range c.ProtectedTrees {
		tree, _ = w.ExpandHome(tree)
		w.protectedTrees = append(w.protectedTrees, w.Aliases(w.Join(w.Project, tree))...)
	}
	w.SettingsDir = w.Join(w.Project, cmp.Or(c.SettingsDir, agent.Dir))
	if c.SettingsDir != "" && w.SettingsDir != w.Join("/", c.SettingsDir) {
		w.ownName = match.Fold(w.Join("/", c.SettingsDir)) + "/"
	}
	for _, dir := range c.PolicyDirs {
		w.policyDirs = append(w.policyDirs, w.Aliases(w.Join(w.Project, dir))...)
	}
	return w
}

func (w *World) windows() bool { return w.OS == "windows" }

// FoldsCase reports whether names that differ in case are the same file.
func (w *World) FoldsCase() bool { return w.windows() || w.OS == "darwin" }

// ComposesNames reports whether names that differ in how their accents are encoded are the same file.
func (w *World) ComposesNames() bool { return w.OS == "darwin" }

// Fold spells a name so that all those of one file are equal.
func (w *World) Fold(name string) string {
	switch {
	case w.ComposesNames():
		return match.FoldComposed(name)
	case w.FoldsCase():
		return match.Fold(name)
	}
	return name
}

// ExpandHome resolves a leading ~ or ~/. It reports false if that needs a home and there is none.
func (w *World) ExpandHome(name string) (string, bool) {
	if name != "~" && !strings.HasPrefix(name, "~/") && (!w.windows() || !strings.HasPrefix(name, `~\`)) {
		return name, true
	}
	return w.Home + name[1:], w.Home != ""
}

// Join returns the canonical path of a name, read as text from a canonical directory.
func (w *World) Join(cwd, name string) string { return w.JoinIn(nil, cwd, name) }

// JoinIn is Join for the hot path.
func (w *World) JoinIn(texts *fact.Texts, cwd, name string) string {
	return clean(w.absolute(texts, cwd, name))
}

// clean is path.Clean for an absolute path. Most are clean already, which is much quicker to see than to make sure.
func clean(absolute string) string {
	if strings.HasSuffix(absolute, "/") || !strings.HasPrefix(absolute, "/") {
		return path.Clean(absolute)
	}
	for rest := absolute; ; {
		slash := strings.IndexByte(rest, '/')
		if slash < 0 {
			return absolute
		}
		rest = rest[slash+1:]
		if rest[0] == '/' || rest[0] == '.' && (len(rest) == 1 || rest[1] == '/' || rest[1] == '.') {
			return path.Clean(absolute)
		}
	}
}

// absolute is Join without cleaning, which would hide what `link/..` means.
func (w *World) absolute(texts *fact.Texts, cwd, name string) string {
	if w.windows() {
		name = fromWindows(cwd, name)
	}
	switch {
	case strings.HasPrefix(name, "/"):
		return name
	case name == "." || name == "":
		return cwd
	case len(name) > 2 && name[:2] == "./":
		name = name[2:] // else cleaning would copy the path
	}
	return texts.Concat(strings.TrimSuffix(cwd, "/"), "/", name)
}

// Native returns a canonical path as the operating system writes it.
func (w *World) Native(canonical string) string {
	if w.windows() {
		return toWindows(canonical)
	}
	return canonical
}

// Lstat describes the file at a canonical path.
func (w *World) Lstat(canonical string) (fs.FileInfo, error) { return w.FS.Lstat(w.Native(canonical)) }

// ReadDir lists the directory at a canonical path.
func (w *World) ReadDir(canonical string) ([]fs.DirEntry, error) {
	return w.FS.ReadDir(w.Native(w.Real(canonical)))
}

// ReadFile reads a small regular file at a canonical path, such as a skill or an ignore file.
func (w *World) ReadFile(canonical string) ([]byte, error) {
	target := w.Real(canonical)
	info, err := w.Lstat(target)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > 1<<20 {
		return nil, fs.ErrInvalid
	}
	return w.FS.ReadFile(w.Native(target))
}

// Aliases returns the names of a canonical path: itself, its real path, and on macOS those with or without /private.
func (w *World) Aliases(canonical string) []string {
	aliases := slices.Compact([]string{canonical, w.Real(canonical)})
	for _, alias := range aliases {
		if other := w.privateAlias(alias); other != "" && !slices.Contains(aliases, other) {
			aliases = append(aliases, other)
		}
	}
	return aliases
}

// privateAlias returns the other name of a path that macOS keeps under /private, or "".
func (w *World) privateAlias(canonical string) string {
	if w.OS != "darwin" {
		return ""
	}
	short, private := strings.CutPrefix(canonical, "/private")
	switch {
	case !w.within("/tmp", short) && !w.within("/var", short) && !w.within("/etc", short):
		return ""
	case private:
		return short
	}
	return "/private" + short
}

// within reports whether a canonical path is the directory or lies below it.
func (w *World) within(dir, canonical string) bool {
	dir, canonical = w.Fold(dir), w.Fold(canonical)
	return strings.HasPrefix(canonical, dir) && (len(canonical) == len(dir) || canonical[len(dir)] == '/' || dir == "/")
}

// Inside reports whether a canonical path, read as text, lies in a working directory.
func (w *World) Inside(canonical string) bool {
	holds := func(dir string) bool { return w.within(dir, canonical) }
	return slices.ContainsFunc(w.projects, holds) || slices.ContainsFunc(w.additional, holds)
}
