package session_test

import (
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

// format1 must open in every later release.
const format1 = `{"permc_session":1,"id":"s1","mode":"plan","before_plan":"acceptEdits","lists":[` +
	`{"source":"cliArg","behavior":"allow","items":["Bash(kept)"],"given":["Bash(kept)","Bash(removed)"]},` +
	`{"source":"session","behavior":"deny","items":["Bash(deploy)"]},` +
	`{"source":"session","behavior":"allow","items":["Bash(make)"]}]}`

func TestSnapshot(t *testing.T) {
	h := testkit.NewHome(t, "")
	h.Options.AllowedTools = []string{"Bash(kept), Bash(removed)"}
	s := h.Session(permc.SessionOptions{ID: "s1"})
	h.Must(s.Apply(inSession(permc.Deny, "Bash(deploy)"), inSession(permc.Allow, "Bash(make)"),
		testkit.RuleUpdate(permc.RemoveRules, permc.CLIArg, permc.Allow, "Bash(removed)")))
	h.Must(s.SetMode(permc.ModeAcceptEdits))
	h.Must(s.SetMode(permc.ModePlan))
	snapshot, err := s.Snapshot()
	h.Must(err)
	h.Same(format1, string(snapshot))

	h.Options.AllowedTools, h.Options.DisallowedTools = []string{"Bash(removed)"}, []string{"Bash(newer)"}
	s = h.Session(permc.SessionOptions{})
	h.Must(s.Restore([]byte("\ufeff" + strings.ReplaceAll(format1, "[{", "[\r\n{") + "\r\n")))
	h.Same(permc.ModeAcceptEdits, s.LeavePlan())
	for command, want := range map[string]string{
		"make": "allow rule", "deploy": "deny rule", "newer": "deny rule", "kept": "deny no-rule", "removed": "deny no-rule",
	} {
		h.Expect(s, command, want)
	}

	h.Must(s.Restore([]byte(strings.Replace(format1, `"plan"`, `"bypassPermissions"`, 1))))
	h.Same(permc.ModeDefault, s.Mode())
}

func TestRestoreRefuses(t *testing.T) {
	h := testkit.NewHome(t, "")
	s := h.Session(permc.SessionOptions{})
	limits := permc.Limits{Only: []string{}}
	ofSubagent, err := subagent(h, s, limits, permc.SessionOptions{}).Snapshot()
	h.Must(err)
	h.Must(subagent(h, s, limits, permc.SessionOptions{}).Restore(ofSubagent))
	h.Same(true, subagent(h, s, permc.Limits{}, permc.SessionOptions{}).Restore(ofSubagent) != nil)
	for name, test := range map[string]struct{ data, want string }{
		"nothing":        {"", "no snapshot"},
		"half of one":    {format1[:90], "cut short"},
		"settings":       {`{"permissions":{}}`, "no snapshot"},
		"a later format": {`{"permc_session":2,"new":1}`, "needs a later permc"},
		"a misspelt key": {strings.Replace(format1, "lists", "list", 1), "damaged"},
		"a broken rule":  {strings.Replace(format1, "(deploy)", "(deploy", 1), "malformed"},
		"Windows-1252":   {strings.Replace(format1, "(deploy)", "(d\xe9ploy)", 1), "not UTF-8"},
		"a file's list":  {strings.Replace(format1, "cliArg", "policySettings", 1), "unknown list"},
		"a strange mode": {strings.Replace(format1, "plan", "fast", 1), "unknown mode"},
		"a subagent's":   {string(ofSubagent), "another kind"},
	} {
		t.Run(name, func(t *testing.T) {
			if err := s.Restore([]byte(test.data)); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want %q", err, test.want)
			}
		})
	}
	h.Expect(s, "make", "deny no-rule")
}

func TestSetPolicy(t *testing.T) {
	h := testkit.NewHome(t, `"allow":["Bash(old)"]`)
	s := h.Session(permc.SessionOptions{})
	child := subagent(h, s, permc.Limits{}, permc.SessionOptions{})
	h.Must(s.Apply(inSession(permc.Allow, "Bash(make)", "Bash(deploy)")))
	compiled, err := permc.Compile(h.Options, permc.Settings{Data: []byte(`{"permissions":{"deny":["Bash(deploy)"]}}`)})
	h.Must(err)
	h.Must(s.SetPolicy(compiled))
	for _, session := range []*permc.Session{s, child} {
		h.Expect(session, "old", "deny no-rule")
		h.Expect(session, "deploy", "deny rule")
		h.Expect(session, "make", "allow rule")
	}
	h.Same(true, s.Reload() != nil)
}
