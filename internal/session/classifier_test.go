package session_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

const startInAuto = `"defaultMode":"auto"`

func TestAutoSuspendsDangerousRules(t *testing.T) {
	h := testkit.NewHome(t, startInAuto+`,"allow":["Bash(python *)","Bash(make)"]`)
	h.Same(permc.ModeDefault, h.Session(permc.SessionOptions{}).Mode())
	s := h.Session(permc.SessionOptions{Classifier: blocksDeploy})
	h.Must(s.Apply(testkit.RuleUpdate(permc.AddRules, permc.SessionSource, permc.Allow, "Bash(node *)")))
	h.Same(2, len(s.Suspended()))
	h.Expect(s, "node x.js", "allow classifier")
	h.Expect(s, "make", "allow rule")
	h.Must(s.SetMode(permc.ModeDefault))
	h.Same(0, len(s.Suspended()))
	h.Expect(s, "node x.js", "allow rule")
}

func TestClassifierSeesOnlyWhatItMay(t *testing.T) {
	h := testkit.NewHome(t, "")
	h.Write(".claude/settings.json", `{"autoMode":{"allow":["builds"]},"permissions":{`+startInAuto+`,"ask":["Bash(publish)"],"deny":["Bash(deploy)"]}}`)
	var seen []string
	s := h.Session(permc.SessionOptions{
		ClassifierContext: func(context.Context, permc.Call) string { return "the task" },
		Classifier: classifierFunc(func(_ context.Context, request permc.ClassifierRequest) (permc.Classification, error) {
			seen = append(seen, request.Call.Argument, request.Context, request.Guidance.Allow[0])
			return permc.Classification{Allow: true}, nil
		}),
	})
	for _, command := range []string{"publish", "deploy", "rm -rf ~", "$PROGRAM"} {
		h.Same(permc.Deny, s.Decide(t.Context(), permc.Call{Tool: "Bash", Argument: command}).Verdict)
	}
	h.Expect(s, "make", "allow classifier")
	h.Same([]string{"make", "the task", "builds"}, seen)
}

func TestClassifierFaultsNeverAllow(t *testing.T) {
	for name, fault := range map[string]struct {
		err    error
		panics bool
		delay  time.Duration
	}{
		"error": {err: errors.New("overloaded")},
		"panic": {panics: true},
		"late":  {delay: time.Minute},
	} {
		synctest.Test(t, func(t *testing.T) {
			h := testkit.NewHome(t, startInAuto)
			s := h.Session(permc.SessionOptions{Classifier: classifierFunc(func(context.Context, permc.ClassifierRequest) (permc.Classification, error) {
				if fault.panics {
					panic("bug")
				}
				time.Sleep(fault.delay)
				return permc.Classification{Allow: true}, fault.err
			})})
			if h.Expect(s, "make", "deny classifier").Err == nil {
				t.Errorf("%s: no error", name)
			}
			time.Sleep(time.Minute) // the late classifier ends
		})
	}
}

func TestBlocksFallBackToAsking(t *testing.T) {
	h := testkit.NewHome(t, startInAuto)
	options := permc.SessionOptions{Classifier: blocksDeploy, Prompter: allowOnce}
	s := h.Session(options)
	for range 3 {
		h.Expect(s, "deploy", "deny classifier")
	}
	h.Expect(s, "deploy", "allow user")
	h.Expect(s, "deploy", "deny classifier")

	s = h.Session(options)
	for range 20 {
		h.Expect(s, "make", "allow classifier")
		h.Expect(s, "deploy", "deny classifier")
	}
	h.Expect(s, "make", "allow user")
	h.Expect(s, "make", "allow classifier")

	s = h.Session(permc.SessionOptions{Classifier: blocksDeploy})
	for range 4 {
		h.Expect(s, "deploy", "deny classifier")
	}
	h.Expect(s, "make", "allow classifier")
}

func TestStaleVerdictsAreDropped(t *testing.T) {
	for want, meanwhile := range map[string]func(*permc.Session) error{
		"deny no-rule": func(s *permc.Session) error { return s.SetMode(permc.ModeDefault) },
		"deny classifier": func(s *permc.Session) error {
			return errors.Join(s.SetMode(permc.ModeDefault), s.SetMode(permc.ModeAuto))
		},
		"deny rule": func(s *permc.Session) error {
			return s.Apply(testkit.RuleUpdate(permc.AddRules, permc.SessionSource, permc.Ask, "Bash(make)"))
		},
	} {
		h, asked := testkit.NewHome(t, startInAuto), false
		var s *permc.Session
		s = h.Session(permc.SessionOptions{Classifier: classifierFunc(func(context.Context, permc.ClassifierRequest) (permc.Classification, error) {
			if asked {
				return permc.Classification{}, nil
			}
			asked = true
			return permc.Classification{Allow: true}, meanwhile(s)
		})})
		h.Expect(s, "make", want)
	}
}
