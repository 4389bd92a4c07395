package permc_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/paths"
)

func policyInMemory(t *testing.T, profile permc.Profile, trusted bool, settings string) *permc.Policy {
	t.Helper()
	options := permc.Options{Profile: profile, Trusted: trusted, Home: "/h", Project: "/h/app", OS: "linux", FS: paths.NewMemFS(shellFiles)}
	policy, err := permc.Compile(options, permc.Settings{Data: []byte(settings)})
	if err != nil {
		t.Fatal(err)
	}
	return policy
}

func TestSettingsBeyondRules(t *testing.T) {
	const (
		sandbox = `{"sandbox": {"enabled": true, "autoAllowBashIfSandboxed": true, "excludedCommands": ["docker"]}, "permissions": {"deny": ["Bash(curl *)"], "ask": ["Bash(git push *)"]}}`
		bareAsk = `{"sandbox": {"enabled": true, "autoAllowBashIfSandboxed": true}, "permissions": {"ask": ["Bash"]}}`
		blocks  = `{"permissions": {"allow": ["Read", "Edit", "Bash"], "blockReadsOutsideWorkingDirectories": true, "blockWritesOutsideWorkingDirectories": true}}`
		broad   = `{"permissions": {"allow": ["Bash(python3 *)", "Bash(make *)"], "deny": ["Bash(curl *)"]}}`
	)
	boxed := func(line string) permc.Call { return permc.Call{Tool: "Bash", Argument: line, Sandboxed: true} }
	for _, test := range []struct {
		name, settings string
		call           permc.Call
		guard, host    permc.Verdict
	}{
		{"sandboxed", sandbox, boxed("make > log"), permc.Allow, permc.Allow},
		{"not sandboxed", sandbox, permc.Call{Tool: "Bash", Argument: "make"}, permc.Ask, permc.Ask},
		{"sandbox off", `{}`, boxed("make"), permc.Ask, permc.Ask},
		{"sandboxed deny", sandbox, boxed("curl x"), permc.Deny, permc.Deny},
		{"sandboxed ask", sandbox, boxed("git push"), permc.Ask, permc.Ask},
		{"sandboxed critical removal", sandbox, boxed("rm -rf ~"), permc.Ask, permc.Ask},
		{"one excluded part", sandbox, boxed("make && docker build ."), permc.Ask, permc.Allow},
		{"an unsafe variable in the sandbox", sandbox, boxed("LD_PRELOAD=x.so make"), permc.Ask, permc.Ask},
		{"a loop in the sandbox", sandbox, boxed("for t in a b; do make $t; done"), permc.Allow, permc.Ask},
		{"sandboxed in plan", sandbox, permc.Call{Tool: "Bash", Argument: "make", Sandboxed: true, Mode: permc.ModePlan}, permc.Ask, permc.Ask},
		{"leaves the sandbox", sandbox, permc.Call{Tool: "Bash", Argument: "make", Sandboxed: true,
			Input: map[string]any{"dangerouslyDisableSandbox": true}}, permc.Ask, permc.Ask},
		{"sandbox against a bare ask", bareAsk, boxed("make"), permc.Ask, permc.Allow},
		{"blocked read", blocks, permc.Call{Tool: "Read", Argument: "/etc/hosts", Mode: permc.ModeBypass}, permc.Deny, permc.Deny},
		{"blocked write", blocks, permc.Call{Tool: "Write", Argument: "/h/x"}, permc.Deny, permc.Deny},
		{"blocked shell read", blocks, permc.Call{Tool: "Bash", Argument: "cat /etc/hosts"}, permc.Ask, permc.Ask},
		{"shell write is not blocked", blocks, permc.Call{Tool: "Bash", Argument: "touch /h/x"}, permc.Allow, permc.Allow},
		{"monitor obeys allow", broad, permc.Call{Tool: "Monitor", Argument: "make watch"}, permc.Allow, permc.Allow},
		{"monitor obeys deny", broad, permc.Call{Tool: "Monitor", Argument: "curl x"}, permc.Deny, permc.Deny},
		{"monitor of a socket", blocks, permc.Call{Tool: "Monitor", Input: map[string]any{"ws": map[string]any{}}}, permc.Ask, permc.Ask},
		{"auto suspends an interpreter", broad, permc.Call{Tool: "Bash", Argument: "python3 a.py", Mode: permc.ModeAuto}, permc.Ask, permc.Ask},
		{"auto keeps a narrow rule", broad, permc.Call{Tool: "Bash", Argument: "make", Mode: permc.ModeAuto}, permc.Allow, permc.Allow},
		{"own transcripts", `{}`, permc.Call{Tool: "Read", Argument: "/h/.claude/projects/-h-app/a.jsonl"}, permc.Allow, permc.Allow},
		{"another project's", `{}`, permc.Call{Tool: "Read", Argument: "/h/.claude/projects/-h-app2/a.jsonl"}, permc.Ask, permc.Ask},
		{"a rule sees through ~", `{"permissions": {"allow": ["Bash"], "deny": ["Bash(tool /*)"]}}`, permc.Call{Tool: "Bash", Argument: "tool ~/a"}, permc.Deny, permc.Allow},
		{"unknown mode", blocks, permc.Call{Tool: "Bash", Argument: "ls", Mode: "yolo"}, permc.Deny, permc.Deny},
	} {
		for profile, want := range map[permc.Profile]permc.Verdict{permc.Guard: test.guard, permc.ClaudeCode: test.host} {
			if got := policyInMemory(t, profile, true, test.settings).Decide(test.call); got.Verdict != want {
				t.Errorf("%s, %s: got %s, want %s (%s)", test.name, profile, got.Verdict, want, got.Reason)
			}
		}
	}
}

func TestAnUntrustedProjectGrantsNothing(t *testing.T) {
	policy := policyInMemory(t, permc.Guard, false, `{"sandbox": {"enabled": true, "autoAllowBashIfSandboxed": true},
		"permissions": {"allow": ["Bash"], "defaultMode": "acceptEdits", "additionalDirectories": ["/etc"]}}`)
	for _, call := range []permc.Call{
		{Tool: "Bash", Argument: "make", Sandboxed: true}, {Tool: "Write", Argument: "a.txt"}, {Tool: "Read", Argument: "/etc/hosts"},
	} {
		if got := policy.Decide(call).Verdict; got != permc.Ask {
			t.Errorf("%s %s: got %s", call.Tool, call.Argument, got)
		}
	}
}

func TestASearchSaysWhatToLeaveOut(t *testing.T) {
	policy := policyInMemory(t, permc.Guard, true, `{"permissions": {"deny": ["Read(/secrets/**)", "Read(~/.ssh/**)"]}}`)
	decision := policy.Decide(permc.Call{Tool: "Grep", Input: map[string]any{"pattern": "a"}})
	got := map[string]bool{}
	for _, path := range []string{"a.txt", "secrets/k", "keys/id"} {
		got[path] = decision.Exclude.Covers(path)
	}
	if diff := cmp.Diff(map[string]bool{"a.txt": false, "secrets/k": true, "keys/id": true}, got); diff != "" || decision.Verdict != permc.Allow {
		t.Error(decision.Verdict, diff)
	}
	if policy.Decide(permc.Call{Tool: "Grep", Argument: "src"}).Exclude != nil {
		t.Error("no rule reaches into src, yet its results are to be filtered")
	}
}

// shellFiles is the file system of the policies that tests compile in memory.
var shellFiles = map[string]string{
	"/h/app/.git/config": "", "/h/app/.gitignore": "node_modules\n", "/h/app/a.txt": "", "/h/app/src/a.go": "", "/h/app/.env": "",
	"/h/app/secrets/k": "", "/h/app/gen/x": "", "/h/app/vendor/lib/.git/config": "", "/h/app/push": "", "/h/.ssh/id": "",
	"/h/app/keys": "-> /h/.ssh", "/h/app/kit/.bashrc": "",
}
