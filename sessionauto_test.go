package permc_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/permc/permc"
)

const startInAuto = `"defaultMode":"auto"`

func TestAutoSuspendsDangerousRules(t *testing.T) {
	h := newUserHome(t, startInAuto+`,"allow":["Bash(python *)","Bash(make)"]`)
	h.same(permc.ModeDefault, h.session(permc.SessionOptions{}).Mode())
	s := h.session(permc.SessionOptions{Classifier: blocksDeploy})
	h.must(s.Apply(ruleUpdate(permc.AddRules, permc.SessionSource, permc.Allow, "Bash(node *)")))
	h.same(2, len(s.Suspended()))
	h.expect(s, "node x.js", "allow classifier")
	h.expect(s, "make", "allow rule")
	h.must(s.SetMode(permc.ModeDefault))
	h.same(0, len(s.Suspended()))
	h.expect(s, "node x.js", "allow rule")
}

func TestClassifierSeesOnlyWhatItMay(t *testing.T) {
	h := newUserHome(t, "")
	h.write(".claude/settings.json", `{"autoMode":{"allow":["builds"]},"permissions":{`+startInAuto+`,"ask":["Bash(publish)"],"deny":["Bash(deploy)"]}}`)
	var seen []string
	s := h.session(permc.SessionOptions{
		ClassifierContext: func(context.Context, permc.Call) string { return "the task" },
		Classifier: classifierFunc(func(_ context.Context, request permc.ClassifierRequest) (permc.Classification, error) {
			seen = append(seen, request.Call.Argument, request.Context, request.Guidance.Allow[0])
			return permc.Classification{Allow: true}, nil
		}),
	})
	for _, command := range []string{"publish", "deploy", "rm -rf ~", "$PROGRAM"} {
		h.same(permc.Deny, s.Decide(t.Context(), permc.Call{Tool: "Bash", Argument: command}).Verdict)
	}
	h.expect(s, "make", "allow classifier")
	h.same([]string{"make", "the task", "builds"}, seen)
}

func TestClassifierFaultsNeverAllow(t *testing.T) {
	for name, fault := range map[string]func() error{
		"error": func() error { return errors.New("overloaded") },
		"panic": func() error { panic("bug") },
		"late":  func() error { time.Sleep(time.Minute); return nil },
	} {
		synctest.Test(t, func(t *testing.T) {
			h := newUserHome(t, startInAuto)
			s := h.session(permc.SessionOptions{Classifier: classifierFunc(func(context.Context, permc.ClassifierRequest) (permc.Classification, error) {
				return permc.Classification{Allow: true}, fault()
			})})
			if h.expect(s, "make", "deny classifier").Err == nil {
				t.Errorf("%s: no error", name)
			}
			time.Sleep(time.Minute) // the late classifier ends
		})
	}
}

func TestBlocksFallBackToAsking(t *testing.T) {
	h := newUserHome(t, startInAuto)
	options := permc.SessionOptions{Classifier: blocksDeploy, Prompter: allowOnce}
	s := h.session(options)
	for range 3 {
		h.expect(s, "deploy", "deny classifier")
	}
	h.expect(s, "deploy", "allow user")
	h.expect(s, "deploy", "deny classifier")

	s = h.session(options)
	for range 20 {
		h.expect(s, "make", "allow classifier")
		h.expect(s, "deploy", "deny classifier")
	}
	h.expect(s, "make", "allow user")
	h.expect(s, "make", "allow classifier")

	s = h.session(permc.SessionOptions{Classifier: blocksDeploy})
	for range 4 {
		h.expect(s, "deploy", "deny classifier")
	}
	h.expect(s, "make", "allow classifier")
}

func TestStaleVerdictsAreDropped(t *testing.T) {
	for want, meanwhile := range map[string]func(*permc.Session) error{
		"deny no-rule": func(s *permc.Session) error { return s.SetMode(permc.ModeDefault) },
		"deny classifier": func(s *permc.Session) error {
			return errors.Join(s.SetMode(permc.ModeDefault), s.SetMode(permc.ModeAuto))
		},
		"deny rule": func(s *permc.Session) error {
			return s.Apply(ruleUpdate(permc.AddRules, permc.SessionSource, permc.Ask, "Bash(make)"))
		},
	} {
		h, asked := newUserHome(t, startInAuto), false
		var s *permc.Session
		s = h.session(permc.SessionOptions{Classifier: classifierFunc(func(context.Context, permc.ClassifierRequest) (permc.Classification, error) {
			if asked {
				return permc.Classification{}, nil
			}
			asked = true
			return permc.Classification{Allow: true}, meanwhile(s)
		})})
		h.expect(s, "make", want)
	}
}
