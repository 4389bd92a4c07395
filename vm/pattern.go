package vm

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// subject is what all the patterns of a rule are held against: one atom, or one name of a path or a host.
type subject struct {
	// set is nil if only a path is asked about, and there is no call yet.
	set   *fact.Set
	start *fact.Start
	at    int
	path  string
}

func (s *subject) atom() *fact.Atom { return &s.set.Atoms[s.at] }

func (s subject) moved(at int) *subject {
	s.at, s.path = at, ""
	return &s
}

// pattern is the head or a clause of a rule, bound to directories.
type pattern struct {
	// A rule string has tables, one for each space. Any other pattern has a test.
	tables      []*table
	test        *program.CommandTest
	hosts, dirs *pathTable
}

// newPattern binds the entries of a rule, leaving its clauses aside.
func newPattern(rule *program.Rule, prog *program.Program, binding *program.Binding) pattern {
	alone := &program.Program{Profile: prog.Profile, Rules: []program.Rule{*rule}}
	alone.Rules[0].Clauses = nil
	p := pattern{test: rule.Test()}
	isTest := func(entry program.Entry) bool { return entry.Test != nil }
	alone.Rules[0].Entries = slices.DeleteFunc(slices.Clone(rule.Entries), isTest)
	for name, filled := range program.Filled(alone.Rules) {
		if filled {
			p.tables = append(p.tables, newTable(program.Table(name), alone, binding))
		}
	}
	if p.test != nil {
		restricts := rule.Behavior != program.Allow
		p.hosts = tableOfPaths(p.test.Hosts, rule.Source, newPathTable(binding, true, false))
		p.dirs = tableOfPaths(p.test.Dirs, rule.Source, newPathTable(binding, restricts || binding.FoldsCase, restricts))
	}
	return p
}

func tableOfPaths(paths []*match.Path, source program.Source, t *pathTable) *pathTable {
	if len(paths) == 0 {
		return nil
	}
	for _, path := range paths {
		t.add(path, 0, source)
	}
	return t
}

// places returns the range of atoms that a table of a clause is held against. Those about a whole call ignore the subject.
func (s *subject) places(t *table) (from, to int) {
	switch space := t.name.Space(); {
	case s.set == nil:
		return 0, 0
	case space == program.ToolNames || space == program.Params:
		return 0, len(s.set.Atoms)
	case (space == program.PowerShell) != (s.set.Family == fact.PowerShellFamily):
		return 0, 0
	}
	return s.at, s.at + 1
}

// wide says how surely a subject fits a pattern that restricts.
func (p *pattern) wide(s *subject) match.Fit {
	fit := match.Misses
	if p.test != nil && s.path == "" {
		fit = p.wideTest(s)
	}
	for _, t := range p.tables {
		fit = max(fit, t.wide(s))
	}
	return fit
}

func (t *table) wide(s *subject) match.Fit {
	if t.paths != nil {
		return t.widePath(s)
	}
	fit := match.Misses
	from, to := s.places(t)
	for at := from; at < to; at++ {
		atom := &s.set.Atoms[at]
		switch {
		case atom.Kind&t.name.Space().Kinds() == 0:
		case t.found(s.set, atom, match.Fits) != match.None:
			return match.Fits
		case t.found(s.set, atom, match.MayFit) != match.None:
			fit = match.MayFit
		}
	}
	return fit
}

func (t *table) widePath(s *subject) match.Fit {
	switch paths := t.indexed().paths; {
	case s.path == "":
	case paths.least(s.path, s.start) != match.None:
		return match.Fits
	case paths.possible(s.path, s.start) != match.None:
		return match.MayFit
	}
	return match.Misses
}

func (p *pattern) wideTest(s *subject) match.Fit {
	atom := s.atom()
	command := atom.Invocation
	switch {
	case command == nil && atom.Flags&fact.Uncertain != 0:
		return match.MayFit
	case command == nil:
		return match.Misses
	case p.hosts != nil:
		mayName := command.HostInDoubt || p.hosts.hasAny(command.Mentioned, s.start)
		return fitOf(p.hosts.hasAny(command.Hosts, s.start), mayName)
	case p.dirs != nil:
		return fitOf(p.dirs.hasAny(command.Dirs, s.start), slices.ContainsFunc(command.Dirs, isComputed))
	case p.test.Effects != 0:
		return fitOf(command.Effects&p.test.Effects != 0, command.MayAdd&p.test.Effects != 0)
	}
	fit := match.Misses
	for _, reading := range p.readingsFor(atom) {
		fit = max(fit, match.Wide(reading, atom.Meaning))
	}
	return fit
}

// readingsFor returns the readings of a run pattern, unless the command's program is another.
func (p *pattern) readingsFor(atom *fact.Atom) []*fact.Pattern {
	if atom.Meaning == nil || !p.test.IsFor(atom.Meaning.Path[0]) {
		return nil
	}
	return p.test.Readings()
}

func fitOf(surely, possibly bool) match.Fit {
	switch {
	case surely:
		return match.Fits
	case possibly:
		return match.MayFit
	}
	return match.Misses
}

func isComputed(text string) bool { return strings.Contains(text, fact.Unknown) }

// narrow reports whether a subject fits a pattern that grants. Named are the effects that the rest of its rule names.
func (p *pattern) narrow(s *subject, named fact.Effects) bool {
	if s.path == "" && s.atom().Invocation != nil {
		s = s.moved(seenAs(s.set, s.at))
	}
	if p.test != nil && s.path == "" && p.narrowTest(s, named) {
		return true
	}
	return slices.ContainsFunc(p.tables, func(t *table) bool { return t.narrow(s) })
}

// seenAs returns the atom that allow rules judge a command by. That is its own, if there is no other.
func seenAs(set *fact.Set, at int) int {
	for {
		command := set.Atoms[at].Invocation
		if command == nil || command.SeenAs == 0 || command.SeenAs == at {
			return at
		}
		at = command.SeenAs
	}
}

func (t *table) narrow(s *subject) bool {
	if t.paths != nil {
		isStable := s.set == nil || slices.ContainsFunc(s.set.Spellings(s.atom()), isGrant)
		return s.path != "" && isStable && !isComputed(s.path) && t.indexed().paths.least(s.path, s.start) != match.None
	}
	from, to := s.places(t)
	for at := from; at < to; at++ {
		atom := &s.set.Atoms[at]
		switch {
		case atom.Kind&t.name.Space().Kinds() == 0:
		case atom.Kind == fact.Param && t.scanParam(s.set, atom):
			return true
		case t.granted(s.set, atom) != match.None:
			return true
		}
	}
	return false
}

// scanParam is granted for a parameter, whose spellings are all meant for deny and ask rules.
func (t *table) scanParam(set *fact.Set, atom *fact.Atom) bool {
	isMatched := func(spelling fact.Spelling) bool { return t.least(&spelling, &set.Start) != match.None }
	return slices.ContainsFunc(set.Spellings(atom), isMatched)
}

func isGrant(spelling fact.Spelling) bool { return spelling.Use&fact.Grant != 0 }

func (p *pattern) narrowTest(s *subject, named fact.Effects) bool {
	atom := s.atom()
	command := atom.Invocation
	switch {
	case command == nil || command.SeenAs != s.at:
		return false
	case p.dirs != nil:
		return (command.IsSettled || !command.IsKnown) && p.dirs.hasAll(command.Dirs, s.start)
	case p.hosts != nil:
		isSure := command.IsSettled && !command.IsForeign && !command.HostInDoubt && !command.IsDiverted
		mentionsOthers := len(command.Mentioned) > 0 && !p.hosts.hasAll(command.Mentioned, s.start)
		return isSure && p.hosts.hasAll(command.Hosts, s.start) && !mentionsOthers
	case p.test.Effects != 0:
		hasOnlyThose := atom.Effects != 0 && atom.Effects&^p.test.Effects == 0
		isSure := command.IsSettled && !command.IsForeign
		return hasOnlyThose && isSure && runsWhatIsKnown(s, p.test.Effects&fact.Unbounded != 0)
	}
	return slices.ContainsFunc(p.readingsFor(atom), func(reading *fact.Pattern) bool { return grants(reading, s, named) })
}

// grants reports whether a command fits one reading of a run pattern narrowly.
func grants(reading *fact.Pattern, s *subject, named fact.Effects) bool {
	atom := s.atom()
	command := atom.Invocation
	if command == nil || command.SeenAs != s.at || command.IsKnown && !command.IsSettled {
		return false
	}
	named |= reading.Effects
	if atom.Effects&fact.Guarded&^named != 0 || !match.Narrow(reading, atom.Meaning) {
		return false
	}
	// Words that no spec can read grant what starts with them, as a rule string does.
	return reading.IsUnknown() || runsWhatIsKnown(s, named&fact.Unbounded != 0)
}

// runsWhatIsKnown reports whether the effects of a command account for all that it runs.
// A rule may take on the risk of programs without a spec.
func runsWhatIsKnown(s *subject, acceptsUnknown bool) bool {
	for at := range hiddenIn(s.set, s.at) {
		inner := s.set.Atoms[at].Invocation
		if inner == nil || inner.SeenAs != 0 {
			continue // it is the command itself, seen in another way
		}
		isUnknown := !inner.IsKnown || inner.IsForeign
		if inner.IsKnown && !inner.IsSettled || isUnknown && !acceptsUnknown {
			return false
		}
	}
	return true
}
