package lint

import (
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
		case path == nil:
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
			remove(f, false)
		}
		return
	}
	f.Fix = "move it after " + masked(target.Text)
	p.insertAfter(f, target, r.Text)
}
