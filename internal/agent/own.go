package agent

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/permc/permc/internal/match"
)

// The names of permc's own directories and files, which serve every agent.
const (
	// RulesDir holds a project's rules files, and UserRulesDir, in the directory for configuration, the user's.
	RulesDir     = ".permc"
	UserRulesDir = "permc"
	// SpecsDir lies beside rules files, and holds users' specs.
	SpecsDir = "commands"
	// TrustedFile, in UserRulesDir, lists the projects that the user trusts.
	TrustedFile = "trusted.json"

	RulesExtension      = ".rules"
	LocalRulesExtension = ".local" + RulesExtension
	SpecExtension       = ".spec"
)

// ManagedRulesDir returns the directory of the managed rules files on a system, which is a value of GOOS.
func ManagedRulesDir(system string) string {
	switch system {
	case "darwin":
		return "/Library/Application Support/permc"
	case "windows":
		return `C:\Program Files\permc`
	}
	return "/etc/permc"
}

// IsPolicyPath reports whether a path, with forward slashes, lies in something that sets what agents may do, but
// that Claude Code does not protect.
func IsPolicyPath(path string) bool {
	for rest := match.Fold(path); rest != ""; _, rest, _ = strings.Cut(rest, "/") {
		if !startsPolicyName[rest[0]] {
			continue
		}
		isNext := func(name string) bool { return startsWithName(rest, name) }
		if isNext(RulesDir) {
			return true
		}
		for _, a := range Adapters {
			if slices.ContainsFunc(a.Protected, isNext) && !a.isWorkFile(rest) {
				return true
			}
		}
	}
	return false
}

// startsPolicyName rules out most names by their first byte, since each path that is written is tested.
var startsPolicyName = func() (starts [256]bool) {
	starts[RulesDir[0]] = true
	for _, a := range Adapters {
		for _, name := range a.Protected {
			starts[name[0]] = true
		}
	}
	return starts
}()

func startsWithName(path, name string) bool {
	return strings.HasPrefix(path, name) && (len(path) == len(name) || path[len(name)] == '/')
}

// IsWorkFile reports whether a path, with forward slashes, is a plan, a memory or part of a worktree, which
// an agent keeps beside its configuration.
func IsWorkFile(path string) bool {
	for rest := match.Fold(path); rest != ""; _, rest, _ = strings.Cut(rest, "/") {
		if slices.ContainsFunc(Adapters, func(a *Adapter) bool { return a.isWorkFile(rest) }) {
			return true
		}
	}
	return false
}

func (a *Adapter) isWorkFile(path string) bool {
	return slices.ContainsFunc(a.WorkFiles, func(glob string) bool { return doublestar.MatchUnvalidated(glob, path) })
}

// ConfigPaths returns where the agents other than Claude Code keep their configuration and hooks, with
// and without the machine's environment. IsPolicyPath knows most by name, but not where links lead.
func ConfigPaths(m *Machine, project string) []string {
	var paths []string
	for _, a := range Adapters {
		if a == Claude {
			continue
		}
		paths = append(paths, a.UserDir(m), a.UserDir(&Machine{Home: m.Home}), a.SystemDir(m.OS))
		for _, name := range a.Protected {
			paths = append(paths, filepath.Join(project, name))
		}
	}
	return slices.DeleteFunc(slices.Compact(paths), func(path string) bool { return path == "" })
}
