package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// What to do about a rule that a negation cannot narrow.
const (
	narrowAnchored = "name only the paths that it should match; in the project, it can also be made relative, " +
		"with a negation after it"
	narrowDirectory = "match the directory's entries instead, as DIR/* does, and put the negation after that rule"
)

// sharesList reports whether two rules stand in one list of one file, and are for the same tool.
func (r *rule) sharesList(other *rule) bool {
	return r.File == other.File && r.Source == other.Source && r.Behavior == other.Behavior &&
		r.parsed.Tool == other.parsed.Tool
}

// checkNegations reports the path negations that take nothing back in either profile.
func checkNegations(p *pass) {
	previous := map[string]*rule{} // by tool: the last rule that is no negation
	for _, r := range p.rules {
		path := r.path()
		switch {
		case path == nil || r.InRulesFile:
		case !path.Negated:
			previous[r.parsed.Tool] = r
		case !r.explained:
			p.checkNegation(r, previous[r.parsed.Tool])
		}
	}
}

const noEffect = "this negation has no effect: "

func (p *pass) checkNegation(r, previous *rule) {
	if previous != nil && !previous.sharesList(r) {
		previous = nil
	}
	isIdle := r.guard.is(program.IdleNegation) && r.host.is(program.IdleNegation)
	switch {
	case strings.HasPrefix(r.content, "!~/") || strings.HasPrefix(r.content, "!//"):
		p.reportNegation(r, "a negation cannot start at ~/ or //, or narrow a rule that does",
			"remove it, and name in the rule only the paths that it should match")
	case !isIdle:
	case len(r.guard.dead.Obstacles) > 0:
		p.reportObstacles(r, r.guard.obstacles())
	case previous != nil && previous.path().Anchor != match.Relative:
		p.reportObstacles(r, []obstacle{{previous, program.Anchored}})
	case previous != nil && previous.namesDirectory():
		p.reportObstacles(r, []obstacle{{previous, program.WholeDirectory}})
	case previous != nil && r.namesDirectory():
		p.reportNegation(r, "it does not reach the files in a directory, which earlier rules match one by one",
			"name the files, as !DIR/**/*.pem does")
	default:
		f := p.reportNegation(r, `it only takes back what earlier rules of its list match, and never means "all but"`,
			"put it after the rule that it should narrow, or remove it")
		if previous == nil {
			f.Severity = r.gravity() // it was meant to guard all else
		}
	}
}

func (r *rule) namesDirectory() bool {
	return strings.HasSuffix(r.content, "/**") || strings.HasSuffix(r.content, "/")
}

func (p *pass) reportNegation(r *rule, why, fix string) *Finding {
	r.explained = true
	return p.reportRule(r, noEffect+why, fix)
}

// reportObstacles reports a negation by the rule that is the hardest for it to narrow.
func (p *pass) reportObstacles(r *rule, obstacles []obstacle) {
	worst := hardest(obstacles)
	foreign := slices.IndexFunc(obstacles, func(o obstacle) bool { return !o.sharesList(r) })
	if worst.kind == program.Narrowable && foreign >= 0 {
		worst = obstacles[foreign]
	}
	var f *Finding
	switch {
	case worst.kind == program.Anchored:
		f = p.reportNegation(r, "it cannot narrow a rule that starts with /, ~/ or //", "in that rule, "+narrowAnchored)
	case worst.kind == program.WholeDirectory:
		f = p.reportNegation(r, "it cannot reopen part of a directory that a rule matches whole", narrowDirectory)
	case worst.kind == program.Contrary:
		f = p.reportNegation(r, "another rule names the same paths, and is out of its reach", "remove one of the two")
	case worst.kind == program.WholeTool:
		f = p.reportNegation(r, "it cannot narrow a rule for the whole tool", "replace that rule with path rules")
	case foreign >= 0:
		f = p.reportNegation(r, "it cannot narrow a rule "+elsewhere(r, worst.rule),
			"put "+worst.with(r.content)+" right after that rule")
	default:
		worst = obstacles[len(obstacles)-1]
		f = p.reportNegation(r, "it stands before the rule that it should narrow", "")
		p.moveAfter(f, p.lastCopy(worst.rule))
	}
	f.relate(worst.rule)
}

func elsewhere(r, other *rule) string {
	switch {
	case r.File != other.File:
		return "in another file"
	case r.Behavior != other.Behavior:
		return "in the " + other.Behavior.String() + " list"
	}
	return "for " + other.parsed.Tool
}

// moveAfter makes it the fix to move a negation down. That takes two rounds: a copy, then the removal.
func (p *pass) moveAfter(f *Finding, target *rule) {
	r := f.rule
	if p.follows(r.Text, target) {
		f.Fix = "remove it: the list has it again after that rule"
		if !r.isManaged() {
			p.remove(f, false)
		}
		return
	}
	f.Fix = "move it after " + masked(target.Text)
	p.insertAfter(f, target, r.Text)
}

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
