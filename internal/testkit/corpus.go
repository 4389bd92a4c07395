package testkit

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/paths"
)

// RealWorkload returns the corpus's Bash calls, and a policy of a real settings file and all the packs.
func RealWorkload(tb testing.TB) (*permc.Policy, []string) {
	corpus := os.Getenv("PERMC_CORPUS")
	if corpus == "" {
		tb.Skip("PERMC_CORPUS is not set")
	}
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(corpus, name))
		if err != nil {
			tb.Fatal(err)
		}
		return data
	}
	var lines []string
	for line := range bytes.Lines(read("calls.jsonl")) {
		call, _ := permc.ParseCall(line)
		if command, isText := call.Input["command"].(string); isText && call.Tool == "Bash" {
			lines = append(lines, command)
		}
	}
	const project = "/home/dev/app"
	files := paths.NewMemFS(map[string]string{project + "/.git/": "", project + "/src/main.go": ""})
	policy, err := permc.Compile(permc.Options{OS: "linux", Home: "/home/dev", Project: project, Trusted: true, FS: files},
		permc.Settings{Data: read("settings/009.json")},
		permc.Settings{Path: "policy.rules", Data: []byte("use safety, secrets, inspect, git, go, node, python, rust")})
	if err != nil {
		tb.Fatal(err)
	}
	return policy, lines
}
