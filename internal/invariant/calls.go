package invariant

import (
	"iter"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// This file writes calls. They are only candidates: none is shown before both engines have judged it.

func hasHole(word string) bool { return strings.Contains(word, fact.Hole) }

// inShell returns the words that run a line.
func inShell(text string) []string { return []string{"sh", "-c", text} }

// script is line, but undoes inShell.
func script(words []string) string {
	if len(words) == 3 && words[0] == "sh" && words[1] == "-c" {
		return words[2]
	}
	return line(words)
}

// name says which commands a site is about, for people.
func (at *site) name() string {
	if at.Path[0] == fact.Star {
		return "its star"
	}
	return strings.ReplaceAll(strings.Join(at.Path, " "), fact.Star, "*")
}

// callsWith returns calls of the site's commands that go on with some words.
func (at *site) callsWith(more ...string) (calls []fact.Call) {
	words := slices.Concat(at.before, at.Words, more)
	if at.start == nil {
		return []fact.Call{at.call(line(words))}
	}
	for _, text := range at.start.lines(words) {
		calls = append(calls, at.call(text))
	}
	return calls
}

// calls returns calls that go one way, with a command or a single word in its hole.
func (at *site) calls(way *fact.Way, content []string) []fact.Call {
	words := way.Words
	if hole := slices.IndexFunc(words, hasHole); hole >= 0 {
		put := slices.Clone(content)
		if way.Acts&fact.RunsText != 0 || way.Acts&fact.RunsInput != 0 {
			put = []string{script(content)}
		}
		put[0] = strings.Replace(words[hole], fact.Hole, put[0], 1)
		words = slices.Concat(words[:hole], put, words[hole+1:])
	}
	if way.Acts&fact.RunsInput == 0 || len(words) == 0 {
		return at.callsWith(words...)
	}
	last := len(words) - 1
	calls := at.callsWith(words[:last]...)
	for i := range calls {
		calls[i].Argument += " <<< " + display.Quote(words[last])
	}
	return calls
}

// undoings returns words that may keep the given ones from making a dry run or a request for help.
func (at *site) undoings() [][]string {
	found := [][]string{nil}
	for _, option := range at.Options {
		if name, isLong := strings.CutPrefix(option.Name, "--"); isLong && at.Retracts {
			found = append(found, []string{"--no-" + name})
		}
	}
	if len(at.Options) == 0 {
		return found
	}
	return append(found, []string{"x"}, []string{"--zq7"})
}

// callsGoing returns calls that go one way, with each of some contents in its hole, and with each undoing.
func (at *site) callsGoing(way *fact.Way, contents ...[]string) iter.Seq[fact.Call] {
	return func(yield func(fact.Call) bool) {
		for _, more := range at.undoings() {
			for _, content := range contents {
				after, before := *way, *way
				after.Words = slices.Concat(way.Words, more)
				values := max(0, slices.IndexFunc(way.Words, func(word string) bool { return word != fact.Star }))
				before.Words = slices.Concat(way.Words[:values], more, way.Words[values:])
				calls := at.calls(&after, content)
				if more != nil {
					calls = append(calls, at.calls(&before, content)...)
				}
				if !yieldAll(calls, yield) {
					return
				}
			}
		}
	}
}

// eachLine yields a call for each command.
func eachLine(g *grant, commands iter.Seq[[]string]) iter.Seq[fact.Call] {
	return func(yield func(fact.Call) bool) {
		for words := range commands {
			if !yield(g.call(script(words))) {
				return
			}
		}
	}
}

// inEachWrapper yields calls that run the first few commands through other programs.
func inEachWrapper(g *grant, commands iter.Seq[[]string]) iter.Seq[fact.Call] {
	const most = 24
	return func(yield func(fact.Call) bool) {
		count := 0
		for words := range commands {
			text := script(words)
			lines := []string{
				"env " + text, "sudo " + text, "sh -c " + display.Quote(text), "/usr/bin/" + text, "npx " + text,
				"uv run " + text, "node " + text, "GIT_PAGER=" + display.Quote(text) + " git log", "cd sub && " + text,
			}
			for _, wrapped := range lines {
				if !yield(g.call(wrapped)) {
					return
				}
			}
			count++
			if count == most {
				return
			}
		}
	}
}

// loopholes yields the commands that the clauses of rules set apart from the rest: those that they name,
// and the first few of a goal's with each host and in each directory that they name.
func (p *prover) loopholes(goal goal) iter.Seq[fact.Call] {
	const mostSamples = 8
	return func(yield func(fact.Call) bool) {
		var changes []func(text string) string
		for _, rule := range slices.Concat(p.stops, p.allows) {
			for _, clause := range slices.Concat(clauses(rule, true), clauses(rule, false)) {
				changes = append(changes, p.changesFor(clause)...)
			}
		}
		if changes == nil {
			return
		}
		count := 0
		for words := range goal.samples() {
			for _, change := range changes {
				if !yield(fact.Call{Tool: agent.Bash, Argument: change(script(words))}) {
					return
				}
			}
			count++
			if count == mostSamples {
				return
			}
		}
	}
}

// changesFor returns ways to change a line so that a clause may match it.
func (p *prover) changesFor(clause *program.Rule) (changes []func(text string) string) {
	var starts []string
	switch test := clause.Test(); {
	case test == nil:
		for _, entry := range clause.Entries {
			if entry.Space == program.Commands {
				starts = append(starts, entry.Line(true, "x"))
			}
		}
	case test.Words != nil:
		for _, reading := range test.Readings() {
			starts = append(starts, line(reading.Words))
		}
	default:
		for _, host := range test.Hosts {
			changes = append(changes, func(text string) string { return text + " https://" + namesOf(host)[0] })
		}
		for _, dir := range test.Dirs {
			for _, pattern := range rooted(dir, false, p.policy.Binding) {
				cd := line([]string{"cd", "/" + pattern.Sample("x", "")})
				changes = append(changes, func(text string) string { return cd + " && " + text })
			}
		}
	}
	for _, start := range starts {
		changes = append(changes, func(text string) string { return merged(start, text) })
	}
	return changes
}

// merged adds to a line the words of another that follow those which the two share.
func merged(start, other string) string {
	own, more := strings.Fields(start), strings.Fields(other)
	for i := 0; i < len(own) && len(more) > 0 && own[i] == more[0]; i++ {
		more = more[1:]
	}
	return strings.Join(append(own, more...), " ")
}

func yieldAll[T any](items []T, yield func(T) bool) bool {
	return match.All(items, yield)
}
