package agent

import "testing"

func TestIsPolicyPath(t *testing.T) {
	for path, want := range map[string]bool{
		"/app/.permc/policy.rules":                     true,
		"/app/sub/.Codex/hooks.json":                   true,
		"/home/.gemini/settings.json":                  true,
		"/home/.gemini/tmp/bin/rg":                     true,
		"/app/.github/hooks":                           true,
		"/app/.github/copilot/settings.json":           true,
		"/app/opencode.jsonc":                          true,
		"/home/.codex/worktrees/1/app/.codex/x":        true,
		"/home/.copilot/session-state/1/events.jsonl":  true,
		"/home/.codex/worktrees/1/app/main.go":         false,
		"/home/.gemini/tmp/app/1/plans/plan.md":        false,
		"/home/.copilot/session-state/1/plan.md":       false,
		"/app/.github/copilot-instructions.md":         false,
		"/app/.github/workflows/ci.yml":                false,
		"/app/hooks/.codex-notes/my.opencode.json.bak": false,
	} {
		t.Run(path, func(t *testing.T) {
			if got := IsPolicyPath(path); got != want {
				t.Errorf("got %v", got)
			}
		})
	}
}
