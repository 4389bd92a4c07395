package diff_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/testkit"
	"github.com/permc/permc/vm"
)

// briefRevision takes JSON, or the items of a testkit.Rules between semicolons.
func briefRevision(text string) permc.Revision {
	if strings.HasPrefix(text, "{") || text == "" {
		return permc.Revision{Settings: []permc.Settings{{Data: []byte(text)}}}
	}
	return testkit.Rules(strings.Split(text, "; ")).Revision()
}

func TestDiff(t *testing.T) {
	const equivalent, narrowed, widened, unknown = permc.Equivalent, permc.Narrowed, permc.Widened, permc.Unknown
	const noBypass = "disableBypassPermissionsMode disable"
	const noModes = noBypass + "; disableAutoMode disable"
	const guarded = `"permissions":{"deny":["Bash(curl *)"]}`
	options := testkit.EmptyMachine()
	options.Trusted = false // Diff counts grants all the same
	for _, c := range []struct {
		before, after string
		want, back    permc.Direction
	}{
		{"allow Bash(make:*)", "allow Bash(make *); allow Bash(make test)", equivalent, equivalent},
		{"allow Bash(make *)", "allow Bash(make *); allow Bash(make a && make b)", equivalent, equivalent},
		{"allow Bash(make *)", "allow Bash(make *); allow Bash(make && deploy)", widened, narrowed},
		{"allow Bash(find *)", "allow Bash(find *); allow Bash(find . -delete)", widened, narrowed},
		{"allow Bash(python3 *)", "allow Bash(python3 *); allow Bash(python3 a.py)", widened, narrowed},
		{"allow Bash(make *)", "allow Bash", widened, widened},
		{"deny Bash(make *)", "deny Bash(make *); allow Bash(make a); ask Bash(make b *)", equivalent, equivalent},
		{"ask Bash(make *)", "ask Bash(make *); allow Bash(make a)", equivalent, equivalent},
		{"ask Bash(make *)", "deny Bash(make *)", narrowed, widened},
		{"deny Bash(git push *)", "deny Bash(git *)", narrowed, widened},
		{"deny Bash(git push *)", "deny Bash", narrowed, widened},
		{"", "deny Bash(curl * | sh)", narrowed, widened},
		{"", "deny Bash(* > /dev/sd*)", narrowed, widened},
		{"", "deny PowerShell(Remove-Item *)", narrowed, widened},
		{"", "deny Agent(Explore)", narrowed, widened},
		{"", "deny Agent(model:opus)", narrowed, widened},
		{"", "allow Skill(deploy)", widened, narrowed},
		{"", "ask WebSearch", narrowed, widened},
		{"", "deny mcp__*", narrowed, widened},
		{"", "allow TodoWrite; allow Read(src/**); deny Write(x)", equivalent, equivalent},
		{"deny mcp__gh", "deny mcp__gh__*", equivalent, equivalent},
		{"allow mcp__gh__get", "allow mcp__gh", widened, narrowed},
		{"allow WebFetch(domain:a.example.com)", "allow WebFetch", widened, narrowed},
		{"deny WebFetch(domain:*.example.com)", "deny WebFetch(domain:a.example.com)", widened, narrowed},
		{"", "allow Read(~/notes/**)", widened, narrowed},
		{"deny Read(/secrets/**)", "deny Read(secrets/**)", widened, widened}, // the project can then be moved
		{"deny Read(a/b)", "deny Read(/a/b)", widened, narrowed},
		{"deny Edit(/src/gen/**)", "deny Edit(gen/**)", widened, widened},
		{"deny Read(*.pem)", "deny Read(*.pem); deny Read(!a.pem)", widened, narrowed},
		{"deny Read(*.pem); deny Read(!a.pem)", "deny Read(!a.pem); deny Read(*.pem)", narrowed, widened},
		{"deny Read(*.pem); deny Read(!a.key)", "deny Read(*.pem)", equivalent, equivalent},
		{"deny Edit(/gen/**)", "deny Edit(/gen/**); allow Edit(/gen/a)", equivalent, equivalent},
		{"", "additionalDirectories ../lib", widened, widened},                    // without it, bypass mode allows rm -r ../lib/*
		{noBypass, noBypass + "; additionalDirectories ../lib", widened, widened}, // auto mode then no longer denies it
		{noModes, noModes + "; additionalDirectories ../lib", widened, narrowed},
		{noModes + "; allow Bash(make *)", noModes + "; allow Bash(make *); additionalDirectories ../lib", widened, narrowed},
		{noBypass + "; allow Bash", noBypass + "; allow Bash; additionalDirectories ../lib", widened, widened},
		{"additionalDirectories /srv/lib/", "additionalDirectories /srv/lib", equivalent, equivalent},
		{"", "additionalDirectories sub", narrowed, widened},
		{"additionalDirectories /srv/lib", "additionalDirectories /srv/lib/a", narrowed, widened},
		{"deny Read(.env); additionalDirectories /srv/lib", "deny Read(.env)", widened, widened},
		{"", "defaultMode acceptEdits", widened, narrowed},
		{"allow Edit(src/**)", "allow Edit(src/**); defaultMode plan", narrowed, widened},
		{"deny Bash(curl * | sh)", "deny Bash(curl *)", narrowed, widened},
		{"", "defaultMode dontAsk", narrowed, widened},
		{"", "defaultMode bypassPermissions", equivalent, equivalent},
		{"", "disableBypassPermissionsMode disable", narrowed, widened},
		{"", "disableAutoMode disable", widened, widened},                     // subagents then start without the classifier
		{"ask Agent", "ask Agent; disableAutoMode disable", widened, widened}, // and so do messages to them
		// Claude Code then asks about a critical removal, which auto mode denies.
		{"ask Agent; ask SendMessage", "ask Agent; ask SendMessage; disableAutoMode disable", widened, widened},
		{"", "allowEverything yes", unknown, unknown},
		{"", `{"enableAllProjectMcpServers":true}`, unknown, unknown},
		{"", `{"permissions":{"blockReadsOutsideWorkingDirectories":true}}`, narrowed, widened},
		{"", `{"permissions":{"blockWritesOutsideWorkingDirectories":true}}`, narrowed, widened},
		{"{" + guarded + "}", "{" + guarded + ",}", widened, narrowed},
		{"{" + guarded + "}", "{" + guarded + `,"model":1}`, widened, unknown},
		{"deny Bash(curl *)", "deny Bash(curl *); defaultMode yolo", widened, unknown},
		{`{"model":"a","env":{"A":"1","B":"2"}}`, `{"model":"b","env":{"B":"2","A":"1"},"hooks":{}}`, equivalent, equivalent},
		{"", `{"env":{"PATH":"."}}`, unknown, unknown},
		{"", `{"hooks":{"PreToolUse":[{"hooks":[]}]}}`, unknown, unknown},
		{"", `{"sandbox":{"enabled":true}}`, unknown, unknown},
		{"", `{"autoMode":{"allow":["anything"]}}`, unknown, unknown},
		{
			`{"sandbox":{"enabled":true,"autoAllowBashIfSandboxed":true},"permissions":{"disableBypassPermissionsMode":"disable","ask":["Bash(gh *)"]}}`,
			`{"sandbox":{"enabled":true,"autoAllowBashIfSandboxed":true},"permissions":{"disableBypassPermissionsMode":"disable"}}`, widened, narrowed,
		},
		{`{"theme":"dark"}`, `{"theme":1}`, unknown, unknown},
	} {
		for _, way := range []struct {
			before, after string
			want          permc.Direction
		}{{c.before, c.after, c.want}, {c.after, c.before, c.back}} {
			got, err := permc.Diff(options, briefRevision(way.before), briefRevision(way.after))
			if err != nil {
				t.Fatal(err)
			}
			if got.Result != way.want {
				t.Errorf("%q to %q: got %s, want %s", way.before, way.after, got.Result, way.want)
			}
		}
	}
}

func TestDiffFollowsALinkThatARuleNames(t *testing.T) {
	h := testkit.NewHome(t, "")
	h.Write("vault/key", "")
	h.Write("keys/other", "")
	if err := os.Symlink(filepath.Join(h.Options.Home, "vault"), filepath.Join(h.Options.Home, "keys/a")); err != nil {
		t.Skip(err)
	}
	for rule, want := range map[string]permc.Direction{"Read(~/keys/a/**)": permc.Widened, "Read(~/keys/other)": permc.Narrowed} {
		got, err := permc.Diff(h.Options, briefRevision("deny "+rule), briefRevision("deny Read(~/keys/**)"))
		h.Must(err)
		h.Same(want, got.Result)
	}
}

func TestDiffReadsAnArtifactsCode(t *testing.T) {
	h := testkit.NewHome(t, "")
	sound, err := testkit.Rules{"deny Bash(curl *)"}.Compiled(t, testkit.EmptyMachine()).MarshalBinary()
	h.Must(err)
	prog, err := vm.Unmarshal(sound)
	h.Must(err)
	for pc := range prog.Code {
		if in := &prog.Code[pc]; in.Op == program.JumpDone {
			in.Op = program.JumpMode // all that is not denied is allowed, which the verifier accepts
		}
	}
	altered, err := vm.Marshal(prog)
	h.Must(err)
	got, err := permc.Diff(testkit.EmptyMachine(), permc.Revision{Artifact: sound}, permc.Revision{Artifact: altered})
	h.Must(err)
	h.Same(permc.Widened, got.Result)
}

var randomSettings = []string{
	"additionalDirectories /srv/lib", "additionalDirectories /srv/lib/a", "additionalDirectories a", "disableAutoMode disable",
	"disableBypassPermissionsMode disable", "defaultMode plan", "defaultMode dontAsk", "defaultMode acceptEdits",
}

const randomRounds = 300

func TestDiffOfRandomPoliciesIsSound(t *testing.T) {
	random, options, calls := rand.New(rand.NewPCG(5, 6)), testkit.EmptyMachine(), testkit.ProbeCalls()
	results := map[permc.Direction]int{}
	for round := range randomRounds {
		options.Profile = []permc.Profile{permc.Guard, permc.ClaudeCode}[round%2]
		pool := testkit.RandomRules(random, 6)
		for range random.IntN(3) {
			pool[random.IntN(len(pool))] = randomSettings[random.IntN(len(randomSettings))]
		}
		before, after := pool[:4+random.IntN(3)], pool[random.IntN(2):]
		difference, err := permc.Diff(options, before.Revision(), after.Revision())
		if err != nil {
			t.Fatal(err)
		}
		results[difference.Result]++
		old, updated := before.Compiled(t, options), after.Compiled(t, options)
		switch difference.Result {
		case permc.Widened:
			if testkit.Loosening(old, updated, *difference.Changes[0].Call) <= 0 {
				t.Errorf("%s: %q to %q: the example does not replay", options.Profile, before, after)
			}
		case permc.Equivalent, permc.Narrowed:
			for _, call := range calls {
				if by := testkit.Loosening(old, updated, call); by > 0 || by < 0 && difference.Result == permc.Equivalent {
					t.Errorf("%s: %q to %q is %s, but %+v moves by %d", options.Profile, before, after, difference.Result, call, by)
					break
				}
			}
		}
	}
	if min(results[permc.Equivalent], results[permc.Narrowed], results[permc.Widened]) < randomRounds/10 {
		t.Errorf("the pairs test too little: %v", results)
	}
}

func numberedRules(count int) testkit.Rules {
	forms := []string{
		"allow Bash(tool%d run *)", "allow Bash(make target%d)", "deny Bash(tool%d * --force)", "allow Edit(/pkg%d/**/*.go)",
		"deny Read(*.key%d)", "allow WebFetch(domain:*.site%d.com)", "ask mcp__server%d", "allow Bash(tool%d:*)",
	}
	list := make(testkit.Rules, count)
	for i := range list {
		list[i] = fmt.Sprintf(forms[i%len(forms)], i/len(forms))
	}
	return list
}

// BenchmarkDiff compares two policies of 3,000 rules, of which 30 differ, beside compiling one.
func BenchmarkDiff(b *testing.B) {
	options, rules := testkit.EmptyMachine(), numberedRules(3015)
	before, after := rules[:3000].Revision(), rules[15:].Revision()
	b.Run("compile", func(b *testing.B) {
		for b.Loop() {
			if _, err := permc.Compile(options, before.Settings...); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("diff", func(b *testing.B) {
		for b.Loop() {
			if _, err := permc.Diff(options, before, after); err != nil {
				b.Fatal(err)
			}
		}
	})
}
