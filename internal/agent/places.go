package agent

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// The names of the agent's own directories and files, with forward slashes.
const (
	// Dir holds the settings, in a project and in the home directory.
	Dir = ".claude"
	// DirVariable is the environment variable that moves the user's Dir.
	DirVariable = "CLAUDE_CONFIG_DIR"
	// ProjectVariable tells a hook where the agent started.
	ProjectVariable = "CLAUDE_PROJECT_DIR"
	// HistoryDir, in the user's Dir, has a folder for each project. HistoryVariable can name that folder.
	HistoryDir      = "projects"
	HistoryVariable = "CLAUDE_CODE_PROJECT_DIR_NAME"
	// WorktreesDir is where the agent makes a project's git worktrees.
	WorktreesDir = Dir + "/worktrees"

	SharedFile = "settings.json"
	LocalFile  = "settings.local.json"
	// RemoteFile, in the user's Dir, is a copy of the managed settings that a server delivers.
	RemoteFile = "remote-settings.json"
	// ManagedFile and DropInDir lie in ManagedDir.
	ManagedFile = "managed-settings.json"
	DropInDir   = "managed-settings.d"
	// TrustFile records the projects that the user trusts.
	TrustFile = ".claude.json"
)

// UserEntries are what the user's Dir usually holds.
var UserEntries = []string{
	SharedFile, "CLAUDE.md", ".credentials.json", "agents", "commands", "hooks", "plans", "plugins", HistoryDir,
	"rules", "skills",
}

// ManagedDir returns the directory of the managed settings on a system, which is a value of GOOS.
func ManagedDir(system string) string {
	switch system {
	case "darwin":
		return "/Library/Application Support/ClaudeCode"
	case "windows":
		return `C:\Program Files\ClaudeCode`
	}
	return "/etc/claude-code"
}

// SkillFiles returns the files below a Dir that may define a skill.
func SkillFiles(name string) []string {
	return []string{"skills/" + name + "/SKILL.md", "commands/" + strings.ReplaceAll(name, ":", "/") + ".md"}
}

// IsSessionOutput reports whether a canonical path lies where the agent keeps a project's transcripts,
// tool results and background output. The project is a native path, and userDir canonical or empty.
func IsSessionOutput(canonical, project, userDir string) bool {
	if !strings.Contains(canonical, "/"+HistoryDir+"/") && !strings.Contains(canonical, "/claude-") {
		return false // as for nearly every path, without the work below
	}
	dir, _, found := strings.Cut(canonical+"/", "/"+dashed(project)+"/")
	user, inTemp := strings.CutPrefix(strings.TrimPrefix(dir, "/private"), "/tmp/claude-")
	inTemp = inTemp && strings.Trim(user, "0123456789") == ""
	return found && (inTemp || userDir != "" && dir == userDir+"/"+HistoryDir)
}

// SessionOutputDirs returns the directories of IsSessionOutput: one in the user's Dir, and globs for the others.
func SessionOutputDirs(project string) (inUserDir string, globs []string) {
	name := dashed(project)
	return HistoryDir + "/" + name, []string{"tmp/claude-*/" + name, "private/tmp/claude-*/" + name}
}

func dashed(project string) string {
	return strings.Map(func(r rune) rune {
		if r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return r
		}
		return '-'
	}, project)
}
