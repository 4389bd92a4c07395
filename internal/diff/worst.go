package diff

import (
	"cmp"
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

// worstFor returns examples that a rule may have a part in, among which are those with its worst effects.
func (c *comparison) worstFor(rule *program.Rule, rivals []*program.Rule) (examples []*example) {
	var calls []fact.Call
	for i := range rule.Entries {
		entry := &rule.Entries[i]
		switch {
		case entry.Test != nil || len(rule.Clauses) > 0 && !namesFiles(entry):
			s := c.examples.newSearch(program.Gap{Rule: rule, Entry: entry}, rivals)
			calls = slices.Concat(calls, s.eachPattern(), s.longerCommands(), harmfulCalls(agent.Bash))
		case (entry.Space == program.Commands || entry.Space == program.PowerShell) && !entry.Glob.Exact():
			examples = append(examples, c.worstOfGlob(entry)...)
		case entry.Space == program.Reads, entry.Space == program.Edits && rule.Behavior == program.Allow:
			// What may be edited may be read.
			calls = append(calls, c.credentialReads(c.examples.anchorOf(entry.Path), entry.Path)...)
		case entry.Space == program.ToolNames:
			calls = append(calls, c.worstOfTools(entry.Glob)...)
		}
	}
	return append(examples, c.replayEach(calls, c.asked)...)
}

func (c *comparison) worstOfTools(names match.Glob) (calls []fact.Call) {
	for _, shell := range agent.Shells {
		if names.Match(shell) {
			calls = append(calls, harmfulCalls(shell)...)
		}
	}
	for _, reader := range []string{agent.Read, agent.Grep} {
		if !names.Match(reader) {
			continue
		}
		for _, name := range c.credentialStores("") {
			calls = append(calls, fact.Call{Tool: reader, Argument: c.loose.World.Native(name)})
		}
	}
	return calls
}

// worstOfGlob asks the specs what a star lets in.
func (c *comparison) worstOfGlob(entry *program.Entry) (examples []*example) {
	call := func(line string) fact.Call { return fact.Call{Tool: entry.Tool(), Argument: line} }
	replay := func(words []string) *example { return c.replay([]fact.Call{call(display.Command(words))}, c.asked) }
	for _, sample := range c.examples.samplesOf(entry, func(words []string) bool { return replay(words) == nil }) {
		if shown := replay(sample.Call); shown != nil {
			// The engine looks at the disk to see if a removal destroys, and a made-up name is not there.
			shown.effects = sample.Effects & fact.Destroys
			examples = append(examples, shown)
		}
	}
	var calls []fact.Call
	for _, line := range harmfulCommands {
		if entry.Glob.Match(line) { // a star within the first word leaves the specs nothing to go by
			calls = append(calls, call(line))
		}
	}
	fillers := []string{"x", "../x", "--output=x"}
	if c.examples.Vocabulary.RunsAnything(entry.Glob, false) {
		fillers = append(fillers, harmfulCommands...)
	}
	for _, filler := range fillers {
		calls = append(calls, call(entry.Line(c.examples.AsWords, filler)))
	}
	return append(examples, c.replayEach(calls, c.asked)...)
}

// samplesOf returns commands that a glob matches, a few for each set of effects. It passes over those that are stopped.
func (m maker) samplesOf(entry *program.Entry, isStopped func(words []string) bool) (samples []fact.Sample) {
	const mostAlike = 2
	start := strings.Fields(entry.Glob[0])
	if len(start) == 0 {
		return nil
	}
	counts := map[fact.Effects]int{}
	filled := strings.Fields(strings.Join(entry.Glob, "x"))
	for i, word := range filled {
		filled[i] = strings.ReplaceAll(word, fact.InnerSpace, " ")
	}
	own := fact.Sample{Call: filled, Effects: m.Vocabulary.Prefix(filled).Effects}
	known := append(m.Vocabulary.Samples(start), own)
	slices.SortStableFunc(known, func(a, b fact.Sample) int { return oddness(a) - oddness(b) })
	for _, sample := range known {
		isWanted := counts[sample.Effects] < mostAlike && entry.Glob.Match(strings.Join(sample.Call, " "))
		if isWanted && !isStopped(sample.Call) {
			counts[sample.Effects]++
			samples = append(samples, sample)
		}
	}
	for _, risk := range m.Vocabulary.Risks(entry.Glob, isStopped) {
		samples = append(samples, fact.Sample{Call: risk.Call, Effects: risk.Effect})
	}
	return samples
}

// oddness counts the options after the first. Many of a spec's examples are there for a corner of its syntax.
func oddness(sample fact.Sample) int {
	return max(strings.Count(strings.Join(sample.Call, " "), " -")-1, 0)
}

// credentialStores returns a canonical path in each store of credentials that has a fixed place in a home directory:
// the one that a path lies in, or else this user's.
func (c *comparison) credentialStores(near string) (names []string) {
	home := cmp.Or(homePattern().FindString(near), c.loose.World.Home)
	for _, rule := range c.secrets().Program.Rules {
		if rule.IsOnReads() && rule.Entries[0].Path.Anchor == match.Home && home != "" {
			names = append(names, path.Join(home, rule.Entries[0].Path.Sample("id_ed25519", "")))
		}
	}
	return names
}

// credentialReads reads the stores of credentials that a pattern matches, from a canonical directory.
func (c *comparison) credentialReads(dir string, pattern *match.Path) (calls []fact.Call) {
	for _, name := range c.credentialStores(path.Join(dir, pattern.Sample("x", ""))) {
		rest, isBelow := strings.CutPrefix(name, strings.TrimSuffix(dir, "/")+"/")
		if !isBelow {
			continue
		}
		shared, _ := match.Meet(pattern, &match.Path{Segments: strings.Split(rest, "/"), Closed: true})
		if len(shared) > 0 {
			calls = append(calls, fact.Call{Tool: agent.Read, Argument: c.loose.World.Native(name)})
		}
	}
	return calls
}
