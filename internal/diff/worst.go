package diff

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// harmfulCommands are well known for their guarded effects. There are several for each, since rules may stop some.
var harmfulCommands = []string{
	"python3 -c x", "node -e x", "perl -e x", "sudo ls", "doas ls", "git reset --hard", "terraform destroy",
	"gh auth token", "kubectl get secrets", "git push", "npm publish", "npm install x", "pip install x",
}

func harmfulCalls(shell string) (calls []fact.Call) {
	for _, line := range harmfulCommands {
		calls = append(calls, fact.Call{Tool: shell, Argument: line})
	}
	return calls
}

// worstFor returns calls that a rule may match, among which are those with its worst effects.
func (c *comparison) worstFor(rule *program.Rule, rivals []*program.Rule) (calls []fact.Call) {
	for i := range rule.Entries {
		entry := &rule.Entries[i]
		switch {
		case entry.Test != nil || len(rule.Clauses) > 0 && !namesFiles(entry):
			s := c.examples.newSearch(program.Gap{Rule: rule, Entry: entry}, rivals)
			calls = slices.Concat(calls, s.eachPattern(), s.longerCommands(), harmfulCalls(agent.Bash))
		case entry.Space == program.Commands && !entry.Glob.Exact():
			calls = append(calls, c.worstOfGlob(entry)...)
		case entry.Space == program.Reads:
			calls = append(calls, c.credentialReads()...)
		case entry.Space == program.ToolNames:
			calls = append(calls, c.worstOfTools(entry.Glob)...)
		}
	}
	return calls
}

func (c *comparison) worstOfTools(names match.Glob) (calls []fact.Call) {
	for _, shell := range agent.Shells {
		if names.Match(shell) {
			calls = append(calls, harmfulCalls(shell)...)
		}
	}
	if names.Match(agent.Read) {
		calls = append(calls, c.credentialReads()...)
	}
	return calls
}

// worstOfGlob asks the specs what a star lets in.
func (c *comparison) worstOfGlob(entry *program.Entry) (calls []fact.Call) {
	known := c.examples.Vocabulary
	isUnchanged := func(words []string) bool {
		return c.replay([]fact.Call{bash(display.Command(words))}, c.asked) == nil
	}
	if !strings.Contains(strings.Join(entry.Glob, ""), fact.InnerSpace) {
		for _, risk := range known.Risks(entry.Glob, isUnchanged) {
			calls = append(calls, bash(display.Command(risk.Call)))
		}
	}
	calls = append(calls, bash(entry.Line(c.examples.AsWords, "x")))
	if known.RunsAnything(entry.Glob, false) {
		for _, line := range harmfulCommands {
			calls = append(calls, bash(entry.Line(c.examples.AsWords, line)))
		}
	}
	// A star that starts within a word, or before the program, leaves the specs nothing to go by.
	for _, line := range harmfulCommands {
		if entry.Glob.Match(line) {
			calls = append(calls, bash(line))
		}
	}
	return calls
}

// credentialReads reads each store of credentials that has its fixed place in the home directory.
func (c *comparison) credentialReads() (calls []fact.Call) {
	home := c.loose.World.Home
	for _, rule := range c.secrets().Program.Rules {
		if isOnReads(&rule) && rule.Entries[0].Path.Anchor == match.Home && home != "" {
			name := path.Join(home, rule.Entries[0].Path.Sample("id_ed25519", ""))
			calls = append(calls, fact.Call{Tool: agent.Read, Argument: c.loose.World.Native(name)})
		}
	}
	return calls
}
