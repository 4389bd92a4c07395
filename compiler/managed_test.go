package compiler_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

func TestServerManagedSettings(t *testing.T) {
	const (
		rules = `"permissions":{"allow":["Bash(server-allows)"],"deny":["Bash(server-denies)"]}`
		file  = `{"permissions":{"allow":["Bash(file-allows)"],"deny":["Bash(file-denies)"]}}`
		lock  = `"allowManagedPermissionRulesOnly":true`
	)
	const server, user = "Bash(server-denies) Bash(server-allows) ", "Bash(user-allows) "
	const both = "Bash(server-denies) Bash(file-denies) Bash(server-allows) Bash(file-allows) "
	const files = "Bash(file-denies) Bash(file-allows) "
	for name, test := range map[string]struct {
		remote, managed string
		host, guard     string // the rules in force
	}{
		"alone":                {"{" + rules + "}", "{}", server + user, server + user},
		"with a lock":          {"{" + rules + "," + lock + "}", "{}", server, server},
		"in place of a file":   {"{" + rules + "}", file, server + user, "Bash(server-denies) Bash(file-denies) Bash(server-allows) " + user},
		"in place of its lock": {"{" + rules + "}", "{" + lock + "}", server + user, server},
		"merged with a file":   {"{" + rules + `,"managedSourcesBehavior":"merge"}`, file, both + user, both + user},
		"empty":                {"{}", file, files + user, files + user},
		"without a policy key": {`{"$schema":"x","managedSourcesBehavior":"first-wins","other":null}`, file, files + user, files + user},
	} {
		t.Run(name, func(t *testing.T) {
			h := testkit.NewHome(t, `"allow":["Bash(user-allows)"]`)
			h.Write(".claude/remote-settings.json", test.remote)
			h.Write("managed.json", test.managed)
			for profile, want := range map[permc.Profile]string{permc.ClaudeCode: test.host, permc.Guard: test.guard} {
				h.Options.Profile = profile
				policy, err := permc.Load(h.Options)
				h.Must(err)
				got := ""
				for _, rule := range policy.Rules() {
					got += rule.Text + " "
				}
				if diff := cmp.Diff(want, got); diff != "" {
					t.Errorf("%s (-want +got):\n%s", profile, diff)
				}
			}
			_, err := permc.Save(h.Options, testkit.RuleUpdate(permc.AddRules, permc.UserSettings, permc.Allow, "Bash(make)"))
			if locked := test.host == server; (err != nil) != locked {
				t.Errorf("saving a rule gives %v", err)
			}
		})
	}
}

func TestAnOverriddenLockDropsNoDenyRule(t *testing.T) {
	h := testkit.NewHome(t, `"allow":["Bash(make)"],"deny":["Bash(deploy)"]`)
	h.Write(".claude/remote-settings.json", `{"companyAnnouncements":["hello"]}`)
	h.Write("managed.json", `{"allowManagedPermissionRulesOnly":true}`)
	policy, err := permc.Load(h.Options)
	h.Must(err)
	for command, want := range map[string]permc.Verdict{"make": permc.Ask, "deploy": permc.Deny} {
		h.Same(want, policy.Decide(permc.Call{Tool: "Bash", Argument: command}).Verdict)
	}
}
