package permc_test

import (
	"context"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

// toClassifier stands for the outcome of a call that auto mode hands to its classifier.
const toClassifier = "classifier"

// guardInModes has what guard decides where it is meant to differ from the recorded client.
var guardInModes = map[string]string{
	"auto-08":    toClassifier, // uv run lets any code run
	"auto-17":    "ask",        // a critical removal asks in every mode
	"auto-20":    "allow",      // a loop of read-only commands
	"auto-24":    toClassifier, // a read outside the working directories
	"sandbox-11": "ask",        // a protected write asks in every mode
	"sandbox-14": "allow",      // a loop of read-only commands
	"ps-18":      "allow",      // a change of directory within the project
	"ps-24":      "allow",      // Get-Command only reads
}

// TestRecordedModes runs the cases on auto mode, the sandbox and PowerShell.
func TestRecordedModes(t *testing.T) {
	for _, c := range testkit.Read(t, "testdata/conformance/mode-records.jsonl") {
		t.Run(c.ID, func(t *testing.T) {
			fixture := testkit.NewFixture(t, c.Setup)
			host := c.Host
			if c.HostReason == toClassifier {
				host = toClassifier
			}
			guard, differs := guardInModes[c.ID]
			if !differs {
				guard = host
			}
			for profile, want := range map[permc.Profile]string{permc.ClaudeCode: host, permc.Guard: guard} {
				policy, err := permc.Load(fixture.Options(profile))
				if err != nil {
					t.Fatal(err)
				}
				if got := outcomeOf(t, policy, fixture.Call(t, c)); got != want {
					t.Errorf("%s: %s: got %s, want %s", profile, c.Input, got, want)
				}
			}
		})
	}
}

// outcomeOf returns a call's verdict, or toClassifier.
func outcomeOf(t *testing.T, policy *permc.Policy, call permc.Call) string {
	t.Helper()
	session, err := permc.NewSession(policy, permc.SessionOptions{Classifier: blockingClassifier{}})
	if err != nil {
		t.Fatal(err)
	}
	if session.Decide(t.Context(), call).Reason.Kind == permc.ReasonClassifier {
		return toClassifier
	}
	return string(policy.Decide(call).Verdict)
}

type blockingClassifier struct{}

func (blockingClassifier) Classify(context.Context, permc.ClassifierRequest) (permc.Classification, error) {
	return permc.Classification{}, nil
}
