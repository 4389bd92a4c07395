package history

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/display"
)

const mostExamples = 3

// Cause is a kind of prompt.
type Cause struct {
	// Pattern names the kind, in the form of a rule.
	Pattern string `json:"pattern"`
	// Prompts counts the calls that had this cause, perhaps among others.
	Prompts int `json:"prompts"`
	// Reason says why no rule is offered for it, if none is.
	Reason   string   `json:"detail,omitempty"`
	Examples []string `json:"examples"`
}

// causes counts prompts by pattern and reason.
type causes map[causeKey]*Cause

type causeKey struct{ pattern, reason string }

func (c causes) add(general permc.Generalization) {
	key := causeKey{general.Rule, general.Withheld}
	if c[key] == nil {
		c[key] = &Cause{Pattern: general.Rule, Reason: general.Withheld}
	}
	c[key].Prompts++
	c[key].Examples = addExample(c[key].Examples, general.Subject)
}

// ranked lists the causes, the commonest first.
func (c causes) ranked() []*Cause {
	return slices.SortedFunc(maps.Values(c), func(a, b *Cause) int {
		return cmp.Or(b.Prompts-a.Prompts, strings.Compare(a.Pattern, b.Pattern), strings.Compare(a.Reason, b.Reason))
	})
}

func addExample(examples []string, text string) []string {
	if len(examples) == mostExamples {
		return examples
	}
	text = shown(text)
	if slices.Contains(examples, text) {
		return examples
	}
	return append(examples, text)
}

// generalize returns the causes of a call's prompt, with any credential taken out of them.
func generalize(policy *permc.Policy, call permc.Call) []permc.Generalization {
	generals := policy.Generalize(call)
	for i := range generals {
		general := &generals[i]
		if masked, found := display.Mask(general.Rule); found {
			general.Rule, general.Withheld = masked, cmp.Or(general.Withheld, "holds a secret")
			general.Run = ""
		}
	}
	return generals
}
