package stdlib_test

import (
	"cmp"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/paths"
)

var shellFiles = map[string]string{
	"/h/app/.git/config": "", "/h/app/.gitignore": "node_modules\n", "/h/app/a.txt": "",
	"/h/app/src/a.go": "", "/h/app/.env": "",
	"/h/app/secrets/k": "", "/h/app/gen/x": "", "/h/app/vendor/lib/.git/config": "", "/h/app/push": "",
	"/h/.ssh/id": "", "/h/app/keys": "-> /h/.ssh", "/h/app/kit/.bashrc": "",
}

const shellDenies = `"deny": ["Bash(curl *)", "Bash(git push *)", "Bash(wget * | sh)", "Bash(* > /dev/sd*)",
	"Read(.env)", "Read(/secrets/**)", "Read(~/.ssh/**)", "Edit(/gen/**)"]`

const allow, ask, deny = permc.Allow, permc.Ask, permc.Deny

type lines []string

// lineCase is Bash lines that get one verdict for one reason. They are only ever judged, never run.
type lineCase struct {
	name  string
	want  permc.Verdict
	lines lines
}

// compile returns a policy for the project /h/app, on Linux unless the options say otherwise.
func compile(t *testing.T, options permc.Options, files map[string]string, permissions string) *permc.Policy {
	t.Helper()
	options.Home, options.Project, options.Trusted = "/h", "/h/app", true
	options.OS, options.FS = cmp.Or(options.OS, "linux"), paths.NewMemFS(files)
	policy, err := permc.Compile(options, permc.Settings{Data: []byte(`{"permissions": {` + permissions + `}}`)})
	if err != nil {
		t.Fatal(err)
	}
	return policy
}

// checkLines decides the cases under guard.
func checkLines(t *testing.T, files map[string]string, mode permc.Mode, permissions string, cases []lineCase) {
	t.Helper()
	checkPolicy(t, compile(t, permc.Options{Mode: mode}, files, permissions), cases)
}

func checkPolicy(t *testing.T, policy *permc.Policy, cases []lineCase) {
	t.Helper()
	for _, test := range cases {
		t.Run(test.name, func(t *testing.T) {
			for _, line := range test.lines {
				if got := policy.Decide(permc.Call{Tool: "Bash", Argument: line}); got.Verdict != test.want {
					t.Errorf("%q: got %s, want %s (%s)", line, got.Verdict, test.want, got.Reason)
				}
			}
		})
	}
}
