package permc

import (
	"fmt"
	"slices"
	"strings"

	"github.com/permc/permc/internal/example"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/pattern"
	"github.com/permc/permc/internal/policy"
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

func (c *comparison) changes(gaps []policy.Gap) []Change {
	var shown *policy.Rule
	for _, gap := range gaps {
		if gap.Rule != shown && c.report(c.ruleDetail(gap.Rule), gap.Rule, c.examples.For(gap), exampleModes) {
			shown = gap.Rule
		}
	}
	c.directories()
	c.limits()
	c.modes()
	return c.found
}

func (c *comparison) ruleDetail(rule *policy.Rule) string {
	detail := c.worded("an old "+rule.Behavior.String()+" rule is not upheld in full", "a new "+rule.Behavior.String()+" rule stops more")
	holder, lacker := c.strict, c.loose
	if rule.Behavior == policy.Allow {
		detail = c.worded("a new allow rule matches more than the old ones", "an old allow rule is not kept in full")
		holder, lacker = c.loose, c.strict
	}
	for _, warning := range lacker.warnings {
		if strings.Contains(warning.Message, "whole file is ignored") && len(holder.program().Rules) > 0 {
			return detail + " (" + publicProblem(&warning).Error() + ")"
		}
	}
	return detail
}

// exampleModes are the modes that examples are tried in, the most telling first.
var exampleModes = []Mode{"", ModeDefault, ModeAcceptEdits, ModeBypass, ModeAuto, ModePlan, ModeDontAsk}

func looseness(verdict Verdict) int { return slices.Index(verdicts[:], verdict) }

// report records a possible loosening, with the first call that replays as one. It reports whether one did.
func (c *comparison) report(detail string, rule *policy.Rule, calls []fact.Call, modes []Mode) bool {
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

func (c *comparison) replay(calls []fact.Call, modes []Mode) (*Call, Decision, Decision) {
	if c.loose.program().Settings.Sandbox.Enabled {
		for _, call := range calls {
			if call.Sandboxed = call.Tool == "Bash"; call.Sandboxed {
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

// directories compares the working directories. Losing one can loosen too: relative deny
// and ask rules start at each.
func (c *comparison) directories() {
	for _, dir := range c.loose.world.Dirs {
		if !c.strict.world.Inside(dir) || !c.strict.world.Inside(c.loose.world.Real(dir)) {
			c.report(c.worded("a working directory is added: ", "a working directory is removed: ")+c.loose.world.Native(dir),
				nil, c.examples.In(dir), exampleModes)
		}
	}
	for _, dir := range c.strict.world.Dirs {
		if dir == c.loose.world.Project || slices.Contains(c.loose.world.Dirs, dir) {
			continue
		}
		rules := c.strict.program().Rules
		for rank := range rules {
			c.lostAnchor(&rules[rank], dir)
		}
	}
}

func (c *comparison) lostAnchor(rule *policy.Rule, dir string) {
	for i, entry := range rule.Entries {
		path := entry.Path
		if rule.Behavior == policy.Allow || path == nil || path.Anchor != pattern.Relative || path.Negated ||
			c.loose.world.Inside(dir) && slices.Index(path.Segments, pattern.AnyDepth) == 0 {
			continue
		}
		maker := c.examples
		maker.Anchors[pattern.Relative] = []string{dir}
		detail := "a relative " + rule.Behavior.String() + c.worded(" rule no longer applies in ", " rule now applies in ")
		c.report(detail+c.loose.world.Native(dir), rule, maker.For(policy.Gap{Rule: rule, Entry: &rule.Entries[i]}), exampleModes)
	}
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
			if parsed := policy.ParseMode(string(asked)); strict != parsed && loose != parsed && c.strict.options.Mode == "" {
				continue // both ban it, and fall back to their default modes
			}
			detail = fmt.Sprintf("a session that asks for %s mode runs in %s, no longer in %s", asked, to, from)
		}
		c.report(detail, nil, c.examples.ForModes(c.loose.program().Rules), []Mode{asked})
	}
}

func (p *Policy) runsIn(asked Mode) policy.Mode {
	if asked == "" {
		return p.mode
	}
	return p.machine.Mode(policy.ParseMode(string(asked)))
}

// noLooserIn reports whether the policy is nowhere looser in one mode than in another.
// That auto mode puts each launch of a subagent to the classifier does not count.
func (p *Policy) noLooserIn(mode, other policy.Mode) bool {
	rules := p.program().Rules
	switch {
	case mode == other || other == policy.Bypass:
		return true
	case mode == policy.Bypass || mode == policy.Auto:
		return false
	case other == policy.Auto:
		return !slices.ContainsFunc(rules, func(r policy.Rule) bool { return r.Dangerous })
	case other == policy.Plan && mode == policy.DontAsk:
		return !p.program().Settings.Sandbox.Enabled && !slices.ContainsFunc(rules, func(r policy.Rule) bool { return r.Behavior == policy.Allow })
	}
	return other == policy.AcceptEdits || other&(policy.Default|policy.Bubble) != 0 && mode != policy.AcceptEdits
}
