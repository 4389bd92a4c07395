package invariant

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// grant is some commands that one thing approves: a pattern of an allow rule, the mode, or the sandbox.
// It may take in more than is approved, and never less.
type grant struct {
	// rule is nil for what needs none. Then name says what approves the commands.
	rule *program.Rule
	name string
	tool string
	// isSandboxed says that only a call in the sandbox is approved.
	isSandboxed bool

	// start is nil if any command is approved, as far as the fields below let it be.
	start    *start
	branches []*fact.Branch
	// isExact says that no rule with a star is involved.
	isExact bool
	// isSkipped says that the commands are wrappers which allow rules skip, as they do none that writes.
	isSkipped bool
	// isHosts says that Claude Code's profile reads the rule.
	isHosts bool
	// narrow is the reading of a run pattern that the commands fit.
	narrow *fact.Pattern
	// limit holds the effects that a command may have, with all that it runs.
	limit fact.Effects
	// needsSpec says that each command is understood.
	needsSpec bool
	// hosts, if there are any, hold all that a command names.
	hosts []*match.Path
}

func (g *grant) call(line string) fact.Call {
	return fact.Call{Tool: g.tool, Argument: line, Sandboxed: g.isSandboxed}
}

// lead returns a lead about the grant. The detail follows its name.
func (g *grant) lead(detail string, how detour, calls func(yield func(fact.Call) bool)) lead {
	if g.rule == nil {
		detail = g.name + " " + detail
	}
	return lead{detail: detail, rule: g.rule, detour: how, calls: calls}
}

func (p *prover) findGrants() []*grant {
	var grants []*grant
	if p.mode == program.Bypass {
		for _, tool := range agent.Shells {
			grants = append(grants, &grant{name: "bypassPermissions mode", tool: tool, limit: fact.AllEffects})
		}
	}
	sandbox := &p.policy.Program.Settings.Sandbox
	if sandbox.Enabled && sandbox.AutoAllow && p.mode != program.Plan {
		grants = append(grants, &grant{name: "the sandbox", tool: agent.Bash, isSandboxed: true, limit: fact.AllEffects})
	}
	for _, rule := range p.allows {
		if p.mode != program.Bypass {
			grants = append(grants, p.grantsOf(rule)...)
		}
	}
	return grants
}

// subject describes all of the grant's commands at once.
func (g *grant) subject() *subject {
	s := &subject{tool: g.tool, isSandboxed: g.isSandboxed}
	if g.start != nil {
		s.granted = g.start.whole
	}
	return s
}

// grantsOf takes the commands from the first pattern of a rule that says how they start. The others narrow them.
func (p *prover) grantsOf(rule *program.Rule) []*grant {
	base := grant{rule: rule, tool: agent.Bash, limit: fact.AllEffects}
	var starting *program.Rule
	for _, pattern := range required(rule) {
		switch test := pattern.Test(); {
		case test != nil && test.Effects != 0:
			base.limit, base.needsSpec = base.limit&test.Effects, test.Effects&fact.Unbounded == 0
		case test != nil && test.Hosts != nil:
			base.hosts, base.needsSpec = test.Hosts, true
		case test != nil && test.Dirs != nil:
		case starting == nil && pattern.Parts()&fact.Command != 0:
			starting = pattern
		}
	}
	switch {
	case starting != nil && starting.Test() != nil:
		return p.grantsOfRun(base, starting.Test())
	case starting != nil:
		return p.grantsOfString(base, starting)
	case rule.Test() != nil:
		return []*grant{&base}
	}
	var grants []*grant
	for _, tool := range agent.Shells {
		if namesTool(rule, tool) {
			whole := base
			whole.tool = tool
			grants = append(grants, &whole)
		}
	}
	return grants
}

// required returns the head of a rule, and its whens but for those on modes.
func required(rule *program.Rule) []*program.Rule {
	return append([]*program.Rule{rule}, clauses(rule, false)...)
}

// clauses returns the excepts of a rule, or its whens, but for those on modes.
func clauses(rule *program.Rule, excepts bool) (found []*program.Rule) {
	for i := range rule.Clauses {
		if clause := &rule.Clauses[i]; clause.Except == excepts && clause.Modes == 0 {
			found = append(found, &clause.Rule)
		}
	}
	return found
}

func namesTool(rule *program.Rule, tool string) bool {
	return hasGlob(rule, program.ToolNames, tool)
}

// hasGlob reports whether an entry of a rule matches a text. With fact.Star in it, that is for all that it stands for.
func hasGlob(rule *program.Rule, space program.Space, text string) bool {
	return slices.ContainsFunc(rule.Entries, func(entry program.Entry) bool {
		return entry.Space == space && entry.Glob.Match(text)
	})
}

func (p *prover) grantsOfRun(base grant, test *program.CommandTest) (grants []*grant) {
	named := base.rule.NamedByWhens()
	if base.rule.Test() != test {
		named = base.rule.NamedEffects()
	}
	for _, reading := range test.Readings() {
		if match.NeverNarrow(reading) {
			continue
		}
		g := base
		g.narrow, g.start = reading, startOfReading(reading)
		g.limit &= ^fact.Guarded | named | reading.Effects
		g.needsSpec = g.needsSpec || !reading.IsUnknown() && (named|reading.Effects)&fact.Unbounded == 0
		g.branches = p.branches(g.start.Opening)
		grants = append(grants, &g)
	}
	return grants
}

func (p *prover) grantsOfString(base grant, pattern *program.Rule) (grants []*grant) {
	asWords := p.policy.Program.Profile.Rules.MatchWords
	for i := range pattern.Entries {
		entry := &pattern.Entries[i]
		g := base
		g.isExact, g.isHosts = entry.Glob.Exact(), !p.readsOwnWay()
		switch {
		case entry.Space == program.PowerShell:
			g.tool, g.start = agent.PowerShell, startOfPowerShell(entry.Glob)
			p.restoreCase(g.start.Words)
		case entry.Space == program.Commands && asWords:
			g.start = startOfWords(entry)
		case entry.Space == program.Commands || entry.Space == program.Verbatim:
			g.start = startOfSource(entry)
		}
		if g.start == nil {
			continue
		}
		if !g.isExact {
			g.branches = p.branches(g.start.Opening)
		}
		grants = append(grants, &g)
	}
	return grants
}

// restoreCase spells the subcommands among some folded words as their spec does.
func (p *prover) restoreCase(words []string) {
	for at := 1; at < len(words); at++ {
		names := p.policy.Vocabulary.Survey(words[:at]).Subcommands
		other := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, words[at]) })
		if other >= 0 && !slices.Contains(names, words[at]) {
			words[at] = names[other]
		}
	}
}

func (p *prover) branches(opening fact.Opening) []*fact.Branch {
	opening.FoldsNames = p.policy.World.FoldsCase()
	return p.policy.Vocabulary.Branches(opening)
}

// unruled lists what approves commands without a rule, with a test for the branches that each may approve.
func (p *prover) unruled() []unruled {
	var list []unruled
	for _, tool := range []string{agent.Bash, agent.PowerShell} {
		inTool := func(b *fact.Branch) bool { return tool == agent.Bash || p.isInPowerShell(b.Path[0]) }
		isFree := func(b *fact.Branch) bool { return inTool(b) && (b.MayBeFree || p.hostMayFree(b)) }
		list = append(list, unruled{&grant{name: "being read-only", tool: tool}, isFree})
		if p.mode&(program.AcceptEdits|program.Auto) != 0 {
			edits := &grant{name: p.mode.String() + " mode", tool: tool, limit: ^fact.Guarded}
			list = append(list, unruled{edits, func(b *fact.Branch) bool { return inTool(b) && b.MayEdit }})
		}
		if tool == agent.Bash {
			wrapper := &grant{name: "being a wrapper that allow rules skip", tool: tool, limit: ^fact.Guarded}
			wrapper.isSkipped = true
			list = append(list, unruled{wrapper, func(b *fact.Branch) bool { return b.IsTransparent }})
		}
	}
	return list
}

type unruled struct {
	*grant
	approves func(*fact.Branch) bool
}

// isInPowerShell reports whether PowerShell may run a program, or a cmdlet of that name, without a rule.
func (p *prover) isInPowerShell(name string) bool {
	return name == "git" || strings.Contains(p.policy.Vocabulary.PowerShellName(name), "-")
}

// readsOwnWay reports whether commands are read as the specs say. Claude Code's profile has lists of its own.
func (p *prover) readsOwnWay() bool { return p.policy.Program.Profile.Rules.MatchMeaning }

func (p *prover) hostMayFree(b *fact.Branch) bool {
	return !p.readsOwnWay() && p.policy.Vocabulary.HostMayApprove(b.Path)
}
