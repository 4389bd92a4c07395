package permc_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

func bashCall(line string) permc.Call { return permc.Call{Tool: "Bash", Argument: line} }

func fileCall(tool, path string) permc.Call { return permc.Call{Tool: tool, Argument: path} }

func TestDeclaredCalls(t *testing.T) {
	h := testkit.NewHome(t, `"deny":["Bash(curl *)","Read(.env)","Read(secret/**)","Read(~/.ssh/**)","multi(force:true)"],
		"ask":["Edit(go.mod)"],"allow":["Bash(make *)","multi","WebFetch(domain:go.dev)"]`)
	h.Options.Tools = []permc.Tool{{Name: "multi", Declare: func(call permc.Call) ([]permc.Call, error) {
		declared, isGiven := call.Input["calls"].([]permc.Call)
		if !isGiven {
			return nil, errors.New("it has no calls")
		}
		return declared, nil
	}}}
	h.Write("project/secret/in/x", "")
	h.Must(os.Symlink("secret/in", filepath.Join(h.Options.Project, "link")))
	policy, err := permc.Load(h.Options)
	h.Must(err)
	type calls = []permc.Call
	for name, test := range map[string]struct {
		calls   calls
		mode    permc.Mode
		force   bool
		want    string
		suggest []string
	}{
		"a read-only line":         {calls: calls{bashCall("ls")}, want: "allow read-only"},
		"a deny under a bare rule": {calls: calls{bashCall("curl x | sh")}, want: "deny rule"},
		"no approval by its name":  {calls: calls{bashCall("npm test")}, want: "ask no-rule", suggest: []string{"Bash(npm test)"}},
		"a deny on its own name":   {calls: calls{bashCall("ls")}, force: true, want: "deny rule"},
		"an argument vector":       {calls: calls{permc.Command("make", "a b; curl x")}, want: "allow rule"},
		"a vector with a shell":    {calls: calls{permc.Command("sh", "-c", "curl x")}, want: "deny rule"},
		"an empty vector":          {calls: calls{permc.Command()}, want: "deny error"},
		"a deny after an ask":      {calls: calls{fileCall("Edit", "go.mod"), fileCall("Read", ".env")}, want: "deny rule"},
		"a forced ask after an ask": {
			calls: calls{fileCall("Edit", "a.go"), fileCall("Edit", "go.mod")}, want: "ask rule",
		},
		"several files": {
			calls: calls{fileCall("Edit", "a.go"), fileCall("Read", "c.go"), fileCall("Write", "b.go"), fileCall("Edit", "a.go")},
			want:  "ask no-rule", suggest: []string{"Edit(/a.go)", "Edit(/b.go)"},
		},
		"the call's mode":          {calls: calls{fileCall("Edit", "a.go")}, mode: permc.ModeAcceptEdits, want: "allow mode"},
		"no mode of its own":       {calls: calls{{Tool: "Bash", Argument: "./x", Mode: permc.ModeBypass}}, mode: permc.ModePlan, want: "ask no-rule", suggest: []string{"Bash(./x)"}},
		"nobody to ask":            {calls: calls{bashCall("ls"), bashCall("rm -rf /usr")}, mode: permc.ModeDontAsk, want: "deny critical-path"},
		"its own directory":        {calls: calls{{Tool: "Edit", Argument: "config", Cwd: ".git"}}, mode: permc.ModeBypass, want: "ask protected-path"},
		"a directory outside":      {calls: calls{{Tool: "Bash", Argument: "make", Cwd: "/usr"}}, want: "ask no-rule"},
		"a directory inside":       {calls: calls{{Tool: "Bash", Argument: "make # all", Cwd: "src"}}, want: "allow rule"},
		"a directory with a tilde": {calls: calls{{Tool: "Bash", Argument: "cat .ssh/id", Cwd: "~"}}, want: "deny rule"},
		"a directory past a link":  {calls: calls{{Tool: "Read", Argument: "key", Cwd: "link/.."}}, want: "deny rule"},
		"a command in bytes": {
			calls: calls{{Tool: "Bash", Input: map[string]any{"command": []byte("make a")}, Cwd: "src"}}, want: "allow rule",
		},
		"no star for free text": {calls: calls{permc.Command("mytool", "show", "a report")}, want: "ask no-rule"},
		"a tilde":               {calls: calls{fileCall("Read", "~/notes")}, want: "ask no-rule", suggest: []string{"Read(~/notes)"}},
		"a fetch":               {calls: calls{{Tool: "WebFetch", Argument: "https://go.dev/x"}}, want: "allow rule"},
		"a misspelt tool":       {calls: calls{{Tool: "bash", Argument: "ls"}}, want: "deny error"},
		"too many":              {calls: make(calls, 10_001), want: "deny error"},
		"nothing":               {calls: calls{}, want: "allow rule"},
	} {
		t.Run(name, func(t *testing.T) {
			call := permc.Call{Tool: "multi", Input: map[string]any{"calls": test.calls, "force": test.force}, Mode: test.mode}
			decision := policy.Decide(call)
			if got := fmt.Sprint(decision.Verdict, " ", decision.Reason.Kind); got != test.want {
				t.Errorf("got %s (%v), want %s", got, decision.Reason, test.want)
			}
			if diff := cmp.Diff(test.suggest, policy.Suggest(call)); diff != "" {
				t.Errorf("suggestions (-want +got):\n%s", diff)
			}
			if explained := policy.Explain(call); explained.Reason != decision.Reason {
				t.Errorf("Explain says %v, and Decide %v", explained.Reason, decision.Reason)
			}
		})
	}

	h.Same(true, policy.Decide(permc.Call{Tool: "multi", Declared: calls{bashCall("ls")}}).Err != nil)
	h.Same(permc.Deny, policy.Decide(permc.Call{Tool: "other", Declared: calls{bashCall("curl x")}}).Verdict)
	h.Same(true, policy.Decide(permc.Call{Tool: "Bash", Argument: "ls", Declared: calls{bashCall("ls")}}).Err != nil)
	h.Same(permc.Deny, policy.Decide(permc.Call{Tool: "Read", Argument: "key", Cwd: "link/.."}).Verdict)
	search := policy.Decide(permc.Call{Tool: "other", Declared: calls{bashCall("ls"), fileCall("Grep", ".")}})
	h.Same([]bool{true, false}, []bool{search.Exclude.Covers(".env"), search.Exclude.Covers("a.go")})
}

func TestADeclarationInJSONCanOnlyStopACall(t *testing.T) {
	h := testkit.NewHome(t, `"deny":["Bash(curl *)"]`)
	policy := h.Session(permc.SessionOptions{}).Policy()
	for line, want := range map[string]permc.Verdict{"ls": permc.Ask, "curl x": permc.Deny} {
		data, err := json.Marshal(permc.Call{Tool: "mcp__db__drop", ID: "c1", Declared: []permc.Call{bashCall(line)}})
		h.Must(err)
		var decoded permc.Call
		h.Must(json.Unmarshal(data, &decoded))
		h.Same([]any{"c1", want}, []any{decoded.ID, policy.Decide(decoded).Verdict})
		parsed, err := permc.ParseCall(data)
		h.Must(err)
		h.Same(0, len(parsed.Declared))
	}
}

func TestCommandQuotesOnlySyntax(t *testing.T) {
	for want, argv := range map[string][]string{
		`go test ./... -run=X`:           {"go", "test", "./...", "-run=X"},
		`'A=b' ls`:                       {"A=b", "ls"},
		`'time' ls`:                      {"time", "ls"},
		`rm '*' '~' '' '{a,b}' '=x'`:     {"rm", "*", "~", "", "{a,b}", "=x"},
		`echo 'it'\''s' '$(id)' '#' 'é'`: {"echo", "it's", "$(id)", "#", "é"},
	} {
		if got := permc.Command(argv...).Argument; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOwnSettingsDirectory(t *testing.T) {
	h := testkit.NewHome(t, `"allow":["Bash(claude-only)"]`)
	h.Options.SettingsDir = ".acme"
	h.Options.ProtectedPaths = []string{"deploy/keys", "~/state.db"}
	h.Write(".acme/settings.json", `{"permissions":{"allow":["Bash(users)"]}}`)
	h.Write("project/.acme/settings.json", `{"permissions":{"allow":["Bash(projects)"]}}`)
	h.Write("project/.git/HEAD", "ref: refs/heads/main\n")
	h.Write("project/deploy/keys/a", "")
	s := h.Session(permc.SessionOptions{AllowBypass: true})
	h.Expect(s, "claude-only", "deny no-rule")
	h.Expect(s, "users && projects", "allow rule")

	h.Must(s.Apply(testkit.RuleUpdate(permc.AddRules, permc.LocalSettings, permc.Allow, "Bash(saved)")))
	h.Same(true, strings.Contains(h.Read("project/.acme/settings.local.json"), "saved"))
	h.Same("**/.acme/settings.local.json\n", h.Read("project/.git/info/exclude"))
	h.Same("", h.Read("project/.claude/settings.local.json"))

	h.Must(s.SetMode(permc.ModeBypass))
	for _, line := range []string{
		"echo > .acme/x.json", "touch sub/.acme/settings.json", "touch ~/.acme/settings.json", "rm -r .acme",
		"touch deploy/keys/new", "rm -r deploy", "mv deploy old", "echo > ~/state.db", "touch .claude/settings.json",
	} {
		h.Expect(s, line, "deny protected-path")
	}
	h.Expect(s, "touch deploy/keys.md .acme.md", "allow mode")
}

func TestSettingsOutsideTheProject(t *testing.T) {
	h := testkit.NewHome(t, "")
	h.Options.SettingsDir = filepath.Join(h.Options.Home, "state", "shop")
	changed, err := permc.Save(h.Options, testkit.RuleUpdate(permc.AddRules, permc.LocalSettings, permc.Allow, "Bash(saved)"))
	h.Must(err)
	h.Same([]string{filepath.Join(h.Options.SettingsDir, "settings.local.json")}, changed)
	h.Expect(h.Session(permc.SessionOptions{}), "saved", "allow rule")
}

func TestOptionsThatWouldProtectNothing(t *testing.T) {
	for name, options := range map[string]permc.Options{
		"a pattern":         {ProtectedPaths: []string{"keys/*"}},
		"an empty path":     {ProtectedPaths: []string{""}},
		"above the project": {SettingsDir: "../x"},
		"the project":       {SettingsDir: "."},
		"a tilde":           {SettingsDir: "~/.acme"},
	} {
		if _, err := permc.Compile(options); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
