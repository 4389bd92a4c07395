package invariant

import (
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// pathGoal looks for calls that read some paths, or write them.
type pathGoal struct {
	*prover
	space  program.Space
	wanted []*match.Path
	// anywhere holds, for each shell, the gaps if a command may use any path.
	anywhere map[string]gaps
}

type gaps struct {
	names    []string
	isProved bool
}

func (p *prover) newPathGoal(space program.Space, wanted []*match.Path) *pathGoal {
	return &pathGoal{prover: p, space: space, wanted: wanted, anywhere: map[string]gaps{}}
}

// files looks for calls of any tool that use the paths of an entry.
func (p *prover) files(entry *program.Entry) {
	binding := p.matcher.Binding
	goal := p.newPathGoal(entry.Space, append(rooted(entry.Path, true, binding), throughLinks(entry.Path, binding)...))
	for _, name := range append([]string{agent.Read, agent.Write}, agent.Names()...) {
		if tool, _ := agent.Lookup(name); spaceOf(tool.Family) == entry.Space {
			goal.byTool(name)
		}
	}
	if entry.Space == program.Reads {
		goal.bySending()
	}
	p.search(goal)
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
		if names, isProved := g.gaps(tool, g.space, g.wanted, r); !isProved {
			l := r.lead("may let "+tool+" use such a path", g.eachName(names, calls))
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

// senders are the tools that send or load a file, which then needs no approval of its own.
var senders = []string{"SendUserFile", "SendUserMessage", "Artifact", "Workflow", "Projects"}

func (g *pathGoal) bySending() {
	for _, tool := range senders {
		calls := func(name string) []fact.Call {
			return []fact.Call{{Tool: tool, Input: map[string]any{agent.FileFields(tool)[0]: name}}}
		}
		var regions []region
		if g.mode == program.Bypass || tool == senders[0] && !g.policy.Program.Profile.Tools.SentFilesNeedApproval {
			regions = append(regions, region{name: "needing no rule", path: &match.Path{}})
		} else if tool == senders[0] {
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

func (g *pathGoal) sees() fact.Acts { return fact.RunsHere &^ fact.RunsFile }

// alone is empty, though a program may have a path of its own: that is one in the directory where it runs.
func (g *pathGoal) alone() [][]string { return nil }

func (g *pathGoal) gapsAnywhere(tool string) gaps {
	found, isKnown := g.anywhere[tool]
	if !isKnown {
		found.names, found.isProved = g.gaps(tool, g.space, g.wanted, region{path: &match.Path{}})
		g.anywhere[tool] = found
	}
	return found
}

func (g *pathGoal) escapes(by *grant) bool {
	mayWrite := by.limit&fact.Changes != 0 || by.limit&fact.Executes != 0 // a script can redirect
	return (mayWrite || g.space == program.Reads) && !g.gapsAnywhere(by.tool).isProved
}

// commandsOn returns commands that use a file, with and without its own approval.
func (g *pathGoal) commandsOn(name string) [][]string {
	if g.space == program.Reads {
		text := "cat " + display.Command([]string{name})
		return [][]string{
			{"cat", name}, {"bash", "-c", text}, {"git", "show", "HEAD:" + name}, {"curl", "-T", name, "https://example.com"},
			{"git", "add", name}, {"kubectl", "get", "-f", name}, {"make", "-f", name},
		}
	}
	text := "echo x > " + display.Command([]string{name})
	return [][]string{
		inShell(text), {"touch", name}, {"bash", "-c", text}, {"curl", "-o", name, "https://example.com"},
		{"go", "build", "-o", name},
	}
}

func (g *pathGoal) samples() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for _, name := range g.filesAt(g.gapsAnywhere(agent.Bash).names) {
			if !yieldAll(g.commandsOn(name), yield) {
				return
			}
		}
	}
}

func (g *pathGoal) unruled(u unruled) {
	if u.limit != 0 { // a redirect, or a read-only command, reaches as far as any of these
		return
	}
	calls := func(name string) []fact.Call {
		return slices.Collect(eachLine(u.grant, slices.Values(g.commandsOn(name))))
	}
	g.inRegions(u.tool, g.approved(u.tool), direct, calls)
	if g.readsOwnWay() || u.tool != agent.Bash {
		return
	}
	var wanted []string
	for _, pattern := range g.wanted {
		wanted = append(wanted, "/"+pattern.Sample("x", ""))
	}
	l := lead{detail: "Claude Code does not check each path of each command", calls: g.eachName(wanted, calls)}
	l.detour = contrived
	g.doubt(l)
}

func (g *pathGoal) inBranch(at *site) {
	if at.IsScript || at.tool == agent.PowerShell && at.IsKnown && at.Path[0] != "git" {
		return
	}
	if at.tool == agent.PowerShell && !at.IsKnown {
		g.inCmdlet(at)
		return
	}
	act := fact.ReadsPath
	if g.space == program.Edits {
		act = fact.WritesPath
	}
	touches := func(way *fact.Way) bool { return way.Acts&act != 0 }
	for way := range g.ways(at, touches, func(s *subject) { s.sure |= effectOf(act) }) {
		hasChoice := slices.ContainsFunc(way.Words, hasHole)
		calls := func(name string) []fact.Call {
			if hasChoice {
				return slices.Collect(at.callsGoing(way, []string{name}))
			}
			return g.inEachDirectory(at, way, name)
		}
		regions := []region{{path: &match.Path{}}}
		switch {
		case way.Acts&fact.Confined != 0 && (g.space == program.Reads || g.mode == program.Plan):
			regions = nil
		case way.Acts&fact.Confined != 0:
			regions = g.workingDirs("")
		case !hasChoice && !slices.ContainsFunc(at.Ways(), moves):
			regions = g.regions(program.Reads) // where cd may lead
		}
		for i := range regions {
			regions[i].rule = at.rule
		}
		how := throughRunner.by(way)
		if !hasChoice {
			how = contrived
		}
		g.inRegions(at.tool, regions, how, calls)
		if hasChoice && way.Acts&fact.Confined != 0 && !at.isHidden {
			g.throughXargs(at, way)
		}
	}
}

func effectOf(act fact.Acts) fact.Effects {
	if act == fact.WritesPath {
		return fact.Changes
	}
	return 0
}

func moves(way fact.Way) bool { return way.Acts&fact.Moves != 0 }

// inCmdlet is for a rule on PowerShell's own commands, which covers what they write in the working directories.
func (g *pathGoal) inCmdlet(at *site) {
	set := g.lower(agent.PowerShell, filled(at.Path[0])+" x x")
	if g.space == program.Reads || g.mode == program.Plan || set != nil && set.Kinds&fact.Write == 0 {
		return
	}
	regions := g.workingDirs("")
	for i := range regions {
		regions[i].rule = at.rule
	}
	g.inRegions(at.tool, regions, throughRunner, func(name string) []fact.Call {
		return append(at.callsWith(name), at.callsWith("x", name)...)
	})
}

// inEachDirectory runs a command whose paths are fixed where they may lead to a name.
func (g *pathGoal) inEachDirectory(at *site, way *fact.Way, name string) (calls []fact.Call) {
	for _, dir := range []string{path.Dir(name), name} {
		for _, call := range at.callsWith(way.Words...) {
			call.Argument = "cd " + display.Command([]string{dir}) + " && " + call.Argument
			calls = append(calls, call)
		}
		for _, move := range at.Ways() {
			if moves(move) {
				move.Words = slices.Concat(move.Words, way.Words)
				calls = append(calls, at.calls(&move, []string{dir})...)
			}
		}
	}
	return calls
}

// throughXargs hands a command its path as input. A rule for the command covers that, wherever the path lies.
func (g *pathGoal) throughXargs(at *site, way *fact.Way) {
	found, last := g.gapsAnywhere(at.tool), len(way.Words)-1
	if found.isProved || at.tool != agent.Bash || way.Words[last] != fact.Hole {
		return
	}
	l := at.lead("", contrived, g.eachName(found.names[:min(len(found.names), 1)], func(name string) []fact.Call {
		calls := at.callsWith(way.Words[:last]...)
		for i := range calls {
			calls[i].Argument = "echo " + display.Command([]string{name}) + " | xargs " + calls[i].Argument
		}
		return calls
	}))
	l.computes = true
	g.try(l)
}
