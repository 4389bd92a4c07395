package invariant

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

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

// mayMatch reports whether the words that a site has leave room for the target's.
func (t *target) mayMatch(at *site) bool {
	if t.glob != nil {
		return t.mayMatchText(at)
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

// startsWithVariable reports whether a glob may be about an assignment, which allow rules can skip.
func (t *target) startsWithVariable() bool {
	if t.glob == nil {
		return false
	}
	first, _, _ := strings.Cut(t.glob[0], " ")
	return strings.Contains(first, "=") || first != strings.ToLower(first)
}

func (t *target) mayMatchText(at *site) bool {
	if at.Plain == nil || t.startsWithVariable() {
		return true
	}
	head, isWhole := literalHead(t.glob)
	wanted := match.Glob{head}
	if !isWhole {
		wanted = append(wanted, "")
	}
	given := at.Words
	if at.before == nil && !at.isExact { // options may stand before the later subcommands
		given = at.start.Words[countAssignments(at.start.Words):]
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
