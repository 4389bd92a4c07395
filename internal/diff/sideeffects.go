package diff

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// noteSideEffect marks a change whose examples all show something else than what its rule says, and puts that in words.
// It returns the examples to choose from.
func (c *comparison) noteSideEffect(change *Change, rule *program.Rule, examples []*example) []*example {
	if rule.Behavior != program.Allow || len(examples) == 0 {
		return examples
	}
	direct := slices.DeleteFunc(slices.Clone(examples), c.wasOnlySuspended)
	if len(direct) == 0 {
		change.SideEffect = true
		change.Detail = "an old rule allowed this already, but auto mode suspends that one, and not the new one"
		return examples
	}
	if c.neededNoRule(rule) && !slices.ContainsFunc(direct, c.hasEffects) {
		change.SideEffect = true
		change.Detail = "the command needed no rule, but the rule also allows forms of it that were asked about"
		reason := direct[0].strict.Reason
		if reason.Kind == engine.ByNoRule && strings.Contains(reason.Detail, "secret") {
			change.Detail += ", since they could print a secret from the environment"
		}
	}
	return direct
}

// wasOnlySuspended reports whether the strict side has a rule for an example, which does not count in auto mode.
func (c *comparison) wasOnlySuspended(shown *example) bool {
	if modeOf(c.strict, program.ParseMode(shown.call.Mode)) != program.Auto {
		return false
	}
	decision := c.strictInDefaultMode(*shown.call)
	return decision.Verdict == program.Allow && decision.Reason.Kind == engine.ByRule
}

// neededNoRule reports whether the strict side allows the command of a rule as read-only.
func (c *comparison) neededNoRule(rule *program.Rule) bool {
	if !isOnLines(&rule.Entries[0]) {
		return false
	}
	return slices.ContainsFunc(rule.Entries, func(entry program.Entry) bool {
		decision := c.strictInDefaultMode(fact.Call{Tool: entry.Tool(), Argument: entry.Line(c.examples.AsWords, "x")})
		return decision.Verdict == program.Allow && decision.Reason.Kind != engine.ByRule
	})
}

func (c *comparison) strictInDefaultMode(call fact.Call) (decision engine.Decision) {
	call.Mode = program.Default.String()
	c.strict.Decide(&call, &decision)
	return decision
}

func (c *comparison) hasEffects(shown *example) bool {
	c.assess(shown)
	return shown.effects != 0
}
