package diff

import (
	"fmt"
	"slices"
	"strings"

	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/lang"
)

// ruleID tells whether two sides hold the same rule, wherever it stands in its file.
type ruleID struct {
	text, clauses string
	behavior      program.Behavior
	source        program.Source
	inRulesFile   bool
}

func idOf(rule *program.Rule) ruleID {
	return ruleID{rule.Text, rule.ClauseText, rule.Behavior, rule.Source, rule.InRulesFile}
}

// ruleEdits words what has become of each rule.
type ruleEdits struct{ old, updated *ruleList }

// ruleList is the rules of one side.
type ruleList struct {
	*side
	byID  map[ruleID]*program.Rule
	packs map[string]bool
	// The other fields hold the rules that the other side lacks: by their text, and by the kept rule that they follow.
	byText    map[string][]*program.Rule
	after     map[ruleID][]*program.Rule
	follows   map[ruleID]ruleID
	negations []*program.Rule
}

func newRuleEdits(old, updated *side) *ruleEdits {
	e := &ruleEdits{newRuleList(old), newRuleList(updated)}
	e.old.noteLackedBy(e.updated)
	e.updated.noteLackedBy(e.old)
	return e
}

func newRuleList(s *side) *ruleList {
	list := &ruleList{side: s, byID: map[ruleID]*program.Rule{}, packs: map[string]bool{}}
	for rank := range s.Program.Rules {
		rule := &s.Program.Rules[rank]
		list.byID[idOf(rule)] = rule
		if rule.InPack() {
			list.packs[rule.File] = true
		}
	}
	return list
}

func (l *ruleList) noteLackedBy(other *ruleList) {
	l.byText, l.after, l.follows = map[string][]*program.Rule{}, map[ruleID][]*program.Rule{}, map[ruleID]ruleID{}
	var kept ruleID
	for rank := range l.Program.Rules {
		rule := &l.Program.Rules[rank]
		if rank == 0 || rule.Behavior != kept.behavior || rule.File != l.Program.Rules[rank-1].File {
			// The start of a list has no text.
			kept = ruleID{behavior: rule.Behavior, source: rule.Source, inRulesFile: rule.InRulesFile}
		}
		if other.byID[idOf(rule)] != nil {
			kept = idOf(rule)
			continue
		}
		l.byText[rule.Text] = append(l.byText[rule.Text], rule)
		l.after[kept] = append(l.after[kept], rule)
		l.follows[idOf(rule)] = kept
		if len(rule.Entries) > 0 && rule.Entries[0].Path != nil && rule.Entries[0].Path.Negated {
			l.negations = append(l.negations, rule)
		}
	}
}

func (e *ruleEdits) of(isOld bool) *ruleList {
	if isOld {
		return e.old
	}
	return e.updated
}

// describe words the edit, and returns the rule of the new side at or after which it was made. That may be nil.
func (e *ruleEdits) describe(rule *program.Rule, isOld bool) (string, *program.Rule) {
	own, other := e.of(isOld), e.of(!isOld)
	if other.byID[idOf(rule)] != nil {
		return e.describeKept(rule)
	}
	successor := own.counterpart(rule, other)
	switch {
	case successor != nil && isOld:
		return describePair(rule, successor)
	case successor != nil:
		return describePair(successor, rule)
	case other.ignores(rule) && isOld:
		return named(rule) + " moves to a rules file, which Claude Code does not read", nil
	case other.ignores(rule):
		return named(rule) + " moves from a rules file to settings", rule
	case isOld:
		return named(rule) + " is removed", other.byID[own.follows[idOf(rule)]]
	}
	return named(rule) + " is added", rule
}

// describeKept is for a rule that both sides hold. Negations are what can make it match other paths.
func (e *ruleEdits) describeKept(rule *program.Rule) (string, *program.Rule) {
	onFiles := len(rule.Entries) > 0 && namesFiles(&rule.Entries[0])
	for _, isOld := range []bool{rule.Behavior == program.Allow, rule.Behavior != program.Allow} {
		for _, negation := range e.of(isOld).negations {
			if onFiles && negation.Behavior == rule.Behavior {
				return e.describe(negation, isOld)
			}
		}
	}
	how := " is read differently"
	if onFiles {
		how = " changes places with a negation"
	}
	return named(rule) + how, e.updated.byID[idOf(rule)]
}

// counterpart returns the other side's version of a rule: one with its text, or the one that takes its very place.
func (l *ruleList) counterpart(rule *program.Rule, other *ruleList) *program.Rule {
	if twin := twinOf(rule, other.byText[rule.Text]); twin != nil {
		return twin
	}
	if same := other.byText[rule.Text]; same != nil {
		return same[0]
	}
	place := l.follows[idOf(rule)]
	if len(l.after[place]) != 1 || len(other.after[place]) != 1 {
		return nil
	}
	successor := other.after[place][0]
	if l.byText[successor.Text] != nil || subjectOf(successor) != subjectOf(rule) {
		return nil
	}
	return successor
}

// subjectOf returns the tool of a rule, and for a shell also the program.
func subjectOf(rule *program.Rule) string {
	words := strings.FieldsFunc(rule.Text, func(r rune) bool { return strings.ContainsRune("() :*", r) })
	isOnCommands := rule.Parts()&program.Commands.Kinds() != 0
	if isOnCommands {
		return strings.Join(atMost(words, 2), " ")
	}
	return strings.Join(atMost(words, 1), " ")
}

// ignores reports whether a rule of the other side is here too, in a rules file that the profile does not read.
func (l *ruleList) ignores(rule *program.Rule) bool {
	isSame := func(s lang.Statement) bool { return s.Text == rule.Text && s.Keyword == rule.Behavior.String() }
	return !l.Program.Profile.Settings.ReadsRulesFiles && slices.ContainsFunc(l.statements, isSame)
}

// underUse names what holds an except that rules inherit.
const underUse = "a use line"

func describePair(old, updated *program.Rule) (string, *program.Rule) {
	switch {
	case old.Text != updated.Text:
		return named(old) + " becomes " + quote(updated.Text), updated
	case old.Behavior != updated.Behavior:
		return fmt.Sprintf("%s moves from %s to %s", quote(old.Text), old.Behavior, updated.Behavior), updated
	case old.ClauseText == updated.ClauseText:
		return named(old) + " moves to another file", updated
	}
	gained, lost := clauseLackedBy(old, updated), clauseLackedBy(updated, old)
	switch {
	case gained != nil && gained.Inherited:
		return underUse + " gains " + quote(gained.String()), &gained.Rule
	case lost != nil && lost.Inherited:
		return underUse + " loses " + quote(lost.String()), nil
	case gained != nil && lost != nil:
		text := fmt.Sprintf("under %s, %s becomes %s", named(old), quote(lost.String()), quote(gained.String()))
		return text, &gained.Rule
	case gained != nil:
		return named(old) + " gains " + quote(gained.String()), &gained.Rule
	case lost != nil:
		return named(old) + " loses " + quote(lost.String()), updated
	}
	return "the clauses of " + named(old) + " change", updated
}

// clauseLackedBy returns the first clause of another version that a rule lacks, or nil.
func clauseLackedBy(rule, other *program.Rule) *program.Clause {
	for i := range other.Clauses {
		clause := &other.Clauses[i]
		if !slices.Contains(strings.Split(rule.ClauseText, "\n"), clause.String()) {
			return clause
		}
	}
	return nil
}

func named(rule *program.Rule) string { return rule.Behavior.String() + " " + quote(rule.Text) }
