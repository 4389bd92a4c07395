package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/permc/permc"
)

// event NAME MODE TOOL INPUT writes event.json, for an agent that is in $WORK.
func scriptEvent(script *testscript.TestScript, _ bool, args []string) {
	text := fmt.Sprintf(`{"hook_event_name":%q,"permission_mode":%q,"cwd":%q,"tool_name":%q,"tool_input":%s}`,
		args[0], args[1], script.Getenv("WORK"), args[2], args[3])
	script.Check(os.WriteFile(script.MkAbs("event.json"), []byte(text), 0o600))
}

// trust DIRECTORY records, as Claude Code does, that the user trusts a project.
func scriptTrust(script *testscript.TestScript, _ bool, args []string) {
	record := fmt.Appendf(nil, `{"projects":{%q:{"hasTrustDialogAccepted":true}}}`, args[0])
	script.Check(os.WriteFile(script.MkAbs("home/.claude.json"), record, 0o600))
}

func TestHookAsksAfterPanicOrHang(t *testing.T) {
	release := make(chan struct{})
	defer close(release)
	for cause, decision := range map[string]permc.Decision{
		"internal error: oops": failClosed(time.Minute, func(context.Context) permc.Decision { panic("oops") }),
		"no decision after": failClosed(time.Millisecond, func(context.Context) permc.Decision {
			<-release
			return permc.Decision{Verdict: permc.Allow}
		}),
	} {
		event := hookEvent{name: preToolUse}
		if got := event.answer(&decision, true); got.verdict != permc.Ask || !strings.Contains(got.reason, cause) {
			t.Errorf("got %+v, want an ask that names %q", got, cause)
		}
	}
}

func TestHookLogIsPrivateAndItsLinesWhole(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	if err := os.WriteFile(path, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	const writers = 20
	event := hookEvent{call: permc.Call{Tool: "Write", Input: map[string]any{"content": strings.Repeat("x\n", 50_000)}}}
	var group sync.WaitGroup
	for range writers {
		group.Go(func() {
			if err := appendHookLog(path, &event, &permc.Decision{}, hookAnswer{}); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	data, _ := os.ReadFile(path)
	whole := 0
	for line := range strings.Lines(string(data)) {
		if json.Valid([]byte(line)) {
			whole++
		}
	}
	if whole != writers {
		t.Errorf("%d whole lines, want %d", whole, writers)
	}
	if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("mode %v, want 0600", info.Mode())
	}
}
