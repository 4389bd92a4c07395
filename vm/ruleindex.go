package vm

import (
	"math/bits"
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// ruleIndex narrows down which of a table's bound rules could match an atom. An id is a place in the table's list.
type ruleIndex struct {
	// runs holds the run patterns, and byEffect the rules for each bit of an effect.
	runs     match.Patterns
	byEffect [16][]int32
	// others are the host patterns, and the rule strings with clauses.
	others []int32
	// paths has the paths or the hosts that all of those start with, so that most atoms are spared a scan.
	paths *pathTable
}

func (t *table) indexRules() {
	index := &t.ruleIndex
	if t.special != nil && (t.paths != nil || t.name.Space() == program.Meanings) {
		index.paths = newPathTable(t.binding, true, t.paths != nil && t.paths.restricts)
	}
	for id, b := range t.special {
		switch test := b.Test(); {
		case t.name.Space() != program.Meanings || test.Hosts != nil:
			index.addOther(b.Rule, int32(id), t.name.Space())
		case test.Words == nil:
			for effects := uint(test.Effects); effects != 0; effects &= effects - 1 {
				bit := bits.TrailingZeros(effects)
				index.byEffect[bit] = append(index.byEffect[bit], int32(id))
			}
		default:
			for _, reading := range test.Readings() {
				index.runs.Add(reading, int32(id))
			}
		}
	}
}

func (x *ruleIndex) addOther(rule *program.Rule, id int32, space program.Space) {
	x.others = append(x.others, id)
	for _, entry := range rule.Entries {
		switch {
		case entry.Space != space:
		case entry.Path != nil:
			x.paths.add(entry.Path, id, rule.Source)
		case entry.Test != nil:
			for _, host := range entry.Test.Hosts {
				x.paths.add(host, id, rule.Source)
			}
		}
	}
}

// mayMatchOthers is a quick test that most atoms fail.
func (x *ruleIndex) mayMatchOthers(s *subject) bool {
	atom := s.atom()
	switch command := atom.Invocation; {
	case x.paths == nil:
		return true
	case command != nil:
		return command.HostInDoubt || x.paths.hasAny(command.Hosts, s.start) || x.paths.hasAny(command.Mentioned, s.start)
	}
	return slices.ContainsFunc(s.set.Spellings(atom), func(spelling fact.Spelling) bool {
		return x.paths.possible(spelling.Text, s.start) != match.None
	})
}

// query is one lookup of an atom among a table's bound rules.
type query struct {
	subject
	table *table
	mode  program.Mode
	// enough is how surely a deny or ask rule must match.
	enough match.Fit
}

// least returns the least rank of the bound rules that match the atom.
func (q *query) least() int32 {
	t, atom := q.table, q.atom()
	if t.name.Space() == program.Meanings && atom.Invocation == nil {
		return match.None // if it is uncertain, the program has its own instruction for that
	}
	var id int32
	if t.scans {
		id = q.firstOfAll()
	} else {
		id = q.firstIndexed(&t.indexed().ruleIndex, atom)
	}
	if id == match.None {
		return match.None
	}
	return t.special[id].rank
}

func (q *query) firstOfAll() int32 {
	for id := range q.table.special {
		if q.matches(int32(id)) {
			return int32(id)
		}
	}
	return match.None
}

func (q *query) firstIndexed(index *ruleIndex, atom *fact.Atom) int32 {
	least := int32(match.None)
	if index.others != nil && index.mayMatchOthers(&q.subject) {
		least = q.first(index.others, least)
	}
	if q.table.name.Space() != program.Meanings {
		return least
	}
	possible := atom.Effects | atom.Invocation.Effects | atom.Invocation.MayAdd
	for effects := uint(possible); effects != 0; effects &= effects - 1 {
		least = q.first(index.byEffect[bits.TrailingZeros(effects)], least)
	}
	if atom.Meaning != nil {
		least = min(least, index.runs.Least(atom.Meaning, q.enough, q.matchesAs))
	}
	return least
}

// first improves on the least id so far.
func (q *query) first(ids []int32, least int32) int32 {
	at := slices.IndexFunc(ids, func(id int32) bool { return id >= least || q.matches(id) })
	if at < 0 {
		return least
	}
	return min(least, ids[at])
}

func (q *query) matches(id int32) bool {
	b := q.table.special[id]
	if b.modes&q.mode == 0 || !q.mayBeAbout(b) {
		return false
	}
	if b.Behavior == program.Allow {
		return q.table.bound(b).allows(&q.subject)
	}
	return q.table.bound(b).restricts(&q.subject) >= q.enough
}

// mayBeAbout spares binding a run rule for another program.
func (q *query) mayBeAbout(b *boundRule) bool {
	test, meaning := b.Test(), q.atom().Meaning
	return test == nil || test.Words == nil || meaning != nil && test.IsFor(meaning.Path[0])
}

// matchesAs is matches for a run rule, given one reading of its words.
func (q *query) matchesAs(reading *fact.Pattern, id int32) bool {
	b := q.table.special[id]
	if b.modes&q.mode == 0 {
		return false
	}
	if len(b.Clauses) > 0 {
		q.table.bound(b)
	}
	if b.Behavior == program.Allow {
		return grants(reading, &q.subject, b.named) && b.coversPlaces(q.atom().Invocation) && b.clausesHold(&q.subject)
	}
	return match.Wide(reading, q.atom().Meaning) >= q.enough && b.clausesFit(&q.subject) >= q.enough
}
