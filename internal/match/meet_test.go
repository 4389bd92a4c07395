package match

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestMeetCoversWhatBothCover(t *testing.T) {
	segments, names := []string{"a", "b", "ab", "*", "a*", "*b", "?", AnyDepth}, []string{"a", "b", "ab", "c"}
	files := slices.Clone(names)
	for i := 0; len(files) < 4+16+64+256; i++ {
		for _, name := range names {
			files = append(files, files[i]+"/"+name)
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	pattern := func() *Path {
		path := &Path{Closed: random.IntN(4) == 0}
		for range random.IntN(3) {
			path.Segments = append(path.Segments, segments[random.IntN(len(segments))])
		}
		path.Segments = append(path.Segments, segments[random.IntN(len(segments)-1)])
		return path
	}
	indexOf := func(patterns ...*Path) *Paths {
		var index Paths
		for _, path := range patterns {
			index.Add(path, 0, 0)
		}
		return &index
	}
	for range 1000 {
		a, b := pattern(), pattern()
		shared, isAll := Meet(a, b)
		inA, inB, inShared := indexOf(a), indexOf(b), indexOf(shared...)
		isLost := func(file string) bool {
			return inA.Least(file) != None && inB.Least(file) != None && inShared.Least(file) == None
		}
		if at := slices.IndexFunc(files, isLost); at >= 0 || !isAll {
			t.Fatalf("%v and %v meet in %d patterns, which lack %q", a, b, len(shared), files[max(0, at)])
		}
	}
}
