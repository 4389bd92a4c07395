package diff

import (
	"fmt"
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// mostFailedSearches bounds the time that is spent on rules for which there is no example.
const mostFailedSearches = 64

// gaps reports each rule that lacks a proof, with an example if there is one.
func (c *comparison) gaps(gaps []program.Gap) {
	inLoose, inStrict := newRivals(c.strict.Program, c.loose.Program), newRivals(c.loose.Program, c.strict.Program)
	// An except under a use line changes many rules. It gets one change, which is a shown one if there is any.
	byExcept := map[string]int{}
	for _, ofRule := range byRule(gaps) {
		gap := ofRule[0]
		rivals := inLoose.of(gap.Rule)
		if gap.Rule.Behavior == program.Allow {
			rivals = inStrict.of(gap.Rule)
		}
		except := addedUnderUse(gap.Rule, twinOf(gap.Rule, rivals))
		earlier, isReported := byExcept[except]
		if isReported && c.found[earlier].Call != nil {
			continue
		}
		last := len(c.found)
		c.reportRule(ofRule, rivals)
		if twin := twinOf(gap.Rule, rivals); twin != nil {
			c.found[last].involve(twin) // its clauses are what has changed
		}
		if isReported {
			c.found[earlier], c.found = c.found[last], c.found[:last]
		} else if except != "" {
			byExcept[except] = last
		}
	}
}

// byRule splits gaps into those of each rule, which are adjacent.
func byRule(gaps []program.Gap) (split [][]program.Gap) {
	for i, gap := range gaps {
		if i == 0 || gap.Rule != gaps[i-1].Rule {
			split = append(split, nil)
		}
		split[len(split)-1] = append(split[len(split)-1], gap)
	}
	return split
}

// reportRule reports the gaps of one rule as one change.
func (c *comparison) reportRule(gaps []program.Gap, rivals []*program.Rule) {
	rule := gaps[0].Rule
	isOld := (rule.Behavior == program.Allow) == (c.direction == Narrowed)
	change := Change{Detail: c.ruleDetail(rule), Rules: []program.Rule{*rule}, Cause: c.causes.ofRule(rule, isOld)}
	var examples []*example
	for _, gap := range gaps {
		if shown := c.exampleOf(gap, rivals); shown != nil {
			examples = append(examples, shown)
			break
		}
	}
	if c.direction == Widened && (examples != nil || c.failedSearches < mostFailedSearches) {
		isOfOtherRule := func(shown *example) bool { return !shown.isOf(rule) }
		examples = append(examples, slices.DeleteFunc(c.worstFor(rule, rivals), isOfOtherRule)...)
		examples = c.noteSideEffect(&change, rule, examples)
		change.Undo = c.causes.undo(rule, isOld, change.Cause)
	}
	if c.direction == Widened && len(examples) == 0 {
		change.Detail += c.whyNoExample(gaps[0])
	}
	c.record(change, examples...)
}

// isOf reports whether a rule has a part in an example that was made for it. Where its stars were filled, it has.
func (e *example) isOf(rule *program.Rule) bool {
	decider := e.strict.Reason.Rule
	if rule.Behavior == program.Allow {
		decider = e.loose.Reason.Rule
	}
	return rule.IsPlain() || decider != nil && decider.Key() == rule.Key()
}

// twinOf returns the first rival with the behavior and the head of a rule, or nil.
func twinOf(rule *program.Rule, rivals []*program.Rule) *program.Rule {
	for _, rival := range rivals {
		if rival.Text == rule.Text && rival.Behavior == rule.Behavior {
			return rival
		}
	}
	return nil
}

// addedUnderUse returns the place of an except under a use line that a rule lacks and its twin has, or "".
func addedUnderUse(rule, twin *program.Rule) string {
	if twin == nil {
		return ""
	}
	for _, clause := range twin.Clauses {
		isOld := func(old program.Clause) bool { return old.Text == clause.Text }
		if clause.Inherited && !slices.ContainsFunc(rule.Clauses, isOld) {
			return clause.Place()
		}
	}
	return ""
}

// exampleOf returns the first example that shows a gap, or nil.
func (c *comparison) exampleOf(gap program.Gap, rivals []*program.Rule) *example {
	if !gap.Rule.InRulesFile && rivals == nil || c.failedSearches == mostFailedSearches {
		return c.replay(c.examples.forGap(gap), c.asked)
	}
	tried := map[[3]string]bool{}
	isTried := func(call fact.Call) bool {
		key := [3]string{call.Tool, call.Argument, call.Cwd}
		wasTried := tried[key] && call.Input == nil
		tried[key] = true
		return wasTried
	}
	for _, stage := range c.examples.stages(gap, rivals) {
		if shown := c.replay(slices.DeleteFunc(stage(), isTried), c.asked); shown != nil {
			return shown
		}
	}
	c.failedSearches++
	return nil
}

func (c *comparison) ruleDetail(rule *program.Rule) string {
	if rule.Behavior == program.Allow {
		return c.worded("a new allow rule matches more than the old ones", "an old allow rule is not kept in full")
	}
	return fmt.Sprintf(c.worded("an old %s rule is not upheld in full", "a new %s rule stops more"), rule.Behavior)
}

// rivals finds, for a rule of one side, the rules of the other that may have taken its place.
type rivals struct {
	// changed are those in rules files that the first side lacks. By the text of their head, byHead holds those,
	// and then the others that have clauses.
	changed []*program.Rule
	byHead  map[string][]*program.Rule
}

func newRivals(own, other *program.Program) *rivals {
	type text struct{ head, clauses string }
	held := map[text]bool{}
	for _, rule := range own.Rules {
		held[text{rule.Text, rule.ClauseText}] = true
	}
	r := &rivals{byHead: map[string][]*program.Rule{}}
	var kept []*program.Rule
	for rank := range other.Rules {
		switch rule := &other.Rules[rank]; {
		case rule.InRulesFile && !held[text{rule.Text, rule.ClauseText}]:
			r.changed = append(r.changed, rule)
		case len(rule.Clauses) > 0:
			kept = append(kept, rule)
		}
	}
	for _, rule := range slices.Concat(r.changed, kept) {
		r.byHead[rule.Text] = append(r.byHead[rule.Text], rule)
	}
	return r
}

func (r *rivals) of(rule *program.Rule) []*program.Rule {
	const most = 6
	if same := r.byHead[rule.Text]; same != nil {
		return atMost(same, most)
	}
	return atMost(r.changed, most)
}
