package settings

import (
	"os"
	"path/filepath"

	"github.com/permc/permc/internal/agent"
)

// ProjectOf returns the project of an agent that may be started anywhere in a repository: the nearest
// directory, up to the repository's root, that holds settings or rules files. Without one it is the start.
func ProjectOf(start string) string {
	root := checkout(start)
	if root == "" {
		return start
	}
	marks := []string{agent.RulesDir, agent.Dir + "/" + agent.SharedFile, agent.Dir + "/" + agent.LocalFile}
	for dir := start; ; dir = filepath.Dir(dir) {
		for _, name := range marks {
			if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
				return dir
			}
		}
		if dir == root {
			return start
		}
	}
}

// RulesProjectOf is ProjectOf for Claude Code, which reads its own settings only where it starts.
// So it goes up only to a project that has rules files.
func RulesProjectOf(start string) string {
	if !filepath.IsAbs(start) {
		return start
	}
	project := ProjectOf(filepath.Clean(start))
	if _, err := os.Lstat(filepath.Join(project, agent.RulesDir)); err != nil {
		return start
	}
	return project
}
