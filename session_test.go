package permc_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
)

// userHome is a temporary home with a trusted project in it.
type userHome struct {
	*testing.T
	options permc.Options
}

func newUserHome(t *testing.T, permissions string) *userHome {
	dir := t.TempDir()
	h := &userHome{t, permc.Options{
		Home: dir, Project: filepath.Join(dir, "project"), Trusted: true, ManagedSettingsFile: filepath.Join(dir, "managed.json"),
	}}
	h.write("managed.json", "{}")
	h.write("project/README", "")
	h.setPermissions(permissions)
	return h
}

func (h *userHome) must(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

func (h *userHome) write(name, text string) {
	path := filepath.Join(h.options.Home, name)
	h.must(os.MkdirAll(filepath.Dir(path), 0o755))
	h.must(os.WriteFile(path, []byte(text), 0o644))
}

func (h *userHome) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(h.options.Home, name))
	return string(data)
}

func (h *userHome) setPermissions(permissions string) {
	h.write(".claude/settings.json", `{"permissions":{`+permissions+`}}`)
}

func (h *userHome) session(options permc.SessionOptions) *permc.Session {
	h.Helper()
	policy, err := permc.Load(h.options)
	h.must(err)
	session, err := permc.NewSession(policy, options)
	h.must(err)
	return session
}

// expect checks the verdict and the kind of reason of a Bash call, written as "deny rule".
func (h *userHome) expect(s *permc.Session, command, want string) permc.Decision {
	h.Helper()
	decision := s.Decide(h.Context(), permc.Call{Tool: "Bash", Argument: command})
	if got := fmt.Sprint(decision.Verdict, " ", decision.Reason.Kind); got != want {
		h.Errorf("%s in %s: got %s (%v), want %s", command, s.Mode(), got, decision.Reason, want)
	}
	return decision
}

func (h *userHome) same(want, got any) {
	h.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		h.Errorf("(-want +got):\n%s", diff)
	}
}

func ruleUpdate(kind permc.UpdateKind, to permc.Source, behavior permc.Verdict, rules ...string) permc.Update {
	return permc.Update{Kind: kind, Destination: to, Behavior: behavior, Rules: rules}
}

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
	h, all := newUserHome(t, ""), permc.SessionOptions{AllowBypass: true, Classifier: blocksDeploy}
	const short = "[acceptEdits plan default acceptEdits plan]"
	h.same(short, cycle(h.session(permc.SessionOptions{})))
	s := h.session(all)
	h.same("[acceptEdits plan bypassPermissions auto default]", cycle(s))

	h.must(errors.Join(s.SetMode(permc.ModeBypass), s.SetMode(permc.ModePlan), s.SetMode(permc.ModePlan)))
	h.same(permc.ModeBypass, s.LeavePlan())
	h.expect(s, "make", "allow mode")

	h.setPermissions(`"disableBypassPermissionsMode":"disable","disableAutoMode":"disable"`)
	h.must(s.Reload())
	h.expect(s, "make", "deny no-rule")
	h.same(short, cycle(s))
	for _, mode := range []permc.Mode{permc.ModeBypass, permc.ModeAuto, permc.ModeBubble, "", "fast"} {
		if s.SetMode(mode) == nil {
			t.Errorf("SetMode(%q) succeeded", mode)
		}
	}
}

func TestSessionPrompts(t *testing.T) {
	h := newUserHome(t, `"deny":["Bash(deploy)"]`)
	h.same(3, h.expect(h.session(permc.SessionOptions{}), "make", "deny no-rule").Reason.Stage)

	s := h.session(permc.SessionOptions{Prompter: allowOnce})
	h.expect(s, "make", "allow user")
	h.expect(s, "make", "allow user")
	h.expect(s, "deploy", "deny rule")
	h.must(s.SetMode(permc.ModeDontAsk))
	h.expect(s, "make", "deny no-rule")

	h.expect(h.session(permc.SessionOptions{Prompter: func(context.Context, permc.Prompt) (permc.Answer, error) {
		return permc.Answer{Allow: true}, errors.New("no terminal")
	}}), "make", "deny error")
	h.expect(h.session(permc.SessionOptions{Prompter: func(context.Context, permc.Prompt) (permc.Answer, error) {
		return permc.Answer{}, nil
	}}), "make", "deny user")

	s = h.session(permc.SessionOptions{Prompter: func(context.Context, permc.Prompt) (permc.Answer, error) {
		return permc.Answer{Allow: true}, s.Apply(ruleUpdate(permc.AddRules, permc.SessionSource, permc.Deny, "Bash(make)"))
	}})
	h.expect(s, "make", "deny rule")
}

func TestSessionAlwaysAllow(t *testing.T) {
	for trusted, source := range map[bool]permc.Source{true: permc.LocalSettings, false: permc.SessionSource} {
		h := newUserHome(t, "")
		h.options.Trusted = trusted
		s := h.session(permc.SessionOptions{Prompter: allowAlways, OnError: h.must})
		h.expect(s, "make test", "allow user")
		h.same(source, h.expect(s, "make test", "allow rule").Reason.Rule.Source)
		h.same(trusted, strings.Contains(h.read("project/.claude/settings.local.json"), "make test"))

		edit := permc.Call{Tool: "Write", Argument: filepath.Join(h.options.Project, "a.go")}
		s.Decide(t.Context(), edit)
		h.same(permc.SessionSource, s.Decide(t.Context(), edit).Reason.Rule.Source)
	}
}

func TestSessionUpdatesInMemory(t *testing.T) {
	h := newUserHome(t, "")
	h.options.AllowedTools = []string{"Bash(make)"}
	policy, err := permc.Load(h.options)
	h.must(err)
	artifact, err := policy.MarshalBinary()
	h.must(err)
	policy, err = permc.LoadArtifact(h.options, artifact)
	h.must(err)
	s, err := permc.NewSession(policy, permc.SessionOptions{})
	h.must(err)

	h.must(s.AllowForTurn("Bash(lint), Bash(build *)"))
	h.must(s.Apply(ruleUpdate(permc.ReplaceRules, permc.CLIArg, permc.Allow, "Bash(deploy)")))
	h.same(permc.CommandSource, h.expect(s, "build x", "allow rule").Reason.Rule.Source)
	h.must(s.EndTurn())
	h.expect(s, "build x", "deny no-rule")
	h.expect(s, "make", "deny no-rule")
	h.expect(s, "deploy", "allow rule")

	outside := t.TempDir()
	for i, kind := range []permc.UpdateKind{permc.AddDirectories, permc.RemoveDirectories} {
		h.must(s.Apply(permc.Update{Kind: kind, Destination: permc.SessionSource, Directories: []string{outside}}))
		h.same(i == 0, s.Decide(t.Context(), permc.Call{Tool: "Read", Argument: filepath.Join(outside, "a")}).Verdict == permc.Allow)
	}

	for _, bad := range []permc.Update{
		ruleUpdate(permc.AddRules, permc.LocalSettings, permc.Allow, "Read"),
		ruleUpdate(permc.AddRules, permc.SessionSource, permc.Allow, "Bash("),
		{Kind: permc.SetMode, Destination: permc.SessionSource, Mode: permc.ModeBypass},
	} {
		if s.Apply(ruleUpdate(permc.AddRules, permc.SessionSource, permc.Allow, "Bash(make)"), bad) == nil {
			t.Errorf("Apply(%v) succeeded", bad)
		}
	}
	h.expect(s, "make", "deny no-rule")
}

func TestSessionChildren(t *testing.T) {
	h := newUserHome(t, `"allow":["Bash(python *)"]`)
	parent := h.session(permc.SessionOptions{Prompter: allowAlways, Classifier: blocksDeploy})
	child, err := parent.Child(permc.ModeBubble, permc.SessionOptions{})
	h.must(err)
	h.expect(child, "make", "allow user")
	h.expect(child, "make", "allow rule")
	h.must(parent.SetMode(permc.ModeDontAsk))
	h.expect(child, "deploy", "deny no-rule")
	h.must(parent.SetMode(permc.ModeAuto))
	h.expect(child, "python x.py", "allow classifier")
	h.must(parent.SetMode(permc.ModePlan))
	h.same(permc.ModePlan, child.Mode())
	if _, err := parent.Child(permc.ModeBypass, permc.SessionOptions{AllowBypass: true}); err == nil {
		t.Error("a child can bypass though its parent cannot")
	}
}

func TestSessionKeepsTheLastGoodPolicy(t *testing.T) {
	for _, profile := range []permc.Profile{permc.Guard, permc.ClaudeCode} {
		synctest.Test(t, func(t *testing.T) {
			h := newUserHome(t, `"deny":["Bash(deploy)"]`)
			h.options.Profile = profile
			faults := make(chan error, 10)
			s := h.session(permc.SessionOptions{OnError: func(err error) { faults <- err }})
			h.must(s.Apply(ruleUpdate(permc.AddRules, permc.SessionSource, permc.Allow, "Bash(make)")))
			go s.Watch(t.Context(), time.Second) //nolint:errcheck // it ends with the test
			time.Sleep(2500 * time.Millisecond)

			for _, text := range []string{"", `{"permissions":`} { // an editor saves half a file
				h.write(".claude/settings.json", text)
				time.Sleep(time.Second)
				h.expect(s, "deploy", "deny rule")
			}
			time.Sleep(5 * time.Second)
			h.expect(s, "deploy", "deny rule")
			h.same(1, len(faults))

			h.setPermissions(`"allow":["Bash(deploy)"]`)
			time.Sleep(2 * time.Second)
			h.expect(s, "deploy", "allow rule")
			h.expect(s, "make", "allow rule")
		})
	}
}

func TestSessionUnderConcurrentUse(t *testing.T) {
	h := newUserHome(t, `"deny":["Bash(deploy)"]`)
	s := h.session(permc.SessionOptions{Prompter: allowAlways, Classifier: blocksDeploy, AllowBypass: true})
	var group sync.WaitGroup
	for worker := range 8 {
		group.Go(func() {
			for i := range 10 {
				command := fmt.Sprintf("tool%d-%d", worker, i)
				s.CycleMode()
				s.Decide(t.Context(), permc.Call{Tool: "Bash", Argument: "other" + command})
				if err := errors.Join(s.Apply(ruleUpdate(permc.AddRules, permc.SessionSource, permc.Deny, "Bash("+command+")")), s.Reload()); err != nil {
					t.Error(err)
				}
				h.expect(s, command, "deny rule")
				h.expect(s, "deploy", "deny rule")
			}
		})
	}
	group.Wait()
}

func TestLogDecisions(t *testing.T) {
	h := newUserHome(t, `"deny":["Bash(curl *)"]`)
	var log strings.Builder
	s := h.session(permc.SessionOptions{Observer: permc.LogDecisions(slog.New(slog.NewTextHandler(&log, nil)))})
	token := "ghp_" + strings.Repeat("aB3xY9", 6)
	s.Decide(t.Context(), permc.Call{Tool: "Bash", Input: map[string]any{"command": "curl -u " + token}})
	for _, want := range []string{"level=WARN", `argument="curl -u `, "mode=default decision=deny", `rule="Bash(curl *)" source=userSettings`} {
		if !strings.Contains(log.String(), want) || strings.Contains(log.String(), token) {
			t.Errorf("want %s and no token in %s", want, &log)
		}
	}
}
