package session_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

func allowOnce(context.Context, permc.Prompt) (permc.Answer, error) {
	return permc.Answer{Allow: true}, nil
}

func allowAlways(_ context.Context, prompt permc.Prompt) (permc.Answer, error) {
	return permc.Answer{Allow: true, Updates: prompt.Suggestions}, nil
}

type classifierFunc func(context.Context, permc.ClassifierRequest) (permc.Classification, error)

func (f classifierFunc) Classify(ctx context.Context, request permc.ClassifierRequest) (permc.Classification, error) {
	return f(ctx, request)
}

var blocksDeploy = classifierFunc(func(_ context.Context, request permc.ClassifierRequest) (permc.Classification, error) {
	return permc.Classification{Allow: request.Call.Argument != "deploy"}, nil
})

func TestSessionModes(t *testing.T) {
	cycle := func(s *permc.Session) string {
		return fmt.Sprint([]permc.Mode{s.CycleMode(), s.CycleMode(), s.CycleMode(), s.CycleMode(), s.CycleMode()})
	}
	h, all := testkit.NewHome(t, ""), permc.SessionOptions{AllowBypass: true, Classifier: blocksDeploy}
	const short = "[acceptEdits plan default acceptEdits plan]"
	h.Same(short, cycle(h.Session(permc.SessionOptions{})))
	s := h.Session(all)
	h.Same("[acceptEdits plan bypassPermissions auto default]", cycle(s))

	h.Must(errors.Join(s.SetMode(permc.ModeBypass), s.SetMode(permc.ModePlan), s.SetMode(permc.ModePlan)))
	h.Same(permc.ModeBypass, s.LeavePlan())
	h.Expect(s, "make", "allow mode")

	h.SetPermissions(`"disableBypassPermissionsMode":"disable","disableAutoMode":"disable"`)
	h.Must(s.Reload())
	h.Expect(s, "make", "deny no-rule")
	h.Same(short, cycle(s))
	for _, mode := range []permc.Mode{permc.ModeBypass, permc.ModeAuto, permc.ModeBubble, "", "fast"} {
		if s.SetMode(mode) == nil {
			t.Errorf("SetMode(%q) succeeded", mode)
		}
	}
}

func TestSessionPrompts(t *testing.T) {
	h := testkit.NewHome(t, `"deny":["Bash(deploy)"]`)
	h.Same(3, h.Expect(h.Session(permc.SessionOptions{}), "make", "deny no-rule").Reason.Stage)

	s := h.Session(permc.SessionOptions{Prompter: allowOnce})
	h.Expect(s, "make", "allow user")
	h.Expect(s, "make", "allow user")
	h.Expect(s, "deploy", "deny rule")
	h.Must(s.SetMode(permc.ModeDontAsk))
	h.Expect(s, "make", "deny no-rule")

	h.Expect(h.Session(permc.SessionOptions{Prompter: func(context.Context, permc.Prompt) (permc.Answer, error) {
		return permc.Answer{Allow: true}, errors.New("no terminal")
	}}), "make", "deny error")
	h.Expect(h.Session(permc.SessionOptions{Prompter: func(context.Context, permc.Prompt) (permc.Answer, error) {
		return permc.Answer{}, nil
	}}), "make", "deny user")

	s = h.Session(permc.SessionOptions{Prompter: func(context.Context, permc.Prompt) (permc.Answer, error) {
		return permc.Answer{Allow: true}, s.Apply(testkit.RuleUpdate(permc.AddRules, permc.SessionSource, permc.Deny, "Bash(make)"))
	}})
	h.Expect(s, "make", "deny rule")
}

func TestSessionAlwaysAllow(t *testing.T) {
	for trusted, source := range map[bool]permc.Source{true: permc.LocalSettings, false: permc.SessionSource} {
		h := testkit.NewHome(t, "")
		h.Options.Trusted = trusted
		s := h.Session(permc.SessionOptions{Prompter: allowAlways, OnError: h.Must})
		h.Expect(s, "make test", "allow user")
		h.Same(source, h.Expect(s, "make test", "allow rule").Reason.Rule.Source)
		h.Same(trusted, strings.Contains(h.Read("project/.claude/settings.local.json"), "make test"))

		edit := permc.Call{Tool: "Write", Argument: filepath.Join(h.Options.Project, "a.go")}
		s.Decide(t.Context(), edit)
		h.Same(permc.SessionSource, s.Decide(t.Context(), edit).Reason.Rule.Source)
	}
}

func TestSessionUpdatesInMemory(t *testing.T) {
	h := testkit.NewHome(t, "")
	h.Options.AllowedTools = []string{"Bash(make)"}
	policy, err := permc.Load(h.Options)
	h.Must(err)
	artifact, err := policy.MarshalBinary()
	h.Must(err)
	policy, err = permc.LoadArtifact(h.Options, artifact)
	h.Must(err)
	s, err := permc.NewSession(policy, permc.SessionOptions{})
	h.Must(err)

	h.Must(s.AllowForTurn("Bash(lint), Bash(build *)"))
	h.Must(s.Apply(testkit.RuleUpdate(permc.ReplaceRules, permc.CLIArg, permc.Allow, "Bash(deploy)")))
	h.Same(permc.CommandSource, h.Expect(s, "build x", "allow rule").Reason.Rule.Source)
	h.Must(s.EndTurn())
	h.Expect(s, "build x", "deny no-rule")
	h.Expect(s, "make", "deny no-rule")
	h.Expect(s, "deploy", "allow rule")

	outside := t.TempDir()
	for i, kind := range []permc.UpdateKind{permc.AddDirectories, permc.RemoveDirectories} {
		h.Must(s.Apply(permc.Update{Kind: kind, Destination: permc.SessionSource, Directories: []string{outside}}))
		h.Same(i == 0, s.Decide(t.Context(), permc.Call{Tool: "Read", Argument: filepath.Join(outside, "a")}).Verdict == permc.Allow)
	}

	for _, bad := range []permc.Update{
		testkit.RuleUpdate(permc.AddRules, permc.LocalSettings, permc.Allow, "Read"),
		testkit.RuleUpdate(permc.AddRules, permc.SessionSource, permc.Allow, "Bash("),
		{Kind: permc.SetMode, Destination: permc.SessionSource, Mode: permc.ModeBypass},
	} {
		if s.Apply(testkit.RuleUpdate(permc.AddRules, permc.SessionSource, permc.Allow, "Bash(make)"), bad) == nil {
			t.Errorf("Apply(%v) succeeded", bad)
		}
	}
	h.Expect(s, "make", "deny no-rule")
}

func TestSessionChildren(t *testing.T) {
	h := testkit.NewHome(t, `"allow":["Bash(python *)"]`)
	parent := h.Session(permc.SessionOptions{Prompter: allowAlways, Classifier: blocksDeploy})
	child, err := parent.Child(permc.ModeBubble, permc.SessionOptions{})
	h.Must(err)
	h.Expect(child, "make", "allow user")
	h.Expect(child, "make", "allow rule")
	h.Must(parent.SetMode(permc.ModeDontAsk))
	h.Expect(child, "deploy", "deny no-rule")
	h.Must(parent.SetMode(permc.ModeAuto))
	h.Expect(child, "python x.py", "allow classifier")
	h.Must(parent.SetMode(permc.ModePlan))
	h.Same(permc.ModePlan, child.Mode())
	if _, err := parent.Child(permc.ModeBypass, permc.SessionOptions{AllowBypass: true}); err == nil {
		t.Error("a child can bypass though its parent cannot")
	}
}

func TestSessionKeepsTheLastGoodPolicy(t *testing.T) {
	for _, profile := range []permc.Profile{permc.Guard, permc.ClaudeCode} {
		synctest.Test(t, func(t *testing.T) {
			h := testkit.NewHome(t, `"deny":["Bash(deploy)"]`)
			h.Options.Profile = profile
			faults := make(chan error, 10)
			s := h.Session(permc.SessionOptions{OnError: func(err error) { faults <- err }})
			h.Must(s.Apply(testkit.RuleUpdate(permc.AddRules, permc.SessionSource, permc.Allow, "Bash(make)")))
			go s.Watch(t.Context(), time.Second) //nolint:errcheck // it ends with the test
			time.Sleep(2500 * time.Millisecond)

			for _, text := range []string{"", `{"permissions":`} { // an editor saves half a file
				h.Write(".claude/settings.json", text)
				time.Sleep(time.Second)
				h.Expect(s, "deploy", "deny rule")
			}
			time.Sleep(5 * time.Second)
			h.Expect(s, "deploy", "deny rule")
			h.Same(1, len(faults))

			h.SetPermissions(`"allow":["Bash(deploy)"]`)
			time.Sleep(2 * time.Second)
			h.Expect(s, "deploy", "allow rule")
			h.Expect(s, "make", "allow rule")
		})
	}
}

func TestSessionUnderConcurrentUse(t *testing.T) {
	h := testkit.NewHome(t, `"deny":["Bash(deploy)"]`)
	s := h.Session(permc.SessionOptions{Prompter: allowAlways, Classifier: blocksDeploy, AllowBypass: true})
	var group sync.WaitGroup
	for worker := range 8 {
		group.Go(func() {
			for i := range 10 {
				command := fmt.Sprintf("tool%d-%d", worker, i)
				s.CycleMode()
				s.Decide(t.Context(), permc.Call{Tool: "Bash", Argument: "other" + command})
				if err := errors.Join(s.Apply(testkit.RuleUpdate(permc.AddRules, permc.SessionSource, permc.Deny, "Bash("+command+")")), s.Reload()); err != nil {
					t.Error(err)
				}
				h.Expect(s, command, "deny rule")
				h.Expect(s, "deploy", "deny rule")
			}
		})
	}
	group.Wait()
}

func TestLogDecisions(t *testing.T) {
	h := testkit.NewHome(t, `"deny":["Bash(curl *)"]`)
	var log strings.Builder
	s := h.Session(permc.SessionOptions{Observer: permc.LogDecisions(slog.New(slog.NewTextHandler(&log, nil)))})
	token := "ghp_" + strings.Repeat("aB3xY9", 6)
	s.Decide(t.Context(), permc.Call{Tool: "Bash", Input: map[string]any{"command": "curl -u " + token}})
	for _, want := range []string{"level=WARN", `argument="curl -u `, "mode=default decision=deny", `rule="Bash(curl *)" source=userSettings`} {
		if !strings.Contains(log.String(), want) || strings.Contains(log.String(), token) {
			t.Errorf("want %s and no token in %s", want, &log)
		}
	}
}
