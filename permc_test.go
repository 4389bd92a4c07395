package permc_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

func TestEveryErrorAboutSettingsHoldsAProblem(t *testing.T) {
	const broken = "\n  [1"
	for name, fail := range map[string]func(h *testkit.Home, s *permc.Session) error{
		"Load": func(h *testkit.Home, _ *permc.Session) error {
			_, err := permc.Load(h.Options)
			return err
		},
		"Save": func(h *testkit.Home, _ *permc.Session) error {
			_, err := permc.Save(h.Options, testkit.RuleUpdate(permc.AddRules, permc.UserSettings, permc.Deny, "Read"))
			return err
		},
		"Reload": func(_ *testkit.Home, s *permc.Session) error { return s.Reload() },
		"Apply": func(_ *testkit.Home, s *permc.Session) error {
			return s.Apply(testkit.RuleUpdate(permc.AddRules, permc.UserSettings, permc.Deny, "Read"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := testkit.NewHome(t, "")
			s := h.Session(permc.SessionOptions{})
			h.Write(".claude/settings.json", broken)
			file := filepath.Join(h.Options.Home, ".claude", "settings.json")
			h.Must(os.Chtimes(file, time.Time{}, time.Now().Add(-time.Minute))) // so that no save is awaited
			problem, ok := errors.AsType[*permc.Problem](fail(h, s))
			if !ok {
				t.Fatal("no *Problem")
			}
			h.Same([]any{file, 2}, []any{problem.File, problem.Line})
		})
	}
}

func TestAProblemIsFoundBelowOtherErrors(t *testing.T) {
	h := testkit.NewHome(t, "")
	s := h.Session(permc.SessionOptions{})
	h.SetPermissions(`"defaultMode": 1`) // the file can be edited, but does not load
	err := s.Apply(testkit.RuleUpdate(permc.AddRules, permc.UserSettings, permc.Deny, "Read"))
	if _, ok := errors.AsType[*permc.Problem](err); !ok || !strings.Contains(err.Error(), "is not in force") {
		t.Errorf("got %v", err)
	}
}

func TestASessionsPolicyChangesOnlyWithItsRules(t *testing.T) {
	h := testkit.NewHome(t, "")
	loaded, err := permc.Load(h.Options)
	h.Must(err)
	s, err := permc.NewSession(loaded, permc.SessionOptions{})
	h.Must(err)
	child, err := s.Child("", permc.SessionOptions{})
	h.Must(err)
	got := map[string]bool{"at the start": s.Policy() == loaded}
	h.Must(s.AllowForTurn("Bash(make)"))
	updated := s.Policy()
	got["after an update"] = updated == loaded
	got["asked again"] = s.Policy() == updated
	got["in the child"] = child.Policy() == updated
	want := map[string]bool{"at the start": true, "after an update": false, "asked again": true, "in the child": true}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// The engine names the kinds in its own words, which must be those of the constants.
func TestEachKindOfReasonHasItsConstant(t *testing.T) {
	policy := policyInMemory(t, permc.Guard, true, `{"sandbox": {"enabled": true, "autoAllowBashIfSandboxed": true},
		"permissions": {"deny": ["Bash(git push *)"]}}`)
	for want, call := range map[permc.ReasonKind]permc.Call{
		permc.ReasonRule:             {Tool: "Bash", Argument: "git push"},
		permc.ReasonPossibleRule:     {Tool: "Bash", Argument: "git $X"},
		permc.ReasonNoRule:           {Tool: "Bash", Argument: "make"},
		permc.ReasonMode:             {Tool: "Bash", Argument: "make", Mode: permc.ModeBypass},
		permc.ReasonReadOnly:         {Tool: "Bash", Argument: "true"},
		permc.ReasonWorkingDirectory: {Tool: "Read", Argument: "a.txt"},
		permc.ReasonSandbox:          {Tool: "Bash", Argument: "make", Sandboxed: true},
		permc.ReasonProtectedPath:    {Tool: "Write", Argument: ".git/config"},
		permc.ReasonCriticalPath:     {Tool: "Bash", Argument: "rm -r /"},
		permc.ReasonNetworkPath:      {Tool: "Read", Argument: "//host/share"},
		permc.ReasonUncertain:        {Tool: "Bash", Argument: "$X"},
		permc.ReasonLimit:            {Tool: "Read", Argument: strings.Repeat("a", 5000)},
		permc.ReasonTool:             {Tool: "AskUserQuestion"},
		permc.ReasonError:            {},
	} {
		t.Run(string(want), func(t *testing.T) {
			if got := policy.Decide(call).Reason; got.Kind != want {
				t.Errorf("got %s: %s", got.Kind, got)
			}
		})
	}
}

func TestAToolsCheckIsNotToldTheMode(t *testing.T) {
	var got permc.Call
	options := testkit.EmptyMachine()
	options.Tools = []permc.Tool{{Name: "deploy", Check: func(call permc.Call) (permc.Verdict, string) {
		got = call
		return "", ""
	}}}
	testkit.Rules{}.Compiled(t, options).Decide(permc.Call{Tool: "deploy", Cwd: "/a", Mode: permc.ModePlan})
	if diff := cmp.Diff(permc.Call{Tool: "deploy", Cwd: "/a"}, got); diff != "" {
		t.Error(diff)
	}
}
