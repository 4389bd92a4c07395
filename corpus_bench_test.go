package permc_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/paths"
)

// BenchmarkRealCalls is for profiles: bench has the figures. It needs PERMC_CORPUS.
func BenchmarkRealCalls(b *testing.B) {
	policy, lines := realWorkload(b)
	session, err := permc.NewSession(policy, permc.SessionOptions{})
	if err != nil {
		b.Fatal(err)
	}
	parser, ctx := syntax.NewParser(), b.Context()
	for _, job := range []struct {
		name string
		run  func(line string)
	}{
		{"decide", func(line string) { policy.Decide(bashCall(line)) }},
		{"session", func(line string) { session.Decide(ctx, bashCall(line)) }},
		{"explain", func(line string) { policy.Explain(bashCall(line)) }},
		{"suggest", func(line string) { policy.Suggest(bashCall(line)) }},
		{"parse", func(line string) { _, _ = parser.Parse(strings.NewReader(line), "") }},
	} {
		b.Run(job.name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				job.run(lines[i%len(lines)])
			}
		})
	}
}

// realWorkload returns the corpus's Bash calls, and a policy of a real settings file and all the packs.
func realWorkload(tb testing.TB) (*permc.Policy, []string) {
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
