package program

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/match"
)

func TestDirsOf(t *testing.T) {
	binding := Binding{Dirs: []string{"/lib"}}
	binding.Anchors[match.Project], binding.Anchors[match.Relative] = []string{"/app"}, []string{"/app"}
	for _, tt := range []struct {
		name      string
		anchor    match.Anchor
		restricts bool
		want      []string
	}{
		{"root", match.Root, true, []string{"/"}},
		{"relative allow", match.Relative, false, []string{"/app"}},
		{"relative deny", match.Relative, true, []string{"/app", "/lib"}},
		{"project's deny", match.Project, true, []string{"/app"}},
		{"no home", match.Home, true, nil},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := binding.DirsOf(tt.anchor, tt.restricts)
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}
