package invariant

import (
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/shadow"
)

// region is some paths, or hosts, that one thing approves. All patterns in this file start at the root.
type region struct {
	// rule is nil for what needs none. Then name says what approves them.
	rule *program.Rule
	name string
	path *match.Path
	// excepts are left out of it.
	excepts []*match.Path
}

func (r region) lead(detail string, calls iter.Seq[fact.Call]) lead {
	return (&grant{rule: r.rule, name: r.name}).lead(detail, direct, calls)
}

// meet is match.Meet. Where that has too many results, the first pattern stands for them.
func meet(a, b *match.Path) []*match.Path {
	shared, isAll := match.Meet(a, b)
	if !isAll {
		return []*match.Path{a}
	}
	return shared
}

// below returns the pattern of some segments below a canonical directory.
func below(dir string, segments ...string) *match.Path {
	var names []string
	for name := range strings.FieldsFuncSeq(dir, func(r rune) bool { return r == '/' }) {
		names = append(names, match.Literal(name))
	}
	return &match.Path{Segments: append(names, segments...)}
}

// rooted returns a pattern as it applies from each directory that it starts in, in the same order for each anchor.
func rooted(pattern *match.Path, restricts bool, binding *program.Binding) (found []*match.Path) {
	var starts []*match.Path
	for _, dir := range binding.DirsOf(pattern.Anchor, restricts) {
		starts = append(starts, below(dir))
	}
	if restricts && (pattern.Anchor == match.Project || pattern.Anchor == match.Relative) {
		for _, dir := range binding.Worktrees {
			starts = append(starts, below(dir, "*"))
		}
	}
	for _, start := range starts {
		whole := *pattern
		whole.Anchor, whole.Segments = match.Root, append(start.Segments, pattern.Segments...)
		found = append(found, &whole)
	}
	return found
}

// throughLinks returns where the literal start of a pattern leads, which a deny or ask rule covers too.
func throughLinks(pattern *match.Path, binding *program.Binding) (found []*match.Path) {
	head, tail := pattern.Split()
	if head == "" || pattern.Negated {
		return nil
	}
	for _, dir := range binding.DirsOf(pattern.Anchor, true) {
		for _, alias := range binding.Aliases(strings.TrimSuffix(dir, "/") + head) {
			if !strings.HasSuffix(alias, head) {
				target := below(alias, tail...)
				target.DirOnly = pattern.DirOnly
				found = append(found, target)
			}
		}
	}
	return found
}

// pathsOf returns the patterns that a rule's own entries have in a space.
func (p *prover) pathsOf(rule *program.Rule, space program.Space) (found []*match.Path) {
	restricts := rule.Behavior != program.Allow
	for _, entry := range rule.Entries {
		if entry.Space == space && !entry.Path.Negated {
			found = append(found, rooted(entry.Path, restricts, p.policy.Binding)...)
		}
		if entry.Space == space && restricts && space != program.Domains {
			found = append(found, throughLinks(entry.Path, p.policy.Binding)...)
		}
	}
	return found
}

// pathsOfClause returns the patterns of a clause that are held against the paths or the hosts of a space.
func (p *prover) pathsOfClause(clause *program.Rule, space program.Space) []*match.Path {
	if space == program.Domains {
		return p.pathsOf(clause, space)
	}
	return append(p.pathsOf(clause, program.Reads), p.pathsOf(clause, program.Edits)...)
}

// regionsOf returns what an allow rule approves in a space, by its patterns there or by naming a tool.
func (p *prover) regionsOf(rule *program.Rule, space program.Space, tool string) (regions []region) {
	paths := p.pathsOf(rule, space)
	if namesTool(rule, tool) {
		paths = []*match.Path{{}}
	}
	for _, when := range clauses(rule, false) {
		var shared []*match.Path
		for _, other := range p.pathsOfClause(when, space) {
			for _, own := range paths {
				shared = append(shared, meet(own, other)...)
			}
		}
		if when.Parts() != 0 {
			paths = shared
		}
	}
	var excepts []*match.Path
	for _, except := range clauses(rule, true) {
		excepts = append(excepts, p.pathsOfClause(except, space)...)
	}
	for _, pattern := range paths {
		regions = append(regions, region{rule: rule, path: pattern, excepts: excepts})
	}
	return regions
}

func (p *prover) workingDirs(name string) (regions []region) {
	for _, dir := range p.policy.Binding.DirsOf(match.Relative, true) {
		regions = append(regions, region{name: name, path: below(dir)})
	}
	return regions
}

// regions returns the paths that any tool may read or write, by their patterns or without a rule.
func (p *prover) regions(space program.Space) (regions []region) {
	if space == program.Reads {
		regions = append(p.workingDirs("lying in a working directory"), p.sessionOutput()...)
	} else if p.mode&(program.AcceptEdits|program.Auto) != 0 {
		regions = p.workingDirs(p.mode.String() + " mode")
	}
	for _, rule := range p.allows {
		regions = append(regions, p.regionsOf(rule, program.Edits, "")...)
		if space == program.Reads {
			regions = append(regions, p.regionsOf(rule, program.Reads, "")...)
		}
	}
	return regions
}

func (p *prover) sessionOutput() (regions []region) {
	const name = "being the agent's own output"
	world := p.policy.World
	inUserDir, globs := agent.SessionOutputDirs(world.Native(world.Project))
	if world.ConfigDir != "" {
		regions = append(regions, region{name: name, path: below(path.Join(world.ConfigDir, inUserDir))})
	}
	for _, glob := range globs {
		regions = append(regions, region{name: name, path: &match.Path{Segments: strings.Split(glob, "/")}})
	}
	return regions
}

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
	lists := map[list]int{}
	for _, rule := range p.stops {
		own := p.coversOf(rule, tool, space, lists)
		if len(own) == 0 {
			continue
		}
		applies, holes := p.appliesAllOver(rule, space, subject)
		loopholes = append(loopholes, holes...)
		if applies {
			covers, rules = append(covers, own...), append(rules, slices.Repeat([]*program.Rule{rule}, len(own))...)
		}
	}
	return covers, rules, loopholes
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
	applies := all(clauses(rule, false), func(when *program.Rule) bool {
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
		return all([]string{"", "zq7"}, func(between string) bool {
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
