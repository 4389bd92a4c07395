package lint

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// disjoint reports whether a clause matches nothing that another pattern of its rule does. It leaves aside links and
// computed words, so it serves for advice and never for a proof.
func (p *pass) disjoint(other, clause *program.Rule) bool {
	// A command can have several effects, hosts or operands. Only a narrow pattern speaks of all of them.
	isNarrow := other.Behavior == program.Allow || clause.Behavior == program.Allow
	a, b := other.Test(), clause.Test()
	switch {
	case a != nil && b != nil && a.Effects != 0 && b.Effects != 0:
		return isNarrow && a.Effects&b.Effects == 0
	case a != nil && b != nil && a.Hosts != nil && b.Hosts != nil:
		return isNarrow && eachPair(a.Hosts, b.Hosts, pathsDiffer)
	case a != nil && b != nil && a.Dirs != nil && b.Dirs != nil:
		return eachPair(a.Dirs, b.Dirs, pathsDiffer)
	case a == nil && b == nil && eachPair(other.Entries, clause.Entries, entriesDiffer):
		return true
	}
	return eachPair(p.readingsOf(other), p.readingsOf(clause), func(a, b *fact.Pattern) bool {
		return commandsDiffer(a, b, isNarrow) && !p.mayHold(a, b)
	})
}

// eachPair is false if there are no pairs, or too many to try.
func eachPair[T any](left, right []T, holds func(a, b T) bool) bool {
	const most = 10_000
	count := len(left) * len(right)
	return count > 0 && count <= most && !slices.ContainsFunc(left, func(a T) bool {
		return slices.ContainsFunc(right, func(b T) bool { return !holds(a, b) })
	})
}

func entriesDiffer(a, b program.Entry) bool {
	if a.Space != b.Space {
		return false
	}
	if a.Space == program.Agents || a.Space == program.Skills {
		return !a.Glob.MayMeet(b.Glob)
	}
	return a.Path != nil && pathsDiffer(a.Path, b.Path)
}

func pathsDiffer(a, b *match.Path) bool {
	a, b = a.Folded(), b.Folded()
	inProject := func(path *match.Path) bool { return path.Anchor == match.Project || path.Anchor == match.Relative }
	if namesType(a) && namesType(b) && namesDiffer(a.Segments[len(a.Segments)-1], b.Segments[len(b.Segments)-1]) {
		return true
	}
	if a.Anchor != b.Anchor && (!inProject(a) || !inProject(b)) {
		return false
	}
	for i := range min(len(a.Segments), len(b.Segments)) {
		if a.Segments[i] == match.AnyDepth || b.Segments[i] == match.AnyDepth {
			return false
		}
		if namesDiffer(a.Segments[i], b.Segments[i]) {
			return true
		}
	}
	return a.Closed && len(b.Segments) > len(a.Segments) || b.Closed && len(a.Segments) > len(b.Segments)
}

// namesType reports whether a pattern ends as *.pem does, which is meant for files and not for directories.
func namesType(path *match.Path) bool {
	return len(path.Segments) > 0 && strings.HasPrefix(path.Segments[len(path.Segments)-1], "*.")
}

func namesDiffer(a, b string) bool { return !match.Outline(a).MayMeet(match.Outline(b)) }

// readingsOf returns the readings of a run pattern, or of the whole words that a Bash rule starts with.
func (p *pass) readingsOf(pattern *program.Rule) (readings []*fact.Pattern) {
	if test := pattern.Test(); test != nil && test.Words != nil {
		return test.Readings()
	}
	for _, entry := range pattern.Entries {
		if entry.Space != program.Commands {
			return nil
		}
		start := entry.Glob[0]
		if !entry.Glob.Exact() {
			start = start[:strings.LastIndexByte(start, ' ')+1]
		}
		var words [][]string
		for word := range strings.FieldsSeq(start) {
			words = append(words, []string{word})
		}
		if len(words) == 0 || len(words) > program.MaxWords || strings.Contains(words[0][0], "=") {
			return nil
		}
		for _, reading := range p.guard.Vocabulary.Readings(words) {
			reading.Operands = nil // further operands are free to differ
			readings = append(readings, reading)
		}
	}
	return readings
}

// commandsDiffer reports whether two readings name other programs or subcommands, or other operands in one place.
func commandsDiffer(a, b *fact.Pattern, isNarrow bool) bool {
	for i := range min(len(a.Path), len(b.Path)) {
		if wordsDiffer(a.Path[i], b.Path[i]) {
			return true
		}
	}
	// A star can let in a further operand that has the other name: `get pod/a service/b`.
	hasStar := func(operand fact.Operand) bool { return operand.Text == fact.Star }
	isComparable := isNarrow && slices.Equal(a.Path, b.Path)
	if !isComparable || slices.ContainsFunc(a.Operands, hasStar) || slices.ContainsFunc(b.Operands, hasStar) {
		return false
	}
	return slices.ContainsFunc(a.Operands, func(operand fact.Operand) bool {
		return !operand.Repeats && eachPair(textsAt(a, operand), textsAt(b, operand), wordsDiffer)
	})
}

// textsAt returns what a reading asks of an operand in the place of one, and in the same terms.
func textsAt(reading *fact.Pattern, place fact.Operand) (texts []string) {
	for _, operand := range reading.Operands {
		if operand.Position == place.Position && operand.IsName == place.IsName {
			texts = append(texts, operand.Text)
		}
	}
	return texts
}

func wordsDiffer(a, b string) bool {
	return !match.Glob(strings.Split(a, fact.Star)).MayMeet(strings.Split(b, fact.Star))
}

// mayHold reports whether the command of one reading may run that of the other, as timeout and find do.
func (p *pass) mayHold(a, b *fact.Pattern) bool {
	mayRun := func(reading *fact.Pattern) bool {
		key := strings.Join(reading.Path, " ")
		if _, isKnown := p.runners[key]; !isKnown {
			p.runners[key] = p.guard.Vocabulary.Survey(reading.Path).MayRun
		}
		return p.runners[key]
	}
	if a.Path[0] == b.Path[0] {
		return a.Runs != nil || b.Runs != nil
	}
	return mayRun(a) || mayRun(b)
}
