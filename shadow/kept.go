package shadow

import (
	"reflect"
	"slices"
	"strings"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// keeps returns a test for the rules of another set, by rank, that this one holds unchanged
// and narrows no further. It spares most rules the search.
func (s *ruleSet) keeps(other *ruleSet) func(rank int) bool {
	type key struct {
		behavior      program.Behavior
		source        program.Source
		text, clauses string
	}
	held := make(map[key]int, len(s.Rules))
	for rank, rule := range s.Rules {
		held[key{rule.Behavior, rule.Source, rule.Text, rule.ClauseText}] = rank
	}
	var shared [program.Behaviors][program.Spaces]sharedNegations
	for behavior := range program.Behaviors {
		for space := range program.Spaces {
			mine := s.paths[behavior][space][match.Relative].negations
			theirs := other.paths[behavior][space][match.Relative].negations
			shared[behavior][space] = shareNegations(mine, theirs)
		}
	}
	return func(rank int) bool {
		rule := &other.Rules[rank]
		twinRank, isHeld := held[key{rule.Behavior, rule.Source, rule.Text, rule.ClauseText}]
		if !isHeld {
			return false
		}
		twin := &s.Rules[twinRank]
		if twin.Dangerous != rule.Dangerous || !samePattern(twin, rule) || !sameClauses(twin, rule) {
			return false
		}
		return !slices.ContainsFunc(rule.Entries, func(entry program.Entry) bool {
			negatable := entry.Path != nil && entry.Path.Anchor == match.Relative && !entry.Path.Negated
			return negatable && !shared[rule.Behavior][entry.Space].follow(int32(twinRank), int32(rank))
		})
	}
}

// samePattern compares what two heads or clauses compile to. An artifact's texts are no proof of that.
func samePattern(a, b *program.Rule) bool {
	return slices.EqualFunc(a.Entries, b.Entries, sameEntry) && reflect.DeepEqual(a.Meaning(), b.Meaning())
}

func sameEntry(a, b program.Entry) bool {
	if a.Test == nil || b.Test == nil {
		return a.Space == b.Space && slices.Equal(a.Glob, b.Glob) && reflect.DeepEqual(a.Path, b.Path)
	}
	return a.Test.Effects == b.Test.Effects && slices.EqualFunc(a.Test.Words, b.Test.Words, slices.Equal) &&
		reflect.DeepEqual(a.Test.Hosts, b.Test.Hosts) && reflect.DeepEqual(a.Test.Dirs, b.Test.Dirs)
}

func sameClauses(a, b *program.Rule) bool {
	return slices.EqualFunc(a.Clauses, b.Clauses, func(a, b program.Clause) bool {
		return a.Except == b.Except && a.Modes == b.Modes && a.Behavior == b.Behavior && samePattern(&a.Rule, &b.Rule)
	})
}

// sharedNegations tells where the negations of one set stand in another.
type sharedNegations struct {
	mine []*pathMember
	// earliest holds, for each tail of mine, the least rank that one of them has there, or -1 if one is missing.
	earliest []int32
}

func shareNegations(mine, theirs []*pathMember) sharedNegations {
	type key struct {
		list    int32
		dirOnly bool
		text    string
	}
	keyOf := func(m *pathMember) key { return key{m.list, m.DirOnly, strings.Join(m.Segments, "/")} }
	last := map[key]int32{}
	for _, negation := range theirs {
		last[keyOf(negation)] = negation.rank
	}
	earliest := make([]int32, len(mine)+1)
	earliest[len(mine)] = match.None
	for i, negation := range slices.Backward(mine) {
		rank, isShared := last[keyOf(negation)]
		if !isShared {
			rank = -1
		}
		earliest[i] = min(rank, earliest[i+1])
	}
	return sharedNegations{mine, earliest}
}

// follow reports whether each negation after a rank of this set also comes after a rank of the other.
func (n sharedNegations) follow(myRank, theirRank int32) bool {
	first, _ := slices.BinarySearchFunc(n.mine, myRank, byRank)
	return n.earliest[first] > theirRank
}
