package stdlib_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/agent"
)

func TestSearchesSkipWhatTheProgramDoes(t *testing.T) {
	const index = "DIRC\x00\x00\x00\x02..."
	files := map[string]string{
		"/h/app/.git/index": index + "tracked/key\x00", "/h/app/.git/info/exclude": "private/\n",
		"/h/app/.gitignore":  "\ufeff# keys\r\n*.log\r\n/out*/\r\nlib/**/gen\r\ntracked\r\n!keep.log\r\n",
		"/h/app/a/x.log/key": "", "/h/app/output/key": "", "/h/app/lib/a/b/gen/key": "", "/h/app/private/key": "",
		"/h/app/tracked/key": "", "/h/app/b/.gitignore": "key\n", "/h/app/b/c/key": "",
	}
	checkLines(t, files, "", `"allow": ["Bash(git add *)"], "deny": ["Read(key)"]`, []lineCase{
		{"ignored by any of git's files", allow, lines{"rg a", "rg a b", "git add a b lib", "git grep a lib",
			"cd b/c && rg a"}},
		{"ignored, but tracked", ask, lines{"git add .", "git grep a"}},
		{"ignored, but named", ask, lines{"rg a output"}},
		{"by a program that ignores nothing", deny, lines{"grep -r a b", "rg --no-ignore a b", "git add -f b"}},
	})
	for name, more := range map[string]map[string]string{
		"a negation":          {"/h/app/d/keep.log/key": ""},
		"a deeper one":        {"/h/app/a/.gitignore": "!*.log"},
		"one for searches":    {"/h/app/.ignore": "!output/"},
		"another repository":  {"/h/app/a/.git/": ""},
		"a pattern's anchor":  {"/h/app/d/output/key": ""},
		"a file's own parent": {"/h/app/d/key": ""},
	} {
		for file, content := range files {
			more[file] = content
		}
		checkLines(t, more, "", `"deny": ["Read(key)"]`, []lineCase{{"not ignored, by " + name, ask, lines{"rg a"}}})
	}
}

func TestANegationShowsAHiddenFile(t *testing.T) {
	files := map[string]string{
		"/h/app/.git/": "", "/h/app/a/.gitignore": "!.env.a", "/h/app/a/.env.a": "", "/h/app/b/.env.a": "",
	}
	checkLines(t, files, "", `"deny": ["Read(.env.*)"]`, []lineCase{
		{"where it applies", ask, lines{"rg x a", "fd . a -X cat"}},
		{"elsewhere", allow, lines{"rg x b"}},
	})
}

func TestAGlobOfRipgrepOpensOnlyWhatItFits(t *testing.T) {
	files := map[string]string{
		"/h/app/.git/key.py": "", "/h/app/.gitignore": "venv/\n*.key\n", "/h/app/venv/key.py": "",
		"/h/app/.cache/key.py": "", "/h/app/src/a.key": "",
	}
	checkLines(t, files, "", `"deny": ["Read(key.py)", "Read(*.key)"]`, []lineCase{
		{"a directory that it does not fit", allow, lines{"rg -g '*.py' a", "rg -g 'venv/*.py' a"}},
		{"an ignored file", deny, lines{"rg -g '*.key' a"}},
		{"a directory that it fits", deny, lines{"rg -g '*.py' -g venv a", "rg -g '*.py' -g '.c*' a", "rg -g '*' a"}},
	})
	checkLines(t, files, "", `"deny": ["Read(.git/**)"]`, []lineCase{
		{"git's own files are only hidden", ask, lines{"rg --hidden a"}},
		{"git leaves them out", allow, lines{"git grep a"}},
	})
}

func TestLargeTrees(t *testing.T) {
	files := map[string]string{"/h/app/.gitignore": "tar*/\n", "/h/app/src/a.go": ""}
	for i := range 10_001 {
		for _, dir := range []string{".git/objects", "target", "docs"} {
			files[fmt.Sprintf("/h/app/%s/%d.md", dir, i)] = ""
		}
	}
	policy := compile(t, permc.Options{}, files, `"deny": ["Read(*.pem)"]`)
	checkPolicy(t, policy, []lineCase{
		{"what is skipped does not count", allow, lines{
			"rg a -g '!docs'", "rg -t go a", "grep -r --include='*.go' a .", "grep -r a --exclude-dir={docs,target} .",
			"find . -name '*.go' | xargs cat", "git grep a -- '*.go'",
		}},
	})
	checkPolicy(t, policy, []lineCase{
		{"nor does the size of what is searched", allow, lines{"grep -r a docs", "rg a", "git grep a"}},
	})
	tooLarge := "grep -r a" + strings.Repeat(" docs", 101)
	unfiltered := permc.Call{Tool: "Grep", Input: map[string]any{"pattern": "a", agent.SearchField: tooLarge}}
	if decision := policy.Decide(unfiltered); decision.Verdict != ask || decision.Reason.Kind != permc.ReasonLimit {
		t.Errorf("a search tool that runs out of entries gives %s: %s", decision.Verdict, decision.Reason)
	}
	decision := policy.Decide(permc.Call{Tool: "Bash", Argument: tooLarge})
	if detail := decision.Reason.Detail; decision.Verdict != ask || !strings.Contains(detail, "/h/app/docs") || !strings.Contains(detail, "use rg") {
		t.Errorf("running out of entries gives %s: %s", decision.Verdict, detail)
	}
	files["/h/app/docs/z/last.pem"] = ""
	checkLines(t, files, "", `"deny": ["Read(*.pem)"]`, []lineCase{
		{"a denied file behind many others", deny, lines{"grep -r a docs"}},
	})
}
