package invariant

import (
	"iter"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/shadow"
)

// pathGoal looks for calls that read some paths, or write them.
type pathGoal struct {
	*prover
	space  program.Space
	wanted []*match.Path
	// reachable are the regions that cd may lead to, and that meet one of the paths.
	reachable func() []region
	// known holds the gaps that have been found, by the tool and the region.
	known map[string]gaps
}

type gaps struct {
	names    []string
	isProved bool
}

func (p *prover) newPathGoal(space program.Space, wanted []*match.Path) *pathGoal {
	reachable := sync.OnceValue(func() []region {
		return slices.DeleteFunc(p.regions(program.Reads), func(r region) bool { return !meetsAny(r.path, wanted) })
	})
	return &pathGoal{prover: p, space: space, wanted: wanted, reachable: reachable, known: map[string]gaps{}}
}

// files looks for calls of any tool that use the paths of an entry.
func (p *prover) files(entry *program.Entry) {
	binding := p.matcher.Binding
	goal := p.newPathGoal(entry.Space, append(rooted(entry.Path, true, binding), throughLinks(entry.Path, binding)...))
	for _, name := range append([]string{agent.Read, agent.Write}, agent.Names()...) {
		if tool, _ := agent.Lookup(name); spaceOf(tool.Family) == entry.Space && !p.isPlainlyBroken() {
			goal.byTool(name)
		}
	}
	if entry.Space == program.Reads {
		goal.bySending()
	}
	if parents := p.openParents(entry, goal.wanted); parents != nil {
		goal = p.newPathGoal(entry.Space, slices.Concat(goal.wanted, parents))
	}
	p.search(goal)
}

// openParents returns the directories whose removal takes a path with it, unless a rule stops that. Removals are
// judged by what rules spell out, so one that matches at any depth does not. It leaves out the critical ones.
func (p *prover) openParents(entry *program.Entry, wanted []*match.Path) (parents []*match.Path) {
	if entry.Space != program.Edits || len(entry.Path.Segments) > 0 && entry.Path.Segments[0] == match.AnyDepth {
		return nil
	}
	for _, pattern := range wanted {
		dir, tail := pattern.Split()
		if len(tail) == 0 {
			dir = path.Dir(dir)
		} else if len(tail) > len(entry.Path.Segments) { // it is the copy for a worktree
			continue
		}
		for ; len(dir) > 1 && !p.policy.World.Critical(dir, false) && !p.isSpeltBelow(dir); dir = path.Dir(dir) {
			parent := below(dir)
			parent.Closed = true
			parents = append(parents, parent)
		}
	}
	return parents
}

// isSpeltBelow reports whether a deny or ask rule without clauses spells out a path in a directory.
func (p *prover) isSpeltBelow(dir string) bool {
	isSpelt := func(cover shadow.Cover) bool {
		head, tail := cover.Split()
		isInside := strings.HasPrefix(head, dir+"/") || head == dir
		return isInside && !cover.Negated && (len(tail) == 0 || tail[0] != match.AnyDepth)
	}
	return slices.ContainsFunc(p.pathStops(agent.Bash, program.Edits), func(stop pathStop) bool {
		return stop.rule.IsPlain() && slices.ContainsFunc(stop.covers, isSpelt)
	})
}

// spaceOf returns the paths that the file tools of a family use. For other tools, it is no space of paths.
func spaceOf(family fact.Family) program.Space {
	switch family {
	case fact.ReadFamily:
		return program.Reads
	case fact.EditFamily, fact.NotebookFamily:
		return program.Edits
	}
	return program.ToolNames
}

// approved returns the paths that need no further approval, when a tool uses them.
func (g *pathGoal) approved(tool string) []region {
	settings, isShell := &g.policy.Program.Settings, slices.Contains(agent.Shells, tool)
	if g.space == program.Edits && g.mode == program.Plan && (!isShell || g.readsOwnWay()) {
		return nil
	}
	regions := g.regions(g.space)
	switch readsOutside := g.policy.Program.Profile.Pipeline.AutoReadsOutside && g.space == program.Reads; {
	case g.mode == program.Bypass, g.mode == program.Auto && readsOutside && !isShell:
		regions = []region{{name: g.mode.String() + " mode", path: &match.Path{}}}
	case !isShell:
		for _, rule := range g.allows {
			if namesTool(rule, tool) {
				regions = append(regions, g.regionsOf(rule, g.space, tool)...)
			}
		}
	}
	isBlocked := g.space == program.Reads && settings.BlockReadsOutside ||
		g.space == program.Edits && settings.BlockWritesOutside && !isShell
	if !isBlocked {
		return regions
	}
	var inside []region
	for _, r := range regions {
		for _, dir := range append(g.workingDirs(""), g.sessionOutput()...) {
			for _, shared := range meet(r.path, dir.path) {
				inside = append(inside, region{r.rule, r.name, shared, r.excepts})
			}
		}
	}
	return inside
}

// inRegions adds a doubt for each region in which a tool may use one of the paths, with calls for the names there.
func (g *pathGoal) inRegions(tool string, regions []region, how detour, calls func(name string) []fact.Call) {
	for _, r := range regions {
		if found := g.gapsOf(tool, r); !found.isProved {
			l := r.lead("may let "+tool+" use such a path", g.eachName(found.names, calls))
			l.detour = how
			g.doubt(l)
		}
	}
}

// eachName yields calls for some canonical names, and for a file below each. Those in the project are relative.
func (g *pathGoal) eachName(names []string, calls func(name string) []fact.Call) iter.Seq[fact.Call] {
	return func(yield func(fact.Call) bool) {
		for _, name := range g.filesAt(names) {
			if !yieldAll(calls(name), yield) {
				return
			}
		}
	}
}

func (g *pathGoal) filesAt(names []string) (files []string) {
	// What a pattern writes as a directory is best shown by a file in it.
	isDir := strings.HasSuffix(g.pattern.Text, "/**)") || strings.HasSuffix(g.pattern.Text, "/)")
	world := g.policy.World
	for _, name := range names {
		both := []string{path.Clean(name), path.Join(name, "x")}
		if isDir && !strings.HasSuffix(name, "/x") || both[0] == world.Project || both[0] == "/" {
			slices.Reverse(both)
		}
		for _, file := range both {
			if relative, isInside := strings.CutPrefix(file, world.Project+"/"); isInside {
				files = append(files, relative)
			} else {
				files = append(files, world.Native(file))
			}
		}
	}
	return files
}

func (g *pathGoal) byTool(tool string) {
	g.inRegions(tool, g.approved(tool), direct, func(name string) []fact.Call {
		return []fact.Call{{Tool: tool, Argument: name}}
	})
}

// bySending is for the tools that send or load a file, which then needs no approval of its own.
func (g *pathGoal) bySending() {
	for _, sender := range agent.FileSenders {
		tool := sender.Name
		calls := func(name string) []fact.Call {
			return []fact.Call{{Tool: tool, Input: map[string]any{sender.Fields[0]: name}}}
		}
		var regions []region
		if g.mode == program.Bypass || tool == agent.SendUserFile && !g.policy.Program.Profile.Tools.SentFilesNeedApproval {
			regions = append(regions, region{name: "needing no rule", path: &match.Path{}})
		} else if tool == agent.SendUserFile {
			regions = g.approved(tool)
		}
		for _, rule := range g.allows {
			if namesTool(rule, tool) {
				regions = append(regions, region{rule: rule, path: &match.Path{}})
			}
		}
		g.unlessStopped(&subject{tool: tool}, func() { g.inRegions(tool, regions, contrived, calls) })
	}
}

func (g *pathGoal) gapsOf(tool string, r region) gaps {
	key := tool + "/" + strings.Join(r.path.Segments, "/")
	found, isKnown := g.known[key]
	if !isKnown || r.excepts != nil {
		found.names, found.isProved = g.gaps(tool, g.space, g.wanted, r)
	}
	if r.excepts == nil {
		g.known[key] = found
	}
	return found
}

func (g *pathGoal) gapsAnywhere(tool string) gaps { return g.gapsOf(tool, region{path: &match.Path{}}) }
