package compiler

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// topic is a set of things that a pattern can be held against.
type topic uint8

const (
	bashCommands topic = 1 << iota
	powerShellCommands
	reads
	writes
	fetches
	agents
	skills
)

var topicNames = []string{
	"commands", "PowerShell's commands", "paths that are read", "paths that are written", "fetches", "agents", "skills",
}

// String names the first thing in the set.
func (t topic) String() string {
	if t == 0 {
		return "tools by their names"
	}
	name, _, _ := strings.Cut(fact.JoinBits(uint(t), topicNames), "|")
	return name
}

var (
	spaceTopics = [program.Spaces]topic{
		program.Commands: bashCommands, program.Verbatim: bashCommands, program.PowerShell: powerShellCommands,
		program.Meanings: bashCommands | powerShellCommands, program.Reads: reads, program.Edits: writes,
		program.Domains: fetches, program.Agents: agents, program.Skills: skills,
	}
	familyTopics = [fact.Families]topic{
		fact.BashFamily: bashCommands, fact.PowerShellFamily: powerShellCommands, fact.ReadFamily: reads,
		fact.EditFamily: writes, fact.NotebookFamily: writes, fact.FetchFamily: fetches, fact.AgentFamily: agents,
		fact.SkillFamily: skills,
	}
)

// topicOf returns what a pattern is about. For a tool, that is what its calls consist of.
func topicOf(rule *program.Rule) (about topic) {
	for _, entry := range rule.Entries {
		about |= spaceTopics[entry.Space]
		name := entry.Tool()
		if entry.Space == program.ToolNames && entry.Glob.Exact() {
			name = entry.Glob[0]
		}
		if tool, isBuiltIn := agent.Lookup(name); isBuiltIn {
			about |= familyTopics[tool.Family]
		}
	}
	return about
}

// misfit says why a clause can never be held against what its rule matches. It returns "" if it can.
func misfit(rule *program.Rule, clause *program.Clause) string {
	if clause.Modes != 0 || len(clause.Entries) == 0 {
		return ""
	}
	isOnCall, first := clause.Parts() == 0, &clause.Entries[0]
	isOnSameTool := func(entry program.Entry) bool { return entry.Tool() == first.Tool() }
	switch {
	case isOnCall && rule.Parts() == 0:
		return ""
	case isOnCall && first.Space == program.Params && slices.ContainsFunc(rule.Entries, isOnSameTool):
		return ""
	case isOnCall:
		return "the rule is about " + topicOf(rule).String() + ", and the clause about a whole tool"
	case slices.ContainsFunc(rule.Entries, isOnRuns):
		return "the rule has an operator or a redirect, and a clause is held against one command"
	case topicOf(rule)&topicOf(&clause.Rule) == 0:
		return "the rule is about " + topicOf(rule).String() + ", and the clause about " + topicOf(&clause.Rule).String()
	}
	return ""
}
