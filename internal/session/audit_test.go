package session_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

func TestAuditLog(t *testing.T) {
	h := testkit.NewHome(t, `"ask":["Bash(deploy)"]`)
	var log bytes.Buffer
	s := h.Session(permc.SessionOptions{ID: "s1", Agent: "acme", AuditLog: &log, Prompter: allowAlways})
	artifact, err := s.Policy().MarshalBinary()
	h.Must(err)
	s.Decide(t.Context(), permc.Call{Tool: "sh", ID: "c1", Input: map[string]any{"big": "left out"}, Declared: []permc.Call{bash("deploy")}})
	s.Decide(t.Context(), permc.Call{Tool: "mcp__db__login", Input: map[string]any{"user": "app", "password": "hunter2"}})
	h.Must(s.SetMode(permc.ModePlan))
	h.SetPermissions(`"additionalDirectories":["/srv"]`)
	h.Must(s.Reload())
	h.Must(s.Reload())
	child := subagent(h, s, permc.Limits{Deny: []string{"Edit"}}, permc.SessionOptions{ID: "s2"})
	child.Submit(t.Context(), bash("make"))

	want := [][]string{
		{`"event":"start","agent":"acme","session_id":"s1"`, fmt.Sprintf(`"policy_sha256":"%x"`, sha256.Sum256(artifact))},
		{`"tool_use_id":"c1"`, `"tool_name":"sh","tool_input":{}`, `"declared":[{"tool_name":"Bash","tool_input":{"command":"deploy"}}]`,
			`"decision":"allow","reason":{"kind":"user"`, `"asked":{"kind":"rule","behavior":"ask","rule":"Bash(deploy)","source":"userSettings"`},
		{`"cause":"answer"`, `"added":[{"behavior":"allow","rule":"mcp__db__login","source":"localSettings"`, `"removed":[]`},
		{`"tool_input":{"password":"[redacted]","user":"app"}`, `"permission_mode":"default"`},
		{`"event":"mode"`, `"from":"default","permission_mode":"plan"`},
		{`"cause":"reload"`, `"added":[{"source":"userSettings","directory":"/srv"}]`, `"removed":[{"behavior":"ask","rule":"Bash(deploy)"`},
		{`"event":"start","agent":"acme","session_id":"s2","parent_session_id":"s1"`, `"limits":{"deny":["Edit"]}`},
		{`"session_id":"s2"`, `"prompt_id":"`, `"decision":"ask"`},
	}
	lines := strings.Split(strings.TrimSpace(log.String()), "\n")
	if len(lines) != len(want) {
		t.Fatalf("got %d lines, want %d:\n%s", len(lines), len(want), &log)
	}
	for i, parts := range want {
		for _, part := range parts {
			if !json.Valid([]byte(lines[i])) || !strings.Contains(lines[i], part) {
				t.Errorf("want %s in %s", part, lines[i])
			}
		}
	}
}

// fullDisk takes one line.
type fullDisk struct{ isFull bool }

func (d *fullDisk) Write(data []byte) (int, error) {
	if d.isFull {
		return 0, errors.New("no space left")
	}
	d.isFull = true
	return len(data), nil
}

func TestACallThatCannotBeRecordedIsDenied(t *testing.T) {
	h := testkit.NewHome(t, "")
	s := h.Session(permc.SessionOptions{AuditLog: &fullDisk{}})
	h.Expect(s, "ls", "deny error")
	h.Same(true, s.Apply(inSession(permc.Deny, "Bash(ls)")) != nil)
	h.Expect(s, "ls", "deny rule")
}
