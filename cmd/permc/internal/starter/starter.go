// Package starter makes a project's first rules file, from the stacks that the project has.
package starter

import (
	"io/fs"
	"path"
	"slices"
	"strings"
)

// markers are the files that show each stack, by the name of its pack.
var markers = []struct {
	pack  string
	names []string
}{
	{"go", []string{"go.mod", "go.work"}},
	{"node", []string{"package.json"}},
	{"python", []string{"pyproject.toml", "setup.py", "setup.cfg", "requirements.txt", "Pipfile", "tox.ini"}},
	{"rust", []string{"Cargo.toml"}},
}

// foreign are the directories whose code is not the project's own.
var foreign = []string{"node_modules", "vendor", "third_party", "testdata", "fixtures", "venv", "target", "dist", "build"}

// Stacks returns the packs for the stacks of a project. It looks two levels down, where a monorepo keeps its parts.
func Stacks(project fs.FS) []string {
	const deepest, mostDirs = 2, 2000
	found := map[string]bool{}
	queue := []string{"."}
	for i := 0; i < len(queue) && i < mostDirs; i++ {
		entries, _ := fs.ReadDir(project, queue[i]) // what cannot be listed shows no stack
		for _, entry := range entries {
			name, below := entry.Name(), path.Join(queue[i], entry.Name())
			isOwn := name[0] != '.' && !slices.Contains(foreign, name)
			if !entry.IsDir() {
				found[name] = true
			} else if isOwn && strings.Count(below, "/") < deepest {
				queue = append(queue, below)
			}
		}
	}
	var stacks []string
	for _, marker := range markers {
		if slices.ContainsFunc(marker.names, func(name string) bool { return found[name] }) {
			stacks = append(stacks, marker.pack)
		}
	}
	return stacks
}

// Text returns the rules file for a project with these stacks.
func Text(stacks []string) string {
	text := `# What coding agents may do here. 'permc pack NAME' prints a pack, and 'permc check' tries a call.

# Ask before anything that loses work or data, and keep secrets unread.
use safety, secrets

# Allow looking things up in services, and local git work.
use inspect, git
`
	if len(stacks) > 0 {
		text += "\n# Allow building, testing, linting and formatting.\nuse " + strings.Join(stacks, ", ") + "\n"
	}
	return text + `
# Add your own rules below, such as:
# deny run git commit --no-verify
#     because Fix what the hooks report instead.
`
}
