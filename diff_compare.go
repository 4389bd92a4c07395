package permc

import (
	"fmt"
	"slices"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/example"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// comparison looks for the ways in which loose may be looser than strict. Run from the new
// policy to the old, it finds the narrowings.
type comparison struct {
	strict, loose *Policy
	direction     Direction
	examples      example.Maker
	found         []Change
}

func newComparison(strict, loose *Policy, direction Direction) *comparison {
	return &comparison{strict: strict, loose: loose, direction: direction, examples: example.Maker{
		World: strict.world, Anchors: strict.binding.Anchors, AsWords: strict.program().Profile.Rules.MatchWords,
	}}
}

// worded picks the wording for the direction.
func (c *comparison) worded(widened, narrowed string) string {
	if c.direction == Widened {
		return widened
	}
	return narrowed
}

func (c *comparison) changes(gaps []program.Gap) []Change {
	var shown *program.Rule
	for _, gap := range gaps {
		if gap.Rule != shown && c.report(c.ruleDetail(gap.Rule), gap.Rule, c.examples.For(gap), exampleModes) {
			shown = gap.Rule
		}
	}
	c.directories()
	c.links()
	c.limits()
	c.modes()
	c.code()
	return c.found
}

func (c *comparison) ruleDetail(rule *program.Rule) string {
	detail := c.worded("an old "+rule.Behavior.String()+" rule is not upheld in full", "a new "+rule.Behavior.String()+" rule stops more")
	holder, lacker := c.strict, c.loose
	if rule.Behavior == program.Allow {
		detail = c.worded("a new allow rule matches more than the old ones", "an old allow rule is not kept in full")
		holder, lacker = c.loose, c.strict
	}
	for _, warning := range lacker.warnings {
		if dropsFile(warning.Message) && len(holder.program().Rules) > 0 {
			return detail + " (" + publicProblem(&warning).Error() + ")"
		}
	}
	return detail
}

// exampleModes are the modes that examples are tried in, the most telling first.
var exampleModes = []Mode{"", ModeDefault, ModeAcceptEdits, ModeBypass, ModeAuto, ModePlan, ModeDontAsk}

func looseness(verdict Verdict) int { return slices.Index(verdicts[:], verdict) }

// report records a possible loosening, with the first call that replays as one. It reports whether one did.
func (c *comparison) report(detail string, rule *program.Rule, calls []fact.Call, modes []Mode) bool {
	change := Change{Direction: c.direction, Profile: c.strict.Profile(), Detail: detail}
	if rule != nil {
		change.Rules = []Rule{publicRule(rule)}
	}
	change.Call, change.Old, change.New = c.replay(calls, modes)
	if c.direction == Narrowed {
		change.Old, change.New = change.New, change.Old
	} else if change.Call == nil {
		change.Direction = Unknown
	}
	for _, decided := range []Rule{change.Old.Reason.Rule, change.New.Reason.Rule} {
		if decided.Text != "" && !slices.Contains(change.Rules, decided) {
			change.Rules = append(change.Rules, decided)
		}
	}
	c.found = append(c.found, change)
	return change.Call != nil
}

// reportIfShown is report for a change that counts only if one of the calls replays as looser.
func (c *comparison) reportIfShown(detail string, rule *program.Rule, calls []fact.Call) {
	if !c.report(detail, rule, calls, exampleModes) {
		c.found = c.found[:len(c.found)-1]
	}
}

func (c *comparison) replay(calls []fact.Call, modes []Mode) (*Call, Decision, Decision) {
	if c.loose.program().Settings.Sandbox.Enabled {
		for _, call := range calls {
			if call.Sandboxed = call.Tool == agent.Bash; call.Sandboxed {
				calls = append(calls, call)
			}
		}
	}
	for _, candidate := range calls {
		for _, mode := range modes {
			call := Call{
				Tool: candidate.Tool, Argument: candidate.Argument, Input: candidate.Input,
				Cwd: candidate.Cwd, Mode: mode, Sandboxed: candidate.Sandboxed,
			}
			strict := c.strict.Decide(call)
			if strict.Err != nil || strict.Verdict == Allow {
				continue
			}
			if loose := c.loose.Decide(call); looseness(loose.Verdict) > looseness(strict.Verdict) {
				return &call, strict, loose
			}
		}
	}
	return nil, Decision{}, Decision{}
}

func (c *comparison) limits() {
	strict, loose := &c.strict.program().Settings, &c.loose.program().Settings
	lifted := c.worded(" is lifted", " is set")
	if strict.BlockReadsOutside && !loose.BlockReadsOutside {
		c.report("blockReadsOutsideWorkingDirectories"+lifted, nil, c.examples.In("/srv/elsewhere"), exampleModes)
	}
	if strict.BlockWritesOutside && !loose.BlockWritesOutside {
		c.report("blockWritesOutsideWorkingDirectories"+lifted, nil, c.examples.In("/srv/elsewhere"), exampleModes)
	}
}

// modes compares the mode that each side runs in when one is asked for, or none.
func (c *comparison) modes() {
	for _, asked := range exampleModes {
		strict, loose := c.strict.runsIn(asked), c.loose.runsIn(asked)
		if c.loose.noLooserIn(loose, strict) {
			continue
		}
		from, to := strict, loose
		if c.direction == Narrowed {
			from, to = to, from
		}
		detail := fmt.Sprintf("the default mode changes from %s to %s", from, to)
		if asked != "" {
			if parsed := program.ParseMode(string(asked)); strict != parsed && loose != parsed && c.strict.options.Mode == "" {
				continue // both ban it, and fall back to their default modes
			}
			detail = fmt.Sprintf("a session that asks for %s mode runs in %s, no longer in %s", asked, to, from)
		}
		c.report(detail, nil, c.examples.ForModes(c.loose.program().Rules), []Mode{asked})
	}
}

func (p *Policy) runsIn(asked Mode) program.Mode {
	if asked == "" {
		return p.mode
	}
	return p.machine.Mode(program.ParseMode(string(asked)))
}

// noLooserIn reports whether the policy is nowhere looser in one mode than in another.
func (p *Policy) noLooserIn(mode, other program.Mode) bool {
	rules := p.program().Rules
	switch {
	case mode == other || other == program.Bypass:
		return true
	case mode == program.Bypass || mode == program.Auto:
		return false
	case other == program.Auto:
		reviewsNothing := stopsTool(rules, agent.Agent) && stopsTool(rules, agent.SendMessage)
		suspendsNothing := !slices.ContainsFunc(rules, func(r program.Rule) bool { return r.Dangerous })
		return reviewsNothing && suspendsNothing && !p.program().Profile.Pipeline.AutoDeniesCritical
	case other == program.Plan && mode == program.DontAsk:
		return !p.program().Settings.Sandbox.Enabled && !slices.ContainsFunc(rules, func(r program.Rule) bool { return r.Behavior == program.Allow })
	}
	return other == program.AcceptEdits || other&(program.Default|program.Bubble) != 0 && mode != program.AcceptEdits
}

// stopsTool reports whether a rule holds back every call of a tool, as auto mode does for its classifier.
func stopsTool(rules []program.Rule, tool string) bool {
	names := func(entry program.Entry) bool { return entry.Space == program.ToolNames && entry.Glob.Match(tool) }
	return slices.ContainsFunc(rules, func(rule program.Rule) bool {
		return rule.Behavior != program.Allow && slices.ContainsFunc(rule.Entries, names)
	})
}

// code looks at an artifact's instructions. The proof is about rules, so it holds only for
// code that is the same on both sides, or that is what the rules compile to.
func (c *comparison) code() {
	strict, loose := c.strict.program(), c.loose.program()
	if c.direction == Widened && !sameCode(strict, loose) && (!followsItsRules(strict) || !followsItsRules(loose)) {
		c.report("an artifact's code is not what its rules compile to: it was altered, or is from another release",
			nil, c.examples.ForModes(loose.Rules), exampleModes)
	}
}

func sameCode(a, b *program.Program) bool {
	return a.Blocks == b.Blocks && slices.Equal(a.Code, b.Code)
}

func followsItsRules(prog *program.Program) bool {
	output, err := compiler.Compile(&compiler.Input{Base: prog, SkipAnalysis: true})
	return err == nil && sameCode(prog, output.Program)
}
