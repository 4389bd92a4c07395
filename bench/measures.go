package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/cedar-policy/cedar-go"

	"github.com/permc/permc"
)

const (
	rounds    = 15
	few, many = 30, 30_000
)

func (r *report) peers() {
	commands := plainCommands(300)
	jobs := plainJobs(300, commands)
	times := timeEach(rounds, len(commands), jobs...)
	for i, e := range peers {
		r.faster("Plain commands, 300 rules, against "+e.name, times[0], times[i+1], e.target)
	}
	step := 0
	allocations := testing.AllocsPerRun(len(commands), func() { jobs[0](step % len(commands)); step++ })
	r.row("Allocations for a plain command", fmt.Sprint(allocations), "", "", "0", allocations == 0)
}

func (r *report) scaling(load *workload) {
	r.atMost(load.origin+" Bash calls, 30,000 rules against 30", timeEach(rounds, len(load.lines),
		deciding(prefixSettings(many), "Bash", load.lines), deciding(prefixSettings(few), "Bash", load.lines)), 1.5)
}

func (r *report) wildcards() {
	for _, form := range []struct{ rule, tool, argument string }{
		{"Bash(* %s *)", "Bash", "tool --flag %s value"},
		{"Edit(src/%s/**)", "Edit", project + "/src/%s/a/b.go"},
	} {
		job := func(size int) func(int) {
			return deciding(settingsOf(size, form.rule, name), form.tool, argumentsFor(size, form.argument, name))
		}
		r.atMost(fmt.Sprintf("`"+form.rule+"`, 30,000 rules against 30", "word"), timeEach(rounds, pass, job(many), job(few)), 3)
	}
}

func (r *report) disk(dir string) {
	file := filepath.Join(dir, "app", "src", "part", "main.go")
	check(os.MkdirAll(filepath.Dir(file), 0o700))
	check(os.WriteFile(file, nil, 0o600))
	policy := must(permc.Compile(permc.Options{Home: dir, Project: filepath.Join(dir, "app"), DisallowedTools: []string{"Read(.env)"}}))
	r.atMost("A file call on disk, against `EvalSymlinks`", timeEach(rounds, 1000,
		func(int) { policy.Decide(permc.Call{Tool: "Read", Argument: file}) },
		func(int) { must(filepath.EvalSymlinks(file)) }), 1.2)
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // pools are emptied by the second
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func (r *report) compiling() {
	settings, source, before := prefixSettings(many), cedarSource(generatedPrefixes(many)), liveHeap()
	policy := must(permc.Compile(inMemory(), settings))
	kept := (liveHeap() - before) / many
	artifact := must(policy.MarshalBinary())
	times := timeEach(rounds, 1,
		func(int) { must(permc.Compile(inMemory(), settings)) },
		func(int) { must(cedar.NewPolicySetFromBytes("", source)) },
		func(int) { must(permc.LoadArtifact(inMemory(), artifact)) })
	r.atMost("Compiling 30,000 rules, against cedar-go loading them", times, 2)
	r.row("Memory kept for a rule", fmt.Sprintf("%.0f B", kept), "", "", "at most 1 KiB", kept <= 1024)
	r.faster("Loading their artifact, against compiling", times[2], times[0], 5)
}

func (r *report) plainSharing() {
	lines := slices.Repeat(plainCommands(300), 20) // long beside the waking of a thread
	decide := deciding(prefixSettings(300), "Bash", lines)
	times, calls := timeEach(100, 1, passesBy(len(lines), decide, decide), passesBy(len(lines), decide)), seconds(len(lines))
	r.faster("Plain commands, two goroutines on one policy against one", times[0]/(2*calls), times[1]/calls, 1.8)
}

// passesBy returns a job in which each of some jobs makes a pass, on a goroutine of its own.
func passesBy(count int, jobs ...func(int)) func(int) {
	return func(int) {
		var group sync.WaitGroup
		for _, job := range jobs {
			group.Go(func() {
				for i := range count {
					job(i)
				}
			})
		}
		group.Wait()
	}
}
