package fuzz

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/paths"
)

// choices turns a fuzzer's bytes into decisions. Once they run out, every choice is the first.
type choices struct{ data []byte }

func (c *choices) below(n int) int {
	if len(c.data) == 0 {
		return 0
	}
	choice := int(c.data[0]) % n
	c.data = c.data[1:]
	return choice
}

func pick[T any](c *choices, options ...T) T { return options[c.below(len(options))] }

// several joins from one to most of the options.
func (c *choices) several(most int, separator string, options ...string) string {
	parts := make([]string, 1+c.below(most))
	for i := range parts {
		parts[i] = pick(c, options...)
	}
	return strings.Join(parts, separator)
}

// fuzzChoices runs a target on seeded random choices, and then on the fuzzer's.
func fuzzChoices(f *testing.F, seeds int, target func(*testing.T, *choices)) {
	random := rand.NewChaCha8([32]byte{})
	for range seeds {
		data := make([]byte, 256)
		_, _ = random.Read(data) // it never fails
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) { target(t, &choices{data}) })
}

const project = "/home/me/p"

var (
	profiles = []permc.Profile{permc.Guard, permc.ClaudeCode}
	modes    = []permc.Mode{permc.ModeDefault, permc.ModeAcceptEdits, permc.ModePlan, permc.ModeDontAsk, permc.ModeBypass, permc.ModeAuto}
	// behaviors are in order of precedence.
	behaviors = []permc.Verdict{permc.Deny, permc.Ask, permc.Allow}
)

type rules map[permc.Verdict][]string

func (r rules) settings(t testing.TB) permc.Settings {
	t.Helper()
	data, err := json.Marshal(map[string]rules{"permissions": r})
	if err != nil {
		t.Fatal(err)
	}
	return permc.Settings{Data: data}
}

// optionsFor describes a trusted project on an empty Linux file system.
func optionsFor(profile permc.Profile) permc.Options {
	return permc.Options{Profile: profile, OS: "linux", Home: "/home/me", Project: project, Trusted: true, FS: paths.MemFS(nil)}
}

func (r rules) compile(t testing.TB, profile permc.Profile) *permc.Policy {
	t.Helper()
	policy, err := permc.Compile(optionsFor(profile), r.settings(t))
	if err != nil {
		t.Fatalf("%q: %v", r, err)
	}
	return policy
}

func bash(line string, mode permc.Mode) permc.Call {
	return permc.Call{Tool: "Bash", Argument: line, Mode: mode}
}
