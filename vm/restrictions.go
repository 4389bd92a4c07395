package vm

import (
	"slices"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// restrictions answers lowering's questions from the lookups of the Bash block.
type restrictions struct {
	needs   fact.Needs
	lookups []pathLookup
}

// pathLookup is a table of deny or ask rules on paths, and the atoms that it applies to.
type pathLookup struct {
	*table
	kinds fact.Kind
}

// Restrictions returns what lowering may ask about the deny and ask rules.
func (m *Machine) Restrictions() fact.Restrictions {
	r := &restrictions{}
	for i := range m.program.Rules {
		for pattern := range m.program.Rules[i].Patterns() {
			r.addNeeds(pattern)
		}
		r.needs.Invocations = r.needs.Invocations || m.program.Rules[i].IsAboutCommands()
	}
	for _, behavior := range []program.Behavior{program.Deny, program.Ask} {
		for _, lookup := range program.Lookups(fact.BashFamily, behavior, &m.program.Profile.Pipeline) {
			if t := m.tables[program.TableOf(program.Tier(behavior), lookup.Space)]; t != nil && t.paths != nil {
				r.needs.Paths |= lookup.Kinds
				r.lookups = append(r.lookups, pathLookup{t, lookup.Kinds})
			}
		}
	}
	return r
}

func (r *restrictions) addNeeds(rule *program.Rule) {
	if rule.Program != "" {
		r.needMeaning(rule.Program)
	}
	for _, entry := range rule.Entries {
		switch space := entry.Space; {
		case entry.Test != nil:
			r.needs.Hosts = r.needs.Hosts || entry.Test.Hosts != nil
			r.needs.Dirs = r.needs.Dirs || entry.Test.Dirs != nil
			for _, name := range entry.Test.Programs {
				r.needMeaning(name)
			}
		case space == program.Params:
			r.needs.Params = true
		case rule.Behavior == program.Allow:
			r.needs.Verbatim = r.needs.Verbatim || space == program.Verbatim
		case space == program.Runs:
			r.needs.Runs = true
		case space == program.Commands, space == program.PowerShell:
			r.needs.Commands = true
		case space == program.Reads && !entry.Path.Negated, space == program.ToolNames && entry.Glob.Match(agent.Read):
			r.needs.Reads = true
		}
	}
}

func (r *restrictions) needMeaning(name string) {
	if r.needs.Meanings == nil {
		r.needs.Meanings = map[string]bool{}
	}
	r.needs.Meanings[name] = true
}

func (r *restrictions) Needs() fact.Needs { return r.needs }

func (r *restrictions) Restricts(kind fact.Kind, start *fact.Start, path string) bool {
	return slices.ContainsFunc(r.lookups, func(l pathLookup) bool { return l.kinds&kind != 0 && l.restricts(start, path) })
}

func (t *table) restricts(start *fact.Start, path string) bool {
	if t.indexed().paths.least(path, start) != match.None {
		return true
	}
	if t.special == nil || t.ruleIndex.paths.least(path, start) == match.None {
		return false
	}
	s := subject{start: start, path: path}
	return slices.ContainsFunc(t.special, func(b *boundRule) bool {
		return b.appliesFrom(start) && t.bound(b).restrictsSubject(&s) == match.Fits
	})
}

// appliesFrom reports whether the rule applies in the mode of a call, if that is known.
func (b *boundRule) appliesFrom(start *fact.Start) bool {
	return start.Mode == 0 || b.modes&program.Mode(start.Mode) != 0
}

func (r *restrictions) Reaches(kind fact.Kind, start *fact.Start, dir string) bool {
	return slices.ContainsFunc(r.lookups, func(l pathLookup) bool {
		if l.kinds&kind == 0 {
			return false
		}
		return l.indexed().paths.reaches(dir, start) || l.special != nil && l.ruleIndex.paths.reaches(dir, start)
	})
}

func (r *restrictions) Anchored(kind fact.Kind, start *fact.Start, dir string) []fact.Named {
	var found []fact.Named
	for _, l := range r.lookups {
		if l.kinds&kind == 0 {
			continue
		}
		found = l.indexed().paths.named(found, dir, start)
		for _, b := range l.special {
			if b.appliesFrom(start) {
				found = l.bound(b).head.tables[0].indexed().paths.named(found, dir, start)
			}
		}
	}
	return found
}
