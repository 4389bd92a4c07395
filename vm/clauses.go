package vm

import (
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// boundRule is a rule that an index alone cannot match: it has clauses, or a run, effect or host pattern.
type boundRule struct {
	*program.Rule
	rank  int32
	modes program.Mode

	binding sync.Once
	head    pattern
	clauses []boundClause
	// parts are the kinds of atom that the clauses are about, or 0 if they are about the whole call.
	parts fact.Kind
	// named are the effects that the when clauses name, and headNames those that the head does.
	named, headNames fact.Effects
	// runExcepts indexes the run patterns that an allow rule excepts. Most commands are none of them.
	runExcepts *match.Patterns
}

type boundClause struct {
	pattern
	isExcept bool
}

func (c *boundClause) isRun() bool { return c.test != nil && c.test.Words != nil }

// bound returns the rule with its patterns bound, and of its head only the entries of this table.
func (t *table) bound(b *boundRule) *boundRule {
	b.binding.Do(func() {
		head := *b.Rule
		isElsewhere := func(entry program.Entry) bool { return entry.Space != t.name.Space() }
		head.Entries = slices.DeleteFunc(slices.Clone(head.Entries), isElsewhere)
		b.head = newPattern(&head, t.program, t.binding)
		for i := range b.Clauses {
			if clause := &b.Clauses[i]; clause.Modes == 0 {
				b.clauses = append(b.clauses, boundClause{newPattern(&clause.Rule, t.program, t.binding), clause.Except})
				b.parts |= clause.Parts()
			}
		}
		b.named = b.NamedByWhens()
		if b.Test() != nil && slices.ContainsFunc(b.clauses, b.isNarrowRun) {
			b.headNames = b.Test().NamedEffects()
		}
		if b.Behavior == program.Allow && !t.scans {
			b.indexRunExcepts()
		}
	})
	return b
}

func (b *boundRule) indexRunExcepts() {
	for _, clause := range b.clauses {
		if !clause.isExcept || !clause.isRun() {
			continue
		}
		if b.runExcepts == nil {
			b.runExcepts = &match.Patterns{}
		}
		for _, reading := range clause.test.Readings() {
			b.runExcepts.Add(reading, 0)
		}
	}
}

func (b *boundRule) isNarrowRun(clause boundClause) bool {
	return clause.isExcept != (b.Behavior == program.Allow) && clause.isRun()
}

// restricts says how surely a deny or ask rule matches an atom.
func (b *boundRule) restricts(s *subject) match.Fit {
	atom := s.atom()
	switch {
	case atom.Kind&namedByPaths != 0:
		return b.onEachName(s, b.restrictsSubject)
	case atom.Kind&(fact.Tool|fact.Param|fact.Line) == 0 || b.parts == 0:
		return b.restrictsSubject(s)
	case atom.Kind == fact.Line: // its commands are judged one by one
		return match.Misses
	}
	// The rule names a whole tool, and its clauses pick among the parts of the call.
	head, fit := b.head.wide(s), match.Misses
	if s.set.Kinds&b.parts == 0 {
		return min(head, b.clausesFit(s))
	}
	for at := 0; at < len(s.set.Atoms) && head != match.Misses; at++ {
		switch kind := s.set.Atoms[at].Kind; {
		case kind&b.parts == 0:
		case kind&namedByPaths != 0 && len(s.set.Spellings(&s.set.Atoms[at])) > 0:
			fit = max(fit, b.onEachName(s.moved(at), b.clausesFit))
		default:
			fit = max(fit, b.clausesFit(s.moved(at)))
		}
	}
	return min(head, fit)
}

const namedByPaths = fact.Read | fact.Write | fact.Host

// onEachName returns the best fit of the names that a path has, such as a link and its target.
func (b *boundRule) onEachName(s *subject, judge func(*subject) match.Fit) match.Fit {
	fit, named := match.Misses, *s
	for _, spelling := range s.set.Spellings(s.atom()) {
		if spelling.Use&(fact.Restrict|fact.Possible) != 0 {
			named.path = spelling.Text
			fit = max(fit, min(judge(&named), fitOf(spelling.Use&fact.Restrict != 0, true)))
		}
	}
	return fit
}

func (b *boundRule) restrictsSubject(s *subject) match.Fit {
	head := b.head.wide(s)
	if head == match.Misses {
		return head
	}
	return min(head, b.clausesFit(s))
}

// clausesFit says how surely the clauses of a deny or ask rule let it apply.
func (b *boundRule) clausesFit(s *subject) match.Fit {
	fit := match.Fits
	for i := range b.clauses {
		clause := &b.clauses[i]
		if !clause.isExcept {
			fit = min(fit, clause.wide(s))
		} else if clause.narrow(s, b.named|b.headNames) {
			return match.Misses
		}
	}
	return fit
}

// allows reports whether an allow rule approves an atom that is a part of a call.
func (b *boundRule) allows(s *subject) bool {
	if b.head.test != nil {
		return b.head.narrowTest(s, b.named) && b.coversPlaces(s.atom().Invocation) && b.clausesHold(s)
	}
	return b.head.tables[0].granted(s.set, s.atom()) != match.None && b.clausesHold(s)
}

// coversPlaces reports whether a run or effect rule reaches where a command acts.
// It ends at the working and temporary directories, unless a clause says where the command may run.
func (b *boundRule) coversPlaces(command *fact.Invocation) bool {
	return !command.NamesOutside && (!command.WorksOutside || b.NamesDir())
}

// clausesHold reports whether the clauses of an allow rule let it apply.
func (b *boundRule) clausesHold(s *subject) bool {
	for i := range b.clauses {
		if !b.clauses[i].isExcept && !b.clauses[i].holds(s, b.named|b.headNames) {
			return false
		}
	}
	return !b.isExcepted(s)
}

// isExcepted reports whether an except of an allow rule could match.
func (b *boundRule) isExcepted(s *subject) bool {
	missesRuns := b.runExcepts != nil && b.missesRunExcepts(s)
	for i := range b.clauses {
		clause := &b.clauses[i]
		isRuledOut := missesRuns && clause.isRun()
		if clause.isExcept && !isRuledOut && clause.mayTouch(s) {
			return true
		}
	}
	return false
}

// missesRunExcepts is a quick test, for a command that has no wrapper and runs no other.
func (b *boundRule) missesRunExcepts(s *subject) bool {
	atom := s.atom()
	if atom.Invocation == nil || atom.Meaning == nil {
		return false
	}
	for range hiddenIn(s.set, s.at) {
		return false
	}
	mayFit := func(reading *fact.Pattern, _ int32) bool { return match.Wide(reading, atom.Meaning) != match.Misses }
	return b.runExcepts.Least(atom.Meaning, match.MayFit, mayFit) == match.None
}

// holds is narrow for an atom. Of a path, each name that needs approval must fit.
func (p *pattern) holds(s *subject, named fact.Effects) (holds bool) {
	if s.atom().Kind&namedByPaths == 0 {
		return p.narrow(s, named)
	}
	name := *s
	for _, spelling := range s.set.Spellings(s.atom()) {
		name.path = spelling.Text
		if isGrant(spelling) && !p.narrow(&name, named) {
			return false
		}
		holds = holds || isGrant(spelling)
	}
	return holds
}

// mayTouch reports whether a pattern could match anything that the approval of an atom would cover:
// the commands that a command runs, and the files below a directory.
func (p *pattern) mayTouch(s *subject) bool {
	if s.atom().Kind&namedByPaths == 0 {
		for at := range hiddenIn(s.set, s.at) {
			if p.wide(s.moved(at)) != match.Misses {
				return true
			}
		}
		return p.wide(s) != match.Misses
	}
	name := *s
	for _, spelling := range s.set.Spellings(s.atom()) {
		name.path = spelling.Text
		if p.wide(&name) != match.Misses || strings.HasSuffix(name.path, "/") && p.reaches(name.path, s.start) {
			return true
		}
	}
	return s.atom().Flags&fact.Uncertain != 0
}

func (p *pattern) reaches(dir string, start *fact.Start) bool {
	return slices.ContainsFunc(p.tables, func(t *table) bool {
		return t.paths != nil && t.indexed().paths.reaches(dir, start)
	})
}

// hiddenIn yields the hidden commands that go with a command's atom: its wrappers before it, and after it
// what it runs.
func hiddenIn(set *fact.Set, command int) iter.Seq[int] {
	return func(yield func(int) bool) {
		if set.Atoms[command].Kind != fact.Command || !set.Atoms[command].NeedsApproval() {
			return
		}
		for _, step := range [...]int{-1, 1} {
			for at := command + step; at > 0 && at < len(set.Atoms); at += step {
				atom := &set.Atoms[at]
				if atom.Kind != fact.Command {
					continue
				}
				if atom.NeedsApproval() {
					break
				}
				seen := seenAs(set, at)
				isRun := step > 0 && !set.Atoms[seen].NeedsApproval()
				if (seen == command || isRun) && !yield(at) {
					return
				}
			}
		}
	}
}
