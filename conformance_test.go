package permc_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

// TestConformance runs the cases whose verdicts were recorded from Claude Code, and those labelled for guard.
func TestConformance(t *testing.T) {
	files, err := filepath.Glob("testdata/conformance/recorded-*.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"host", "guard", "report", "predict", "program", "rules"} {
		files = append(files, "testdata/conformance/"+name+"-cases.jsonl")
	}
	known := knownMisses(t)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			labelled := !strings.Contains(file, "recorded-") && !strings.Contains(file, "predict-")
			for _, cases := range testkit.BySetup(testkit.Read(t, file)) {
				fixture := testkit.NewFixture(t, cases[0].Setup)
				for _, profile := range []permc.Profile{permc.Guard, permc.ClaudeCode} {
					runCases(t, fixture, profile, cases, known, labelled)
				}
			}
		})
	}
}

// runCases runs cases of one setup. If they are labelled, guard must agree with the host wherever they do not say otherwise.
func runCases(t *testing.T, fixture *testkit.Fixture, profile permc.Profile, cases []testkit.Case, known map[string]bool, labelled bool) {
	policy, err := permc.Load(fixture.Options(profile))
	for _, c := range cases {
		want := []string{c.Host}
		if profile == permc.Guard && (c.Guard != nil || c.Want != nil) {
			want = slices.Concat(c.Guard, c.Want)
		} else if c.Host == "" || profile == permc.Guard && c.Host != "deny" && !labelled {
			continue // these have no label for guard, which must still deny what the host does
		}
		got, reason := "error", ""
		if err == nil {
			call := fixture.Call(t, c)
			decision := policy.Decide(call)
			got, reason = string(decision.Verdict), decision.Reason.String()
			if explained := policy.Explain(call); explained.Verdict != decision.Verdict {
				t.Errorf("%s, %s: Explain says %s, Decide %s", c.ID, profile, explained.Verdict, got)
			}
		}
		switch listed := known[c.ID+" "+string(profile)]; {
		case listed && slices.Contains(want, got):
			t.Errorf("%s, %s: passes now, so take it out of known-misses.txt", c.ID, profile)
		case !listed && !slices.Contains(want, got):
			t.Errorf("%s, %s: %.200s: got %s, want %v (%s)", c.ID, profile, c.Input, got, want, reason)
		}
	}
}

// knownMisses reads lines of "id profile: why".
func knownMisses(t *testing.T) map[string]bool {
	data, err := os.ReadFile("testdata/conformance/known-misses.txt")
	if err != nil {
		t.Fatal(err)
	}
	known := map[string]bool{}
	for line := range strings.Lines(string(data)) {
		key, _, _ := strings.Cut(line, ":")
		known[key] = true
	}
	return known
}
