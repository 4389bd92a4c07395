package match

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const runners List = "npx,npm exec,uv,uv tool run"

func TestListFindsEntriesAndTheirStarts(t *testing.T) {
	for _, tt := range []struct {
		name, text string
		want       [2]bool // Has, HasPrefix
	}{
		{"first entry", "npx", [2]bool{true, true}},
		{"last entry", "uv tool run", [2]bool{true, true}},
		{"start of an entry", "npm", [2]bool{false, true}},
		{"two entries", "npx,npm exec", [2]bool{false, true}},
		{"nothing", "", [2]bool{false, true}},
		{"end of an entry", "exec", [2]bool{false, false}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := [2]bool{runners.Has(tt.text), runners.HasPrefix(tt.text)}
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}

func TestListFindsAnEntryAfterOnesThatHoldIt(t *testing.T) {
	if !List("bash,shell,sh").Has("sh") {
		t.Error("sh is not found")
	}
}

func TestListLeading(t *testing.T) {
	for _, tt := range []struct {
		name, command string
		want          int
	}{
		{"one word", "npx tsc", 1},
		{"two words", "npm exec tsc", 2},
		{"the longest entry", "uv tool run ruff", 3},
		{"part of a longer entry", "uv tool list", 1},
		{"only the start of an entry", "npm test", 0},
		{"no words", "", 0},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := runners.Leading(strings.Fields(tt.command))
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}
