package input

import (
	"os"
	"path/filepath"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/settings"
)

// A command may be run in a subdirectory of a project that has rules files, which a hook would find from there.

// projectAbove returns that project and the current directory, unless the flags choose the policy.
func (f *Flags) projectAbove() (project, cwd string) {
	if f.Project != "" || f.UsesArtifact() || f.Profile == permc.ClaudeCode {
		return "", ""
	}
	cwd, _ = os.Getwd() // Complete reports the error
	project = settings.RulesProjectOf(cwd)
	if project == cwd {
		return "", ""
	}
	return project, cwd
}

// RiseToRules makes it the project, if there is one, and returns the directory that calls then start in.
func (f *Flags) RiseToRules() (cwd string) {
	project, cwd := f.projectAbove()
	if project != "" {
		f.Project = project
	}
	return cwd
}

// WarnOfRulesAbove is for the commands that stay in the current directory.
func (f *Flags) WarnOfRulesAbove() {
	if project, cwd := f.projectAbove(); project != "" {
		up, _ := filepath.Rel(cwd, project) // both are absolute
		f.Warn("the rules in %s are not loaded here: add --project %s", filepath.Join(up, agent.RulesDir), up)
	}
}
