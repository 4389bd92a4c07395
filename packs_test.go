package permc_test

import (
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/internal/testkit"
)

// A pack's examples are not checked where it is used, so it is compiled here as a file of the user's.
func TestPackExamplesHold(t *testing.T) {
	for _, pack := range permc.Packs() {
		t.Run(pack.Name, func(t *testing.T) {
			if !strings.Contains(pack.Text, "matches ") || !strings.Contains(pack.Text, "misses ") || pack.Summary == "" {
				t.Error("it lacks a summary, a matches line or a misses line")
			}
			policy := compileRules(t, testkit.EmptyMachine(), pack.Text)
			for _, failed := range policy.FailedExamples() {
				t.Error(failed)
			}
		})
	}
}

// The compiler relies on this: it does not ask whether auto mode should suspend a pack's rule.
func TestPacksGrantNoGuardedEffect(t *testing.T) {
	for _, pack := range permc.Packs() {
		file := settings.File{Source: program.UserSettings, Path: pack.Name + ".rules", Data: []byte(pack.Text)}
		output, err := compiler.Compile(&compiler.Input{Files: []settings.File{file}})
		if err != nil {
			t.Fatal(err)
		}
		for _, rule := range output.Program.Rules {
			if rule.Behavior == program.Allow {
				checkGrant(t, &rule)
			} else if rule.Message == "" {
				t.Errorf("%s does not say what to do instead", rule.Place())
			}
		}
	}
}

func checkGrant(t *testing.T, rule *program.Rule) {
	if rule.Test().Effects&fact.Guarded != 0 || rule.Dangerous {
		t.Errorf("%s names a guarded effect", rule.Place())
	}
	if rule.Test().Words == nil {
		return
	}
	for _, reading := range rule.Test().Readings() {
		if reading.Effects&fact.Guarded != 0 {
			t.Errorf("%s: %q names %s", rule.Place(), reading.Words, reading.Effects)
		}
		if !reading.IsKnown || len(reading.Spelt)+len(reading.Plain) > 0 {
			t.Errorf("%s: no spec understands %q", rule.Place(), reading.Words)
		}
	}
}
