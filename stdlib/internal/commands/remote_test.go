package commands

import (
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
