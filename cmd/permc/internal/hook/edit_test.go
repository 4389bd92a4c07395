package hook

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/agent"
)

func TestSetHook(t *testing.T) {
	group := func(matcher, command string) string {
		return fmt.Sprintf(`{"matcher":%q,"hooks":[{"type":"command","command":%q}]}`, matcher, command)
	}
	file := func(groups ...string) string { return `{"hooks":{"PreToolUse":[` + strings.Join(groups, ",") + `]}}` }
	earlier, theirs := group("*", "permc hook"), group("*", "audit")
	ours := strings.Replace(earlier, `hook"}`, `hook","onFailure":"block"}`, 1)
	for _, test := range []struct{ name, before, line, want string }{
		{"beside another hook", file(theirs), "permc hook", file(theirs, ours)},
		{"already there", file(ours), "permc hook", file(ours)},
		{"from an earlier release", file(earlier), "permc hook", file(ours)},
		{"with other flags", file(group("*", "/bin/permc hook --approve")), "permc hook", file(ours)},
		{"there twice", file(ours, ours), "permc hook", file(ours)},
		{"for one tool only", file(theirs, group("Bash", "permc hook")), "permc hook", file(theirs, ours)},
		{"removed", file(ours, theirs), "", file(theirs)},
		{"removed with all that held it", file(ours), "", "{}"},
		{"the user's script stays", file(group("*", "permc hook | tee")), "", file(group("*", "permc hook | tee"))},
	} {
		t.Run(test.name, func(t *testing.T) {
			wanted := wantedHook{agent: agent.Claude, event: agent.PreToolUse, line: test.line}
			got, err := wanted.set("settings.json", []byte(test.before))
			if diff := cmp.Diff(test.want, string(got)); diff != "" || err != nil {
				t.Errorf("error %v (-want +got):\n%s", err, diff)
			}
		})
	}
}
