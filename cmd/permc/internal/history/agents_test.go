package history

import (
	"path"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// TestRecordedHistories reads a session that each real client wrote.
func TestRecordedHistories(t *testing.T) {
	const app = "/home/dev/app/"
	files := []string{
		"Bash touch ran.txt", "Read " + app + "notes.txt", "Write " + app + "new.txt", "Edit " + app + "a.txt",
	}
	for _, test := range []struct {
		agent, mode string
		want        []string
	}{
		{"codex", "bypassPermissions", []string{
			"Bash touch ran.txt", "Bash cat notes.txt", "Write new.txt", "Edit a.txt", "Bash touch do-deny, refused",
			"Write added.txt, Edit b.txt, Write sub/moved.txt, Edit c.txt", "Bash cat x.txt, in sub",
		}},
		{"gemini", "default", append(files[:4:4], "Bash touch do-deny, refused")},
		{"copilot", "bypassPermissions", append(files[:4:4], "Bash touch do-deny, refused")},
	} {
		t.Run(test.agent, func(t *testing.T) {
			var got []string
			visit := func(event Event) error {
				var words []string
				for _, call := range event.needed() {
					words = append(words, describe(call))
					if string(call.Mode) != test.mode {
						t.Errorf("%s has the mode %q", describe(call), call.Mode)
					}
					if strings.HasPrefix(call.Cwd, app) {
						words = append(words, "in "+path.Base(call.Cwd))
					}
				}
				if event.Refused {
					words = append(words, "refused")
				}
				got = append(got, strings.Join(words, ", "))
				return nil
			}
			reader := Reader{Progress: noProgress, NameOf: path.Base, Visit: visit}
			if err := reader.readFile("testdata/"+test.agent+".jsonl", nil); err != nil || reader.Damaged > 0 {
				t.Errorf("error %v, damaged lines %q", err, reader.Problems)
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}
