package compare

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/input"
)

// allowing is a reading of a file that went from no rules to these allow rules.
func allowing(where, rules string) *reading {
	side := func(rules string) permc.Revision {
		data := []byte(`{"permissions":{"allow":[` + rules + `]}}`)
		return permc.Revision{Settings: []permc.Settings{{Path: "s.json", Data: data}}}
	}
	return &reading{before: side(""), after: side(rules), where: where}
}

func TestCompare(t *testing.T) {
	const widens = `"WebSearch"`
	unreadable := allowing("there", widens)
	unreadable.unreadable = []string{"a link leaves the repository"}
	for _, test := range []struct {
		name     string
		readings []*reading
		want     []string // the result, then each change
	}{
		{"no change", []*reading{allowing("here", "")}, []string{"equivalent"}},
		{"on one system", []*reading{allowing("here", ""), allowing("there", widens)}, []string{"widened", "widened there"}},
		{"on both", []*reading{allowing("here", widens), allowing("there", widens)}, []string{"widened", "widened here"}},
		{"what git does not hold", []*reading{unreadable}, []string{"unknown", "unknown there"}},
		{"the gravest first", []*reading{unreadable, allowing("here", widens)},
			[]string{"widened", "widened here", "unknown there"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			changes, err := compare(permc.Options{Home: t.TempDir(), Project: t.TempDir()}, test.readings...)
			got := []string{string(Conclude(changes))}
			for _, change := range changes {
				got = append(got, fmt.Sprint(change.Direction, " ", change.Where))
			}
			if diff := cmp.Diff(test.want, got); diff != "" || err != nil {
				t.Errorf("error %v (-want +got):\n%s", err, diff)
			}
		})
	}
}

func TestIsInScope(t *testing.T) {
	for _, test := range []struct {
		name, project, folder string
		want                  bool
	}{
		{"no --project", "", "lib", true},
		{"below it", "app", "app/web", true},
		{"in another case", "app", "App", true},
		{"a longer name", "app", "apple", false},
		{"above it", "app", ".", false},
	} {
		t.Run(test.name, func(t *testing.T) {
			b := base{flags: &input.Flags{Options: permc.Options{Project: test.project}}, startName: "app"}
			if got := b.isInScope(test.folder); got != test.want {
				t.Errorf("got %v, want %v", got, test.want)
			}
		})
	}
}
