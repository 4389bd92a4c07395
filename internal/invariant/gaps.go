package invariant

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/shadow"
)

// gaps returns names that some patterns share with a region, and that no rule may stop a tool from using.
// It reports true if there can be none.
func (p *prover) gaps(tool string, space program.Space, wanted []*match.Path, r region) (names []string, isProved bool) {
	isProved = true
	for _, pattern := range wanted {
		for _, shared := range meet(pattern, r.path) {
			shared.DirOnly = pattern.DirOnly && slices.Equal(lastOf(shared.Segments), lastOf(pattern.Segments))
			for _, open := range p.unprotected(tool, space, shared) {
				found, isStopped := p.gapsIn(tool, space, open, r)
				names, isProved = append(names, found...), isProved && isStopped
			}
		}
	}
	return names, isProved
}

func lastOf(segments []string) []string { return segments[max(0, len(segments)-1):] }

func (p *prover) gapsIn(tool string, space program.Space, subject *match.Path, r region) (names []string, isStopped bool) {
	covers, rules, loopholes := p.covers(tool, space, subject)
	escape, isContained := shadow.Escape(subject, append(covers, asCovers(r.excepts)...))
	if isContained {
		for i, cover := range covers {
			p.used[rules[i]] = p.used[rules[i]] || !cover.Negated && meetsAny(subject, []*match.Path{cover.Path})
		}
		return nil, true
	}
	for _, pattern := range append([]*match.Path{subject}, loopholes...) {
		names = append(names, "/"+pattern.Sample("x", ""), "/"+pattern.Sample("zq7", "sub"), "/"+pattern.Sample("1", ""))
	}
	if head, _ := subject.Split(); len(escape) >= len(head) && strings.EqualFold(escape[:len(head)], head) {
		names = append(names, head+escape[len(head):]) // it was found in lower case
	}
	return names, false
}

// covers returns the patterns of the deny and ask rules that apply all over a subject, and the rule of each.
// The loopholes are where the excepts of other rules meet the subject.
func (p *prover) covers(
	tool string, space program.Space, subject *match.Path,
) (covers []shadow.Cover, rules []*program.Rule, loopholes []*match.Path) {
	head, _ := subject.Split()
	head = match.Fold(head) + "/"
	for _, stop := range p.pathStops(tool, space) {
		isApart := func(other string) bool { return !strings.HasPrefix(head, other) && !strings.HasPrefix(other, head) }
		if match.All(stop.heads, isApart) {
			continue
		}
		applies, holes := p.appliesAllOver(stop.rule, space, subject)
		loopholes = append(loopholes, holes...)
		if applies {
			covers = append(covers, stop.covers...)
			rules = append(rules, slices.Repeat([]*program.Rule{stop.rule}, len(stop.covers))...)
		}
	}
	return covers, rules, loopholes
}

// pathStop is a deny or ask rule as it applies to one use of paths. Heads are the literal starts of its patterns.
type pathStop struct {
	rule   *program.Rule
	covers []shadow.Cover
	heads  []string
}

// pathUse is a tool, and what it does with a path or a host.
type pathUse struct {
	tool  string
	space program.Space
}

func (p *prover) pathStops(tool string, space program.Space) []pathStop {
	stops, isKnown := p.stopsByUse[pathUse{tool, space}]
	if isKnown {
		return stops
	}
	lists := map[list]int{}
	for _, rule := range p.stops {
		stop := pathStop{rule: rule, covers: p.coversOf(rule, tool, space, lists)}
		for _, cover := range stop.covers {
			head, _ := cover.Split()
			stop.heads = append(stop.heads, match.Fold(head)+"/")
		}
		if stop.covers != nil {
			stops = append(stops, stop)
		}
	}
	p.stopsByUse[pathUse{tool, space}] = stops
	return stops
}

// list tells apart the patterns that a negation can take back: those of one table and source, from one directory.
type list struct {
	table  program.Table
	source program.Source
	start  int
}

func (p *prover) coversOf(rule *program.Rule, tool string, space program.Space, lists map[list]int) []shadow.Cover {
	if namesTool(rule, tool) && (rule.IsPlain() || !slices.Contains(agent.Shells, tool)) {
		return []shadow.Cover{{Path: &match.Path{}}}
	}
	var covers []shadow.Cover
	for i := range rule.Entries {
		entry := &rule.Entries[i]
		if !p.isLookedUp(tool, rule.Behavior, entry.Space, space) {
			continue
		}
		for start, pattern := range rooted(entry.Path, true, p.policy.Binding) {
			cover := shadow.Cover{Path: pattern}
			if key := (list{program.TableFor(rule, entry), rule.Source, start}); entry.Path.Anchor == match.Relative {
				if lists[key] == 0 {
					lists[key] = len(lists) + 1
				}
				cover.List = lists[key]
			}
			covers = append(covers, cover)
		}
		if space != program.Domains {
			covers = append(covers, asCovers(throughLinks(entry.Path, p.policy.Binding))...)
		}
	}
	return covers
}

// isLookedUp reports whether a tool's paths, or hosts, of one space are held against the rules of another.
func (p *prover) isLookedUp(tool string, behavior program.Behavior, ruled, used program.Space) bool {
	family := fact.ReadFamily // as for a tool that sends files
	if builtIn, isBuiltIn := agent.Lookup(tool); isBuiltIn && builtIn.Family != fact.OtherFamily {
		family = builtIn.Family
	}
	kind := used.Kinds()
	switch used {
	case program.Reads:
		kind = fact.Read
	case program.Edits:
		kind = fact.Write
	}
	lookups := program.Lookups(family, behavior, &p.policy.Program.Profile.Pipeline)
	return slices.ContainsFunc(lookups, func(l program.Lookup) bool { return l.Space == ruled && l.Kinds&kind != 0 })
}

// appliesAllOver reports whether the clauses of a deny or ask rule let it apply to each path of a subject.
func (p *prover) appliesAllOver(rule *program.Rule, space program.Space, subject *match.Path) (bool, []*match.Path) {
	applies := match.All(clauses(rule, false), func(when *program.Rule) bool {
		_, isContained := shadow.Escape(subject, asCovers(p.pathsOfClause(when, space)))
		return isContained
	})
	var loopholes []*match.Path
	for _, except := range clauses(rule, true) {
		applies = applies && except.Parts() != 0
		for _, pattern := range p.pathsOfClause(except, space) {
			loopholes = append(loopholes, meet(subject, pattern)...)
		}
	}
	return applies && loopholes == nil, loopholes
}

// unprotected returns the parts of a subject that no safety check keeps from being written.
// The name of a protected file is taken to be a file's.
func (p *prover) unprotected(tool string, space program.Space, subject *match.Path) []*match.Path {
	pipeline, world := &p.policy.Program.Profile.Pipeline, p.policy.World
	isSkipped := p.mode == program.Bypass && pipeline.BypassSkipsSafety ||
		slices.Contains(agent.Shells, tool) && !p.readsOwnWay()
	// No name that is protected fits a filler, so what a sample has, all the paths have.
	isProtected := func(pattern *match.Path, more ...string) bool {
		return match.All([]string{"", "zq7"}, func(between string) bool {
			return world.Protected(path.Join("/", withoutWildcards(pattern).Sample("zq7", between), path.Join(more...)))
		})
	}
	if space != program.Edits || isSkipped || !isProtected(subject) {
		return []*match.Path{subject}
	}
	var open []*match.Path
	for _, glob := range agent.WorkGlobs() {
		work := &match.Path{Segments: strings.Split("**/"+strings.TrimSuffix(glob, "/**"), "/")}
		for _, shared := range meet(subject, work) {
			if isProtected(subject, "zq7") && !isProtected(shared, "zq7.md") {
				open = append(open, shared)
			}
		}
	}
	return open
}

// withoutWildcards returns a pattern with a lone star for each name that is not literal.
func withoutWildcards(pattern *match.Path) *match.Path {
	plain := &match.Path{Segments: slices.Clone(pattern.Segments)}
	for i, segment := range plain.Segments {
		if segment != match.AnyDepth && !match.Outline(segment).Exact() {
			plain.Segments[i] = "*"
		}
	}
	return plain
}
