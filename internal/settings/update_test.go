package settings_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

func TestUpdateJSON(t *testing.T) {
	h := testkit.NewHome(t, "")
	for text, want := range map[string]permc.Update{
		`{"type":"addRules","rules":[{"toolName":"Bash","ruleContent":"f() \\* a\\b *"},{"toolName":"Read"}],"behavior":"allow","destination":"session"}`: testkit.RuleUpdate(
			permc.AddRules, permc.SessionSource, permc.Allow, `Bash(f\(\) \* a\\b *)`, "Read"),
		`{"type":"replaceRules","rules":[],"behavior":"ask","destination":"cliArg"}`: testkit.RuleUpdate(permc.ReplaceRules, permc.CLIArg, permc.Ask),
		`{"type":"setMode","mode":"plan","destination":"userSettings"}`:              {Kind: permc.SetMode, Mode: permc.ModePlan, Destination: permc.UserSettings},
		`{"type":"removeDirectories","directories":["a"],"destination":"session"}`: {
			Kind: permc.RemoveDirectories, Directories: []string{"a"}, Destination: permc.SessionSource,
		},
	} {
		var got permc.Update
		h.Must(json.Unmarshal([]byte(text), &got))
		h.Same(want, got)
		data, err := json.Marshal(got)
		h.Must(err)
		h.Same(text, string(data))
	}
}

func TestUpdateJSONRefusals(t *testing.T) {
	const add = `{"type":"addRules","behavior":"allow","destination":"session",`
	for text, want := range map[string]string{
		add + `"rules":[{"toolName":"Bash","content":"ls"}]}`: `an unknown key, "content"`,
		add + `"rules":[{"toolName":"Bash(ls)"}]}`:            "without parentheses",
		add + `"rules":[{"toolName":"make all"}]}`:            "a space in its tool name",
		add + `"rules":["Bash"]}`:                             "rules cannot be a JSON string",
		`[]`:                                                  "the update cannot be a JSON array",
		`{"type":"replaceRules","behavior":"deny","destination":"session"}`:          `needs "rules"`,
		`{"type":"addRules","rules":[],"destination":"session"}`:                     "unknown behavior",
		`{"type":"addDirectories","directories":[""],"destination":"session"}`:       "no directory's name",
		`{"type":"setMode","mode":"plan","destination":"policySettings"}`:            "read-only",
		`{"type":"setMode","mode":"auto","destination":"localSettings"}`:             "cannot choose auto",
		`{"type":"setMode","mode":"bypassPermissions","destination":"userSettings"}`: "never saved",
		`{"type":"grant","destination":"session"}`:                                   "unknown type",
	} {
		if err := json.Unmarshal([]byte(text), new(permc.Update)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestSave(t *testing.T) {
	const user = permc.UserSettings
	for _, test := range []struct {
		before string
		update permc.Update
		after  string // or "refused"
	}{
		{`"allow":["A(*)","B(f())"]`, testkit.RuleUpdate(permc.AddRules, user, permc.Allow, "A", `B(f\(\))`, "C", "C"), `"allow":["A(*)","B(f())","C"]`},
		{`"allow":["A"]`, testkit.RuleUpdate(permc.AddRules, user, permc.Deny, "A"), `"allow":["A"],"deny":["A"]`},
		{`"ask":["A","B(",1,"A"]`, testkit.RuleUpdate(permc.RemoveRules, user, permc.Ask, "A", "B("), `"ask":[1]`},
		{`"ask":["A",/*b*/"B"]`, testkit.RuleUpdate(permc.ReplaceRules, user, permc.Ask, "B", "C"), `"ask":[/*b*/"B","C"]`},
		{`"deny":["Read(!a)","Read(*)","Read(b)"]`, testkit.RuleUpdate(permc.ReplaceRules, user, permc.Deny, "Read(b)", "Read(!a)"), `"deny":["Read(b)","Read(!a)"]`},
		{`"defaultMode":"plan"`, permc.Update{Kind: permc.SetMode, Destination: user, Mode: "manual"}, `"defaultMode":"default"`},
		{``, permc.Update{Kind: permc.AddDirectories, Destination: user, Directories: []string{"é"}}, `"additionalDirectories":["é"]`},
		{`"additionalDirectories":["a/"]`, permc.Update{Kind: permc.RemoveDirectories, Destination: user, Directories: []string{"a"}}, `"additionalDirectories":[]`},
		{`"allow":[`, testkit.RuleUpdate(permc.AddRules, user, permc.Allow, "A"), "refused"},
		{`"allow":"B"`, testkit.RuleUpdate(permc.AddRules, user, permc.Allow, "A"), "refused"},
		{`"allow":[],"allow":[]`, testkit.RuleUpdate(permc.AddRules, user, permc.Allow, "A"), "refused"},
		{``, testkit.RuleUpdate(permc.AddRules, permc.SessionSource, permc.Allow, "A"), "refused"},
		{`"allow":[/*` + strings.Repeat("x", 2<<20-40) + `*/]`, testkit.RuleUpdate(permc.AddRules, user, permc.Allow, strings.Repeat("A", 40)), "refused"},
	} {
		h := testkit.NewHome(t, test.before)
		changed, err := permc.Save(h.Options, test.update)
		if test.after == "refused" {
			h.Same(true, err != nil && changed == nil)
			test.after = test.before
		} else {
			h.Must(err)
			h.Same(1, len(changed))
		}
		h.Same(`{"permissions":{`+test.after+`}}`, h.Read(".claude/settings.json"))
	}
}

func TestSaveUnderManagedRulesOnly(t *testing.T) {
	h := testkit.NewHome(t, "")
	h.Write("managed.json", `{"allowManagedPermissionRulesOnly":true}`)
	_, err := permc.Save(h.Options, testkit.RuleUpdate(permc.AddRules, permc.UserSettings, permc.Deny, "Bash"))
	s := h.Session(permc.SessionOptions{})
	for _, err := range []error{err, s.AllowForTurn("Bash"), s.Apply(testkit.RuleUpdate(permc.AddRules, permc.SessionSource, permc.Allow, "Bash"))} {
		if err == nil || !strings.Contains(err.Error(), "allowManagedPermissionRulesOnly") {
			t.Errorf("got %v", err)
		}
	}
}

func TestUpdateJSONNeverTurnsAWildcardIntoAStar(t *testing.T) {
	if data, err := json.Marshal(testkit.RuleUpdate(permc.AddRules, permc.UserSettings, permc.Deny, `PowerShell(del C:\\*)`)); err == nil {
		t.Errorf("wrote %s", data)
	}
}

func TestSaveLeavesEveryFileIfOneDoesNotParse(t *testing.T) {
	h := testkit.NewHome(t, "")
	h.Write("project/.claude/settings.json", "{")
	changed, err := permc.Save(h.Options,
		testkit.RuleUpdate(permc.AddRules, permc.UserSettings, permc.Allow, "Bash"), testkit.RuleUpdate(permc.AddRules, permc.ProjectSettings, permc.Deny, "Bash(rm *)"))
	h.Same(true, err != nil && changed == nil)
	h.Same(`{"permissions":{}}`, h.Read(".claude/settings.json"))
}

func TestWhatIsSavedBeforeAFailureIsInForce(t *testing.T) {
	h := testkit.NewHome(t, `"allow":["Bash(make *)"]`)
	h.Write("project/.git/HEAD", "")
	h.Write("project/.git/info/exclude/x", "") // a directory, so that it cannot be written
	s := h.Session(permc.SessionOptions{})
	h.Same(true, s.Apply(testkit.RuleUpdate(permc.AddRules, permc.LocalSettings, permc.Deny, "Bash(make a)")) != nil)
	h.Expect(s, "make a", "deny rule")
}
