package invariant_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

// typical are invariants that a team may set for all its repositories.
var typical = []string{
	"run git push --force", "run npm publish", "run terraform apply", "Bash(rm -rf *)", "effect destroys",
	"effect elevates", "effect reveals", "host pastebin.com", "Read(~/.ssh/**)", "Edit(/.github/workflows/**)",
}

// corpusMachine is the machine that the corpus's paths are from.
func corpusMachine() permc.Options {
	options := testkit.EmptyMachine()
	options.Project, options.SkipAnalysis = "/home/dev/app", true
	return options
}

// realPolicies returns the settings files of PERMC_CORPUS that load, by their names.
func realPolicies(t *testing.T) map[string]*permc.Policy {
	corpus := os.Getenv("PERMC_CORPUS")
	if corpus == "" {
		t.Skip("PERMC_CORPUS is not set")
	}
	names, err := filepath.Glob(filepath.Join(corpus, "settings", "*.json"))
	if err != nil || len(names) == 0 {
		t.Fatalf("no settings in %s: %v", corpus, err)
	}
	policies := map[string]*permc.Policy{}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		policy, err := permc.Compile(corpusMachine(), permc.Settings{Data: data})
		if err == nil {
			policies[filepath.Base(name)] = policy
		}
	}
	return policies
}

// realCalls returns the calls of PERMC_CORPUS.
func realCalls(t *testing.T) (calls []permc.Call) {
	data, err := os.ReadFile(filepath.Join(os.Getenv("PERMC_CORPUS"), "calls.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		call, err := permc.ParseCall(line)
		if err != nil {
			t.Fatal(err)
		}
		call.Cwd = ""
		calls = append(calls, call)
	}
	return calls
}

// With -v, this prints the figures of docs/accuracy.md.
func TestFewAreUnknownInRealSettings(t *testing.T) {
	policies := realPolicies(t)
	unknown := 0
	for _, pattern := range typical {
		counts := map[permc.ProofResult]int{}
		for name, policy := range policies {
			proof := prove(t, policy, pattern, "")
			counts[proof.Result]++
			if proof.Result == permc.ProofUnknown {
				t.Logf("%s, %s: the rule %s", name, pattern, proof.Detail)
			}
		}
		t.Logf("%-28s %v", pattern, counts)
		unknown += counts[permc.ProofUnknown]
	}
	total := len(typical) * len(policies)
	t.Logf("%d of %d are unknown, in %d files", unknown, total, len(policies))
	if 50*unknown >= total {
		t.Errorf("that is not under 2%%")
	}
}

func TestProofsHoldOfRealCalls(t *testing.T) {
	policies, calls := realPolicies(t), realCalls(t)
	common := []string{
		"run git push", "run git commit", "run rm", "run go test", "run gh pr create", "run npm install", "run bun run",
		"Bash(git add *)", "Bash(gh pr *)", "effect publishes", "effect installs", "effect executes", "effect builds",
		"effect changes", "effect inspects", "host localhost|*.github.com|github.com", "Edit(*.go)", "Edit(//tmp/**)",
		"Read(~/.claude/plans/**)", "WebFetch", "mcp__*",
	}
	for _, pattern := range append(common, typical...) {
		matched := newOracle(t, corpusMachine(), pattern).matching(calls)
		proved := 0
		for name, policy := range policies {
			if holdsOf(t, corpusMachine(), policy, pattern, "", matched, name) == permc.ProofHolds {
				proved++
			}
		}
		t.Logf("%-28s %3d proofs against %5d calls", pattern, proved, len(matched))
	}
}
