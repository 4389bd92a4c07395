package program

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

func TestEntryLine(t *testing.T) {
	const edge = fact.Boundary
	for _, tt := range []struct {
		name    string
		space   Space
		glob    match.Glob
		asWords bool
		want    string
	}{
		{"star", Commands, match.Glob{"git push ", ""}, true, "git push x"},
		{"space in a word", Commands, match.Glob{"echo a" + fact.InnerSpace + "b"}, true, "echo 'a b'"},
		{"quote in a word", Commands, match.Glob{"echo it's"}, true, `echo 'it'\''s'`},
		{"source text", Commands, match.Glob{"echo 'a' | ", ""}, false, "echo 'a' | x"},
		{"run", Runs, match.Glob{"", edge + "curl ", edge + "|" + edge + "sh" + edge, ""}, true, "curl x | sh"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			entry := Entry{Space: tt.space, Glob: tt.glob}
			got := entry.Line(tt.asWords, "x")
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}
