package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/cedar-policy/cedar-go"
	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc"
)

const (
	rounds    = 15
	few, many = 30, 30_000
)

func (r *report) peers() {
	commands := plainCommands(300)
	jobs := agreeingJobs(300, commands)
	times := timeEach(rounds, len(commands), jobs...)
	for i, e := range engines[1:] {
		r.faster("Plain commands, 300 rules, against "+e.name, times[0], times[i+1], e.target)
	}
	step := 0
	allocations := testing.AllocsPerRun(len(commands), func() { jobs[0](step % len(commands)); step++ })
	r.row("Allocations for a plain command", fmt.Sprint(allocations), "", "", "0", allocations == 0)
}

func (r *report) calls(load *workload) {
	r.atMost(load.origin+" Bash calls, 30,000 rules against 30", timeEach(rounds, len(load.lines),
		deciding(prefixSettings(many), "Bash", load.lines), deciding(prefixSettings(few), "Bash", load.lines)), 1.5)
	r.sharing(load.origin+" Bash calls", load.settings, load.lines)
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

func (r *report) parsing(load *workload) {
	parser := syntax.NewParser()
	parse := func(i int) { _, _ = parser.Parse(strings.NewReader(load.lines[i]), "") } // a line that fails is timed too
	r.atMost(load.origin+" Bash calls, against only parsing them", timeEach(rounds, len(load.lines), deciding(load.settings, "Bash", load.lines), parse), 1.5)
}

// plainCalls has no target. It shows what plain words cost where the tables know the command, as they mostly do.
func (r *report) plainCalls(load *workload) {
	plain := regexp.MustCompile(`^[\w ./:=,+@%^-]+$`)
	lines := slices.DeleteFunc(slices.Clone(load.lines), func(line string) bool { return !plain.MatchString(line) })
	name := fmt.Sprintf("%s Bash calls, the %d of %d that are plain words", load.origin, len(lines), len(load.lines))
	fmt.Printf("| %s | %s | | | | |\n", name, timeEach(rounds, len(lines), deciding(load.settings, "Bash", lines))[0])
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

func (r *report) hook(load *workload, dir string) {
	for _, program := range [][2]string{{"..", "./cmd/permc"}, {".", "./hello"}} {
		build := exec.Command("go", "-C", program[0], "build", "-o", dir, program[1])
		build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
		check(build.Run())
	}
	settings, artifact := filepath.Join(dir, "settings.json"), filepath.Join(dir, "policy.permc")
	check(os.WriteFile(settings, load.settings.Data, 0o600))
	check(os.WriteFile(artifact, must(must(permc.Compile(inMemory(), load.settings)).MarshalBinary()), 0o600))
	event := fmt.Sprintf(`{"hook_event_name":"PreToolUse","cwd":%q,"tool_name":"Bash","tool_input":{"command":"git status | head -5"}}`, dir)
	process := func(want, program string, args ...string) func(int) {
		return func(int) {
			cmd := exec.Command(filepath.Join(dir, program), args...)
			cmd.Dir, cmd.Env, cmd.Stdin = dir, []string{"HOME=" + dir, "USERPROFILE=" + dir}, strings.NewReader(event)
			if output := must(cmd.Output()); !strings.Contains(string(output), want) {
				check(fmt.Errorf("%s answered %q", cmd, output))
			}
		}
	}
	times := timeEach(200, 1, process(`"allow"`, "permc", "hook", "--approve", "--policy", artifact), process("hello", "hello"),
		process(`"allow"`, "permc", "hook", "--approve", "--settings", settings))
	r.atMost(load.origin+" rules, `permc hook --policy` against a Go hello-world", times, 1.75)
	r.atMost(load.origin+" rules, `permc hook` from settings against the same", []seconds{times[2], times[1]}, 3.5)
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // pools are emptied by the second
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func (r *report) compiling() {
	settings, source, before := prefixSettings(many), cedarSource(many), liveHeap()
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

// sharing gives each goroutine the same pass over the lines.
func (r *report) sharing(name string, settings permc.Settings, lines []string) {
	decide := deciding(settings, "Bash", lines)
	passesBy := func(goroutines int) func(int) {
		return func(int) {
			var group sync.WaitGroup
			for range goroutines {
				group.Go(func() {
					for i := range lines {
						decide(i)
					}
				})
			}
			group.Wait()
		}
	}
	times, calls := timeEach(100, 1, passesBy(2), passesBy(1)), seconds(len(lines))
	r.faster(name+", two goroutines on one policy against one", times[0]/(2*calls), times[1]/calls, 1.8)
}
