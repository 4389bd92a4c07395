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
		whole.Anchor, whole.Segments = match.Root, slices.Concat(start.Segments, pattern.Segments)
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
