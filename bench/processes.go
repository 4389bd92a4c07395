package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/permc/permc"
)

// buildPrograms puts permc and hello in a directory.
func buildPrograms(dir string) {
	for _, program := range [][2]string{{"..", "./cmd/permc"}, {".", "./hello"}} {
		build := exec.Command("go", "-C", program[0], "build", "-o", dir, program[1])
		build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0"), os.Stderr
		check(build.Run())
	}
}

// command returns a process whose directory is also its home.
func command(dir, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = dir, []string{"HOME=" + dir, "USERPROFILE=" + dir}
	return cmd
}

func (r *report) hook(load *workload, dir string) {
	home := filepath.Join(dir, "hook")
	rulesDir := filepath.Join(home, ".config", "permc")
	settings, artifact := filepath.Join(home, "settings.json"), filepath.Join(home, "policy.permc")
	check(os.MkdirAll(rulesDir, 0o700))
	check(os.WriteFile(filepath.Join(rulesDir, "policy.rules"), allPacks().Data, 0o600))
	check(os.WriteFile(settings, load.settings.Data, 0o600))
	policy := must(permc.Compile(inMemory(), load.settings, allPacks()))
	check(os.WriteFile(artifact, must(policy.MarshalBinary()), 0o600))

	const call = `"tool_name":"Bash","tool_input":{"command":"git status | head -5"}`
	event := fmt.Sprintf(`{"hook_event_name":"PreToolUse","cwd":%q,%s}`, home, call)
	process := func(want, program string, args ...string) func(int) {
		return func(int) {
			cmd := command(home, filepath.Join(dir, program), args...)
			cmd.Stdin = strings.NewReader(event)
			if output := must(cmd.Output()); !strings.Contains(string(output), want) {
				check(fmt.Errorf("%s answered %q", cmd, output))
			}
		}
	}
	times := timeEach(200, 1,
		process("hello", "hello"),
		process(`"allow"`, "permc", "hook", "--approve", "--policy", artifact),
		process(`"allow"`, "permc", "hook", "--approve", "--settings", settings),
		process(`"allow"`, "permc", "hook", "--approve"))
	r.atMost("The hook against a Go hello-world: an artifact", []seconds{times[1], times[0]}, 1.75)
	r.atMost("The same: settings and packs", []seconds{times[2], times[0]}, 3)
	r.note("The same: packs alone", times[3], times[0])
}

// streams compares the processor time of eval and replay with that of an earlier permc, which may know no packs.
func (r *report) streams(corpus, dir, earlier string) {
	programs := []string{filepath.Join(dir, "permc"), must(filepath.Abs(earlier))}
	for _, name := range []string{"eval", "replay"} {
		used := make([][]time.Duration, len(programs))
		for range rounds / 3 {
			for i, program := range programs {
				calls := must(os.Open(filepath.Join(corpus, "calls.jsonl")))
				cmd := command(dir, program, name, "--settings", filepath.Join(corpus, "settings", "009.json"))
				cmd.Stdin = calls
				check(cmd.Run())
				check(calls.Close())
				used[i] = append(used[i], cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
			}
		}
		times := []seconds{median(used[0]), median(used[1])}
		r.atMost("`"+name+"` on the corpus, processor time against the earlier permc", times, 0.5)
	}
}
