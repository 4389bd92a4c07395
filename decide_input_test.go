package permc_test

import (
	"encoding/json"
	"errors"
	"testing"
	"time"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

type stage string

func TestAnyGoValueInTheInputIsJudged(t *testing.T) {
	policy := policyInMemory(t, permc.Guard, true, `{"permissions": {"allow": ["Deploy"], "deny": ["Read(~/.ssh/**)",
		"Deploy(target:prod)", "Deploy(target:true)", "Deploy(target:100)", "Deploy(target:12345678901234567891)", "Deploy(target:1h0m0s)"]}}`)
	for name, test := range map[string]struct {
		value any
		want  permc.ReasonKind // of the deny; empty for an allow
	}{
		"a string":               {"prod", permc.ReasonRule},
		"a pointer":              {new("prod"), permc.ReasonRule},
		"a pointer to a pointer": {new(new("prod")), permc.ReasonRule},
		"raw JSON":               {json.RawMessage(` "pr\u006fd"`), permc.ReasonRule},
		"a named string":         {stage("prod"), permc.ReasonRule},
		"bytes":                  {[]byte("prod"), permc.ReasonRule},
		"a pointer to bytes":     {new([]byte("prod")), permc.ReasonRule},
		"an error":               {errors.New("prod"), permc.ReasonRule},
		"a pointer to a bool":    {new(true), permc.ReasonRule},
		"a number in raw JSON":   {json.RawMessage(`1e2`), permc.ReasonRule},
		"a json.Number":          {json.Number("100.0"), permc.ReasonRule},
		"a long ID":              {uint64(12345678901234567891), permc.ReasonRule},
		"a value with a name":    {time.Hour, permc.ReasonRule},
		"broken raw JSON":        {json.RawMessage(`"prod`), permc.ReasonError},
		"a function":             {func() {}, permc.ReasonError},
		"another value":          {new("staging"), ""},
		"a nil pointer":          {(*time.Duration)(nil), ""},
		"a list":                 {[]string{"prod"}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			decision := policy.Decide(permc.Call{Tool: "Deploy", Input: map[string]any{"target": test.value}})
			var got permc.ReasonKind
			if decision.Verdict != permc.Allow {
				got = decision.Reason.Kind
			}
			if got != test.want {
				t.Errorf("got %q, want %q (%s)", got, test.want, decision.Reason)
			}
		})
	}
	for tool, field := range map[string]string{"Glob": "pattern", "Read": "file_path"} {
		got := policy.Decide(permc.Call{Tool: tool, Input: map[string]any{field: new("/h/.ssh/*")}})
		if got.Reason.Rule.Text != "Read(~/.ssh/**)" {
			t.Errorf("a pointer as %s's %s: got %s", tool, field, got.Reason)
		}
	}
}

func TestReadRulesReachTheFilesThatAToolSends(t *testing.T) {
	const settings = `{"permissions": {"allow": ["Artifact", "Projects", "SendUserMessage"], "deny": ["Read(.env)"], "ask": ["Read(*.key)"]}}`
	type input = map[string]any
	for name, test := range map[string]struct {
		tool        string
		input       input
		guard, host permc.Verdict
	}{
		"a harmless file":       {"SendUserFile", input{"files": []any{"a.txt"}}, permc.Allow, permc.Allow},
		"a denied file":         {"SendUserFile", input{"files": []any{"a.txt", ".env"}}, permc.Deny, permc.Deny},
		"not in a list":         {"SendUserFile", input{"files": "/h/app/.env"}, permc.Deny, permc.Deny},
		"in a Go slice":         {"SendUserFile", input{"files": []string{".env"}}, permc.Deny, permc.Deny},
		"an ask rule":           {"SendUserFile", input{"files": []any{"a.key"}}, permc.Ask, permc.Ask},
		"a file outside":        {"SendUserFile", input{"files": []any{"/etc/hosts"}}, permc.Ask, permc.Allow},
		"an unknown field":      {"SendUserFile", input{"what": ".env"}, permc.Ask, permc.Allow},
		"an unknown entry":      {"SendUserFile", input{"files": []any{"a.txt", input{"at": ".env"}}}, permc.Ask, permc.Allow},
		"an allowed upload":     {"Artifact", input{"file_path": "/tmp/a.html"}, permc.Allow, permc.Allow},
		"a denied upload":       {"Artifact", input{"file_paths": []any{".env"}}, permc.Deny, permc.Deny},
		"a project's document":  {"Projects", input{"local_path": ".env"}, permc.Deny, permc.Deny},
		"an attachment":         {"SendUserMessage", input{"attachments": []any{".env"}}, permc.Deny, permc.Deny},
		"a denied script":       {"Workflow", input{"scriptPath": ".env"}, permc.Deny, permc.Deny},
		"the tool needs a rule": {"Workflow", input{"scriptPath": "a.js"}, permc.Ask, permc.Ask},
	} {
		t.Run(name, func(t *testing.T) {
			for profile, want := range map[permc.Profile]permc.Verdict{permc.Guard: test.guard, permc.ClaudeCode: test.host} {
				policy := policyInMemory(t, profile, true, settings)
				call := permc.Call{Tool: test.tool, Input: test.input}
				if got := policy.Decide(call); got.Verdict != want {
					t.Errorf("%s: got %s, want %s (%s)", profile, got.Verdict, want, got.Reason)
				}
				if test.tool == "Workflow" && want == permc.Ask && len(policy.Suggest(call)) != 1 {
					t.Errorf("%s: no rule is suggested", profile)
				}
			}
		})
	}
}

func TestAutoModeReviewsAMessageToAnAgent(t *testing.T) {
	for _, profile := range []permc.Profile{permc.Guard, permc.ClaudeCode} {
		for mode, want := range map[permc.Mode]string{permc.ModeAuto: toClassifier, permc.ModeDefault: "allow"} {
			options := testkit.EmptyMachine()
			options.Profile, options.Mode, options.AllowedTools = profile, mode, []string{"SendMessage"}
			policy, err := permc.Compile(options)
			if err != nil {
				t.Fatal(err)
			}
			if got := outcomeOf(t, policy, permc.Call{Tool: "SendMessage"}); got != want {
				t.Errorf("%s, %s: got %s, want %s", profile, mode, got, want)
			}
		}
	}
}
