package fuzz

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

var teeth = flag.Bool("teeth", false, "rebuild permc with deliberate faults, and check that the targets' seeds catch each")

// TestTeeth changes no file: each fault is given to the compiler as an overlay.
func TestTeeth(t *testing.T) {
	if !*teeth {
		t.Skip("it rebuilds permc for each fault; run it with -teeth")
	}
	for _, fault := range []struct{ name, target, file, sound, broken string }{
		{"a prefix ignores the word's end", "FuzzReference", "compiler/normalise_command.go", `match.Glob{c.literals[0] + " ", ""}`, `match.Glob{c.literals[0], ""}`},
		{"a suffix is indexed backwards", "FuzzReference", "internal/match/globindex.go", "slices.Reverse(reversed)", ""},
		{"a middle literal is used twice", "FuzzReference", "internal/match/globindex.go", "g.searchAfter(n, rest, visit)", "g.searchAfter(n, text[start:], visit)"},
		{"an edge is matched by its first byte", "FuzzReference", "internal/match/trie.go", "&& packed(text)&(1<<(8*n.tailSize)-1) == n.tail", ""},
		{"the last match is reported", "FuzzReference", "vm/run.go", "rank < r.result.Rule || tie", "rank != match.None || tie"},
		{"a lone name matches only at the top", "FuzzGitIgnore", "compiler/normalise_path.go", "floats && len(path.Segments) == 1", "false"},
		{"a star is not escaped", "FuzzRuleRoundTrip", "lang/rule.go", ", `*`, `\\*`)", ")"},
		{"an escaped star is a wildcard", "FuzzLiteralCommand", "compiler/normalise_command.go", "token.Kind == lang.Star", `token.Text == "*"`},
		{"JSON escapes stay undecoded", "FuzzJSON", "lang/jsonlexer.go", "escaped = true", "escaped = false"},
		{"bypass comes before safety", "FuzzNoModeApprovesAForcedAsk", "compiler/emit.go", "e.safety()\n", "e.jumpInMode(program.Bypass, toAllow)\ne.safety()\n"},
		{"plan comes after the allow rules", "FuzzReference", "compiler/emit.go", "e.jumpIfFlag(fact.Mutating, anyKind, program.Plan, toAsk)", ""},
		{"one approved command approves the line", "FuzzReference", "vm/cover.go", "case atom.Kind == fact.Line:", "case atom.Kind&(fact.Line|fact.Command) != 0:"},
		{"dontAsk asks", "FuzzReference", "compiler/emit.go", "e.jumpInMode(program.DontAsk, route.unasked)", ""},
		{"uncertain lines pass", "FuzzBash", "compiler/emit.go", "e.jumpIfFlag(fact.Uncertain, anyKind, modes, toForced)", ""},
		{"a guarded effect need not be named", "FuzzRulesReference", "vm/pattern.go", "atom.Effects&fact.Guarded&^named != 0 || ", ""},
		{"one of the repeated operands is enough", "FuzzRulesReference", "internal/match/narrow.go", "if !admits(pattern, rest[:count]) {", "if false {"},
		{"an except misses what a wrapper runs", "FuzzRulesReference", "vm/clauses.go", "if p.wide(s.moved(at)) != match.Misses {", "if at < 0 {"},
		{"one host is enough", "FuzzRulesReference", "vm/pattern.go", "isSure && p.hosts.hasAll(", "isSure && p.hosts.hasAny("},
	} {
		t.Run(fault.name, func(t *testing.T) {
			overlay := overlayWith(t, fault.file, fault.sound, fault.broken)
			output, _ := exec.Command("go", "test", "-vet=off", "-failfast", "-overlay", overlay, "-run", "^"+fault.target+"$", ".").CombinedOutput()
			if !strings.Contains(string(output), "--- FAIL: "+fault.target) {
				t.Errorf("%s does not catch it:\n%s", fault.target, output)
			}
		})
	}
}

// overlayWith returns an overlay file for the go command that replaces one text in one source file.
func overlayWith(t *testing.T, file, sound, broken string) string {
	t.Helper()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	file, err := filepath.Abs(filepath.Join("..", file))
	must(err)
	source, err := os.ReadFile(file)
	must(err)
	if !strings.Contains(string(source), sound) {
		t.Fatalf("%s no longer holds %q", file, sound)
	}
	changed, overlay := filepath.Join(t.TempDir(), "changed.go"), filepath.Join(t.TempDir(), "overlay.json")
	must(os.WriteFile(changed, []byte(strings.Replace(string(source), sound, broken, 1)), 0o600))
	data, err := json.Marshal(map[string]map[string]string{"Replace": {file: changed}})
	must(err)
	must(os.WriteFile(overlay, data, 0o600))
	return overlay
}
