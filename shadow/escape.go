package shadow

import (
	"github.com/permc/permc/internal/match"
)

// Cover is a path pattern that starts at the root. A negated one takes back earlier ones of the same List,
// which is 0 for a pattern that none can take back.
type Cover struct {
	*match.Path
	List int
}

// Escape looks for a path that a pattern covers and the others do not, ignoring case. If it returns
// neither a path nor true, the search was too long.
func Escape(subject *match.Path, covers []Cover) (path string, isContained bool) {
	var union pathUnion
	for rank, cover := range covers {
		member := newPathMember(cover.Folded(), int32(rank), "")
		member.list = noList
		if cover.List != 0 {
			member.list = int32(cover.List)
		}
		union.add(member)
	}
	steps := match.Budget(largestLoan)
	found := containsPath([]*pathUnion{&union}, term{newPathMember(subject.Folded(), 0, "")}, anyRank, &steps)
	if found.escape != nil {
		return "/" + *found.escape, false
	}
	return "", found.contained()
}
