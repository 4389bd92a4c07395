package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// obstacle is a rule that stands in the way of an exception.
type obstacle struct {
	*rule
	kind program.ObstacleKind
}

// obstacles returns the rules that a negation, or an allow rule on a path, is meant as an exception to.
func (r *reading) obstacles() []obstacle {
	obstacles := make([]obstacle, len(r.dead.Obstacles))
	for i, o := range r.dead.Obstacles {
		obstacles[i] = obstacle{r.ranked[o.Rule], o.Kind}
	}
	return obstacles
}

func hardest(obstacles []obstacle) obstacle {
	return slices.MaxFunc(obstacles, func(a, b obstacle) int { return cmp.Compare(a.kind, b.kind) })
}

// offerException makes it the fix of a shadowed allow rule to carve its paths out of the
// stricter rules. It reports false if the rule does not look like an exception to them.
func (p *pass) offerException(f *Finding, obstacles []obstacle) bool {
	if len(obstacles) == 0 {
		return false
	}
	r := f.rule
	negation := negationOf(r)
	worst := hardest(obstacles)
	matchesEveryName := func(o obstacle) bool {
		return slices.Equal(o.path().Segments, []string{match.AnyDepth, "*"})
	}
	switch {
	case worst.kind == program.Contrary || worst.kind == program.WholeTool:
		return false
	case worst.kind == program.Anchored || negation == "":
		f.Fix = "no negation narrows an anchored rule: " + narrowAnchored
	case worst.kind == program.WholeDirectory:
		f.Fix = "no negation reopens part of a directory: match its entries instead, as DIR/* does, then add " +
			masked(worst.with(negation))
	case r.namesDirectory() && slices.ContainsFunc(obstacles, matchesEveryName):
		f.Fix = "no negation frees the files in a directory from * or **: name only the paths that should be stopped"
	default:
		p.offerNegations(f, negation, obstacles)
	}
	return true
}

// negationOf returns the content that negates just the paths of an allow rule, or "".
func negationOf(r *rule) string {
	anchor := r.path().Anchor
	if anchor != match.Relative && anchor != match.Project {
		return ""
	}
	// An allow `dir/**` stays at the top, where a negation needs a slash to do so.
	text := strings.TrimPrefix(r.content, "./")
	for _, content := range []string{"!" + text, "!/" + text} {
		negation := &rule{Rule: program.Rule{Text: r.with(content), Behavior: program.Deny, Source: r.Source}}
		isRead := negation.read() == nil && negation.path() != nil
		if isRead && slices.Equal(negation.path().Segments, r.path().Segments) {
			return content
		}
	}
	return ""
}

// offerNegations proposes a negation after the last obstacle of each list. The edit adds
// the first, and the next round finds what is left.
func (p *pass) offerNegations(f *Finding, negation string, obstacles []obstacle) {
	var targets []*rule
	for _, o := range obstacles {
		target := p.lastCopy(o.rule)
		at := slices.IndexFunc(targets, target.sharesList)
		if at < 0 {
			targets = append(targets, target)
		} else if target.after(targets[at]) {
			targets[at] = target
		}
	}
	steps := make([]string, len(targets))
	for i, target := range targets {
		steps[i] = fmt.Sprintf("%s right after %s in the %s list", target.with(negation), target.Text, target.Behavior)
	}
	f.Fix = "add " + masked(strings.Join(steps, ", and "))
	reachesFurther := func(target *rule) bool {
		return !target.Source.InProject() && target.File != f.rule.File
	}
	switch {
	case slices.ContainsFunc(targets, (*rule).isManaged):
		f.Fix = "ask the owner of the managed settings to " + f.Fix
	case slices.ContainsFunc(targets, reachesFurther):
		// One project's allow rule is no reason to loosen what guards every project.
		f.Fix += ", if that is wanted wherever that list is used"
	default:
		p.insertAfter(f, targets[0], targets[0].with(negation))
	}
}
