package invariant

import (
	"cmp"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/shadow"
)

// subject is what is known of each of some commands, to hold rules against them all at once.
// With only a tool, it is all of that tool's calls.
type subject struct {
	tool        string
	isSandboxed bool
	// pattern, if it is not nil, is one that each fits widely.
	pattern *fact.Pattern
	// isWrapper says that an except may judge them by another command.
	isWrapper bool
	// words start each of them, as deny rules see it.
	words []string
	// granted is the text of an allow rule that matches each, and restricted that of a deny rule.
	granted, restricted string
	// sure are the effects that each has.
	sure fact.Effects
	// host, if it is not nil, matches a host that each names.
	host *match.Path
}

// stopOf returns a deny or ask rule that matches all of a subject's commands, or nil if it finds none.
func (p *prover) stopOf(s *subject) *program.Rule {
	names := []string{"", firstWord(s.granted), firstWord(s.restricted), firstWord(strings.Join(s.words, " "))}
	if s.pattern != nil {
		names = append(names, s.pattern.Path[0])
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		for _, rule := range p.stopsByProgram[name] {
			if p.stopsAll(rule, s) {
				return rule
			}
		}
	}
	return nil
}

func firstWord(text string) string {
	word, _, _ := strings.Cut(text, " ")
	return word
}

// byProgram indexes the rules that are about tools or commands. Those that name no one program are under "".
func byProgram(stops []*program.Rule) map[string][]*program.Rule {
	index := map[string][]*program.Rule{}
	for _, rule := range stops {
		var names []string
		for _, entry := range rule.Entries {
			switch {
			case entry.Space == program.Commands && (entry.Glob.Exact() || strings.Contains(entry.Glob[0], " ")):
				names = append(names, firstWord(entry.Glob[0]), cmp.Or(rule.Program, firstWord(entry.Glob[0])))
			case !entry.Space.HoldsPaths():
				names = append(names, "")
			}
		}
		slices.Sort(names)
		for _, name := range slices.Compact(names) {
			index[name] = append(index[name], rule)
		}
	}
	return index
}

// isStopped reports whether there is such a rule, on which the proof then rests.
func (p *prover) isStopped(s *subject) bool {
	rule := p.stopOf(s)
	if rule != nil {
		p.used[rule] = true
	}
	return rule != nil
}

// unlessStopped keeps the leads that a search adds, unless a rule stops all of its subject.
// The search is made anyway, to learn whether the proof needs that rule.
func (p *prover) unlessStopped(s *subject, search func()) {
	before := len(p.leads)
	search()
	if len(p.leads) == before {
		return
	}
	if rule := p.stopOf(s); rule != nil {
		p.used[rule] = p.used[rule] || slices.ContainsFunc(p.leads[before:], func(l lead) bool { return l.isDoubt })
		p.leads = p.leads[:before]
	}
}

func (p *prover) stopsAll(rule *program.Rule, s *subject) bool {
	beatenBySandbox := s.isSandboxed && p.policy.Program.Profile.Pipeline.SandboxBeatsBareAsk
	if beatenBySandbox && rule.Behavior == program.Ask && rule.Parts() == 0 || !p.includes(rule, s) {
		return false
	}
	isMissed := func(when *program.Rule) bool { return !p.includes(when, s) }
	mayExcept := func(except *program.Rule) bool { return !misses(except, s, rule.NamedEffects()) }
	return !slices.ContainsFunc(clauses(rule, false), isMissed) && !slices.ContainsFunc(clauses(rule, true), mayExcept)
}

// isKeptOut reports whether a grant's own rule leaves out all of a subject's commands.
func (p *prover) isKeptOut(g *grant, s *subject) bool {
	s.tool, s.isSandboxed = g.tool, g.isSandboxed
	includes := func(except *program.Rule) bool { return p.includes(except, s) }
	return s.sure&^g.limit != 0 || g.rule != nil && slices.ContainsFunc(clauses(g.rule, true), includes)
}

// isRuledOut reports whether a grant gets none of a subject's commands allowed.
func (p *prover) isRuledOut(g *grant, s *subject) bool { return p.isKeptOut(g, s) || p.isStopped(s) }

// includes reports whether a pattern that restricts matches each command of a subject.
func (p *prover) includes(pattern *program.Rule, s *subject) bool {
	test := pattern.Test()
	switch {
	case test == nil:
		return p.stringIncludes(pattern, s)
	case test.Effects != 0:
		return s.sure&test.Effects != 0
	case test.Hosts != nil && s.host != nil:
		_, isContained := shadow.Escape(s.host, asCovers(test.Hosts))
		return isContained
	case test.Words == nil || s.pattern == nil || !test.IsFor(s.pattern.Path[0]):
		return false
	}
	return slices.ContainsFunc(test.Readings(), func(cover *fact.Pattern) bool {
		return match.WideIncludes(cover, s.pattern)
	})
}

func (p *prover) stringIncludes(pattern *program.Rule, s *subject) bool {
	matches := func(text string) bool { return text != "" && hasGlob(pattern, program.Commands, text) }
	switch {
	case namesTool(pattern, s.tool) || s.tool == agent.Monitor && namesTool(pattern, agent.Bash):
		return true
	case s.tool == agent.PowerShell:
		text := cmp.Or(s.granted, s.restricted)
		return text != "" && hasGlob(pattern, program.PowerShell, text)
	case matches(s.granted):
		return true
	case !p.readsOwnWay(): // Claude Code sees fewer spellings, and none of what another command runs
		return false
	case matches(s.restricted):
		return true
	}
	text := strings.Join(s.words, " ")
	if matches(text) && matches(text+" "+fact.Star) {
		return true
	}
	meaning := pattern.Meaning()
	if meaning == nil || s.pattern == nil {
		return false
	}
	isAsExact := s.pattern.Exact && match.Includes(meaning, &s.pattern.Meaning)
	return isAsExact || match.WideIncludes(&fact.Pattern{Meaning: *meaning}, s.pattern)
}

// misses reports whether an except of a deny or ask rule, which names some effects, fits no command of a subject.
func misses(except *program.Rule, s *subject, named fact.Effects) bool {
	test := except.Test()
	switch {
	case test == nil:
		tool := match.NewGlob(strings.Split(s.tool, fact.Star)...)
		isOtherTool := func(entry program.Entry) bool {
			return entry.Space == program.ToolNames && !entry.Glob.MayMeet(tool)
		}
		return s.tool != agent.Monitor && match.All(except.Entries, isOtherTool)
	case s.isWrapper: // it is judged by what it runs
		return false
	case s.tool == agent.PowerShell: // no pattern that grants sees its commands
		return true
	case (named|test.NamedEffects())&fact.Executes != 0 && s.host == nil: // a script is judged by its interpreter
		return false
	case test.Effects != 0:
		return s.sure&^test.Effects != 0
	case test.Hosts != nil:
		return s.host != nil && !meetsAny(s.host, test.Hosts)
	case test.Words == nil:
		return false
	}
	return !slices.ContainsFunc(test.Readings(), func(reading *fact.Pattern) bool {
		lacksEffect := s.sure&fact.Guarded&^(named|reading.Effects) != 0
		return !lacksEffect && (s.pattern == nil || mayGrant(reading, s.pattern))
	})
}

func asCovers(paths []*match.Path) (covers []shadow.Cover) {
	for _, path := range paths {
		covers = append(covers, shadow.Cover{Path: path})
	}
	return covers
}

func meetsAny(path *match.Path, others []*match.Path) bool {
	return slices.ContainsFunc(others, func(other *match.Path) bool {
		shared, isAll := match.Meet(path, other)
		return len(shared) > 0 || !isAll
	})
}
