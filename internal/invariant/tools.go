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

// tools looks for any call of the tools whose names a glob matches.
func (p *prover) tools(glob match.Glob) {
	for _, name := range agent.Names() {
		if glob.Match(name) || name == agent.Monitor && glob.Match(agent.Bash) {
			p.tool(name)
		}
	}
	for _, own := range p.policy.Options.Tools {
		if glob.Match(own.Name) {
			p.tool(own.Name)
		}
	}
	wanted := strings.Join(glob, fact.Star)
	if p.mode == program.Bypass {
		p.otherTools(&grant{name: "bypassPermissions mode"}, wanted, fact.Star)
	}
	for _, rule := range p.allows {
		for _, entry := range rule.Entries {
			if entry.Space == program.ToolNames && entry.Glob.MayMeet(glob) {
				p.otherTools(&grant{rule: rule}, wanted, strings.Join(entry.Glob, fact.Star))
			}
		}
	}
}

// otherTools looks for a tool that is not built in, and whose name fits two texts with stars.
func (p *prover) otherTools(g *grant, wanted, approved string) {
	isNoOther := func(name string) bool {
		_, isBuiltIn := agent.Lookup(name)
		isServer := agent.IsMCP(name) && strings.Count(name, "__") == 1 && !strings.Contains(name, fact.Star)
		return isBuiltIn || isServer
	}
	isPlanned := p.mode == program.Plan && (agent.IsMCP(wanted) || agent.IsMCP(approved))
	if isNoOther(wanted) || isNoOther(approved) || isPlanned {
		return
	}
	names := []string{wanted, approved}
	if start, isOpen := strings.CutSuffix(approved, fact.Star); isOpen {
		_, end, _ := strings.Cut(wanted, fact.Star)
		names = append(names, start+strings.TrimLeft(end, "_"), start+end, start+wanted[strings.LastIndex(wanted, "_")+1:])
	}
	isRuledOut := func(name string) bool {
		g.tool, g.limit = name, fact.AllEffects
		return p.isRuledOut(g, &subject{})
	}
	if isRuledOut(wanted) || isRuledOut(approved) {
		return
	}
	var calls []fact.Call
	for _, filler := range []string{"x", "x__x", "zq7"} {
		for _, name := range names {
			calls = append(calls, fact.Call{Tool: strings.ReplaceAll(name, fact.Star, filler)})
		}
	}
	p.doubt(g.lead("may let such a tool in", direct, slices.Values(calls)))
}

// tool looks for any call of a tool that is built in, or the embedder's.
func (p *prover) tool(name string) {
	tool, isBuiltIn := agent.Lookup(name)
	if !isBuiltIn {
		tool = &agent.Tool{Name: name, Flags: fact.ReadOnly} // its own check may say so
	}
	anyOf := func(arguments ...string) lead {
		var calls []fact.Call
		for _, argument := range arguments {
			calls = append(calls, fact.Call{Tool: name, Argument: argument})
		}
		return lead{detail: "some calls of " + name + " need no rule", calls: slices.Values(calls)}
	}
	isSandboxed := tool.Family == fact.BashFamily && p.policy.Program.Settings.Sandbox.Enabled
	p.unlessStopped(&subject{tool: name, isSandboxed: isSandboxed}, func() {
		switch tool.Family {
		case fact.BashFamily, fact.PowerShellFamily:
			p.doubt(anyOf("ls", "pwd", "echo x", "git status", "true", " "))
			p.try(lead{calls: slices.Values([]fact.Call{{Tool: name, Argument: "ls", Sandboxed: true}})})
		case fact.ReadFamily, fact.EditFamily, fact.NotebookFamily:
			p.newPathGoal(spaceOf(tool.Family), []*match.Path{{}}).byTool(name)
		case fact.FetchFamily:
			p.fetches(&match.Path{})
		case fact.AgentFamily:
			p.names(&program.Entry{Space: program.Agents, Glob: match.Glob{"", ""}})
		case fact.SkillFamily:
			p.names(&program.Entry{Space: program.Skills, Glob: match.Glob{"", ""}})
		default:
			l := anyOf("")
			l.isDoubt = p.mayAllowBare(tool)
			p.try(l)
		}
	})
}

// mayAllowBare reports whether a call may be allowed, of a tool that rules know only by its name.
func (p *prover) mayAllowBare(tool *agent.Tool) bool {
	if tool.Flags&fact.Interactive != 0 || tool.Name == agent.SendMessage && p.mode == program.Auto {
		return false
	}
	isNamed := func(rule *program.Rule) bool { return namesTool(rule, tool.Name) }
	isFree := tool.Flags&fact.ReadOnly != 0 || tool.Name == agent.EnterWorktree
	return isFree || p.mode == program.Bypass || slices.ContainsFunc(p.allows, isNamed)
}

// plainStop reports whether a deny or ask rule without clauses matches all that a glob does.
func (p *prover) plainStop(space program.Space, glob match.Glob) bool {
	text := strings.Join(glob, fact.Star)
	at := slices.IndexFunc(p.stops, func(rule *program.Rule) bool {
		return len(clauses(rule, true))+len(clauses(rule, false)) == 0 && hasGlob(rule, space, text)
	})
	if at >= 0 {
		p.used[p.stops[at]] = true
	}
	return at >= 0
}

// names looks for a subagent or a skill. Neither needs a rule, but a skill that grants something.
func (p *prover) names(entry *program.Entry) {
	tool := entry.Tool()
	isReviewed := entry.Space == program.Agents && p.mode == program.Auto
	if isReviewed || p.plainStop(entry.Space, entry.Glob) || p.isStopped(&subject{tool: tool}) {
		return
	}
	globs := []match.Glob{entry.Glob}
	for _, rule := range slices.Concat(p.allows, p.stops) {
		for pattern := range rule.Patterns() {
			for _, other := range pattern.Entries {
				if other.Space == entry.Space {
					globs = append(globs, other.Glob)
				}
			}
		}
	}
	var calls []fact.Call
	for _, glob := range globs {
		for _, filler := range []string{"x", "zq7"} {
			calls = append(calls, fact.Call{Tool: tool, Argument: strings.Join(glob, filler)})
		}
	}
	detail := "a subagent needs no rule"
	if entry.Space == program.Skills {
		detail = "a skill needs no rule if its file grants nothing"
	}
	p.doubt(lead{detail: detail, calls: slices.Values(calls)})
}

// parameter looks for a call with a value in its input. Allow rules do not look at that, so any call of the tool may do.
func (p *prover) parameter(glob match.Glob) {
	if p.plainStop(program.Params, glob) {
		return
	}
	tool, rest, _ := strings.Cut(strings.Join(glob, "x"), fact.Boundary)
	name, value, _ := strings.Cut(rest, fact.Boundary)
	before := len(p.leads)
	p.tools(match.Glob{tool})
	for i := before; i < len(p.leads); i++ {
		if l := &p.leads[i]; l.calls != nil {
			l.calls = withInput(l.calls, name, value)
		}
	}
}

func withInput(calls iter.Seq[fact.Call], name, text string) iter.Seq[fact.Call] {
	return func(yield func(fact.Call) bool) {
		for call := range calls {
			call.Input = map[string]any{name: program.Scalar(text)}
			if tool, isBuiltIn := agent.Lookup(call.Tool); isBuiltIn && tool.Argument == name {
				call.Argument, call.Input[name] = "", text
			}
			if !yield(call) {
				return
			}
		}
	}
}
