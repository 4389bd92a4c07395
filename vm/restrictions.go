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
	needs         fact.Needs
	reads, writes []*table
}

// Restrictions returns what lowering may ask about the deny and ask rules.
func (m *Machine) Restrictions() fact.Restrictions {
	r := &restrictions{}
	filled := func(tier program.Tier, space program.Space) bool {
		return m.tables[program.TableOf(tier, space)] != nil
	}
	r.needs.Verbatim = filled(program.Tier(program.Allow), program.Verbatim) || filled(program.Suspendable, program.Verbatim)
	for _, behavior := range []program.Behavior{program.Deny, program.Ask} {
		tier := program.Tier(behavior)
		r.needs.Params = r.needs.Params || filled(tier, program.Params)
		r.needs.Runs = r.needs.Runs || filled(tier, program.Runs)
		r.needs.Reads = r.needs.Reads || m.restrictsReads(tier)
		r.needs.Commands = r.needs.Commands || filled(tier, program.Commands) || filled(tier, program.PowerShell)
		for _, lookup := range program.Lookups(fact.BashFamily, behavior, &m.program.Profile.Pipeline) {
			if lookup.Space.HoldsPaths() && filled(tier, lookup.Space) {
				r.add(m.tables[program.TableOf(tier, lookup.Space)], lookup.Kinds)
			}
		}
	}
	return r
}

// restrictsReads reports whether a rule of the tier stops some use of the Read tool.
func (m *Machine) restrictsReads(tier program.Tier) bool {
	coversFiles := func(entry *program.Entry) bool { return !entry.Path.Negated }
	coversTool := func(entry *program.Entry) bool { return entry.Glob.Match(agent.Read) }
	return m.tables[program.TableOf(tier, program.Reads)].has(coversFiles) ||
		m.tables[program.TableOf(tier, program.ToolNames)].has(coversTool)
}

func (r *restrictions) add(t *table, kinds fact.Kind) {
	r.needs.Paths |= kinds
	if kinds&fact.Read != 0 {
		r.reads = append(r.reads, t)
	}
	if kinds&fact.Write != 0 {
		r.writes = append(r.writes, t)
	}
}

func (r *restrictions) on(kind fact.Kind) []*table {
	if kind == fact.Read {
		return r.reads
	}
	return r.writes
}

func (r *restrictions) Needs() fact.Needs { return r.needs }

func (r *restrictions) Restricts(kind fact.Kind, start *fact.Start, path string) bool {
	return slices.ContainsFunc(r.on(kind), func(t *table) bool { return t.indexed().paths.least(path, start) != match.None })
}

func (r *restrictions) Reaches(kind fact.Kind, start *fact.Start, dir string) bool {
	return slices.ContainsFunc(r.on(kind), func(t *table) bool { return t.indexed().paths.reaches(dir, start) })
}

func (r *restrictions) Anchored(kind fact.Kind, start *fact.Start, dir string) []fact.Named {
	var found []fact.Named
	for _, t := range r.on(kind) {
		found = t.indexed().paths.named(found, dir, start)
	}
	return found
}
