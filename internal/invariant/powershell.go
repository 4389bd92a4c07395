package invariant

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// powerShellString is for a glob on PowerShell's commands.
func (p *prover) powerShellString(glob match.Glob) {
	shell := &grant{name: "being read-only", tool: agent.PowerShell}
	s := shell.subject()
	s.restricted = strings.Join(glob, fact.Star)
	text := filled(s.restricted)
	calls := []fact.Call{shell.call(text), shell.call(strings.TrimSpace(strings.Join(glob, ""))), shell.call(text + " x")}
	name, _, isWhole := strings.Cut(glob[0], " ")
	p.unlessStopped(s, func() {
		l := shell.lead("may be enough for it", direct, slices.Values(calls))
		l.isDoubt = !isWhole && !glob.Exact() || p.isFreeInPowerShell(name, glob)
		p.try(l)
		for _, g := range p.grants() {
			if g.tool != agent.PowerShell {
				continue
			}
			if g.start != nil && g.isExact {
				p.judgeLine(g, g.start.head)
				continue
			}
			if p.mayLetIn(g, glob) {
				p.doubt(g.lead("may let it in", direct, slices.Values(append(calls, g.callsFrom(text)...))))
			}
		}
	})
}

// mayLetIn reports whether a grant for PowerShell may take in a command of a glob, or one that runs it, as git can.
func (p *prover) mayLetIn(g *grant, glob match.Glob) bool {
	if g.start == nil || len(g.start.Words) == 0 || fact.IsPartial(g.start.Words[0]) || g.start.Words[0] == "git" {
		return true
	}
	known := p.policy.Vocabulary
	name, _, _ := strings.Cut(glob[0], " ")
	isSameName := known.PowerShellName(g.start.Words[0]) == known.PowerShellName(name)
	return strings.ContainsAny(name, `/\.`) || isSameName && g.start.mayStartWith(glob)
}

// isFreeInPowerShell reports whether some command that starts like a glob needs no rule there.
func (p *prover) isFreeInPowerShell(name string, glob match.Glob) bool {
	if name == "git" {
		return slices.ContainsFunc(p.targetOfGlob(glob).branches, func(b *fact.Branch) bool {
			return b.MayBeFree || p.hostMayFree(b)
		})
	}
	set := p.lower(agent.PowerShell, name+" x")
	editing := fact.Editable
	if p.mode&(program.AcceptEdits|program.Auto) == 0 {
		editing = 0
	}
	return set == nil || slices.ContainsFunc(set.Atoms, func(atom fact.Atom) bool {
		return atom.Kind == fact.Command && atom.Flags&(fact.ReadOnly|editing) != 0
	})
}

// mayStartWith compares what follows the first words of a start and a glob.
func (s *start) mayStartWith(glob match.Glob) bool {
	_, own, _ := strings.Cut(s.head+s.partial, " ")
	_, other, _ := strings.Cut(glob[0], " ")
	return strings.ContainsAny(own+other, `"'`) || strings.HasPrefix(own, other) || strings.HasPrefix(other, own)
}

// callsFrom returns calls of a grant that go on with the last words of a line.
func (g *grant) callsFrom(text string) (calls []fact.Call) {
	words := strings.Fields(text)
	for from := 0; g.start != nil && from <= len(words); from++ {
		for _, longer := range g.start.lines(slices.Concat(g.start.Words, words[from:])) {
			calls = append(calls, g.call(longer))
		}
	}
	return calls
}
