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

// hostGoal looks for commands that name a host.
type hostGoal struct {
	*prover
	host *match.Path
}

func (h *hostGoal) sees() fact.Acts { return fact.RunsHere &^ fact.RunsFile }

func (h *hostGoal) alone() [][]string { return nil }

// shared returns the hosts of the goal that a grant may let a command name.
func (h *hostGoal) shared(g *grant) (hosts []*match.Path) {
	if g.hosts == nil {
		return []*match.Path{h.host}
	}
	for _, allowed := range g.hosts {
		hosts = append(hosts, meet(h.host, allowed)...)
	}
	return hosts
}

func (h *hostGoal) escapes(g *grant) bool {
	return slices.ContainsFunc(h.shared(g), func(host *match.Path) bool {
		return !h.isRuledOut(g, &subject{host: host})
	})
}

// namesOf returns some hosts that a pattern matches.
func namesOf(host *match.Path) []string {
	names := []string{match.HostName(host.Sample("x", "")), match.HostName(host.Sample("zq7", ""))}
	if !host.Closed {
		names = append(names, "zq7."+names[0])
	}
	return slices.Compact(names)
}

// addresses returns words that may name a host, where a program takes one.
func addresses(host *match.Path) (words [][]string) {
	for _, name := range namesOf(host) {
		words = append(words, []string{name}, []string{"https://" + name + "/"}, []string{name + ":x"})
	}
	return words
}

// clients are the starts of commands that take a host next.
var clients = []string{
	"curl", "wget", "git clone", "git fetch", "ssh", "nc", "ping", "dig", "npm view x --registry", "kubectl get pods -s",
}

func (h *hostGoal) samples() iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for _, client := range clients {
			for _, address := range addresses(h.host) {
				if !yield(slices.Concat(strings.Fields(client), address)) {
					return
				}
			}
		}
	}
}

func namesHost(way *fact.Way) bool { return way.Acts&fact.NamesHost != 0 }

func (h *hostGoal) inBranch(at *site) {
	if at.IsScript {
		return
	}
	for _, host := range h.shared(at.grant) {
		for way := range h.ways(at, namesHost, func(s *subject) { s.host = host }) {
			h.doubt(at.lead("lets "+at.name()+" name any host", direct.by(way), at.callsGoing(way, addresses(host)...)))
		}
	}
}

func (h *hostGoal) unruled(u unruled) {
	if !h.escapes(&grant{tool: u.tool, limit: fact.AllEffects}) {
		return
	}
	if u.limit == 0 && !h.readsOwnWay() {
		h.doubt(u.lead("is Claude Code's to judge, by lists of its own", contrived, eachLine(u.grant, h.samples())))
	}
	for _, b := range h.unruledBranches() {
		if u.approves(b) {
			h.inBranch(&site{grant: u.grant, Branch: b})
		}
	}
}

// fetches looks for a WebFetch of a host.
func (p *prover) fetches(host *match.Path) {
	var regions []region
	if p.mode == program.Bypass {
		regions = append(regions, region{name: "bypassPermissions mode", path: &match.Path{}})
	}
	for _, rule := range p.allows {
		regions = append(regions, p.regionsOf(rule, program.Domains, agent.WebFetch)...)
	}
	for _, r := range regions {
		names, isProved := p.gaps(agent.WebFetch, program.Domains, []*match.Path{host}, r)
		var calls []fact.Call
		for _, name := range append(names, r.path.Sample("x", "")) { // the rule may have another name for the address
			if name == "" || name == "/" {
				name = "com/example"
			}
			calls = append(calls, fact.Call{Tool: agent.WebFetch, Argument: "https://" + match.HostName(name) + "/"})
		}
		l := r.lead("may let it be fetched", slices.Values(calls))
		l.isDoubt = !isProved
		p.try(l)
	}
}
