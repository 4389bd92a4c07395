package shell

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/stdlib/internal/builtin"
	"github.com/permc/permc/stdlib/internal/commands"
)

// everyNeed is a policy that can use every fact, and restricts no path.
type everyNeed struct{ butRuns bool }

func (n everyNeed) Needs() fact.Needs {
	return fact.Needs{Commands: true, Runs: !n.butRuns, Verbatim: true, Paths: fact.Read | fact.Write}
}
func (everyNeed) Restricts(fact.Kind, *fact.Start, string) bool        { return false }
func (everyNeed) Reaches(fact.Kind, *fact.Start, string) bool          { return true }
func (everyNeed) Anchored(fact.Kind, *fact.Start, string) []fact.Named { return nil }

func analyzer(options Options) *Analyzer {
	files := paths.NewMemFS(map[string]string{"/h/app/src/a.go": "", "/h/app/a.txt": ""})
	config := paths.Config{FS: files, OS: "linux", Home: "/h", Project: "/h/app", Traits: &profile.Guard.Tools}
	return New(builtin.Table, paths.NewWorld(config), everyNeed{}, options)
}

func lowered(a *Analyzer, line string, mayScan bool) *fact.Set {
	set := &fact.Set{Start: fact.Start{Dir: "/h/app"}}
	set.Add(fact.Tool, "Bash", 0)
	a.lower(line, set, mayScan)
	return set
}

func TestLimits(t *testing.T) {
	nested := func(start, end string, n int) string {
		return strings.Repeat(start, n) + "a" + strings.Repeat(end, n)
	}
	for _, test := range []struct{ name, under, over string }{
		{"size", "a " + strings.Repeat("b", maxLineSize-2), "a " + strings.Repeat("b", maxLineSize)},
		{"subshells", nested("( ", " )", 64), nested("( ", " )", 65)},
		{"substitutions", nested("a $(", ")", 64), nested("a $(", ")", 20_000)},
		{"scripts", nested("eval ", "", 8), nested("eval ", "", 9)},
		{"wrappers", nested("nice ", "", 60), nested("nice ", "", 40_000)},
		{"braces", "a {1..256}", "a " + strings.Repeat("{a,b}", 20)},
		{"variables", "a=" + strings.Repeat("b", 4000) + "; c" + strings.Repeat(" $a", 100), "a='" + strings.Repeat("b ", 2000) + "'; c" + strings.Repeat(" $a", 80_000)},
		{"loops", "for i in {1..32}; do a" + strings.Repeat(" b", 1000) + "; done", strings.Repeat("for i in {1..32}; do ", 4) + "a" + strings.Repeat(" b", 50_000) + strings.Repeat("; done", 4)},
		{"heredocs", "a <<'E'\n" + strings.Repeat("b\n", 100_000) + "E", strings.Repeat("for i in {1..32}; do ", 4) + "a <<'E'\n" + strings.Repeat("b\n", 100_000) + "E\n:" + strings.Repeat("; done", 4)},
		{"parts in braces", "a {b,c}" + strings.Repeat("''", 100), "a {b,c}" + strings.Repeat("''", 100_000)},
		{"sequence", "a {01..9}", "a {1..100000000}"},
	} {
		for line, want := range map[string]bool{test.under: false, test.over: true} {
			if got := lowered(analyzer(Options{}), line, true).Flags&fact.Uncertain != 0; got != want {
				t.Errorf("%s: uncertain is %v for %.40q", test.name, got, line)
			}
		}
	}
}

func TestALineLeavesNothingForTheNext(t *testing.T) {
	a := analyzer(Options{})
	for _, line := range []string{"[[ a ]]", "[[ a ]]; [[ b ]]", "nice a )", "nice a; cd src; trap b EXIT; ln -s a b; cat <a 1<&0; : $((1/0))"} {
		first := lowered(a, line, true)
		for range 3 {
			if again := lowered(a, line, true); !reflect.DeepEqual(first, again) {
				t.Fatalf("%s: lowered as %v, and then as %v", line, first, again)
			}
		}
	}
}

func TestReadingsOfWrappersSpendSteps(t *testing.T) {
	for steps, want := range map[int]bool{0: true, 100: false} {
		set, words := &fact.Set{}, []commands.Word{{Text: "rlwrap"}, {Text: "-x"}, {Text: "a"}, {Text: "b"}}
		var w walker
		w.begin(analyzer(Options{}), "", set)
		w.steps = steps
		w.invoke(&call{words: words}, state{dirs: []string{"/h/app"}})
		if got := w.seen.Uncertain; (got != "") != want {
			t.Errorf("with %d steps the line is uncertain because %q", steps, got)
		}
	}
}

func TestCopyIntoNewDirectory(t *testing.T) {
	for line, want := range map[string]bool{"mkdir -p gen/b && cp a.txt gen": true, "mkdir b && cp a.txt gen": false} {
		set := lowered(analyzer(Options{}), line, true)
		if got := slices.ContainsFunc(set.Atoms, func(a fact.Atom) bool { return strings.HasSuffix(a.Text, "gen/a.txt") }); got != want {
			t.Errorf("%s: writing gen/a.txt is %v", line, got)
		}
	}
}

// BenchmarkGrowth shows time linear in size and in nesting: compare each shape's 1x with its 10x.
func BenchmarkGrowth(b *testing.B) {
	a := analyzer(Options{})
	for _, shape := range []struct {
		name string
		line func(scale int) string
	}{
		{"list", func(n int) string { return strings.Repeat("go test \"$PWD\" | tail -n 5; ", 900*n) }},
		{"cd", func(n int) string { return strings.Repeat("cd src; ", 3200*n) }},
		{"words", func(n int) string { return "echo " + strings.Repeat("$HOME/a ", 3200*n) }},
		{"nesting", func(n int) string { return strings.Repeat("echo $(", 6*n) + "pwd" + strings.Repeat(")", 6*n) }},
	} {
		for _, size := range []struct {
			name  string
			scale int
		}{{"1x", 1}, {"10x", 10}} {
			line := shape.line(size.scale)
			b.Run(shape.name+"/"+size.name, func(b *testing.B) {
				for b.Loop() {
					lowered(a, line, true)
				}
			})
		}
	}
}
