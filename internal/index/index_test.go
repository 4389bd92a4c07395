package index

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/pattern"
)

func glob(text string) pattern.Glob { return pattern.NewGlob(strings.Split(text, "*")...) }

func randomText(random *rand.Rand, alphabet string, longest int) string {
	text := make([]byte, random.IntN(longest+1))
	for i := range text {
		text[i] = alphabet[random.IntN(len(alphabet))]
	}
	return string(text)
}

func TestGlobsAgreeWithMatch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var globs []pattern.Glob
		var index Globs
		for id := range int32(40) {
			globs = append(globs, glob(randomText(random, "ab *", 7)))
			index.Add(globs[id], id)
		}
		for range 50 {
			text := randomText(random, "ab ", 10)
			var got, want []int32
			exact := int32(None)
			for id, g := range globs {
				if g.Match(text) {
					want = append(want, int32(id))
					if g.Exact() {
						exact = min(exact, int32(id))
					}
				}
			}
			index.Each(text, func(id int32) { got = append(got, id) })
			slices.Sort(got)
			if !slices.Equal(got, want) || index.Least(text) != append(want, None)[0] || index.LeastExact(text) != exact {
				t.Fatalf("%q in %q: got %v, want %v", text, globs, got, want)
			}
		}
	}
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
		index.Add(&pattern.Path{Segments: strings.Split(text, "/"), DirOnly: dirOnly, Negated: negated}, int32(id), 0)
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
