package invariant

import (
	"iter"
	"slices"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// effectGoal looks for commands that have one effect.
type effectGoal struct {
	*prover
	effect fact.Effects
}

func (e *effectGoal) sees() fact.Acts { return fact.RunsHere }

func (e *effectGoal) escapes(g *grant) bool { return !e.isRuledOut(g, &subject{sure: e.effect}) }

func (e *effectGoal) samples() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		if !yieldAll(plainSamplesOf(e.effect), yield) {
			return
		}
		for _, sample := range e.policy.Vocabulary.Samples(nil) {
			if sample.Effects&e.effect != 0 && !yield(sample.Call) {
				return
			}
		}
	}
}

func (e *effectGoal) inBranch(at *site) {
	if e.effect == fact.Reveals && fact.PrintsWords(at.Path[0]) && !at.isExact && e.escapes(at.limited()) {
		e.printedCredentials(at)
	}
	has := func(way *fact.Way) bool {
		isGiven := at.isExact && way.Acts == 0 // the line itself has been judged
		return way.Effects&e.effect != 0 && !isGiven
	}
	for way := range e.ways(at, has, func(s *subject) { s.sure |= e.effect }) {
		contents := [][]string{{"x"}}
		if way.Acts&fact.RunsRemote != 0 {
			contents = plainSamplesOf(e.effect)
		}
		if dependsOnFiles(way) {
			e.removals(at, way)
			continue
		}
		detail := "may let in " + at.name() + ", which can have that effect"
		e.doubt(at.lead(detail, direct.by(way), at.callsGoing(way, contents...)))
	}
}

// printedCredentials is for a command that reveals if a word holds a credential from the environment.
func (e *effectGoal) printedCredentials(at *site) {
	calls := at.callsWith()
	for i := range calls {
		calls[i].Argument += ` "$API_TOKEN"`
	}
	e.doubt(at.lead("lets "+at.name()+" print a credential from the environment", direct, slices.Values(calls)))
}

// removals is for a command that destroys if what it removes holds work.
func (e *effectGoal) removals(at *site, way *fact.Way) {
	const detail = " remove a directory, which destroys if that exists and git does not ignore it"
	l := at.lead("lets "+at.name()+detail, direct, nil)
	if way.Words == nil {
		l.calls = slices.Values(at.callsWith())
		e.doubt(l)
		return
	}
	name := way.Words[len(way.Words)-1]
	calls := slices.Concat(at.callsWith(way.Words...), at.callsWith(slices.Concat([]string{"-r"}, way.Words)...))
	l.calls, l.directory = slices.Values(calls), name
	e.doubt(l)
	for _, call := range at.callsWith() {
		call.Argument = "ls | xargs " + call.Argument
		e.try(at.lead("", contrived, slices.Values([]fact.Call{call})))
	}
}

func (e *effectGoal) unruled(u unruled) {
	if u.limit == 0 && u.tool == agent.Bash && e.effect == fact.Destroys {
		e.diskWrites()
	}
	if !e.escapes(&grant{tool: u.tool, limit: fact.AllEffects}) {
		return
	}
	if u.limit == 0 && !e.readsOwnWay() {
		e.doubt(u.lead("is Claude Code's to judge, by lists of its own", contrived, eachLine(u.grant, e.samples())))
	}
	byFiles := e.effect == fact.Destroys && u.limit != 0 // the mode looks only at the effects of the words
	if u.limit&e.effect == 0 && !byFiles {
		return
	}
	g := *u.grant
	g.limit |= e.effect
	for _, b := range e.unruledBranches() {
		if !u.approves(b) {
			continue
		}
		at := &site{grant: &g, Branch: b}
		if !byFiles {
			e.inBranch(at)
			continue
		}
		for way := range e.ways(at, dependsOnFiles, func(s *subject) { s.sure |= e.effect }) {
			e.removals(at, way)
		}
	}
	if byFiles && u.tool == agent.PowerShell {
		e.try(u.lead("", contrived, slices.Values([]fact.Call{u.call("Remove-Item -Recurse x")})))
	}
}

func dependsOnFiles(way *fact.Way) bool { return way.Acts&fact.DependsOnFiles != 0 }

// diskWrites is for a redirect to a disk, which destroys whatever its command is.
func (e *effectGoal) diskWrites() {
	disks := &match.Path{Segments: []string{"dev", "*"}}
	call := fact.Call{Tool: agent.Bash, Argument: "echo x > /dev/sda"}
	for _, r := range e.regions(program.Edits) {
		if meetsAny(disks, []*match.Path{r.path}) && e.escapes(&grant{tool: agent.Bash, limit: fact.AllEffects}) {
			e.doubt(r.lead("lets a redirect write to a disk", slices.Values([]fact.Call{call})))
		}
	}
}

func (e *effectGoal) alone() (names [][]string) {
	for _, b := range e.aloneBranches() {
		if slices.ContainsFunc(b.Ways(), func(way fact.Way) bool { return way.Effects&e.effect != 0 && way.Words == nil }) {
			names = append(names, b.Words)
		}
	}
	return names
}
