package agent

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/match"
)

// The names of permc's own directories and files, which serve every agent.
const (
	// RulesDir holds a project's rules files, and UserRulesDir, in the directory for configuration, the user's.
	RulesDir     = ".permc"
	UserRulesDir = "permc"
	// SpecsDir lies beside rules files, and holds users' specs.
	SpecsDir = "commands"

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
	for name := range strings.SplitSeq(match.Fold(path), "/") {
		if slices.Contains(policyNames, name) {
			return true
		}
	}
	return false
}

var policyNames = []string{RulesDir}
