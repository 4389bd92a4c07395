package shadow

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// sequences lists every way to join one to most of the parts.
func sequences(parts []string, most int, separator string) []string {
	all, last := slices.Clone(parts), parts
	for range most - 1 {
		var longer []string
		for _, head := range last {
			for _, part := range parts {
				longer = append(longer, head+separator+part)
			}
		}
		all, last = append(all, longer...), longer
	}
	return all
}

func TestGlobContainmentAgreesWithEnumeration(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	globs, texts := sequences([]string{"a", "b", "*"}, 4, ""), append(sequences([]string{"a", "b", "c"}, 5, ""), "")
	draw := func() match.Glob { return match.NewGlob(strings.Split(pick(random, globs...), "*")...) }
	for range 1500 {
		subject, covers := draw(), []match.Glob{draw(), draw(), draw()}
		var union globUnion
		for rank, cover := range covers {
			union.add(cover, int32(rank))
		}
		want := !slices.ContainsFunc(texts, func(text string) bool {
			return subject.Match(text) && !slices.ContainsFunc(covers, func(cover match.Glob) bool { return cover.Match(text) })
		})
		if got := union.contains(subject, func(globMember) bool { return true }, nil).contained(); got != want {
			t.Fatalf("%q in %q: got %v, want %v", subject, covers, got, want)
		}
	}
}

func randomUnion(random *rand.Rand, size int, closed bool) *pathUnion {
	var union pathUnion
	for rank := range size {
		path := &match.Path{Anchor: match.Relative, Closed: closed && random.IntN(2) == 0}
		if !closed {
			path.DirOnly, path.Negated = random.IntN(6) == 0, rank > 0 && random.IntN(5) == 0
		}
		for range 1 + random.IntN(2) {
			if !closed && random.IntN(4) == 0 {
				path.Segments = append(path.Segments, match.AnyDepth)
			}
			path.Segments = append(path.Segments, pick(random, "a", "b", "*", "*", "?", "??*", "a*", "*b", "[ab]", "[a-c]?"))
		}
		union.add(newPathMember(path, int32(rank), program.ProjectSettings))
	}
	return &union
}

// oracle returns the index that would decide real calls.
func oracle(union *pathUnion) *match.Paths {
	var paths match.Paths
	for _, member := range union.members {
		paths.Add(member.Path, member.rank, member.list)
	}
	return &paths
}

func TestPathContainmentAgreesWithEnumeration(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var paths []string
	for _, path := range sequences([]string{"a", "b", "c", "z", "ab", "az", "zb", "zz", "azb"}, 3, "/") {
		paths = append(paths, path, path+"/")
	}
	proofs, byUnion := 0, 0
	for round := range 2000 {
		own, covers := randomUnion(random, 2, round%5 == 0), randomUnion(random, 5, round%5 == 0)
		if own.members[1].Negated && round%2 == 0 {
			covers.add(newPathMember(own.members[1].Path, 5, program.ProjectSettings))
		}
		subject, steps := own.term(own.members[0], nil), match.Budget(largestLoan)
		inOwn, inCovers := oracle(own), oracle(covers)
		escapes := func(path string) bool { return inOwn.Least(path) == 0 && inCovers.Least(path) == match.None }
		switch got := containsPath([]*pathUnion{covers}, subject, anyRank, &steps); {
		case got.contained():
			proofs, byUnion = proofs+1, byUnion+int(bit(len(got.by) > 1))
			if at := slices.IndexFunc(paths, escapes); at >= 0 {
				t.Fatalf("round %d: proved, but %q escapes", round, paths[at])
			}
		case got.escape == nil:
			t.Fatalf("round %d: unknown", round)
		case !escapes(*got.escape):
			t.Fatalf("round %d: %q is no counterexample", round, *got.escape)
		}
	}
	if proofs < 250 || byUnion < 25 {
		t.Errorf("only %d proofs, %d by a union: the patterns test too little", proofs, byUnion)
	}
}

// Wherever the steps run out, the answer is unknown or the one that an endless search gives.
func TestSmallBudgetNeverChangesAnAnswer(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for round := range 300 {
		own, covers := randomUnion(random, 3, false), randomUnion(random, 6, false)
		subject, unions := own.term(own.members[0], nil), []*pathUnion{covers}
		var answers []answer
		for limit := match.Budget(1); limit < 1<<16; limit += 1 + limit/2 {
			steps := limit
			got := containsPath(unions, subject, anyRank, &steps)
			if got.contained() || got.escape != nil {
				answers = append(answers, got)
			}
		}
		want := containsPath(unions, subject, anyRank, nil)
		for _, got := range answers {
			if diff := cmp.Diff(want, got, cmp.AllowUnexported(answer{})); diff != "" {
				t.Fatalf("round %d:\n%s", round, diff)
			}
		}
	}
}

func TestSpentBudgetIsUnknown(t *testing.T) {
	member := func(segment string) *pathMember {
		return newPathMember(&match.Path{Segments: []string{segment}}, 0, program.ProjectSettings)
	}
	var covers pathUnion
	covers.add(member("*[ab]" + strings.Repeat("?", 30)))
	subject, steps := term{member("*a" + strings.Repeat("?", 30))}, match.Budget(largestLoan)
	if got := containsPath([]*pathUnion{&covers}, subject, anyRank, &steps); got.contained() || got.escape != nil {
		t.Errorf("got %+v, want unknown", got)
	}
}
