package diff

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// example is a call that the loose side really decides more loosely.
type example struct {
	call          *fact.Call
	strict, loose engine.Decision
	// reader, if it is set, is the side whose specs say what the call does. Otherwise that is the loose one.
	reader *engine.Engine
	// These are set by assess.
	effects fact.Effects
	risk    Risk
}

// replay returns the first call that is an example in one of the modes, or nil.
func (c *comparison) replay(calls []fact.Call, modes []program.Mode) *example {
	calls = slices.Clip(calls)
	for _, call := range calls {
		if call.Tool == agent.Bash && c.loose.Program.Settings.Sandbox.Enabled {
			call.Sandboxed = true
			calls = append(calls, call)
		}
	}
	for _, call := range calls {
		for _, mode := range modes {
			call.Mode = mode.String()
			var strict, loose engine.Decision
			c.strict.Decide(&call, &strict)
			if strict.Err != nil || strict.Verdict == program.Allow {
				continue
			}
			c.loose.Decide(&call, &loose)
			if loose.Verdict > strict.Verdict {
				return &example{call: &call, strict: strict, loose: loose}
			}
		}
	}
	return nil
}

// replayEach returns all the calls that are examples.
func (c *comparison) replayEach(calls []fact.Call, modes []program.Mode) (examples []*example) {
	for i := range calls {
		if shown := c.replay(calls[i:i+1], modes); shown != nil {
			examples = append(examples, shown)
		}
	}
	return examples
}

// record adds a possible loosening, with the worst of its examples. Without any, a widening is unknown.
func (c *comparison) record(change Change, examples ...*example) {
	change.Direction, change.Profile = c.direction, c.strict.Program.Profile.Name
	change.subject = change.Detail
	if len(change.Rules) > 0 {
		change.subject = change.Rules[0].Key()
	}
	examples = slices.DeleteFunc(examples, func(shown *example) bool { return shown == nil })
	switch {
	case len(examples) > 0 && c.direction == Widened:
		worst := c.worstOf(examples)
		change.Call, change.Old, change.New, change.Risk = worst.call, worst.strict, worst.loose, worst.risk
		for _, shown := range examples {
			change.Effects |= shown.effects
		}
	case len(examples) > 0:
		change.Call, change.Old, change.New = examples[0].call, examples[0].loose, examples[0].strict
	case c.direction == Widened:
		change.Direction = Unknown
	}
	change.SideEffect = change.SideEffect && change.Direction == Widened
	change.involve(change.Old.Reason.Rule)
	change.involve(change.New.Reason.Rule)
	c.found = append(c.found, change)
}

// worstOf assesses the examples, and returns the first with the worst risk.
func (c *comparison) worstOf(examples []*example) *example {
	worst := examples[0]
	for _, shown := range examples {
		c.assess(shown)
		// A made-up word that no spec knows says less than a call whose effects are known.
		isWorse := shown.risk.Rank() > worst.risk.Rank() && shown.risk != unclassified
		// The first is made from a rule's bare words, and `python3` shows less than `python3 -c x`.
		isFuller := shown.risk == worst.risk && worst == examples[0] &&
			strings.HasPrefix(shown.call.Argument, worst.call.Argument+" ")
		if isWorse || isFuller && shown.risk.IsGuarded() {
			worst = shown
		}
	}
	return worst
}

// report is record with the first of some calls that is an example.
func (c *comparison) report(change Change, calls []fact.Call) {
	c.record(change, c.replay(calls, c.asked))
}

// reportIfShown is report for a change that counts only if it has an example.
func (c *comparison) reportIfShown(change Change, calls []fact.Call) {
	if shown := c.replay(calls, c.asked); shown != nil {
		c.record(change, shown)
	}
}

// reportWorst is report with the worst of the calls.
func (c *comparison) reportWorst(change Change, calls []fact.Call) {
	c.record(change, c.replayEach(calls, c.asked)...)
}
