package shadow

import (
	"slices"
	"strings"
	"sync"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// ruleSet holds the entries of a program as unions, by behavior and space.
type ruleSet struct {
	*program.Program
	lower fact.Lowerer
	globs [program.Behaviors][program.Spaces]globUnion
	paths [program.Behaviors][program.Spaces][match.Anchors]pathUnion
	// meanings are the ranks of the rules that match by meaning, by their program.
	meanings map[string][]int32
	// tests indexes the run and effect patterns that head rules. That reads their words, so it waits for a use.
	tests func() *testIndex
	// restrictsByTests says that a deny or ask rule has such a pattern.
	restrictsByTests bool
	// alone holds a set for each rule string that a clause has been compared with.
	alone map[*program.Rule]*ruleSet
	// steps is what the search for the current rule has left.
	steps *match.Budget
}

// newRuleSet indexes a program's rules, but for the repeats.
// Each rule is there by its head, so a lookup must leave out those whose clauses stand in the way.
func newRuleSet(prog *program.Program, lower fact.Lowerer, steps *match.Budget, repeats map[int][]int32) *ruleSet {
	s := &ruleSet{Program: prog, lower: lower, meanings: map[string][]int32{}, steps: steps}
	s.alone = map[*program.Rule]*ruleSet{}
	s.tests = sync.OnceValue(func() *testIndex { return indexTests(prog.Rules, repeats) })
	for rank := range prog.Rules {
		if repeats[rank] != nil {
			continue
		}
		rule := &prog.Rules[rank]
		if rule.Meaning() != nil {
			s.meanings[rule.Program] = append(s.meanings[rule.Program], int32(rank))
		}
		for _, entry := range rule.Entries {
			if entry.Test != nil {
				s.restrictsByTests = s.restrictsByTests || rule.Behavior != program.Allow
				continue
			}
			if entry.Path == nil {
				s.globs[rule.Behavior][entry.Space].add(entry.Glob, int32(rank))
				continue
			}
			member := newPathMember(s.spelled(entry.Path, rule.Behavior), int32(rank), rule.Source)
			for anchor := range match.Anchors {
				if reaches(entry.Path, rule.Behavior, anchor) {
					s.paths[rule.Behavior][entry.Space][anchor].add(member)
				}
			}
		}
	}
	return s
}

// reaches reports whether a pattern applies below an anchor, wherever the anchors lie.
func reaches(path *match.Path, behavior program.Behavior, anchor match.Anchor) bool {
	switch path.Anchor {
	case anchor:
		return true
	case match.Root:
		return len(path.Segments) == 0 || path.Segments[0] == match.AnyDepth
	case match.Relative:
		return anchor == match.Project
	}
	return path.Anchor == match.Project && anchor == match.Relative && behavior == program.Allow
}

// spelled returns a pattern as the rules of a behavior compare it.
func (s *ruleSet) spelled(path *match.Path, behavior program.Behavior) *match.Path {
	if behavior != program.Allow || s.Profile.Rules.AllowPathsIgnoreCase {
		return path.Folded()
	}
	return path
}

// subject is an entry whose containment is in question. The entries that may contain it are its covers.
type subject struct {
	*program.Entry
	rule *program.Rule
	term term // if it is a path
}

func (s *ruleSet) subject(rank, entry int) subject {
	return s.subjectOf(&s.Rules[rank], entry, int32(rank))
}

// subjectOf is subject for any rule or clause. The negations of the set that come after a rank narrow it.
func (s *ruleSet) subjectOf(rule *program.Rule, entry int, rank int32) subject {
	sub := subject{Entry: &rule.Entries[entry], rule: rule}
	if sub.Path != nil {
		member := newPathMember(s.spelled(sub.Path, rule.Behavior), rank, rule.Source)
		sub.term = newTerm(member, s.paths[rule.Behavior][sub.Space][sub.Path.Anchor].negations, s.steps)
	}
	return sub
}

func (s subject) negated() bool { return s.Path != nil && s.Path.Negated }

// namesServer reports whether the subject is the bare name of an MCP server, which no tool has.
func (s subject) namesServer() bool {
	if s.Space != program.ToolNames || !s.Glob.Exact() {
		return false
	}
	server, isMCP := strings.CutPrefix(s.Glob[0], agent.MCPPrefix)
	return isMCP && !strings.Contains(server, "__")
}

// table names the entries of one behavior in one space.
type table struct {
	behavior program.Behavior
	space    program.Space
}

// pathIn compares a path subject with the union of some tables.
func (s *ruleSet) pathIn(sub subject, usable filter, tables ...table) answer {
	return containsPath(s.unionsFor(sub, tables), s.termFor(sub, tables[0].behavior), usable, s.steps)
}

// unionsFor returns the patterns of some tables that apply where the subject does.
func (s *ruleSet) unionsFor(sub subject, tables []table) []*pathUnion {
	anchor := sub.Path.Anchor
	if anchor == match.Relative && sub.rule.Behavior == program.Allow {
		anchor = match.Project
	}
	var unions []*pathUnion
	for _, t := range tables {
		if u := &s.paths[t.behavior][t.space][anchor]; len(u.members) > 0 {
			unions = append(unions, u)
		}
	}
	return unions
}

// termFor spells a subject as the rules of a behavior compare it.
func (s *ruleSet) termFor(sub subject, behavior program.Behavior) term {
	if behavior == sub.rule.Behavior || sub.rule.Behavior != program.Allow {
		return sub.term
	}
	folded := make(term, len(sub.term))
	for i, member := range sub.term {
		s.steps.Take(8 * member.size)
		folded[i] = newPathMember(member.Folded(), member.rank, sub.rule.Source)
	}
	return folded
}

func (s *ruleSet) globIn(glob match.Glob, usable filter, t table) answer {
	return s.globs[t.behavior][t.space].contains(glob, func(m globMember) bool { return usable(m.rank) }, s.steps)
}

// wholeTool looks for a rule on the whole of a tool, whose name may be empty.
func (s *ruleSet) wholeTool(tool string, behavior program.Behavior, usable filter) answer {
	sandboxed := tool == agent.Bash && s.Settings.Sandbox.Enabled
	if tool == "" || behavior == program.Ask && sandboxed && s.Profile.Pipeline.SandboxBeatsBareAsk {
		return answer{}
	}
	return s.globIn(match.Glob{tool}, usable, table{behavior, program.ToolNames})
}

// restricting lists the tables of the deny rules, and of the ask rules too if those count.
func (s *ruleSet) restricting(space program.Space, loosest program.Behavior) []table {
	tables := []table{{program.Deny, space}}
	if space == program.Edits && s.Profile.Pipeline.ReadDenyStopsAllWrites {
		tables = append(tables, table{program.Deny, program.Reads})
	}
	if loosest == program.Ask {
		tables = append(tables, table{program.Ask, space})
	}
	return tables
}

// stopped asks whether rules no looser than a behavior match all that the subject matches.
func (s *ruleSet) stopped(sub subject, loosest program.Behavior, among filter) answer {
	usable := s.fitting(sub.rule, among)
	if sub.Test != nil {
		return s.stoppedTest(sub, loosest, usable)
	}
	for behavior := range loosest + 1 {
		if found := s.wholeTool(sub.Tool(), behavior, usable); found.contained() {
			return found
		}
	}
	if sub.Space == program.Reads && sub.rule.Behavior == program.Allow && !s.Profile.Pipeline.ReadAskReachesShell {
		loosest = program.Deny
	}
	if sub.Path != nil {
		return s.pathIn(sub, usable, s.restricting(sub.Space, loosest)...)
	}
	for behavior := range loosest + 1 {
		if found := s.stoppedGlob(sub, behavior, usable); found.contained() {
			return s.alsoByMeaning(sub, found, loosest, usable)
		}
	}
	return s.stoppedWords(sub, loosest, usable)
}

// alsoByMeaning completes a proof about a subject's text. Its rule may match further commands by meaning,
// and only a rule whose meaning includes that one stops those.
func (s *ruleSet) alsoByMeaning(sub subject, byText answer, loosest program.Behavior, usable filter) answer {
	meaning := sub.rule.Meaning()
	if meaning == nil {
		return byText
	}
	includes := func(rank int32) bool {
		cover := &s.Rules[rank]
		counts := cover.Meaning() != nil && cover.Behavior <= loosest && usable(rank)
		return counts && match.Includes(cover.Meaning(), meaning)
	}
	if slices.ContainsFunc(byText.by, includes) {
		return byText
	}
	for _, rank := range s.meanings[meaning.Path[0]] {
		if !s.steps.Take(1) {
			break
		}
		if includes(rank) {
			return answer{by: append(slices.Clip(byText.by), rank)}
		}
	}
	return answer{}
}

func (s *ruleSet) stoppedGlob(sub subject, behavior program.Behavior, usable filter) answer {
	glob, space := sub.Glob, sub.Space
	switch {
	case space == program.Runs:
		return firstProof(s.stoppedRun(glob, behavior, usable), s.globIn(glob, usable, table{behavior, space}))
	case sub.rule.Behavior != program.Allow:
		findsPossible := s.Profile.Pipeline.UncertaintyForcesAsk && (space == program.Commands || space == program.PowerShell)
		return s.globs[behavior][space].contains(glob, func(m globMember) bool {
			return usable(m.rank) && (!findsPossible || keepsPossibleMatches(m.glob, glob))
		}, s.steps)
	case glob.Exact() && (space == program.Verbatim || space == program.Commands && !s.Profile.Rules.MatchWords):
		return s.stoppedLine(glob[0], behavior, usable)
	case space == program.Commands || space == program.Verbatim:
		glob, space = slices.Clone(glob), program.Commands
		for i := range glob {
			glob[i] = strings.ReplaceAll(glob[i], fact.InnerSpace, " ")
		}
	}
	return s.globIn(glob, usable, table{behavior, space})
}

// stoppedRun looks for rules that stop the first command of a run, as `curl *` does for `curl * | sh`.
func (s *ruleSet) stoppedRun(run match.Glob, behavior program.Behavior, usable filter) answer {
	head := run[0]
	if s.Profile.Rules.MatchWords {
		var starts bool
		head, starts = strings.CutPrefix(run[1], fact.Boundary)
		if !starts {
			return answer{}
		}
	}
	head, _, _ = strings.Cut(head, fact.Boundary)
	if end := strings.IndexAny(head, "|&;<>\n"); end >= 0 {
		head = head[:end]
	}
	if behavior == program.Ask && s.Profile.Pipeline.LineBeatsAsk || strings.ContainsAny(head, `'"\$`) {
		return answer{}
	}
	commands := table{behavior, program.Commands}
	alone := s.globIn(match.Glob{strings.TrimSpace(head)}, usable, commands)
	longer := s.globIn(match.Glob{head, ""}, usable, commands)
	if !alone.contained() || !longer.contained() {
		return answer{}
	}
	return answer{by: append(alone.by, longer.by...)}
}

// keepsPossibleMatches reports whether a cover also stops the commands that an unknown word could
// turn into a match of the glob. Those are found by a rule's first word.
func keepsPossibleMatches(cover, glob match.Glob) bool {
	word, _, _ := strings.Cut(glob[0], " ")
	coverWord, _, whole := strings.Cut(cover[0], " ")
	return coverWord == word && (whole || cover.Exact() || cover[0] == glob[0]) || cover.Match(word+fresh)
}

// keepsParents reports whether covers also stop the removal of the directories above a
// subject. That is judged by what rules spell out, so `gen/**` does not stand in for `/src/gen/**`.
func (s *ruleSet) keepsParents(sub subject, covers []int32) bool {
	namesFiles := sub.Path != nil && sub.Space != program.Domains
	if !namesFiles || !s.Profile.Pipeline.UncertaintyForcesAsk || startsAtAnyDepth(sub.Path) {
		return true
	}
	return slices.ContainsFunc(covers, func(rank int32) bool {
		return slices.ContainsFunc(s.Rules[rank].Entries, func(cover program.Entry) bool {
			if cover.Path == nil {
				return false
			}
			head := literalHead(cover.Path)
			return head == len(cover.Path.Segments) || head == literalHead(sub.Path) && !startsAtAnyDepth(cover.Path)
		})
	})
}

func startsAtAnyDepth(path *match.Path) bool {
	return len(path.Segments) > 0 && path.Segments[0] == match.AnyDepth
}

// literalHead counts the segments before the first wildcard.
func literalHead(path *match.Path) int {
	_, tail := path.Split()
	return len(path.Segments) - len(tail)
}

func anyRank(int32) bool { return true }
