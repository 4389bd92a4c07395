package testkit

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/paths"
)

// Rules is a policy in brief: each item is a behavior, a space and a rule.
type Rules []string

// Settings returns the policy as a project's settings file.
func (l Rules) Settings() permc.Settings {
	permissions := map[string]any{}
	for _, item := range l {
		key, value, _ := strings.Cut(item, " ")
		known, _ := permissions[key].([]string)
		if slices.Contains([]string{"allow", "ask", "deny", "additionalDirectories"}, key) {
			permissions[key] = append(known, value)
		} else {
			permissions[key] = value
		}
	}
	data, _ := json.Marshal(map[string]any{"permissions": permissions})
	return permc.Settings{Data: data}
}

// Revision returns the policy as one side of a diff.
func (l Rules) Revision() permc.Revision {
	return permc.Revision{Settings: []permc.Settings{l.Settings()}}
}

// Compiled compiles the policy.
func (l Rules) Compiled(tb testing.TB, options permc.Options) *permc.Policy {
	tb.Helper()
	compiled, err := permc.Compile(options, l.Settings())
	if err != nil {
		tb.Fatal(err)
	}
	return compiled
}

// EmptyMachine returns the options of a trusted project on a machine without files.
func EmptyMachine() permc.Options {
	return permc.Options{Project: "/work/app", Home: "/home/dev", OS: "linux", FS: paths.MemFS{}, Trusted: true}
}

// Loosening is above zero if the call gets a looser verdict, and below if a stricter.
func Loosening(before, after *permc.Policy, call permc.Call) int {
	order := []permc.Verdict{permc.Deny, permc.Ask, permc.Allow}
	return slices.Index(order, after.Decide(call).Verdict) - slices.Index(order, before.Decide(call).Verdict)
}
