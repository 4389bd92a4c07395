package agent

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestIsProtected(t *testing.T) {
	for _, tt := range []struct {
		name, path string
		want       bool
	}{
		{"source file", "/app/main.go", false},
		{"in a protected directory", "/app/.git/hooks/pre-commit", true},
		{"the directory itself", "/app/.git", true},
		{"other case", "/app/.GIT/config", true},
		{"longer name", "/app/.github/ci.yml", false},
		{"protected file", "/home/a/.bashrc", true},
		{"directory named like the file", "/app/.bashrc/notes", false},
		{"git's own configuration", "/home/a/.config/git/config", true},
		{"other configuration", "/home/a/.config/gitui/theme", false},
		{"settings", "/app/.claude/settings.json", true},
		{"in a worktree", "/app/.claude/worktrees/a/main.go", false},
		{"settings in a worktree", "/app/.claude/worktrees/a/.claude/settings.json", true},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := IsProtected(tt.path)
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}

func TestIsNote(t *testing.T) {
	for _, tt := range []struct {
		name, below string
		want        bool
	}{
		{"plan", "/plans/a.md", true},
		{"memory", "/projects/app/memory/a.md", true},
		{"script among the plans", "/plans/a.sh", false},
		{"beside the memories", "/projects/app/a.md", false},
		{"instructions", "/CLAUDE.md", false},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := IsNote(tt.below)
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}

func TestIsSessionOutput(t *testing.T) {
	for _, tt := range []struct {
		name, path string
		want       bool
	}{
		{"transcript", "/home/a/.claude/projects/-srv-my-app/1.jsonl", true},
		{"another project's", "/home/a/.claude/projects/-srv-my-app2/1.jsonl", false},
		{"background output", "/tmp/claude-501/-srv-my-app/tasks/1", true},
		{"background output on macOS", "/private/tmp/claude-501/-srv-my-app/tasks/1", true},
		{"not a user's number", "/tmp/claude-x/-srv-my-app/tasks/1", false},
		{"same name elsewhere", "/etc/-srv-my-app/1", false},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := IsSessionOutput(tt.path, "/srv/my.app", "/home/a/.claude")
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}
