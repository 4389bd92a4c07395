package commands

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/builtin"
)

func TestWhatRunsElsewhere(t *testing.T) {
	for _, c := range []struct {
		name, words, input string // "|" separates the words
		want               fact.Effects
	}{
		{"a database in a container", "docker|exec|db|psql|-c|DROP TABLE a", "", fact.Destroys},
		{"its input", "docker|exec|-i|db|psql", "TRUNCATE a;", fact.Destroys},
		{"a shell's input", "ssh|h|bash|-s", "cd /srv\nrm -rf data\n", fact.Destroys},
		{"a shell's input, behind a wrapper", "ssh|h|sudo sh", "env\nsh\n", fact.Reveals},
		{"the login shell's input", "ssh|h", "rm -rf data\n", fact.Destroys},
		{"input that is only stored", "ssh|h|tee|notes.txt", "rm -rf data\n", 0},
		{"a query", "docker|exec|db|psql|-c|SELECT 1", "", 0},
		{"an environment", "kubectl|exec|web|--|printenv", "", fact.Reveals},
		{"shell text", "ssh|h|cd /srv && sudo rm -rf \"$APP\"/data", "", fact.Destroys},
		{"a shell in a container, on a host", `ssh|h|docker exec c sh -c 'redis-cli flushall'`, "", fact.Destroys},
		{"one file", "ssh|h|rm|/srv/a.log", "", 0},
		{"a temporary directory", "ssh|h|rm -rf /tmp/build", "", 0},
		{"a way out of it", "ssh|h|rm -rf /tmp/../srv", "", fact.Destroys},
		{"only a mention", "ssh|h|echo 'rm -rf /'", "", 0},
		{"text that does not parse", "ssh|h|ls ((", "", 0},
		{"endless nesting", strings.Repeat("ssh|h|env|", 500) + "ls", "", 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			var effect Effect
			Describe(builtin.Table, Words(strings.Split(c.words, "|")), Input{Text: c.input}, &effect)
			want := (c.want | fact.Executes).Names()
			if diff := cmp.Diff(want, (effect.Effects & fact.Guarded).Names()); diff != "" {
				t.Error(diff)
			}
			if len(effect.Operands)+len(effect.Runs) > 0 {
				t.Errorf("it does something here: %s", effect.Summary())
			}
		})
	}
}

func TestRemoteTextIsScannedAsItIsParsed(t *testing.T) {
	pieces := []string{
		" ", " ", " ", " && ", " | ", "; ", "\n", " 2>&1", "rm", "-rf", "/srv", "*", "~", "=", "é",
		`\`, `\ `, `\"`, "'", `"`, "''", "'a b'", `"a\"b"`, `'a\b'`, `"` + fact.Unknown + `"`, "$x",
	}
	random := rand.New(rand.NewPCG(1, 2))
	var r reader
	scannedCount := 0
	for range 5000 {
		text := "a "
		for range 1 + random.IntN(8) {
			text += pieces[random.IntN(len(pieces))]
		}
		var scanned, parsed [][]string
		if !r.scan(text, func(words []Word) { scanned = append(scanned, textsOf(words)) }) {
			continue
		}
		scannedCount++
		r.parse(text, func(words []Word) { parsed = append(parsed, textsOf(words)) })
		// In single quotes the parser keeps the text that stands in for an unknown part.
		isExact := !strings.Contains(text, fact.Unknown) || !strings.Contains(text, "'")
		if diff := cmp.Diff(parsed, scanned); diff != "" && isExact {
			t.Errorf("%q (-parser +scanner):\n%s", text, diff)
		}
	}
	if scannedCount < 500 {
		t.Errorf("only %d texts were scanned", scannedCount)
	}
}
