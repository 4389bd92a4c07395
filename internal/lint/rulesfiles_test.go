package lint_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

// placesOf returns each diagnostic as its line, its columns, its severity and its check.
func placesOf(t *testing.T, files ...permc.Settings) string {
	t.Helper()
	found, err := permc.Lint(lintOptions(), files...)
	if err != nil {
		t.Fatal(err)
	}
	var parts []string
	for _, d := range found {
		parts = append(parts, fmt.Sprintf("%d:%d-%d %s %s", d.Line, d.Column, d.EndColumn, d.Severity, d.Check))
		if strings.HasSuffix(d.File, ".rules") && strings.Contains(d.Message+d.Fix, "Claude Code") {
			t.Errorf("Claude Code ignores rules files, but: %s", d.Message)
		}
	}
	return strings.Join(parts, ", ")
}

func TestSoundRulesFilesLintClean(t *testing.T) {
	for name, rules := range map[string]string{
		"all packs": "use safety, secrets, inspect, git, go, node, python, rust",
		"five wishes": "use safety, secrets, inspect, git, go; deny run git push --force; because Use a lease.; " +
			"matches git push origin +main; misses git push --force-with-lease; " +
			"ask effect publishes; except run git push origin feature/*; allow run kubectl get|describe|logs; " +
			"allow run curl; when host localhost|*.github.com; deny Read(*.pem); except Read(/testdata/**)",
		"named effects": "allow run git push; allow run npm ci; " +
			"allow run python tools/gen.py; allow run npm install left-pad",
		"an effect with a command":    "allow effect publishes; when run gh pr comment",
		"a shell with a command":      "allow Bash; when run make test",
		"an option of one choice":     "deny run git push|status --force",
		"stars":                       "deny run git * --force; deny run * --no-preserve-root; allow run acme-* list",
		"an unknown program":          "deny run acme wipe --all",
		"a command that is run":       "allow run find; except run rm; deny run timeout; except run git status",
		"two effects of one command":  "deny effect publishes; when effect destroys",
		"a star for a further name":   "allow run kubectl get pod *; except run kubectl get svc",
		"a text that is spelt":        "deny Bash(git push --force *)",
		"a redirect":                  "deny Bash(* > /dev/sd*)",
		"an except on a pack":         "use safety; except run git reset --hard",
		"a pack that is used twice":   "use safety; use safety; except in /tmp",
		"an except that stops a risk": "allow Bash(kubectl get *); except effect reveals|executes|publishes",
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff("", placesOf(t, testkit.RulesFile(rules))); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestLintOfRulesFiles(t *testing.T) {
	for name, c := range map[string]struct{ rules, want string }{
		"several faults": {
			"alow run x; deny effect destroy; use git, nod",
			"1:1-5 error invalid-rules, 2:13-20 error invalid-rules, 3:10-13 error invalid-rules",
		},
		"a missing file":     {"use ./gone.rules", "1:5-17 error invalid-rules"},
		"a failing example":  {"deny run git push;   misses git push é", "2:10-20 error failing-example"},
		"an option":          {"deny run git push 'é' --forse", "1:23-30 warning unknown-word"},
		"a subcommand":       {"allow run git stauts -s", "1:15-21 warning unknown-word"},
		"a word in a clause": {"deny run git; except run git stauts", "2:16-22 warning unknown-word"},
		"another program":    {"deny run git push; except run npm test", "2:8-20 warning ineffective-clause"},
		"another subcommand": {"allow run git log; except Bash(git push *)", "2:8-24 warning ineffective-clause"},
		"another operand": {
			"allow run git push origin; except run git push upstream", "2:8-29 warning ineffective-clause",
		},
		"another effect":    {"ask effect publishes; except effect inspects", "2:8-23 warning ineffective-clause"},
		"another host":      {"deny host a.com; except host x.a.com", "2:8-20 warning ineffective-clause"},
		"another directory": {"deny Read(/a/**); except Read(/b/**)", "2:8-19 warning ineffective-clause"},
		"another mode":      {"deny run t; when mode auto; except mode plan", "3:8-17 warning ineffective-clause"},
		"two whens": {
			"deny run git; when run git push; when run git pull", "3:6-18 error ineffective-clause",
		},
		"no mode":               {"ask run t; when mode auto; when mode plan", "3:6-15 error ineffective-clause"},
		"a swallowed allow":     {"allow run git log; except run git", "1:7-18 warning ineffective-clause"},
		"a swallowed deny":      {"deny run git push -f; except run git push", "1:6-21 warning ineffective-clause"},
		"a swallowed path":      {"deny Read(/a/b); except Read(/a/**)", "1:6-16 error ineffective-clause"},
		"shadowed":              {"deny run git; ask run git push", "2:5-17 error shadowed"},
		"shadowed by a pack":    {"use secrets; allow Read(~/.netrc)", "2:7-21 warning shadowed"},
		"any program":           {"allow run *", "1:7-12 warning risky-allow"},
		"a shell":               {"allow run bash", "1:7-15 warning risky-allow"},
		"any package":           {"allow run npm install", "1:7-22 warning risky-allow"},
		"a guarded effect":      {"allow effect destroys", "1:7-22 warning risky-allow"},
		"an effect for a whole": {"allow run git; when effect executes", "1:7-14 warning risky-allow"},
		"all but one":           {"allow Bash; except run rm", "1:7-11 warning risky-allow"},
		"a tool":                {"deny Raed", "1:6-10 error unknown-tool"},
		"an anchor in a clause": {"allow Read(//**); except Read(/Users/dev/.ssh)", "2:8-29 error path-anchor"},
		"a bare word":           {"deny Bash(rm)", "1:6-14 warning weak-deny"},
		"a secret in an example": {
			"deny run t; matches t ghp_" + strings.Repeat("a1B2", 9), "2:9-51 error secret",
		},
	} {
		t.Run(name, func(t *testing.T) {
			file := testkit.RulesFile(c.rules)
			if diff := cmp.Diff(c.want, placesOf(t, file)); diff != "" {
				t.Error(diff)
			}
			file.Data = []byte("\ufeff" + strings.ReplaceAll(string(file.Data), "\n", "\r\n"))
			if diff := cmp.Diff(c.want, placesOf(t, file)); diff != "" {
				t.Error("with a BOM and CRLF:", diff)
			}
		})
	}
}

func TestLintOfRulesFilesWithOthers(t *testing.T) {
	spec := permc.Settings{Path: ".permc/commands/acme.spec", Data: []byte("program acme\ncommand list: inspects\n")}
	broken := permc.Settings{Path: spec.Path, Data: []byte("program acme\ncommand list: inspect\n")}
	team := permc.Settings{Path: ".permc/team.rules", Data: []byte("deny run git push\n"), Used: true}
	for name, c := range map[string]struct {
		rules string
		other permc.Settings
		want  string
	}{
		"a user's spec":  {"allow run acme lits", spec, "warning unknown-word"},
		"faults in both": {"deny", broken, "error invalid-rules, error invalid-spec"},
		"an idle except": {"use ./team.rules; except run npm test", team, "warning ineffective-clause"},
		"a file that loads itself": {
			"use ./team.rules; except in /a", permc.Settings{Path: team.Path, Data: team.Data}, "warning ineffective-clause",
		},
		"a file used twice": {"use ./team.rules; use ./team.rules; except in /a", team, ""},
		"under settings": {
			"allow run git push", testkit.Rules{"deny Bash(git *)"}.Settings(), "warning shadowed unsafe",
		},
		"over settings": {
			"deny run git push", testkit.Rules{"allow Bash(git push origin main)"}.Settings(), "warning shadowed",
		},
		"settings stay": {"deny Read(*.pem)", testkit.Rules{"deny Read(a.pem)"}.Settings(), ""},
		"settings cover": {
			"deny Read(a.pem)", testkit.Rules{"deny Read(*.pem)"}.Settings(), "note redundant unsafe",
		},
		"a negation of settings": {
			"ask Read(*)", testkit.Rules{"deny Read(*.pem)", "deny Read(!a.pem)"}.Settings(), "",
		},
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, lintSummary(t, testkit.RulesFile(c.rules), c.other)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestFixOfRulesFiles(t *testing.T) {
	for name, c := range map[string]struct {
		text, want string
		unsafe     bool
	}{
		"a rule goes with its clauses": {
			text: "deny run git\n\n# Née.\n  deny run git push \n\twhen in /a\n" +
				"  # Why.\n  matches cd a && git push\nallow run t",
			want: "deny run git\n\n# Née.\n  # Why.\nallow run t",
		},
		"a BOM and CRLF": {
			text: "\ufeffdeny run git push\r\ndeny run git\r\ndeny run git",
			want: "\ufeffdeny run git\r\n",
		},
		"a shadowed rule stays": {text: "deny run git\nallow run git log\n", want: "deny run git\nallow run git log\n"},
		"unless it is unsafe":   {text: "deny run git\nallow run git log\n", want: "deny run git\n", unsafe: true},
		"a clause is rewritten": {
			text:   "allow Read(//**)\n  except Read($HOME/.ssh) \n",
			want:   "allow Read(//**)\n  except Read(~/.ssh) \n",
			unsafe: true,
		},
		"a file with a fault stays": {
			text: "deny run t\ndeny run t\nx\n", want: "deny run t\ndeny run t\nx\n", unsafe: true,
		},
	} {
		t.Run(name, func(t *testing.T) {
			file := permc.Settings{Path: "policy.rules", Data: []byte(c.text)}
			fixed, err := permc.Fix(lintOptions(), permc.FixOptions{Unsafe: c.unsafe}, file)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(c.want, string(append(fixed, file)[0].Data)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

// Work is counted in steps, so a search that is not about linear shows as incomplete-analysis.
func TestLintOfManyRunRulesIsComplete(t *testing.T) {
	forms := []string{
		"allow run tool%d build", "deny run git push origin b%d", "ask run acme --flag%d", "allow run make t%d",
		"allow run curl; when host h%d.com",
	}
	rules := make([]string, 20_000)
	for i := range rules {
		rules[i] = fmt.Sprintf(forms[i%len(forms)], i)
	}
	rules = append(rules, "allow run tool0 build x")
	file := testkit.RulesFile(strings.Join(rules, "; "))
	if diff := cmp.Diff("note redundant safe", lintSummary(t, file)); diff != "" {
		t.Errorf("%.500s", diff)
	}
}

func TestSafeFixOfRandomRulesFilesChangesNoVerdict(t *testing.T) {
	const rounds = 40
	options := testkit.EmptyMachine()
	for _, topic := range testkit.Topics {
		t.Run(topic.Name, func(t *testing.T) {
			random, calls, fixes := rand.New(rand.NewPCG(13, 14)), topic.Calls(), 0
			for range rounds {
				rule := topic.RandomRule(random)
				rules := []string{rule, topic.Varied(random, rule), topic.Varied(random, rule)}
				file := testkit.RulesFile(strings.Join(rules, "; "))
				fixed, err := permc.Fix(options, permc.FixOptions{}, file)
				before, beforeErr := permc.Compile(options, file)
				after, afterErr := permc.Compile(options, append(fixed, file)[0])
				if err := errors.Join(err, beforeErr, afterErr); err != nil {
					t.Fatal(err)
				}
				fixes += len(fixed)
				changes := func(call permc.Call) bool { return testkit.Loosening(before, after, call) != 0 }
				if at := slices.IndexFunc(calls, changes); at >= 0 {
					t.Errorf("fixing %q changes %+v", rules, calls[at])
				}
			}
			if fixes < rounds/4 {
				t.Errorf("only %d fixes: the policies test too little", fixes)
			}
		})
	}
}
