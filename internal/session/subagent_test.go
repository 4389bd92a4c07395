package session_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

func subagent(h *testkit.Home, parent *permc.Session, limits permc.Limits, options permc.SessionOptions) *permc.Session {
	h.Helper()
	child, err := parent.Subagent(limits, options)
	h.Must(err)
	return child
}

func inSession(behavior permc.Verdict, rules ...string) permc.Update {
	return testkit.RuleUpdate(permc.AddRules, permc.SessionSource, behavior, rules...)
}

func TestSubagentRulesStayItsOwn(t *testing.T) {
	h := testkit.NewHome(t, `"allow":["Bash(make *)","Bash(go *)"]`)
	parent := h.Session(permc.SessionOptions{})
	child := subagent(h, parent, permc.Limits{Deny: []string{"Bash(go *)"}}, permc.SessionOptions{Prompter: allowAlways, OnError: h.Must})
	h.Must(child.Apply(inSession(permc.Deny, "Bash(make clean)")))
	h.Must(child.Apply(testkit.RuleUpdate(permc.ReplaceRules, permc.CLIArg, permc.Deny)))
	for _, command := range []string{"go vet", "make clean"} {
		h.Expect(child, command, "deny rule")
		h.Expect(parent, command, "allow rule")
	}

	h.Expect(child, "npm test", "allow user")
	h.Expect(child, "npm test", "allow rule")
	h.Expect(parent, "npm test", "deny no-rule")
	h.Same("", h.Read("project/.claude/settings.local.json"))

	h.Must(parent.Apply(inSession(permc.Deny, "Bash(npm *)")))
	h.Expect(child, "npm test", "deny rule")
	h.SetPermissions(`"deny":["Bash(make *)"]`)
	h.Must(child.Reload())
	h.Expect(child, "make", "deny rule")
	h.Expect(parent, "make", "deny rule")
}

func TestSubagentRefusesMore(t *testing.T) {
	h := testkit.NewHome(t, "")
	parent := h.Session(permc.SessionOptions{})
	child := subagent(h, parent, permc.Limits{}, permc.SessionOptions{})
	_, badLimit := parent.Subagent(permc.Limits{Deny: []string{"Bash("}}, permc.SessionOptions{})
	for name, err := range map[string]error{
		"an allow rule":  child.Apply(inSession(permc.Allow, "Bash")),
		"a negation":     child.Apply(inSession(permc.Deny, "Read(!.env)")),
		"a file":         child.Apply(testkit.RuleUpdate(permc.AddRules, permc.UserSettings, permc.Deny, "Bash")),
		"a directory":    child.Apply(permc.Update{Kind: permc.AddDirectories, Destination: permc.SessionSource, Directories: []string{"/"}}),
		"a turn":         child.AllowForTurn("Bash"),
		"another policy": child.SetPolicy(parent.Policy()),
		"a broken limit": badLimit,
	} {
		if err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestSubagentGetsNoMoreByTheWay(t *testing.T) {
	h := testkit.NewHome(t, `"deny":["Bash(curl *)"]`)
	parent := h.Session(permc.SessionOptions{Classifier: blocksDeploy})
	lenient := classifierFunc(func(context.Context, permc.ClassifierRequest) (permc.Classification, error) {
		return permc.Classification{Allow: true}, nil
	})
	child := subagent(h, parent, permc.Limits{}, permc.SessionOptions{Classifier: lenient})
	everything := []permc.Update{inSession(permc.Allow, "Bash")}
	child.Answer(t.Context(), bash("make"), permc.Answer{Updates: everything})
	child.Answer(t.Context(), bash("curl x"), permc.Answer{Allow: true, Updates: everything})
	h.Expect(child, "make", "deny no-rule")

	h.Must(parent.SetMode(permc.ModeAuto))
	h.Expect(child, "deploy", "deny classifier")

	h.Must(parent.SetMode(permc.ModeAcceptEdits))
	planner := subagent(h, parent, permc.Limits{Mode: permc.ModePlan}, permc.SessionOptions{})
	h.Must(planner.SetMode(permc.ModeAcceptEdits))
	h.Expect(planner, "touch a", "deny mode")
}

func TestSubagentOnly(t *testing.T) {
	h := testkit.NewHome(t, `"allow":["Bash(make *)","Bash(go *)"]`)
	parent := h.Session(permc.SessionOptions{Prompter: allowOnce, AllowBypass: true})
	child := subagent(h, parent, permc.Limits{Only: []string{"Bash(go test *), Bash(npm test)"}}, permc.SessionOptions{})
	h.Expect(child, "go test ./... | head", "allow rule")
	h.Expect(child, "npm test", "allow user")
	h.Same("make", h.Expect(child, "go test && make", "deny subagent").Reason.Subject)

	h.Must(parent.SetMode(permc.ModeBypass))
	h.Same(permc.ModeBypass, child.Mode())
	h.Expect(child, "make", "deny subagent")
	h.Expect(subagent(h, child, permc.Limits{Only: []string{"Bash"}}, permc.SessionOptions{}), "make", "deny subagent")
	reader := subagent(h, parent, permc.Limits{Only: []string{}}, permc.SessionOptions{})
	h.Expect(reader, "cat README", "allow mode")
	h.Expect(reader, "touch x", "deny subagent")
	h.Same(permc.Deny, reader.Explain(permc.Call{Tool: "Bash", Argument: "touch x"}).Verdict)
}

// Whatever the modes and limits, no session below a subagent is less strict than the subagent's parent.
func TestSubagentNeverHasMore(t *testing.T) {
	h := testkit.NewHome(t, `"allow":["Bash(make *)","Bash(python *)"],"ask":["Bash(git push *)"],"deny":["Bash(curl *)"]`)
	modes := []permc.Mode{"default", "acceptEdits", "plan", "dontAsk", "bypassPermissions", "auto", "bubble", ""}
	commands := []string{"ls", "make", "python x", "git push", "curl x", "touch a", "touch .git/x", "deploy", "rm -rf ~"}
	strictness := map[permc.Verdict]int{permc.Allow: 0, permc.Ask: 1, permc.Deny: 2}
	random := rand.New(rand.NewPCG(18, 1))
	pick := func() permc.Mode { return modes[random.IntN(len(modes))] }
	for range 150 {
		parent := h.Session(permc.SessionOptions{AllowBypass: true, UseCallMode: true})
		child := subagent(h, parent, permc.Limits{Mode: pick()}, permc.SessionOptions{})
		grandchild, err := child.Child(pick(), permc.SessionOptions{AllowBypass: true})
		h.Must(err)
		h.Must(parent.SetMode(modes[random.IntN(6)]))
		for _, command := range commands {
			call := permc.Call{Tool: "Bash", Argument: command}
			most, _ := parent.Submit(t.Context(), call)
			call.Mode = pick()
			for _, below := range []*permc.Session{child, grandchild} {
				if got, _ := below.Submit(t.Context(), call); strictness[got.Verdict] < strictness[most.Verdict] {
					t.Fatalf("%s: %s in %s, but %s in %s", command, got.Verdict, below.Mode(), most.Verdict, parent.Mode())
				}
			}
		}
	}
}

func TestChildrensCallsReachTheObserverOnce(t *testing.T) {
	h := testkit.NewHome(t, "")
	var heard []string
	parent := h.Session(permc.SessionOptions{ID: "main", Prompter: allowOnce, Observer: func(_ context.Context, call permc.Call, d permc.Decision) {
		heard = append(heard, fmt.Sprint(call.Session, " ", d.Verdict))
	}})
	bubbling, err := parent.Child(permc.ModeBubble, permc.SessionOptions{ID: "bubbling"})
	h.Must(err)
	h.Expect(bubbling, "make", "allow user")
	h.Expect(subagent(h, bubbling, permc.Limits{}, permc.SessionOptions{ID: "below"}), "make", "allow user")
	h.Expect(subagent(h, parent, permc.Limits{Mode: permc.ModeDontAsk}, permc.SessionOptions{ID: "alone"}), "make", "deny no-rule")
	h.Same([]string{"bubbling allow", "below allow", "alone deny"}, heard)
}

func TestAChildsObserverTakesThePlaceOfItsParents(t *testing.T) {
	h := testkit.NewHome(t, "")
	var heard []string
	observedBy := func(name string) permc.SessionOptions {
		return permc.SessionOptions{Observer: func(context.Context, permc.Call, permc.Decision) { heard = append(heard, name) }}
	}
	parent := h.Session(observedBy("parent"))
	child, err := parent.Child("", observedBy("child"))
	h.Must(err)
	h.Expect(child, "ls", "allow read-only")
	h.Same([]string{"child"}, heard)

	heard = nil
	h.Expect(subagent(h, child, permc.Limits{}, observedBy("subagent")), "ls", "allow read-only")
	h.Same([]string{"subagent", "child"}, heard)
}
