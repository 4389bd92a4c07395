package agent

import (
	"strings"

	"github.com/permc/permc/internal/match"
)

// IsProtected reports whether a path, with forward slashes, is or lies in something that the agent protects
// by name: writing there can change what runs later, or what is permitted.
func IsProtected(path string) bool {
	for rest := match.Fold(path); rest != ""; {
		var name string
		name, rest, _ = strings.Cut(rest, "/")
		switch {
		case name == Dir && strings.HasPrefix(rest, "worktrees/"):
		case protectedDir(name), name == ".config" && (rest == "git" || strings.HasPrefix(rest, "git/")):
			return true
		case rest == "":
			return protectedFile(name)
		}
	}
	return false
}

// IsProtectedName reports whether writes to a file or directory of this name are protected, at any depth.
func IsProtectedName(name string) bool {
	folded := match.Fold(name)
	return protectedDir(folded) || protectedFile(folded)
}

func protectedDir(folded string) bool {
	switch folded {
	case ".git", ".vscode", ".idea", ".husky", ".cargo", ".devcontainer", ".yarn", ".mvn", Dir:
		return true
	}
	return false
}

func protectedFile(folded string) bool {
	switch folded {
	case ".gitconfig", ".gitmodules", ".bashrc", ".bash_profile", ".bash_login", ".bash_aliases", ".bash_logout",
		".zshrc", ".zprofile", ".zshenv", ".zlogin", ".zlogout", ".profile", ".envrc", ".npmrc", ".yarnrc",
		".yarnrc.yml", ".pnp.cjs", ".pnp.loader.mjs", ".pnpmfile.cjs", "bunfig.toml", ".bunfig.toml", ".bazelrc",
		".bazelversion", ".bazeliskrc", ".pre-commit-config.yaml", "lefthook.yml", "lefthook.yaml", ".lefthook.yml",
		".lefthook.yaml", "gradle-wrapper.properties", "maven-wrapper.properties", ".devcontainer.json",
		".ripgreprc", "pyrightconfig.json", ".mcp.json", TrustFile:
		return true
	}
	return false
}

// IsNote reports whether a path in the user's Dir is a plan or a memory, which the agent keeps itself.
func IsNote(below string) bool {
	names := strings.Split(below, "/")
	return strings.HasSuffix(below, ".md") && len(names) > 2 &&
		(names[1] == "plans" || names[1] == HistoryDir && len(names) > 4 && names[3] == "memory")
}

// WorkGlobs returns globs for all that an agent may write within a protected directory, at any depth:
// worktrees, plans and memories.
func WorkGlobs() []string {
	globs := []string{Dir + "/worktrees/*/**", "plans/**/*.md", HistoryDir + "/*/memory/**/*.md"}
	for _, a := range Adapters {
		globs = append(globs, a.WorkFiles...)
	}
	return globs
}
