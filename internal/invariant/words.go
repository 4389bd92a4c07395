package invariant

import (
	"iter"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// wordsGoal looks for commands by their words: those of a run pattern, or of a Bash rule.
type wordsGoal struct {
	*prover
	targets []*target
	// tools are the shells in which the pattern sees commands.
	tools []string
	// runs is set, to lines that the pattern may match, if the goal is only one command of those.
	runs []string
	// byName is kept by branchesByEachName.
	byName map[string][]*fact.Branch
}

func (p *prover) newWordsGoal(readings []*fact.Pattern, globs []match.Glob) *wordsGoal {
	goal := &wordsGoal{prover: p, tools: []string{agent.Bash, agent.Monitor}, byName: map[string][]*fact.Branch{}}
	if p.pattern.Test() != nil {
		goal.tools = agent.Shells
	}
	byPath := map[string][]*fact.Branch{} // alternatives give many readings of one subcommand
	for _, reading := range readings {
		t := &target{reading: reading, words: reading.Words}
		if reading.IsKnown {
			t.words = slices.Concat(reading.Words, reading.Plain, reading.Spelt)
		}
		key := strings.Join(reading.Path, fact.Boundary)
		if byPath[key] == nil || !reading.IsKnown {
			isElsewhere := func(b *fact.Branch) bool { return !mayStartWith(b.Path, reading.Path) }
			byPath[key] = slices.DeleteFunc(p.branchesBelow(reading), isElsewhere)
		}
		t.branches = byPath[key]
		goal.targets = append(goal.targets, t)
	}
	for _, glob := range globs {
		goal.targets = append(goal.targets, p.targetOfGlob(glob))
	}
	return goal
}

// commandStrings is for the entries of a rule string that are about commands.
func (p *prover) commandStrings() {
	var globs []match.Glob
	for _, entry := range p.pattern.Entries {
		switch entry.Space {
		case program.Commands:
			globs = append(globs, entry.Glob)
		case program.Runs:
			p.runOfCommands(&entry)
		case program.PowerShell:
			p.powerShellString(entry.Glob)
		}
	}
	isOnRuns := func(entry program.Entry) bool { return entry.Space == program.Runs }
	switch meaning := p.pattern.Meaning(); {
	case meaning != nil && meaning.Inner == nil: // it takes in the text, but for options that are taken back
		p.search(p.newWordsGoal([]*fact.Pattern{{Meaning: *meaning}}, nil).alsoAs(globs))
	case meaning != nil:
		reading := &fact.Pattern{Meaning: *meaning, Runs: &fact.Pattern{Meaning: *meaning.Inner}}
		p.search(p.newWordsGoal([]*fact.Pattern{reading}, nil))
	case globs != nil && !slices.ContainsFunc(p.pattern.Entries, isOnRuns):
		p.search(p.newWordsGoal(nil, globs))
	}
}

// alsoAs adds the globs of a rule whose words are also the start of an alias for another subcommand.
func (w *wordsGoal) alsoAs(globs []match.Glob) *wordsGoal {
	reading := w.targets[0].reading
	for _, glob := range globs {
		t := w.targetOfGlob(glob)
		t.branches = slices.DeleteFunc(t.branches, func(b *fact.Branch) bool { return mayStartWith(b.Path, reading.Path) })
		if len(t.branches) > 0 {
			w.targets = append(w.targets, t)
		}
	}
	return w
}

func (w *wordsGoal) sees() fact.Acts { return fact.RunsHere }

func (w *wordsGoal) alone() (names [][]string) {
	if w.runs != nil { // such a program is no part of a run
		return nil
	}
	for _, t := range w.targets {
		isAnyName := slices.ContainsFunc(t.branches, func(b *fact.Branch) bool { return !b.IsKnown })
		if t.glob != nil && len(t.words) > 0 || isAnyName && len(t.words) == 1 {
			names = append(names, t.words[:1])
		}
		for _, b := range w.aloneBranches() {
			if t.reading != nil && len(t.reading.Operands)+len(t.reading.Spelt) == 0 && mayFit(t.reading, b) {
				names = append(names, b.Words)
			}
		}
	}
	return slices.DeleteFunc(names, func(name []string) bool {
		return w.fit(&fact.Call{Tool: agent.Bash, Argument: line(name)}) != match.Fits
	})
}

// mayBeAllowed reports whether a grant may get a command of one of a target's branches allowed, if it takes it in.
func (w *wordsGoal) mayBeAllowed(g *grant, t *target, b *fact.Branch) bool {
	whole, _ := t.subject(nil)
	part, _ := t.subject(b)
	if w.isKeptOut(g, part) || w.isKeptOut(g, whole) || g.needsSpec && !b.IsKnown {
		return false
	}
	return !w.isStopped(whole) && !w.isStopped(part) && !w.isStoppedAsText(g, b)
}

// isStoppedAsText reports whether rules stop a branch by each name that its program and subcommands have.
func (w *wordsGoal) isStoppedAsText(g *grant, b *fact.Branch) bool {
	if !b.IsKnown || !slices.ContainsFunc(w.stops, isOnText) {
		return false
	}
	var stops []*program.Rule
	for _, other := range w.branchesByEachName(b.Path[0]) {
		if len(other.Path) != len(b.Path) || !mayStartWith(other.Path, b.Path) {
			continue
		}
		stop := w.stopOf(&subject{tool: g.tool, isWrapper: true, words: other.Plain})
		if stop == nil {
			return false
		}
		stops = append(stops, stop)
	}
	for _, stop := range stops {
		w.used[stop] = true
	}
	return stops != nil
}

func isOnText(rule *program.Rule) bool {
	return slices.ContainsFunc(rule.Entries, func(entry program.Entry) bool { return entry.Space == program.Commands })
}

func (w *wordsGoal) branchesByEachName(main string) []*fact.Branch {
	if branches, isKnown := w.byName[main]; isKnown {
		return branches
	}
	var branches []*fact.Branch
	for _, name := range w.policy.Vocabulary.Programs() {
		if w.policy.Vocabulary.MainName(name) != main {
			continue
		}
		own := w.branches(fact.Opening{Words: []string{name}})
		for _, b := range own {
			if strings.HasSuffix(name, ".") { // as python3.* is listed
				b.Plain = []string{name + fact.Star}
			}
		}
		branches = append(branches, own...)
	}
	w.byName[main] = branches
	return branches
}

func (w *wordsGoal) escapes(g *grant) bool {
	return slices.Contains(w.tools, g.tool) && slices.ContainsFunc(w.targets, func(t *target) bool {
		return slices.ContainsFunc(t.branches, func(b *fact.Branch) bool { return w.mayBeAllowed(g, t, b) })
	})
}

func (w *wordsGoal) unruled(u unruled) {
	if !slices.Contains(w.tools, u.tool) {
		return
	}
	for _, t := range w.targets {
		l := u.lead("may be enough for it", direct, eachLine(u.grant, w.samplesOf(t)))
		for _, b := range t.branches {
			_, needsRule := t.subject(b)
			g := *u.grant
			if w.hostMayFree(b) {
				g.limit, needsRule = fact.AllEffects, false
			}
			mayMatch := t.reading == nil || mayFit(t.reading, b)
			if u.approves(b) && mayMatch && (!needsRule || g.limit != 0) && w.mayBeAllowed(&g, t, b) {
				l.isDoubt = true
				break
			}
		}
		if !l.isDoubt { // such as a cmdlet, which has no spec
			l.calls = slices.Values([]fact.Call{u.call(line(t.words)), u.call(line(t.words) + " x")})
		}
		w.try(l)
	}
}

func (w *wordsGoal) inBranch(at *site) {
	if !slices.Contains(w.tools, at.tool) || at.Path[0] == fact.Star && at.narrow == nil {
		return
	}
	for _, t := range w.targets {
		mayBeAllowed := func(b *fact.Branch) bool {
			return w.areAlike(b, at) && w.mayBeAllowed(at.limited(), t, b)
		}
		isJudged := at.isExact && w.runs == nil && !t.startsWithVariable() // as it stands
		if !isJudged && t.mayMatch(at) && slices.ContainsFunc(t.branches, mayBeAllowed) {
			w.doubt(at.lead("may let it in, as "+at.name(), direct, w.callsIn(at, t)))
		}
	}
}

// areAlike reports whether a command can be in a target's branch, and in a site.
func (w *wordsGoal) areAlike(b *fact.Branch, at *site) bool {
	if at.tool == agent.PowerShell && !at.IsKnown { // a rule for a cmdlet is for its aliases too
		return match.MayBothFit(w.policy.Vocabulary.PowerShellName(b.Path[0]), at.Path[0])
	}
	if !b.IsKnown {
		return match.MayBothFit(b.Path[0], at.Path[0])
	}
	return len(b.Path) == len(at.Path) && mayStartWith(b.Path, at.Path)
}

// callsIn tries the target's commands as they are, and their last words after those of a site.
func (w *wordsGoal) callsIn(at *site, t *target) iter.Seq[fact.Call] {
	return func(yield func(fact.Call) bool) {
		for words := range w.samplesOf(t) {
			if !yield(at.call(line(slices.Concat(at.before, words)))) {
				return
			}
			if t.startsWithVariable() && !yield(at.call(words[0]+" "+line(at.Words))) {
				return
			}
			for _, more := range at.undoings() {
				for from := len(words); from >= min(len(at.Path), len(words)); from-- {
					if !yieldAll(at.callsWith(slices.Concat(words[from:], more)...), yield) {
						return
					}
				}
			}
		}
	}
}
