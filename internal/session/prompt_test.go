package session_test

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

func bash(command string) permc.Call {
	return permc.Call{Tool: "Bash", Input: map[string]any{"command": command}}
}

func TestIdenticalCallsShareAPrompt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := testkit.NewHome(t, "")
		var prompts, heard atomic.Int32
		s := h.Session(permc.SessionOptions{
			Prompter: func(ctx context.Context, prompt permc.Prompt) (permc.Answer, error) {
				prompts.Add(1)
				select {
				case <-time.After(time.Minute):
					return permc.Answer{Allow: prompt.Call.Argument == "make"}, nil
				case <-ctx.Done():
					return permc.Answer{}, ctx.Err()
				}
			},
			Observer: func(context.Context, permc.Call, permc.Decision) { heard.Add(1) },
		})
		var group sync.WaitGroup
		for range 5 {
			group.Go(func() { h.Expect(s, "make", "allow user") })
			group.Go(func() { h.Expect(s, "deploy", "deny user") })
		}
		group.Wait()
		h.Same([]int32{2, 10}, []int32{prompts.Load(), heard.Load()})

		// The call that asked gives up, and one that waited with it asks anew.
		impatient, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		group.Go(func() { h.Same(permc.Deny, s.Decide(impatient, bash("make")).Verdict) })
		synctest.Wait()
		h.Expect(s, "make", "allow user")
		group.Wait()
		h.Same(int32(4), prompts.Load())
	})
}

func TestPromptShowsTheCall(t *testing.T) {
	h := testkit.NewHome(t, "")
	s := h.Session(permc.SessionOptions{})
	patch := []permc.Call{{Tool: "Edit", Argument: "a.go"}, {Tool: "Write", Argument: "b.go", Cwd: "sub"}}
	for name, test := range map[string]struct {
		call           permc.Call
		argument, text string
	}{
		"a command in the input": {bash("make\x1b[2K all"), "make\x1b[2K all", `Bash: make\x1b[2K all`},
		"another directory":      {permc.Call{Tool: "Bash", Argument: "rm x", Cwd: "/srv"}, "rm x", "Bash (in /srv): rm x"},
		"a declared line":        {permc.Call{Tool: "sh", Declared: []permc.Call{bash("make")}}, "make", "sh: make"},
		"declared files":         {permc.Call{Tool: "patch", Declared: patch}, "a.go, b.go", "patch: Edit a.go; Write b.go (in sub)"},
		"a command in bytes": {
			permc.Call{Tool: "Bash", Input: map[string]any{"command": []byte("make all")}}, "make all", "Bash: make all",
		},
		"an MCP call": {
			permc.Call{Tool: "mcp__db__login", Input: map[string]any{"user": "app", "password": "hunter2"}},
			"", `mcp__db__login: {"password":"[redacted]","user":"app"}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, prompt := s.Submit(t.Context(), test.call)
			if prompt.Call.Tool != test.call.Tool || prompt.Call.Argument != test.argument || prompt.Text != test.text {
				t.Errorf("got %s, %q and %q", prompt.Call.Tool, prompt.Call.Argument, prompt.Text)
			}
		})
	}
}

func TestCallsThatDifferOutsideUTF8ShareNoPrompt(t *testing.T) {
	h := testkit.NewHome(t, "")
	s := h.Session(permc.SessionOptions{})
	with := func(tool string, input map[string]any) permc.Call { return permc.Call{Tool: tool, Input: input} }
	for name, callWith := range map[string]func(text string) permc.Call{
		"a command":   func(text string) permc.Call { return bash("rm " + text) },
		"a directory": func(text string) permc.Call { return permc.Call{Tool: "Bash", Argument: "make", Cwd: text} },
		"content":     func(text string) permc.Call { return with("Write", map[string]any{"file_path": "a", "content": text}) },
		"a key":       func(text string) permc.Call { return with("mcp__a__b", map[string]any{text: 1}) },
		"a list":      func(text string) permc.Call { return with("mcp__a__b", map[string]any{"a": []string{text}}) },
		"a declared call": func(text string) permc.Call {
			return permc.Call{Tool: "own", Declared: []permc.Call{with("mcp__a__b", map[string]any{"a": text})}}
		},
	} {
		t.Run(name, func(t *testing.T) {
			idOf := func(text string) string {
				_, prompt := s.Submit(t.Context(), callWith(text))
				return prompt.ID
			}
			if first := idOf("caf\xe9"); first == idOf("caf\xe8") || first != idOf("caf\xe9") {
				t.Error("the ID does not follow the bytes")
			}
		})
	}
}

func TestAPausedCallKeepsACommandGivenAsBytes(t *testing.T) {
	for name, command := range map[string]any{"bytes": []byte("make"), "a pointer to them": new([]byte("make"))} {
		t.Run(name, func(t *testing.T) {
			h := testkit.NewHome(t, "")
			given := permc.Call{Tool: "Bash", Input: map[string]any{"command": command}}
			_, prompt := h.Session(permc.SessionOptions{}).Submit(t.Context(), given)
			stored, err := prompt.Call.MarshalJSON()
			h.Must(err)
			call, err := permc.ParseCall(stored)
			h.Must(err)
			h.Same("make", call.Input["command"])
		})
	}
}

func TestAnswerLater(t *testing.T) {
	h := testkit.NewHome(t, `"ask":["Bash(deploy)"]`)
	s, ctx := h.Session(permc.SessionOptions{OnError: h.Must}), t.Context()
	decision, prompt := s.Submit(ctx, bash("make test"))
	_, again := s.Submit(ctx, permc.Call{Tool: "Bash", Argument: "make test", ID: "another"})
	_, other := s.Submit(ctx, bash("make all"))
	h.Same([]any{permc.Ask, true, false}, []any{decision.Verdict, prompt.ID == again.ID, prompt.ID == other.ID})

	h.Same(permc.Deny, s.Answer(ctx, bash("make test"), permc.Answer{}).Verdict)
	h.Same(permc.Allow, s.Answer(ctx, prompt.Call, permc.Answer{Allow: true, Updates: prompt.Suggestions}).Verdict)
	h.Expect(s, "make test", "allow rule")
	h.Same(permc.Deny, s.Answer(ctx, bash("make test"), permc.Answer{}).Verdict)

	h.Same("Bash(deploy)", s.Answer(ctx, bash("deploy"), permc.Answer{Allow: true}).Asked.Rule.Text)
	h.Must(s.Apply(inSession(permc.Deny, "Bash(deploy)")))
	h.Same(permc.Deny, s.Answer(ctx, bash("deploy"), permc.Answer{Allow: true}).Verdict)
}

func TestClassifierSeesNoCallWithAPartForAPerson(t *testing.T) {
	h := testkit.NewHome(t, `"ask":["Bash(git push *)"]`)
	s := h.Session(permc.SessionOptions{Classifier: blocksDeploy})
	h.Must(s.SetMode(permc.ModeAuto))
	protected := permc.Call{Tool: "Edit", Argument: ".vscode/tasks.json"}
	decision, _ := s.Submit(t.Context(), permc.Call{Tool: "both", Declared: []permc.Call{protected, bash("make")}})
	h.Same(permc.ReasonClassifier, decision.Reason.Kind)
	decision, _ = s.Submit(t.Context(), permc.Call{Tool: "both", Declared: []permc.Call{protected, bash("git push")}})
	h.Same([]any{permc.Ask, "Bash(git push *)"}, []any{decision.Verdict, decision.Reason.Rule.Text})
}

func TestCallModes(t *testing.T) {
	h := testkit.NewHome(t, "")
	call := permc.Call{Tool: "Edit", Argument: "a.go", Mode: permc.ModeAcceptEdits}
	h.Same(permc.Deny, h.Session(permc.SessionOptions{}).Decide(t.Context(), call).Verdict)
	s := h.Session(permc.SessionOptions{UseCallMode: true})
	h.Same(permc.Allow, s.Decide(t.Context(), call).Verdict)
	call.Mode = "fast"
	h.Same(permc.ReasonError, s.Decide(t.Context(), call).Reason.Kind)
}
