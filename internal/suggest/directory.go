package suggest

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/paths"
)

const (
	// privateWords in a directory's name say that it may keep credentials.
	privateWords match.List = "secret,secrets,credential,credentials,creds,password,passwords,keys,keychains,certs," +
		"vault,wallet,private,ssh,gnupg,dotfiles"
	// applicationFolders in home hold what other programs keep, their logins included.
	applicationFolders match.List = "library,appdata,snap,applications"
	// generalFolders hold many unrelated things, so only a directory in them is named.
	generalFolders match.List = "documents,downloads,desktop,pictures,music,movies,videos,dropbox,onedrive," +
		"src,code,dev,git,github,go,projects,repos,work,workspace"
)

// caches hold published code and no logins. Those without a first slash start at home.
var caches = []string{
	"go/pkg/mod", ".cargo/registry", ".rustup/toolchains", ".m2/repository", ".gradle/caches/modules-2",
	".bun/install/cache", ".nuget/packages", ".pub-cache/hosted", ".cache/uv", "/usr/local/go", "/usr/include",
}

var temporaryRoots = []string{"/tmp", "/var/tmp", "/private/tmp", "/private/var/tmp"}

// generalPath gives a path's kind as a rule for the directory that it belongs to.
func generalPath(world *paths.World, atom *fact.Atom, grants []string) Cause {
	tool := agent.Read
	if atom.Kind == fact.Write {
		tool = agent.Edit
	}
	switch {
	case atom.Flags&fact.Editable != 0:
		return Cause{Rule: tool, Withheld: "writes a file in a working directory, which acceptEdits mode allows"}
	case len(grants) == 0 || atom.Flags&fact.Outside == 0:
		return Cause{Rule: tool, Withheld: "names a path that is not known to be in a working directory"}
	}
	dir, mayWrite := directoryOf(world, grants[len(grants)-1]) // of a link, the target
	isPlainName := isOneLine(dir) && !strings.ContainsAny(dir, "*?[")
	switch {
	case !isPlainName || world.Critical(dir, false) && !isTemporary(world, dir):
		return Cause{Rule: tool, Withheld: "lies outside the project, in no repository, cache or temporary directory"}
	case atom.Kind == fact.Write && !mayWrite:
		return Cause{Rule: tool, Withheld: "writes outside the project, in no repository or temporary directory"}
	}
	return Cause{Rule: tool + "(" + pathPattern(dir, world) + "/**)"}
}

// directoryOf returns the cache, temporary directory or other project that a canonical path lies in, or "".
// A final slash says that the path is a directory.
func directoryOf(world *paths.World, name string) (dir string, mayWrite bool) {
	if dir := cacheOf(world, name); dir != "" {
		return dir, false
	}
	top := checkoutOf(world, name)
	if top != "" && !world.Critical(top, false) {
		// Agents keep the project's worktrees in hidden directories.
		if isPrivate(world, top) && world.Worktree(top) == nil {
			return "", false
		}
		return top, true
	}
	if dir := temporaryDirOf(world, name); dir != "" {
		return dir, true
	}
	dir = neighbourOf(world, name)
	if dir == "" || isPrivate(world, dir) {
		return "", false
	}
	return dir, path.Dir(dir) == path.Dir(world.Project) && path.Dir(dir) != world.Home
}

// checkoutOf spares the many lookups for a path from another machine, of which a history may be full.
func checkoutOf(world *paths.World, name string) string {
	segments := strings.SplitN(name, "/", 4)
	if _, err := world.Lstat(strings.Join(segments[:min(len(segments), 3)], "/")); err != nil {
		return ""
	}
	return world.Checkout(strings.TrimSuffix(name, "/"))
}

func isWithin(dir, name string) bool {
	rest, hasPrefix := strings.CutPrefix(name, dir)
	return dir != "" && hasPrefix && (rest == "" || rest[0] == '/')
}

func cacheOf(world *paths.World, name string) string {
	home, rest := "", name
	if isWithin(world.Home, name) && name != world.Home {
		home, rest = name[:len(world.Home)+1], name[len(world.Home)+1:]
	}
	for _, cache := range caches {
		if isWithin(cache, rest) {
			return home + cache
		}
	}
	for _, packages := range []string{"/site-packages", "/dist-packages", "/node_modules"} {
		before, after, found := strings.Cut(name, packages)
		if found && (after == "" || after[0] == '/') {
			return before + packages
		}
	}
	return ""
}

// isTemporary reports whether all in a directory is temporary, which it is not if home or the project lies there.
func isTemporary(world *paths.World, dir string) bool {
	if slices.Contains(temporaryRoots, dir) {
		return !slices.ContainsFunc([]string{world.Home, world.Project}, func(own string) bool {
			return isWithin(dir, own) || isWithin(dir, world.Real(own))
		})
	}
	return world.Temporary(dir)
}

// temporaryDirOf returns the largest directory above a path that is temporary,
// since what is made there has a new name each time.
func temporaryDirOf(world *paths.World, name string) string {
	if slices.Contains(temporaryRoots, name) {
		name += "/"
	}
	found := ""
	for dir := path.Dir(name); dir != "/" && isTemporary(world, dir); dir = path.Dir(dir) {
		found = dir
		if path.Base(dir) == "T" { // on macOS, what lies above it is not the user's temporary directory
			break
		}
	}
	if found != "" && !slices.Contains(temporaryRoots, found) && isPrivate(world, found) {
		return ""
	}
	return found
}

// neighbourOf guesses the project that a path belongs to where no repository shows it: a directory beside
// this project, or one in a folder of home.
func neighbourOf(world *paths.World, name string) string {
	parent := path.Dir(world.Project)
	isOfSystem := path.Dir(parent) == "/" || isWithin(parent, world.Home) // as /etc and /home are
	if isOfSystem || !isWithin(parent, name) {
		parent = world.Home
	}
	if !isWithin(parent, name) {
		return ""
	}
	dir := parent
	for rest := strings.TrimPrefix(name, parent+"/"); strings.Contains(rest, "/") && !path.IsAbs(rest); {
		var next string
		next, rest, _ = strings.Cut(rest, "/")
		dir += "/" + next
		// Elsewhere than beside the project, a folder of home is taken to hold several projects.
		isFolder := path.Dir(dir) == world.Home && path.Dir(world.Project) != world.Home
		if !isFolder && !generalFolders.Has(strings.ToLower(next)) {
			return dir
		}
	}
	return ""
}

// isPrivate reports whether a directory may keep credentials or settings, to go by its name and those above it.
func isPrivate(world *paths.World, dir string) bool {
	shared := path.Dir(world.Project)
	for shared != "/" && !isWithin(shared, dir) {
		shared = path.Dir(shared)
	}
	for ; dir != shared && dir != world.Home && path.Dir(dir) != "/"; dir = path.Dir(dir) {
		name := path.Base(dir)
		isOfApplications := path.Dir(dir) == world.Home && applicationFolders.Has(strings.ToLower(name))
		if name[0] == '.' || isOfApplications || hasVerb(privateWords, name) {
			return true
		}
	}
	return false
}
