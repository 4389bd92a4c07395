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
	// extra are samples besides those of the targets.
	extra [][]string
}

// target is one reading of a run pattern, the meaning of a Bash rule, or a glob of one.
type target struct {
	// reading is what each command fits widely. For a glob, it is only what its first words say.
	reading *fact.Pattern
	// glob is nil unless the commands are matched as text.
	glob  match.Glob
	words []string
	// branches hold all of its commands.
	branches []*fact.Branch
}

func (p *prover) newWordsGoal(readings []*fact.Pattern, globs []match.Glob) *wordsGoal {
	goal := &wordsGoal{prover: p, tools: []string{agent.Bash, agent.Monitor}}
	if p.pattern.Test() != nil {
		goal.tools = agent.Shells
	}
	for _, reading := range readings {
		t := &target{reading: reading, words: reading.Words}
		if reading.IsKnown {
			t.words = slices.Concat(reading.Words, reading.Plain, reading.Spelt)
		}
		t.branches = slices.DeleteFunc(p.branchesBelow(reading), func(b *fact.Branch) bool {
			return !mayStartWith(b.Path, reading.Path)
		})
		goal.targets = append(goal.targets, t)
	}
	for _, glob := range globs {
		goal.targets = append(goal.targets, p.targetOfGlob(glob))
	}
	return goal
}

// branchesBelow returns the branches of a reading's program and subcommands, whatever the other words.
func (p *prover) branchesBelow(reading *fact.Pattern) []*fact.Branch {
	if !reading.IsKnown && strings.Contains(reading.Path[0], fact.Star) {
		nothing := func(*fact.Meaning) (fact.Effects, bool) { return 0, false }
		branch := &fact.Branch{Meaning: reading.Meaning, MayGoUnread: true, TakesOptions: true, Sure: nothing}
		branch.Ways = func() []fact.Way { return nil }
		return []*fact.Branch{branch}
	}
	return p.branches(fact.Opening{Words: reading.Path, IsLoose: true})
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

// literalHead returns the start of a glob, as far as it says the same of a command's words as of its source.
func literalHead(glob match.Glob) (head string, isWhole bool) {
	end := strings.IndexAny(glob[0], "\"'\\$`~{<>(#\n")
	if end < 0 {
		return glob[0], glob.Exact()
	}
	return glob[0][:end], false
}

func (p *prover) targetOfGlob(glob match.Glob) *target {
	t := &target{glob: glob, words: strings.Fields(strings.Join(glob, "x"))}
	head, isWhole := literalHead(glob)
	words := strings.Split(head, " ")
	if isWhole {
		words = append(words, "")
	}
	words = words[countAssignments(words[:len(words)-1]):]
	if len(words) > 1 {
		t.branches = p.branches(splitHead(words).Opening)
		return t
	}
	// The name of the program goes on. It may also be a directory, or a variable, before any other.
	start := words[0]
	isAnyName := strings.Contains(start, "/") || start != strings.ToLower(start) || strings.Contains(start, "=")
	if isAnyName {
		start = ""
	}
	for _, name := range p.policy.Vocabulary.Programs() {
		if strings.HasPrefix(name, start) {
			t.branches = append(t.branches, p.branches(fact.Opening{Words: []string{name}})...)
		}
	}
	unknown := &fact.Pattern{Meaning: fact.Meaning{Words: []string{start + fact.Star}, Path: []string{fact.Star}}}
	t.branches = append(t.branches, p.branchesBelow(unknown)...)
	return t
}

// subject describes the commands of one of the target's branches, or with nil all of them.
func (t *target) subject(b *fact.Branch) (s *subject, needsRule bool) {
	s = &subject{pattern: t.reading}
	if t.glob != nil {
		s.restricted = strings.Join(t.glob, fact.Star)
	}
	if b == nil {
		s.isWrapper = slices.ContainsFunc(t.branches, func(b *fact.Branch) bool { return b.IsTransparent })
		return s, false
	}
	s.pattern, s.isWrapper = &fact.Pattern{Meaning: fact.Meaning{IsKnown: b.IsKnown}}, b.IsTransparent
	switch {
	case t.reading != nil:
		*s.pattern = *t.reading
	case !strings.HasSuffix(b.Words[len(b.Words)-1], fact.Star) || b.Count > 0:
		isImplied := func(option fact.Option) bool { return option.Implied }
		s.pattern.Options = slices.DeleteFunc(slices.Clone(b.Options), isImplied)
	}
	if t.reading == nil || t.reading.IsKnown {
		s.pattern.Path = b.Path
	}
	s.sure, needsRule = b.Sure(&s.pattern.Meaning)
	return s, needsRule
}

func (w *wordsGoal) sees() fact.Acts {
	if slices.ContainsFunc(w.targets, func(t *target) bool { return t.reading != nil }) {
		return fact.RunsHere
	}
	return fact.RunsHere &^ fact.RunsFile
}

func (w *wordsGoal) alone() (names [][]string) {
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
	return !w.isStopped(whole) && !w.isStopped(part)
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
	if !slices.Contains(w.tools, at.tool) || at.isExact || at.Path[0] == fact.Star && at.narrow == nil {
		return
	}
	for _, t := range w.targets {
		mayBeAllowed := func(b *fact.Branch) bool {
			return w.areAlike(b, at) && w.mayBeAllowed(at.limited(), t, b)
		}
		if t.mayMatch(at) && slices.ContainsFunc(t.branches, mayBeAllowed) {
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

// mayMatch reports whether the words that a site has leave room for the target's.
func (t *target) mayMatch(at *site) bool {
	if t.glob != nil {
		return !at.IsScript && t.mayMatchText(at)
	}
	if at.tool == agent.PowerShell && !at.IsKnown {
		return true
	}
	if at.narrow != nil && at.before == nil && !mayGrant(at.narrow, t.reading) {
		return false
	}
	return mayFit(t.reading, at.Branch) && (t.reading.Runs == nil || mayRun(t.reading.Runs, at.Branch))
}

// mayRun reports whether a command of a branch can run one that fits a pattern, through any wrappers.
func mayRun(wide *fact.Pattern, b *fact.Branch) bool {
	runs := func(way fact.Way) bool { return way.Acts&fact.RunsHere != 0 }
	return slices.ContainsFunc(b.Ways(), runs) || slices.ContainsFunc(b.Inner, func(inner *fact.Branch) bool {
		return mayFit(wide, inner) || mayRun(wide, inner)
	})
}

func (t *target) mayMatchText(at *site) bool {
	if at.Plain == nil {
		return true
	}
	head, isWhole := literalHead(t.glob)
	wanted := match.Glob{head}
	if !isWhole {
		wanted = append(wanted, "")
	}
	if first, _, _ := strings.Cut(head, " "); strings.Contains(first, "=") || first != strings.ToLower(first) {
		return true // it may be about a variable before the command
	}
	given := at.Words
	if at.before == nil && at.start != nil {
		given = at.start.Words[countAssignments(at.start.Words):] // options may stand before the later subcommands
	}
	return slices.ContainsFunc([][]string{given, at.Plain}, func(words []string) bool {
		text := strings.Join(words, " ")
		bare := text[strings.LastIndexByte(words[0], '/')+1:]
		return slices.ContainsFunc([]string{text, bare, fold(bare)}, func(text string) bool {
			alone, longer := strings.Split(text, fact.Star), strings.Split(text+" "+fact.Star, fact.Star)
			return wanted.MayMeet(match.NewGlob(alone...)) || wanted.MayMeet(match.NewGlob(longer...))
		})
	})
}

// callsIn tries the target's commands as they are, and their last words after those of a site.
func (w *wordsGoal) callsIn(at *site, t *target) iter.Seq[fact.Call] {
	return func(yield func(fact.Call) bool) {
		for words := range w.samplesOf(t) {
			if !yield(at.call(line(slices.Concat(at.before, words)))) {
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

// runOfCommands is for a rule with an operator or a redirect. It holds if one of its commands is never allowed.
func (p *prover) runOfCommands(entry *program.Entry) {
	text := strings.Join(entry.Glob, fact.Star)
	isIncluded := func(rule *program.Rule) bool { return rule.IsPlain() && hasGlob(rule, program.Runs, text) }
	if at := slices.IndexFunc(p.stops, isIncluded); at >= 0 && p.readsOwnWay() {
		p.used[p.stops[at]] = true
		return
	}
	sample := entry.Line(true, "x")
	if strings.HasSuffix(sample, "<") || strings.HasSuffix(sample, ">") {
		sample += " x"
	}
	before := len(p.leads)
	var doubts []lead
	for _, glob := range commandsOfRun(text) {
		goal := p.newWordsGoal(nil, []match.Glob{glob})
		goal.extra = [][]string{inShell(sample)}
		p.search(goal)
		found := slices.Clone(p.leads[before:])
		p.leads = p.leads[:before]
		if !slices.ContainsFunc(found, func(l lead) bool { return l.isDoubt }) {
			return
		}
		doubts = append(doubts, found...)
	}
	bash := &grant{name: "what approves its commands", tool: agent.Bash}
	p.unlessStopped(bash.subject(), func() {
		p.doubt(bash.lead("may let it in", direct, eachLine(bash, slices.Values([][]string{inShell(sample)}))))
		p.leads = append(p.leads, doubts...)
	})
}

// commandsOfRun returns a glob for each command of a run that starts with a literal.
func commandsOfRun(text string) (globs []match.Glob) {
	pieces := strings.Split(text, fact.Boundary)
	for i := 1; i < len(pieces); i += 2 {
		command := pieces[i]
		end := strings.IndexAny(strings.ReplaceAll(command, fact.Star, ">"), "<>")
		switch {
		case end < 0:
			globs = append(globs, match.Glob{command})
		case end > 0 && command[end] == fact.Star[0]:
			globs = append(globs, match.Glob{command[:end], ""})
		case end > 0:
			globs = append(globs, match.Glob{strings.TrimSpace(command[:end])})
		}
	}
	return globs
}

// powerShellString is for a glob on PowerShell's commands.
func (p *prover) powerShellString(glob match.Glob) {
	shell := &grant{name: "being read-only", tool: agent.PowerShell}
	s := shell.subject()
	s.restricted = strings.Join(glob, fact.Star)
	text := filled(s.restricted)
	calls := []fact.Call{shell.call(text), shell.call(strings.TrimSpace(strings.Join(glob, ""))), shell.call(text + " x")}
	name, _, isWhole := strings.Cut(glob[0], " ")
	cmdlet := p.policy.Vocabulary.PowerShellName(name)
	p.unlessStopped(s, func() {
		l := shell.lead("may be enough for it", direct, slices.Values(calls))
		l.isDoubt = !isWhole && !glob.Exact() || p.isFreeInPowerShell(name, glob)
		p.try(l)
		for _, g := range p.grants() {
			if g.tool != agent.PowerShell {
				continue
			}
			if g.start != nil && g.isExact {
				p.judgeLine(g, g.start.head)
				continue
			}
			mayRunIt := g.start == nil || len(g.start.Words) == 0 || isPartial(g.start.Words[0]) || g.start.Words[0] == "git"
			if mayRunIt || p.policy.Vocabulary.PowerShellName(g.start.Words[0]) == cmdlet && g.start.mayStartWith(glob) {
				p.doubt(g.lead("may let it in", direct, slices.Values(append(calls, g.callsFrom(text)...))))
			}
		}
	})
}

func isPartial(word string) bool { return strings.HasSuffix(word, fact.Star) }

// isFreeInPowerShell reports whether some command that starts like a glob needs no rule there.
func (p *prover) isFreeInPowerShell(name string, glob match.Glob) bool {
	if name == "git" {
		return slices.ContainsFunc(p.targetOfGlob(glob).branches, func(b *fact.Branch) bool {
			return b.MayBeFree || p.hostMayFree(b)
		})
	}
	set := p.lower(agent.PowerShell, name+" x")
	editing := fact.Editable
	if p.mode&(program.AcceptEdits|program.Auto) == 0 {
		editing = 0
	}
	return set == nil || slices.ContainsFunc(set.Atoms, func(atom fact.Atom) bool {
		return atom.Kind == fact.Command && atom.Flags&(fact.ReadOnly|editing) != 0
	})
}

// mayStartWith compares what follows the first words of a start and a glob.
func (s *start) mayStartWith(glob match.Glob) bool {
	_, own, _ := strings.Cut(s.head+s.partial, " ")
	_, other, _ := strings.Cut(glob[0], " ")
	return strings.ContainsAny(own+other, `"'`) || strings.HasPrefix(own, other) || strings.HasPrefix(other, own)
}

// callsFrom returns calls of a grant that go on with the last words of a line.
func (g *grant) callsFrom(text string) (calls []fact.Call) {
	words := strings.Fields(text)
	for from := 0; g.start != nil && from <= len(words); from++ {
		for _, longer := range g.start.lines(slices.Concat(g.start.Words, words[from:])) {
			calls = append(calls, g.call(longer))
		}
	}
	return calls
}
