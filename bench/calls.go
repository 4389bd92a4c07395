package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc"
)

// passes is how often a timed stretch goes over the lines, so that it holds several collections.
const passes = 4

// calls measures everyday Bash calls under a settings file and all the packs, with garbage collection.
func (r *report) calls(load *workload) {
	policy := must(permc.Compile(inMemory(), load.settings, allPacks()))
	session := must(permc.NewSession(policy, permc.SessionOptions{}))
	lines, name := slices.Repeat(load.lines, passes), load.origin+" Bash calls"
	decide := func(i int) { policy.Decide(bash(lines[i])) }
	times := timeWhole(rounds, len(lines), decide, parsing(lines),
		func(i int) { session.Decide(context.Background(), bash(lines[i])) },
		func(i int) { policy.Explain(bash(lines[i])) })
	r.atMost(name+", against only parsing them", times, 1)
	r.withParser(name, load, decide, lines)
	r.atMost(name+", `Session.Decide` against `Policy.Decide`", []seconds{times[2], times[0]}, 1.2)
	r.atMost(name+", `Explain` against `Decide`", []seconds{times[3], times[0]}, 15)

	count := len(lines)
	times = timeWhole(rounds, 1, passesBy(count, decide, decide), passesBy(count, decide),
		passesBy(count, parsing(lines), parsing(lines)), passesBy(count, parsing(lines)))
	ours, theirs := float64(2*times[1]/times[0]), float64(2*times[3]/times[2])
	r.row(name+", what a second goroutine gains, against the parser alone",
		fmt.Sprintf("%.2f×", ours), fmt.Sprintf("%.2f×", theirs), fmt.Sprintf("%.0f%%", 100*ours/theirs),
		"at least 90%", ours >= 0.9*theirs)
}

func parsing(lines []string) func(int) {
	parser := syntax.NewParser()
	return func(i int) { _, _ = parser.Parse(strings.NewReader(lines[i]), "") } // a line that fails is timed too
}

// withParser has a row for each peer. The target is for the fastest that is an engine.
func (r *report) withParser(name string, load *workload, decide func(int), lines []string) {
	const target = 5
	jobs := []func(int){decide}
	for _, p := range peers {
		jobs = append(jobs, splitting(p.prepare(prefixesOf(load.settings)), lines))
	}
	times := timeWhole(rounds/3, len(lines), jobs...)
	fastest := slices.Min(times[1:len(peers)]) // the last peer is the scan
	for i, p := range peers {
		row, theirs := name+", against "+p.name+" with the parser", times[i+1]
		if theirs == fastest {
			r.faster(row, times[0], theirs, target)
		} else {
			r.note(row, times[0], theirs)
		}
	}
}
