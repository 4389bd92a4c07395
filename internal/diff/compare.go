package diff

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// comparison looks for the ways in which loose may be looser than strict. Run from the new
// policy to the old, it finds the narrowings.
type comparison struct {
	strict, loose *engine.Engine
	direction     Direction
	examples      maker
	found         []Change
	// failedSearches counts the gaps for which every stage was tried in vain.
	failedSearches int
	// hasArtifact says that a side has no files.
	hasArtifact bool
}

func newComparison(strict, loose *engine.Engine, direction Direction, hasArtifact bool) *comparison {
	examples := maker{
		World: strict.World, Anchors: strict.Binding.Anchors, AsWords: strict.Program.Profile.Rules.MatchWords,
		Vocabulary: strict.Vocabulary,
		samples:    sync.OnceValue(func() []fact.Sample { return strict.Vocabulary.Samples(nil) }),
	}
	return &comparison{strict: strict, loose: loose, direction: direction, examples: examples, hasArtifact: hasArtifact}
}

// worded picks the wording for the direction.
func (c *comparison) worded(widened, narrowed string) string {
	if c.direction == Widened {
		return widened
	}
	return narrowed
}

func (c *comparison) changes(gaps []program.Gap) []Change {
	c.gaps(gaps)
	c.specs()
	c.usedFiles()
	c.directories()
	c.links()
	c.limits()
	c.modes()
	c.code()
	return c.found
}

// exampleModes are the modes that examples are tried in, the most telling first. Zero is the settings' own.
var exampleModes = []program.Mode{
	0, program.Default, program.AcceptEdits, program.Bypass, program.Auto, program.Plan, program.DontAsk,
}

// report records a possible loosening, with the first call that replays as one. It reports whether one did.
// Without modes it tries them all.
func (c *comparison) report(detail string, rule *program.Rule, calls []fact.Call, modes ...program.Mode) bool {
	change := Change{Direction: c.direction, Profile: c.strict.Program.Profile.Name, Detail: detail}
	if modes == nil {
		modes = exampleModes
	}
	change.Call, change.Old, change.New = c.replay(calls, modes)
	if c.direction == Narrowed {
		change.Old, change.New = change.New, change.Old
	} else if change.Call == nil {
		change.Direction = Unknown
	}
	for _, involved := range []*program.Rule{rule, change.Old.Reason.Rule, change.New.Reason.Rule} {
		change.involve(involved)
	}
	c.found = append(c.found, change)
	return change.Call != nil
}

// reportIfShown is report for a change that counts only if one of the calls replays as looser.
func (c *comparison) reportIfShown(detail string, rule *program.Rule, calls []fact.Call) {
	if !c.report(detail, rule, calls) {
		c.found = c.found[:len(c.found)-1]
	}
}

// replay returns the first call that the loose side decides more loosely, and both decisions.
func (c *comparison) replay(calls []fact.Call, modes []program.Mode) (*fact.Call, engine.Decision, engine.Decision) {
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
				return &call, strict, loose
			}
		}
	}
	return nil, engine.Decision{}, engine.Decision{}
}

func (c *comparison) limits() {
	strict, loose := &c.strict.Program.Settings, &c.loose.Program.Settings
	lifted := c.worded(" is lifted", " is set")
	if strict.BlockReadsOutside && !loose.BlockReadsOutside {
		c.report("blockReadsOutsideWorkingDirectories"+lifted, nil, c.examples.inDir("/srv/elsewhere"))
	}
	if strict.BlockWritesOutside && !loose.BlockWritesOutside {
		c.report("blockWritesOutsideWorkingDirectories"+lifted, nil, c.examples.inDir("/srv/elsewhere"))
	}
}

// code looks at an artifact's instructions. The proof is about rules, so it holds only for
// code that is the same on both sides, or that is what the rules compile to.
func (c *comparison) code() {
	strict, loose := c.strict.Program, c.loose.Program
	if c.direction == Widened && !sameCode(strict, loose) && (!followsItsRules(strict) || !followsItsRules(loose)) {
		c.report("an artifact's code is not what its rules compile to: it was altered, or is from another release",
			nil, c.examples.forModes(loose.Rules))
	}
}

func sameCode(a, b *program.Program) bool {
	return a.Blocks == b.Blocks && slices.Equal(a.Code, b.Code)
}

func followsItsRules(prog *program.Program) bool {
	output, err := compiler.Compile(&compiler.Input{Base: prog, SkipAnalysis: true})
	return err == nil && sameCode(prog, output.Program)
}

// modes compares the mode that each side runs in when one is asked for, or none.
func (c *comparison) modes() {
	for _, asked := range exampleModes {
		strict := c.strict.Machine.Mode(cmp.Or(asked, c.strict.Mode))
		loose := c.loose.Machine.Mode(cmp.Or(asked, c.loose.Mode))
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
		c.report(detail, nil, c.examples.forModes(c.loose.Program.Rules), asked)
	}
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
