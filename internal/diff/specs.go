package diff

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// specs compares users' specs as text. Every proof about commands takes both sides to read them alike.
func (c *comparison) specs() {
	strict, loose := c.strict.Program.Specs, c.loose.Program.Specs
	if slices.EqualFunc(strict, loose, sameSpec) {
		return
	}
	const detail = "the specs of programs change, and with them what commands and rules mean"
	change := Change{Detail: detail, Cause: Cause{Text: "the specs change their order"}}
	var calls []fact.Call
	for _, spec := range slices.Concat(loose, strict) {
		isSame := func(other program.Spec) bool { return sameSpec(spec, other) }
		if !slices.ContainsFunc(strict, isSame) || !slices.ContainsFunc(loose, isSame) {
			calls = append(calls, c.forSpec(spec)...)
			change.Cause = c.causes.ofSpec(spec)
		}
	}
	shown := c.replay(calls, c.asked)
	if shown != nil {
		shown.reader = c.strict // a new spec must not vouch for itself
	}
	if shown != nil || c.direction == Widened {
		c.record(change, shown)
	}
}

func sameSpec(a, b program.Spec) bool { return slices.Equal(linesOf(a), linesOf(b)) }

// linesOf leaves out comments and empty lines.
func linesOf(spec program.Spec) (lines []string) {
	for line := range strings.Lines(spec.Text) {
		if text := strings.TrimSpace(line); text != "" && text[0] != '#' {
			lines = append(lines, strings.TrimRight(line, " \t\n"))
		}
	}
	return lines
}

// forSpec returns a spec's own examples, and calls of each command that either side knows of its program.
func (c *comparison) forSpec(spec program.Spec) (calls []fact.Call) {
	var commands []command
	for _, line := range linesOf(spec) {
		switch keyword, rest, _ := strings.Cut(strings.TrimSpace(line), " "); keyword {
		case "example":
			words, _, _ := strings.Cut(rest, " => ")
			calls = append(calls, bash(words))
		case "program":
			start := command{strings.TrimSpace(rest)}
			if end := strings.IndexAny(start[0], " |,:"); end >= 0 {
				start[0] = start[0][:end]
			}
			commands = append(commands, start)
			for _, side := range []*engine.Engine{c.loose, c.strict} {
				commands = append(commands, withEachOption(side.Vocabulary, start)...)
			}
		}
	}
	return append(calls, callsOf(commands)...)
}

func withEachOption(known fact.Vocabulary, start command) (commands []command) {
	const most = 4000
	for _, sample := range known.Samples(start) {
		commands = append(commands, sample.Call)
	}
	for _, c := range commands {
		for _, option := range known.Survey(c).Options {
			commands = append(commands, c.with(option), c.with(option, "x"))
		}
		if len(commands) > most {
			break
		}
	}
	return commands
}
