package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/paths"
)

const project = "/home/dev/app"

func inMemory() permc.Options {
	files := paths.NewMemFS(map[string]string{project + "/.git/": "", project + "/src/main.go": ""})
	return permc.Options{OS: "linux", Home: "/home/dev", Project: project, Trusted: true, FS: files}
}

// name returns a different word for each number.
func name(n int) string {
	var word []byte
	for n = (n + 1) * 7919; n > 0; n /= 26 {
		word = append(word, byte('a'+n%26))
	}
	return string(word)
}

// prefix returns a program and a subcommand. Ten in a row share their program.
func prefix(n int) string { return "x" + name(n/10) + " " + name(n) }

func denies(n int) bool { return n%10 == 0 }

// settingsOf has that many rules of one form, a tenth of them denies.
func settingsOf(size int, form string, fill func(int) string) permc.Settings {
	lists := map[string][]string{}
	for n := range size {
		list := "allow"
		if denies(n) {
			list = "deny"
		}
		lists[list] = append(lists[list], fmt.Sprintf(form, fill(n)))
	}
	return permc.Settings{Data: must(json.MarshalIndent(map[string]any{"permissions": lists}, "", "  "))}
}

func prefixSettings(size int) permc.Settings { return settingsOf(size, "Bash(%s *)", prefix) }

// pass is how many calls a generated workload has. A short pass would be over before
// the quickest engines had the processor's caches back from the one before.
const pass = 10_000

// argumentsFor returns arguments in random order: half for one of that many rules, and half for none.
func argumentsFor(size int, form string, fill func(int) string) []string {
	random, arguments := rand.New(rand.NewPCG(1, 2)), make([]string, pass)
	for i := range arguments {
		arguments[i] = fmt.Sprintf(form, fill(random.IntN(size)+i%2*size))
	}
	return arguments
}

func plainCommands(size int) []string { return argumentsFor(size, "%s --flag value", prefix) }

// deciding returns a job that decides each argument.
func deciding(settings permc.Settings, tool string, arguments []string) func(int) {
	policy := must(permc.Compile(inMemory(), settings))
	return func(i int) { policy.Decide(permc.Call{Tool: tool, Argument: arguments[i]}) }
}

func bash(line string) permc.Call { return permc.Call{Tool: "Bash", Argument: line} }

// allPacks is a rules file that uses every pack.
func allPacks() permc.Settings {
	var names []string
	for _, pack := range permc.Packs() {
		names = append(names, pack.Name)
	}
	return permc.Settings{Path: "policy.rules", Data: []byte("use " + strings.Join(names, ", "))}
}

// workload is everyday Bash calls, and a policy of about 300 rules.
type workload struct {
	origin   string
	lines    []string
	settings permc.Settings
}

func generatedWorkload() *workload {
	load := &workload{origin: "Generated", lines: plainCommands(300), settings: prefixSettings(300)}
	forms := []string{"%s", `%s "two words"`, "cd src && %s 2>&1 | tail -20", "git status; %s | grep -n 'a b'", `for f in a b; do %s "$f"; done`}
	for i, line := range load.lines {
		load.lines[i] = fmt.Sprintf(forms[i%len(forms)], line)
	}
	return load
}

func realWorkload(corpus string) *workload {
	load := &workload{origin: "Real", settings: permc.Settings{Data: must(os.ReadFile(filepath.Join(corpus, "settings", "009.json")))}}
	for line := range bytes.Lines(must(os.ReadFile(filepath.Join(corpus, "calls.jsonl")))) {
		call := must(permc.ParseCall(line))
		if command, ok := call.Input["command"].(string); ok && call.Tool == "Bash" {
			load.lines = append(load.lines, command)
		}
	}
	return load
}
