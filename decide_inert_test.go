package permc

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/paths"
)

// FuzzInertAgreesWithRun holds the shortcut for inert commands to the walk and the interpreter.
// The rules are lines, each after a letter for its behavior: a, d or q.
func FuzzInertAgreesWithRun(f *testing.F) {
	const rules = "aBash(npm run *)\ndBash(npm run deploy:*)\nqBash(npm * --force)\naBash(python *)\naBash(python a.py)\naBash(make $X)\naWebSearch\ndRead(.env)"
	for _, line := range []string{
		"npm run build", "npm run deploy", "npm run a --force", "python a.py", "make", "git log", "tool a=b /c", "tool =a", "tool  a", "tool ",
		"Npm run deploy", "npm.exe run deploy", "a=b npm", "./npm run deploy", "cd a", "sudo npm run deploy", "",
	} {
		for _, more := range []string{"", "\naBash", "\nqBash", "\ndBash", "\ndBash(timeout:5)", "\ndBash(a | b)"} {
			f.Add(rules+more, line, len(line)%2 == 0)
		}
	}
	f.Fuzz(func(t *testing.T, rules, line string, foldsCase bool) {
		p := policyOfLines(t, rules, foldsCase)
		for _, mode := range []Mode{"", ModeAcceptEdits, ModePlan, ModeDontAsk, ModeBypass, ModeAuto, ModeBubble} {
			for _, call := range []Call{
				{Tool: "Bash", Argument: line, Mode: mode},
				{Tool: "Bash", Input: map[string]any{"command": line, "timeout": 5.0}, Cwd: "/elsewhere", Mode: mode},
			} {
				var want Decision
				p.decide(&workspace{}, &call, false, &want)
				if got := p.Decide(call); want.Err == nil && got != want || (want.Err == nil) != (got.Err == nil) {
					t.Fatalf("%+v (-run +shortcut):\n%s", call, cmp.Diff(want, got))
				}
			}
		}
	})
}

func policyOfLines(t *testing.T, rules string, foldsCase bool) *Policy {
	options := Options{OS: "linux", Home: "/h", Project: "/h/app", FS: paths.MemFS(nil), SkipAnalysis: true}
	if foldsCase {
		options.OS = "darwin"
	}
	lists := map[byte]string{'a': "allow", 'd': "deny", 'q': "ask"}
	permissions := map[string][]string{}
	for rule := range strings.SplitSeq(rules, "\n") {
		if rule != "" && lists[rule[0]] != "" {
			permissions[lists[rule[0]]] = append(permissions[lists[rule[0]]], rule[1:])
		}
	}
	data, err := json.Marshal(map[string]any{"permissions": permissions})
	if err != nil {
		t.Fatal(err)
	}
	p, err := Compile(options, Settings{Source: UserSettings, Data: data})
	if err != nil {
		t.Skip(err)
	}
	return p
}

func TestInertCommandsTakeTheShortcut(t *testing.T) {
	p := policyOfLines(t, "aBash(npm run *)\ndBash(rm *)", true)
	for line, want := range map[string]bool{"npm run build": true, "tool --flag=a/b": true, "cat a": false, "tool 'a'": false, "Tool": false} {
		call, decision := Call{Tool: "Bash", Argument: line}, Decision{}
		if got := p.decideInert(&call, &decision); got != want {
			t.Errorf("%s: the shortcut is %v", line, got)
		}
		if allocations := testing.AllocsPerRun(10, func() { p.Decide(call) }); want && allocations != 0 {
			t.Errorf("%s: a decision allocates %v times", line, allocations)
		}
	}
}
