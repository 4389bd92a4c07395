package report

import (
	"fmt"
	"slices"

	"github.com/permc/permc"
)

// Checkup is what doctor finds.
type Checkup struct {
	Project string `json:"project"`
	// Trusted is by permc's record, which holds in every agent. Claude Code also has one of its own.
	Trusted         bool            `json:"trusted"`
	TrustedInClaude bool            `json:"trusted_in_claude"`
	Sources         []SourceInForce `json:"sources"`
	// ReadsArtifactsOnly says that every hook has an artifact, so that no file is a source.
	ReadsArtifactsOnly bool `json:"-"`
	// Faults are those of the policy.
	Faults []Fault        `json:"faults"`
	Agents []AgentCheckup `json:"agents"`
}

// SourceInForce is a file, and the number of its rules that count.
type SourceInForce struct {
	Source permc.Source `json:"source"`
	File   string       `json:"file"`
	Deny   int          `json:"deny"`
	Ask    int          `json:"ask"`
	Allow  int          `json:"allow"`
}

// Fault is something that leaves calls unguarded, and what to do about it.
type Fault struct {
	Problem string `json:"problem"`
	Remedy  string `json:"remedy"`
}

// AgentCheckup is what doctor finds in one agent.
type AgentCheckup struct {
	Name  string          `json:"agent"`
	Title string          `json:"-"`
	InUse bool            `json:"in_use"`
	Hooks []InstalledHook `json:"hooks"`
	// Runs says that nothing is amiss in the agent's files, and Denies that the hook denied a probe call.
	Runs   bool    `json:"runs"`
	Denies bool    `json:"denies"`
	Faults []Fault `json:"faults"`
}

// InstalledHook is a hook of permc's in an agent's file.
type InstalledHook struct {
	File    string `json:"file"`
	Command string `json:"command"`
	LogOnly bool   `json:"log_only,omitempty"`
}

// Count adds a rule to its source.
func (c *Checkup) Count(rule permc.Rule) {
	holdsRule := func(s SourceInForce) bool { return s.Source == rule.Source && s.File == rule.File }
	at := slices.IndexFunc(c.Sources, holdsRule)
	if at < 0 {
		at = len(c.Sources)
		c.Sources = append(c.Sources, SourceInForce{Source: rule.Source, File: rule.File})
	}
	switch source := &c.Sources[at]; rule.Behavior {
	case permc.Deny:
		source.Deny++
	case permc.Ask:
		source.Ask++
	default:
		source.Allow++
	}
}

// FaultCount counts those of the policy and of all agents.
func (c *Checkup) FaultCount() int {
	count := len(c.Faults)
	for _, a := range c.Agents {
		count += len(a.Faults)
	}
	return count
}

// Checkup writes what doctor has found.
func (p *Printer) Checkup(c *Checkup) {
	if p.IsJSON() {
		p.JSON(c)
		return
	}
	p.rawf("%s", p.paint(bold, "Rules"))
	for _, s := range c.Sources {
		p.Linef("  %s (%s): %d deny, %d ask, %d allow", ShortPath(s.File), s.Source, s.Deny, s.Ask, s.Allow)
	}
	switch {
	case c.ReadsArtifactsOnly:
		p.rawf("  each hook has an artifact, and reads no settings or rules file")
	case c.Trusted:
		p.rawf("  the project is trusted")
	case c.TrustedInClaude:
		p.rawf("  the project is trusted in Claude Code only; 'permc trust' lets its allow rules count in all agents")
	default:
		p.rawf("  the project is not trusted, so its own allow rules do not count; 'permc trust' changes that")
	}
	p.faults(c.Faults)
	for _, a := range c.Agents {
		p.agentCheckup(&a)
	}
	switch count := c.FaultCount(); {
	case count > 0:
		p.rawf("\n%s", p.paint(red, Amount(count, "problem")))
	case slices.ContainsFunc(c.Agents, func(a AgentCheckup) bool { return a.InUse }):
		p.rawf("\n%s", p.paint(green, "every agent in use is guarded"))
	default:
		p.rawf("\nno agent is in use")
	}
}

func (p *Printer) agentCheckup(a *AgentCheckup) {
	state := p.paint(red, "not guarded")
	switch {
	case !a.InUse:
		state = p.paint(dim, "not in use")
	case len(a.Faults) == 0:
		state = p.paint(green, "guarded")
	case a.Denies:
		state = p.paint(red, "needs attention")
	}
	p.rawf("%s: %s", p.paint(bold, a.Title), state)
	for _, h := range a.Hooks {
		p.Linef("  %s: %s", ShortPath(h.File), h.Command)
	}
	if a.Denies {
		p.rawf("  run by hand, it denies a probe call")
	}
	p.faults(a.Faults)
}

func (p *Printer) faults(faults []Fault) {
	for _, fault := range faults {
		fmt.Fprintf(p, "  %s %s\n", p.paint(red, "problem:"), logLine(fault.Problem))
		p.Linef("    fix: %s", fault.Remedy)
	}
}
