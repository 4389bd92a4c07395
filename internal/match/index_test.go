package match

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/fact"
)

func glob(text string) Glob { return NewGlob(strings.Split(text, "*")...) }

// checkAgainstScan compares each kind of lookup with trying the globs in turn. A ? in a text is unknown to Completions.
func checkAgainstScan(t *testing.T, patterns, texts []string) {
	t.Helper()
	var globs []Glob
	var index Globs
	var completions Completions
	for id, text := range patterns {
		globs = append(globs, glob(text))
		index.Add(globs[id], int32(id))
		completions.Add(globs[id], int32(id))
	}
	type found struct {
		Each                     []int32
		Least, Exact, Completion int32
	}
	for _, text := range texts {
		open := strings.ReplaceAll(text, "?", fact.Unknown)
		query, want := newPartial(open), found{nil, None, None, None}
		for id, g := range globs {
			if g.Match(text) {
				want.Each, want.Least = append(want.Each, int32(id)), min(want.Least, int32(id))
				if g.Exact() {
					want.Exact = min(want.Exact, int32(id))
				}
			}
			if query.program != "" && !strings.Contains(query.program, fact.Unknown) && query.couldMatch(g) {
				want.Completion = min(want.Completion, int32(id))
			}
		}
		got := found{nil, index.Least(text), index.LeastExact(text), completions.Find(open)}
		index.Each(text, func(id int32) { got.Each = append(got.Each, id) })
		slices.Sort(got.Each)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("%q in %q:\n%s", text, patterns, diff)
		}
	}
}

func TestIndexesAgreeWithAScan(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	// The second has literals that take several edges, and bytes from both ends of the range.
	for _, pieces := range [][]string{{"a", "b", " "}, {"a", "aaaaaaa", "abcdefghij", " ", "\x00", "\xff"}} {
		texts := func(count, longest int, more string) []string {
			texts, pieces := make([]string, count), append(slices.Clip(pieces), more)
			for i := range texts {
				for range random.IntN(longest + 1) {
					texts[i] += pieces[random.IntN(len(pieces))]
				}
			}
			return texts
		}
		for size := range 120 {
			checkAgainstScan(t, texts(size, 7, "*"), append(texts(25, 10, "a"), texts(15, 5, "?")...))
		}
	}
}

func FuzzIndexesAgreeWithAScan(f *testing.F) {
	f.Add("git push *\ngit push --force-with-lease\n* --no-verify *\n*.example.com", "git push --force-with-lease\ngit pu?\na --no-verify b.example.com")
	f.Add("a\x00\na\x00\x00*\n*\xff*\xff", "a\na\x00\x00\n\xff\xff")
	f.Fuzz(func(t *testing.T, patterns, texts string) {
		checkAgainstScan(t, strings.Split(patterns, "\n"), strings.Split(texts, "\n"))
	})
}

func TestCompletions(t *testing.T) {
	for _, test := range []struct {
		rule, command string
		want          bool
	}{
		{"git push *", "git ?", true},
		{"git push", "git ? push", true},
		{"git push origin", "git ? push ?", true},
		{"git push", "git push ?", true},
		{"git push *", "git pu?", true},
		{"git * main", "git checkout ?", true},
		{"git push *--force*", "git push origin ?", true},
		{"git push *", "git log ?", false},
		{"git * main", "git ? dev", false},
		{"npm run test:e2e", "npm run test ?", false},
		{"*prod*", "make ?", false},
		{"gitk *", "git ?", false},
		{"git push *", "git push x", true},
	} {
		var index Completions
		index.Add(glob(test.rule), 7)
		if got := index.Find(strings.ReplaceAll(test.command, "?", fact.Unknown)) == 7; got != test.want {
			t.Errorf("%q could match %q: got %v", test.command, test.rule, got)
		}
	}
}

func pathIndex(patterns ...string) *Paths {
	var index Paths
	for id, text := range patterns {
		text, negated := strings.CutPrefix(text, "!")
		text, dirOnly := strings.CutSuffix(text, "/")
		index.Add(&Path{Segments: strings.Split(text, "/"), DirOnly: dirOnly, Negated: negated}, int32(id), 0)
	}
	return &index
}

func TestPaths(t *testing.T) {
	index := pathIndex("**/.env*", "!**/.env.example", "secrets", "!secrets/pub", "**/build/", "log[0-9]", `a\*`, "x/**/y")
	for path, want := range map[string]int32{
		"p/.env": 0, ".env.example": None, "secrets/pub": 2, "p/secrets": None, "build": None, "build/": 4,
		"p/build/o": 4, "log1": 5, "logx": None, "a*": 6, "ab": None, "x/y": 7, "x/p/q/y/z": 7, "": None,
	} {
		if got := index.Least(path); got != want {
			t.Errorf("Least(%q) = %d, want %d", path, got, want)
		}
	}
	if allocs := testing.AllocsPerRun(10, func() { index.Least("p/q/.env.local") }); allocs > 0 {
		t.Errorf("a lookup allocates %v times", allocs)
	}
}

func TestPathsSkipOnlyNamesThatCannotFit(t *testing.T) {
	for _, c := range []struct {
		name, pattern, path string
		want                int32
	}{
		{"by its start", "**/.env*", "a/b/.envrc/c", 0},
		{"by its end", "**/*.pem", "a/b/key.pem", 0},
		{"by its middle", "**/*secret*", "a/b/my-secrets", 0},
		{"by a class", "**/[xy]?", "a/b/yz", 0},
		{"by an escape", `**/\*a`, "b/c/*a", 0},
		{"names between two that fit", "**/x/**/y", "a/x/b/c/y", 0},
		{"a name that parts two", "**/x/y", "a/x/b/y", None},
		{"below a last **", "x/**", "x/a/b", 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := pathIndex(c.pattern).Least(c.path); got != c.want {
				t.Errorf("Least(%q) = %d, want %d", c.path, got, c.want)
			}
		})
	}
}

func TestPathsBelowADirectory(t *testing.T) {
	index := pathIndex("src/gen", "src/cfg/*.json", "docs/a")
	got := map[string]bool{}
	index.Named("src", func(path string, whole bool) bool { got[path] = whole; return true })
	if diff := cmp.Diff(map[string]bool{"src/gen": true, "src/cfg": false}, got); diff != "" {
		t.Error(diff)
	}
	for dir, want := range map[string]bool{"": true, "src": true, "src/gen/x": true, "src/lib": false} {
		if got := index.Reaches(dir); got != want {
			t.Errorf("Reaches(%q) = %v", dir, got)
		}
	}
}
