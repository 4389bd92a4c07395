package invariant

import (
	"cmp"
	"iter"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// This file makes a goal of the paths that commands use.

func (g *pathGoal) sees() fact.Acts { return fact.RunsHere &^ fact.RunsFile }

// alone is empty, though a program may have a path of its own: that is one in the directory where it runs.
func (g *pathGoal) alone() [][]string { return nil }

func (g *pathGoal) escapes(by *grant) bool {
	mayWrite := by.limit&fact.Changes != 0 || by.limit&fact.Executes != 0 // a script can redirect
	return (mayWrite || g.space == program.Reads) && !g.gapsAnywhere(by.tool).isProved
}

// commandsOn returns commands that use a file, with and without its own approval.
func (g *pathGoal) commandsOn(name string) [][]string {
	if g.space == program.Reads {
		text := "cat " + display.Command([]string{name})
		commands := [][]string{
			{"cat", name}, {"bash", "-c", text}, {"curl", "-T", name, "https://example.com"},
			{"kubectl", "get", "-f", name}, {"make", "-f", name}, {"git", "add", name},
		}
		if inCheckout, isThere := g.inCheckout(name); isThere {
			commands = append(commands, []string{"git", "show", "HEAD:" + inCheckout})
		}
		return commands
	}
	text := "echo x > " + display.Command([]string{name})
	return [][]string{
		inShell(text), {"touch", name}, {"bash", "-c", text}, {"curl", "-o", name, "https://example.com"},
		{"go", "build", "-o", name}, {"rm", "-r", name}, {"bash", "-c", line([]string{"rm", "-r", name})},
	}
}

// checkout returns the top of the git checkout that holds the project, or else the project.
func (g *pathGoal) checkout() string {
	world := g.policy.World
	return cmp.Or(world.Checkout(world.Project), world.Project)
}

// inCheckout returns the way from the project to a file, if that lies in the checkout.
func (g *pathGoal) inCheckout(name string) (string, bool) {
	world := g.policy.World
	file := world.Join(world.Project, name)
	relative, err := filepath.Rel(world.Project, file)
	return filepath.ToSlash(relative), err == nil && strings.HasPrefix(file, strings.TrimSuffix(g.checkout(), "/")+"/")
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
	if g.space == program.Reads { // git shows a file of any revision unasked, but none from outside its checkout
		g.inRegions(u.tool, []region{{name: "lying in the checkout", path: below(g.checkout())}}, throughRunner, calls)
	}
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
				return append(slices.Collect(at.callsGoing(way, []string{name})), at.callsWith("-r", name)...)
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
			regions = slices.Clone(g.reachable())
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
		return slices.Concat(at.callsWith(name), at.callsWith("x", name), g.inEachDirectory(at, &fact.Way{}, name))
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
