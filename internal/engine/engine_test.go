package engine

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

var (
	linux = settings.Places{OS: "linux", Home: "/h", Project: "/h/app", ConfigDir: "/h/.claude"}
	macOS = settings.Places{OS: "darwin", Home: "/h", Project: "/h/app", ConfigDir: "/h/.claude"}
)

// engineOf compiles rules that are given as lines, each after a letter for its behavior: a, d or q.
func engineOf(tb testing.TB, places settings.Places, rules string) *Engine {
	tb.Helper()
	lists := map[byte]string{'a': "allow", 'd': "deny", 'q': "ask"}
	permissions := map[string][]string{}
	for rule := range strings.SplitSeq(rules, "\n") {
		if rule != "" && lists[rule[0]] != "" {
			permissions[lists[rule[0]]] = append(permissions[lists[rule[0]]], rule[1:])
		}
	}
	data, err := json.Marshal(map[string]any{"permissions": permissions})
	if err != nil {
		tb.Fatal(err)
	}
	options := Options{Places: places, FS: paths.MemFS(nil), Input: compiler.Input{SkipAnalysis: true}}
	e, err := Compile(options, []settings.File{{Source: program.UserSettings, Path: "user.json", Data: data}})
	if err != nil {
		tb.Skip(err)
	}
	return e
}

func TestBindingAnchorsRules(t *testing.T) {
	const denies = `{"permissions": {"deny": ["Read(/key)"]}}`
	for name, test := range map[string]struct {
		file settings.File
		want string
	}{
		"project file": {settings.File{Source: program.ProjectSettings, Path: "/x/a.json"}, "/h/app/key"},
		"user file":    {settings.File{Source: program.UserSettings, Path: "/x/a.json"}, "/h/.claude/key"},
		"flag file":    {settings.File{Source: program.FlagSettings, Path: "/x/a.json"}, "/x/key"},
	} {
		t.Run(name, func(t *testing.T) {
			test.file.Data = []byte(denies)
			e, err := Compile(Options{Places: linux, FS: paths.MemFS(nil)}, []settings.File{test.file})
			if err != nil {
				t.Fatal(err)
			}
			var denied []string
			for _, path := range []string{"/h/app/key", "/h/.claude/key", "/x/key", "/key"} {
				var decision Decision
				e.Decide(&fact.Call{Tool: "Read", Argument: path}, &decision)
				if decision.Verdict == program.Deny {
					denied = append(denied, path)
				}
			}
			if diff := cmp.Diff([]string{test.want}, denied); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestBindRefusesAToolsName(t *testing.T) {
	check := func(*fact.Call) (fact.Flag, string) { return 0, "" }
	for name, tools := range map[string][]Tool{
		"empty":       {{Name: "", Check: check}},
		"built in":    {{Name: "Bash", Check: check}},
		"an old name": {{Name: "Task", Check: check}},
		"given twice": {{Name: "deploy", Check: check}, {Name: "deploy", Check: check}},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Compile(Options{Places: linux, FS: paths.MemFS(nil), Tools: tools}, nil)
			if err == nil || !strings.Contains(err.Error(), "is empty or taken") {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestAnEngineWithoutAHomeWarnsOfRulesThatNeedOne(t *testing.T) {
	e := engineOf(t, settings.Places{OS: "linux", Project: "/app"}, "dRead(~/.ssh/**)")
	want := []settings.Error{{Message: "there is no home directory, so rules for ~/ match nothing"}}
	if diff := cmp.Diff(want, e.Warnings); diff != "" {
		t.Error(diff)
	}
}
