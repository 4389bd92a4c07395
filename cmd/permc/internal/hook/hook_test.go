package hook

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/agent"
)

func TestAsksAfterPanicOrHang(t *testing.T) {
	release := make(chan struct{})
	defer close(release)
	for cause, decision := range map[string]permc.Decision{
		"internal error: oops": failClosed(time.Minute, func(context.Context) permc.Decision { panic("oops") }),
		"no decision after": failClosed(time.Millisecond, func(context.Context) permc.Decision {
			<-release
			return permc.Decision{Verdict: permc.Allow}
		}),
	} {
		e := event{agent: agent.Claude, name: agent.PreToolUse}
		if got := e.answer(decision, true); got.verdict != permc.Ask || !strings.Contains(got.reason, cause) {
			t.Errorf("got %+v, want an ask that names %q", got, cause)
		}
	}
}

func TestLogIsPrivateAndItsLinesWhole(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	if err := os.WriteFile(path, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	const writers = 20
	e := event{agent: agent.Claude, call: permc.Call{Tool: "Write", Input: map[string]any{"content": strings.Repeat("x\n", 50_000)}}}
	var group sync.WaitGroup
	for range writers {
		group.Go(func() {
			if err := appendLog(path, newLogLine(&e, permc.Decision{}, answer{})); err != nil {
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

func TestAnswer(t *testing.T) {
	const none permc.Verdict = ""
	decided := func(verdict permc.Verdict, kind permc.ReasonKind, stage int) permc.Decision {
		return permc.Decision{Verdict: verdict, Reason: permc.Reason{Kind: kind, Stage: stage}, Forced: stage == 1}
	}
	allowed, forcedAsk := decided(permc.Allow, permc.ReasonRule, 2), decided(permc.Ask, permc.ReasonRule, 1)
	for _, test := range []struct {
		name, tool string
		mode       permc.Mode
		decision   permc.Decision
		approve    bool
		want       permc.Verdict
	}{
		{"a deny rule", "Bash", "", decided(permc.Deny, permc.ReasonRule, 1), false, permc.Deny},
		{"a forced ask", "Bash", "", forcedAsk, false, permc.Ask},
		{"a forced ask that nobody can answer", "Bash", permc.ModeDontAsk, forcedAsk, false, permc.Deny},
		{"an ordinary ask", "Bash", "", decided(permc.Ask, permc.ReasonNoRule, 2), true, none},
		{"an ordinary ask in dontAsk", "Bash", permc.ModeDontAsk, decided(permc.Deny, permc.ReasonNoRule, 3), false, none},
		{"the classifier's block", "Bash", permc.ModeAuto, decided(permc.Deny, permc.ReasonClassifier, 3), false, permc.Deny},
		{"a question for the user", "AskUserQuestion", "", decided(permc.Ask, permc.ReasonTool, 1), false, none},
		{"an allow", "Bash", "", allowed, false, none},
		{"an allow with --approve", "Bash", "", allowed, true, permc.Allow},
		{"an allow that would skip the classifier", "SendMessage", permc.ModeAuto, allowed, true, none},
		{"a fault", "Bash", "", fault(errors.New("broken")), true, permc.Ask},
	} {
		t.Run(test.name, func(t *testing.T) {
			e := event{agent: agent.Claude, name: agent.PreToolUse, call: permc.Call{Tool: test.tool, Mode: test.mode}}
			if got := e.answer(test.decision, test.approve); got.verdict != test.want {
				t.Errorf("got %+v, want the verdict %q", got, test.want)
			}
		})
	}
}
