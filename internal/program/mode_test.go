package program

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestParseMode(t *testing.T) {
	for _, tt := range []struct {
		name, text string
		want       Mode
	}{
		{"name", "bypassPermissions", Bypass},
		{"last name", "bubble", Bubble},
		{"alias", "manual", Default},
		{"wrong case", "Plan", 0},
		{"several", (Plan | Auto).String(), 0},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := ParseMode(tt.text)
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}
