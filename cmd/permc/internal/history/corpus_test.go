package history

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
)

// largeHistories are the first and last lines of each repository in the corpus that has over 1,000 calls.
var largeHistories = [][2]int{
	{1, 2399}, {2428, 4765}, {5019, 7418}, {7700, 9282}, {9283, 12782}, {13550, 15941}, {16032, 17915},
}

// TestSuggestionsOnLaterCalls gives the figures in docs/history.md. It needs PERMC_CORPUS.
// It learns from the first half of each history, and counts the Bash prompts in the second.
func TestSuggestionsOnLaterCalls(t *testing.T) {
	corpus := os.Getenv("PERMC_CORPUS")
	if corpus == "" {
		t.Skip("PERMC_CORPUS is not set")
	}
	data, err := os.ReadFile(filepath.Join(corpus, "calls.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	lines := slices.Collect(bytes.Lines(data))
	const project = "/home/dev/app"
	options := permc.Options{
		OS: "linux", Home: "/home/dev", Project: project, Trusted: true,
		FS: paths.NewMemFS(map[string]string{project + "/.git/": ""}),
	}
	const allPacks = "use safety, secrets, inspect, git, go, node, python, rust"
	destination := &Destination{
		Options: options, RulesFile: project + "/.permc/suggested.local.rules",
		Files: []permc.Settings{{Path: project + "/.permc/policy.rules", Data: []byte(allPacks)}},
	}
	client, packs := policyWith(t, destination, nil, permc.ClaudeCode), policyWith(t, destination, nil, permc.Guard)
	total := map[string]int{}
	for _, span := range largeHistories {
		history := lines[span[0]-1 : span[1]]
		rules := suggested(t, packs, destination, history[:len(history)/2])
		learnt := policyWith(t, destination, rules, permc.Guard)
		prompts := map[string]int{}
		for _, line := range history[len(history)/2:] {
			call, err := permc.ParseCall(line)
			if err != nil || call.Tool != "Bash" {
				continue
			}
			before, after := packs.Decide(call), learnt.Explain(call)
			if client.Decide(call).Verdict != permc.Allow {
				prompts["the client, with no rules"]++
			}
			if before.Verdict != permc.Allow {
				prompts["the packs"]++
			}
			if after.Verdict != permc.Allow {
				prompts["the packs and suggestions"]++
				prompts["  of those, "+whyLeft(&after)]++
			} else if effects := guardedEffects(&after); effects != "" {
				t.Errorf("%q is allowed, and has the effects %s", call.Input["command"], effects)
			}
		}
		t.Logf("lines %v: %d prompts become %d with %q",
			span, prompts["the client, with no rules"], prompts["the packs and suggestions"], rules)
		for name, count := range prompts {
			total[name] += count
		}
	}
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(total))) {
		t.Logf("%5d  %s", total[name], name)
	}
}

func policyWith(t *testing.T, destination *Destination, rules []string, profile permc.Profile) *permc.Policy {
	t.Helper()
	policy, err := destination.with(rules, profile)
	if err != nil {
		t.Fatal(err)
	}
	return policy
}

func suggested(t *testing.T, policy *permc.Policy, destination *Destination, lines [][]byte) (rules []string) {
	t.Helper()
	learner, err := NewLearner(policy, destination)
	if err != nil {
		t.Fatal(err)
	}
	defer learner.Close()
	reader := Reader{Progress: noProgress, Visit: learner.Add}
	if err := reader.read("history", bytes.NewReader(bytes.Join(lines, nil))); err != nil {
		t.Fatal(err)
	}
	advice, err := learner.Advise(20, 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, suggestion := range advice.Suggestions {
		rules = append(rules, suggestion.Rule)
	}
	return rules
}

func guardedEffects(explanation *permc.Explanation) string {
	var effects fact.Effects
	for _, part := range explanation.Parts {
		effects |= fact.Effects(part.Effects) & fact.Guarded
	}
	return strings.Join(effects.Names(), ", ")
}

func whyLeft(explanation *permc.Explanation) string {
	switch {
	case guardedEffects(explanation) != "":
		return "with a guarded effect"
	case explanation.Forced:
		return "stopped by a rule or a safety check"
	}
	return "others"
}
