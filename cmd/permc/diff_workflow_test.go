package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// workflowStep returns the script of a named step of the workflow in docs/ci.md.
func workflowStep(t *testing.T, name string) string {
	t.Helper()
	page, err := os.ReadFile(guidePage)
	if err != nil {
		t.Fatal(err)
	}
	step := regexp.MustCompile(`- name: ` + name + `\n(?: {8}.*\n)*? {8}run: \|\n((?: {10}.*\n)+)`).FindSubmatch(page)
	if step == nil {
		t.Fatalf("docs/ci.md has no step %q", name)
	}
	return string(step[1])
}

// pullRequest makes a pull request of two commits, and checks out its merge as the workflow does.
// The first commit makes $CHANGE, and main gains a deny rule meanwhile.
const pullRequest = `
put() { mkdir -p -- "$(dirname -- "$1")"; echo "$2" > "./$1"; }
git config --global user.name test
git config --global user.email test@example.com
git init -q -b main "$HOME/origin"
cd "$HOME/origin"
put .claude/settings.json '{"permissions":{"deny":["Bash(curl *)"]}}'
git add . && git commit -qm base
git checkout -qb topic
eval "$CHANGE"
git add -f . && git commit -q --allow-empty -m first
FIRST=$(git rev-parse HEAD)
git commit -q --allow-empty -m last
LAST=$(git rev-parse HEAD)
git checkout -q main
put other/.claude/settings.json '{"permissions":{"deny":["Bash(wget *)"]}}'
git add . && git commit -qm meanwhile
git merge -q --no-ff -m merge topic
git clone -q --depth 2 "file://$PWD" "$HOME/checkout"
cd "$HOME/checkout"
export COMMIT=$LAST LABELS= GITHUB_STEP_SUMMARY=$HOME/summary
eval "$EVENT"
set +e
bash -e -c "$STEP" >&2
echo $?
`

func TestWorkflow(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("git"); err != nil || runtime.GOOS != "linux" {
		t.Skip("the workflow runs on Linux, with git")
	}
	const (
		widen     = `put .claude/settings.local.json '{"permissions":{"allow":["Bash"]}}'`
		addHelper = `put app/.claude/settings.json '{"apiKeyHelper":"./key.sh"}'`
		faulty    = ` '{"permissions":{"deny":["Read(.env"]}}'`
	)
	for _, c := range []struct{ name, step, change, event, status string }{
		{"no change", "permc diff", "", "", "0"},
		{"a committed local file", "permc diff", widen, "", "1"},
		{"an unknown change", "permc diff", addHelper, "", "1"},
		{"an approved widening", "permc diff", widen, "LABELS=reviewed:$LAST", "0"},
		{"an approval among labels", "permc diff", addHelper, "LABELS=bug,reviewed:$LAST,docs", "0"},
		{"a push after the approval", "permc diff", widen, "LABELS=reviewed:$FIRST", "1"},
		{"another label after that push", "permc diff", widen, "LABELS=reviewed:$FIRST,bug", "1"},
		{"a shortened ID", "permc diff", widen, "LABELS=reviewed:${LAST:0:7}", "1"},
		{"a label that is a pattern", "permc diff", widen, "LABELS='reviewed:*'", "1"},
		{"a merge of another commit", "permc diff", "", "COMMIT=$FIRST", "1"},
		{"an approved error", "permc diff", "truncate -s 3M .claude/settings.json", "LABELS=reviewed:$LAST", "2"},

		{"sound settings", "permc lint", "", "", "0"},
		{"a fault in a local file", "permc lint", "put .claude/settings.local.json" + faulty, "", "1"},
		{"a fault in an odd subfolder", "permc lint", "put '-a b/.c/.Claude/Settings.json'" + faulty, "", "1"},
		{"a fault in a rules file", "permc lint", "put app/.permc/a.rules 'deny Read(.env'", "", "1"},
		{"a linked fault", "permc lint", "mkdir a; ln -s ../b a/.claude; put b/settings.json" + faulty, "", "1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			var log strings.Builder
			command := exec.Command("bash", "-e", "-c", pullRequest)
			command.Dir, command.Stderr = home, &log
			command.Env = append(environment(home), "GIT_CONFIG_NOSYSTEM=1",
				"CHANGE="+c.change, "EVENT="+c.event, "STEP="+workflowStep(t, c.step))
			status, err := command.Output()
			if err != nil {
				t.Fatalf("%v\n%s", err, &log)
			}
			if diff := cmp.Diff(c.status, strings.TrimSpace(string(status))); diff != "" {
				summary, _ := os.ReadFile(filepath.Join(home, "summary")) // lint writes none
				t.Errorf("exit status (-want +got):\n%s%s%s", diff, &log, summary)
			}
		})
	}
}
