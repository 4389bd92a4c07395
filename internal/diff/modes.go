package diff

import (
	"fmt"
	"slices"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/program"
)

// modes compares the mode that each side runs in when one is asked for, or none.
func (c *comparison) modes() {
	for _, asked := range c.asked {
		strict, loose := modeOf(c.strict, asked), modeOf(c.loose, asked)
		bothBan := asked != 0 && strict != asked && loose != asked
		if noLooserIn(c.loose.Program, loose, strict) || bothBan && c.strict.Options.Mode == 0 {
			continue // a mode that both ban falls back to the default modes, which are compared anyway
		}
		from, to := strict, loose
		if c.direction == Narrowed {
			from, to = to, from
		}
		detail := fmt.Sprintf("the default mode changes from %s to %s", from, to)
		if asked != 0 {
			detail = fmt.Sprintf("a session that asks for %s mode runs in %s, no longer in %s", asked, to, from)
		}
		change := Change{Detail: detail, Cause: c.causes.ofMode(asked, detail)}
		if c.direction == Widened && strict == program.Auto && loose != program.Bypass {
			change.SideEffect = true
			change.Detail += "; only auto mode has the classifier review subagents, suspends broad allow rules, " +
				"and in Claude Code denies a critical removal"
		}
		c.record(change, c.examplesOfMode(asked)...)
	}
}

// examplesOfMode prefers the calls that now run unasked, since a mode changes what becomes of every ask.
func (c *comparison) examplesOfMode(asked program.Mode) []*example {
	calls, modes := c.examples.forModes(c.loose.Program.Rules), []program.Mode{asked}
	if c.direction == Narrowed {
		return []*example{c.replay(calls, modes)}
	}
	examples := c.replayEach(append(harmfulCalls(agent.Bash), calls...), modes)
	isStillAsked := func(shown *example) bool { return shown.loose.Verdict != program.Allow }
	if allowed := slices.DeleteFunc(slices.Clone(examples), isStillAsked); len(allowed) > 0 {
		return allowed
	}
	return examples
}

// noLooserIn reports whether a program is nowhere looser in one mode than in another.
func noLooserIn(prog *program.Program, mode, other program.Mode) bool {
	// Clauses can give two modes different rules.
	favoursMode := func(rule program.Rule) bool {
		inMode, inOther := rule.Modes()&mode != 0, rule.Modes()&other != 0
		if rule.Behavior == program.Allow {
			return inMode && !inOther && other != program.Bypass
		}
		return inOther && !inMode
	}
	switch {
	case slices.ContainsFunc(prog.Rules, favoursMode):
		return false
	case mode == other || other == program.Bypass:
		return true
	case mode == program.Bypass || mode == program.Auto:
		return false
	case other == program.Auto:
		reviewsNothing := stopsTool(prog.Rules, agent.Agent) && stopsTool(prog.Rules, agent.SendMessage)
		suspends := slices.ContainsFunc(prog.Rules, func(r program.Rule) bool { return r.Dangerous })
		return reviewsNothing && !suspends && !prog.Profile.Pipeline.AutoDeniesCritical
	case other == program.Plan && mode == program.DontAsk:
		allows := slices.ContainsFunc(prog.Rules, func(r program.Rule) bool { return r.Behavior == program.Allow })
		return !allows && !prog.Settings.Sandbox.Enabled
	}
	return other == program.AcceptEdits || other&(program.Default|program.Bubble) != 0 && mode != program.AcceptEdits
}

// stopsTool reports whether a rule holds back every call of a tool, as auto mode does for its classifier.
func stopsTool(rules []program.Rule, tool string) bool {
	names := func(entry program.Entry) bool { return entry.Space == program.ToolNames && entry.Glob.Match(tool) }
	return slices.ContainsFunc(rules, func(rule program.Rule) bool {
		return rule.Behavior != program.Allow && rule.IsPlain() && slices.ContainsFunc(rule.Entries, names)
	})
}
