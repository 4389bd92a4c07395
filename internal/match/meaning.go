package match

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
)

// Fit says how surely a command has the meaning of a pattern.
type Fit uint8

// The fits, from the weakest.
const (
	Misses Fit = iota
	MayFit     // computed words could make it so
	Fits
)

// Meaning holds a command against the pattern of a deny or ask rule. Unless the pattern is exact,
// further subcommands, options and operands do not matter.
func Meaning(pattern, command *fact.Meaning) Fit {
	if pattern.Path[0] != command.Path[0] {
		return Misses
	}
	if !startsWith(command.Path, pattern.Path) {
		return fitOfLost(pattern, command)
	}
	fit := Fits
	if pattern.Exact && hasMore(pattern, command) {
		return Misses
	}
	for i := range pattern.Options {
		fit = min(fit, fitOfOption(&pattern.Options[i], command))
	}
	for i := range pattern.Operands {
		fit = min(fit, fitOfOperand(&pattern.Operands[i], command))
	}
	if pattern.Inner == nil || fit == Misses {
		return fit
	}
	inner := Misses
	for run := command.Inner; run != nil; run = run.Inner {
		inner = max(inner, Meaning(pattern.Inner, run))
	}
	return min(fit, inner)
}

func startsWith(path, start []string) bool {
	return len(start) <= len(path) && slices.Equal(path[:len(start)], start)
}

// fitOfLost is for a command whose subcommands, as far as they were read, are not the pattern's.
func fitOfLost(pattern, command *fact.Meaning) Fit {
	mayGoOn := len(command.Path) < len(pattern.Path) && startsWith(pattern.Path, command.Path)
	if command.Lost && (mayGoOn || command.Shifted) {
		return MayFit
	}
	return Misses
}

// hasMore reports whether a command has a subcommand, an option or an operand that an exact pattern lacks.
func hasMore(pattern, command *fact.Meaning) bool {
	isFurther := func(option fact.Option) bool {
		isSame := func(listed fact.Option) bool { return listed.Name == option.Name }
		return !option.Implied && !slices.ContainsFunc(pattern.Options, isSame)
	}
	hasOperands := pattern.Inner == nil && command.Count > pattern.Count && !command.Open
	return command.Shifted || len(command.Path) > len(pattern.Path) || hasOperands ||
		slices.ContainsFunc(command.Options, isFurther)
}

func fitOfOption(wanted *fact.Option, command *fact.Meaning) Fit {
	fit := Misses
	if command.Open {
		fit = MayFit
	}
	for i := range command.Options {
		option := &command.Options[i]
		switch {
		case option.Name != wanted.Name || option.Negated != wanted.Negated:
		case !wanted.HasValue || strings.EqualFold(option.Value, wanted.Value):
			return Fits
		case mayEqual(option.Value, wanted.Value):
			fit = MayFit
		}
	}
	return fit
}

func fitOfOperand(wanted *fact.Operand, command *fact.Meaning) Fit {
	fit := Misses
	if command.Splits {
		fit = MayFit
	}
	for i := range command.Operands {
		operand := &command.Operands[i]
		isLater := command.Shifted && operand.Position > wanted.Position
		switch {
		case operand.Position != wanted.Position && !isLater && (!operand.Repeats || !wanted.Repeats):
		case operand.Text == wanted.Text:
			return Fits
		case mayEqual(operand.Text, wanted.Text):
			fit = MayFit
		}
	}
	return fit
}

// mayEqual reports whether text with unknown parts could turn out to be a literal.
func mayEqual(text, literal string) bool {
	return strings.Contains(text, fact.Unknown) && NewGlob(strings.Split(text, fact.Unknown)...).Match(literal)
}

// Includes reports whether every command that fits a pattern, or may, does so for a cover too.
func Includes(cover, pattern *fact.Meaning) bool {
	hasOperand := func(wanted fact.Operand) bool { return slices.Contains(pattern.Operands, wanted) }
	hasOption := func(wanted fact.Option) bool {
		return slices.ContainsFunc(pattern.Options, func(option fact.Option) bool {
			hasValue := !wanted.HasValue || option.HasValue && option.Value == wanted.Value
			return option.Name == wanted.Name && option.Negated == wanted.Negated && hasValue
		})
	}
	switch {
	case !startsWith(pattern.Path, cover.Path):
		return false
	case cover.Exact && (!pattern.Exact || hasMore(cover, pattern) || (cover.Inner == nil) != (pattern.Inner == nil)):
		return false
	case cover.Inner != nil && (pattern.Inner == nil || !Includes(cover.Inner, pattern.Inner)):
		return false
	}
	return all(cover.Options, hasOption) && all(cover.Operands, hasOperand)
}

func all[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}

// Meanings indexes patterns by program and subcommand, and then by an operand. The zero value is empty.
type Meanings struct {
	below     map[string]*Meanings
	byOperand map[string][]meant // by the last of their operands
	others    []meant
}

type meant struct {
	pattern *fact.Meaning
	id      int32
}

// Add indexes a pattern. Ids must not fall from one call to the next.
func (m *Meanings) Add(pattern *fact.Meaning, id int32) {
	for _, name := range pattern.Path {
		if m.below == nil {
			m.below = map[string]*Meanings{}
		}
		if m.below[name] == nil {
			m.below[name] = &Meanings{}
		}
		m = m.below[name]
	}
	if len(pattern.Operands) == 0 {
		m.others = append(m.others, meant{pattern, id})
		return
	}
	if m.byOperand == nil {
		m.byOperand = map[string][]meant{}
	}
	key := pattern.Operands[len(pattern.Operands)-1].Text
	m.byOperand[key] = append(m.byOperand[key], meant{pattern, id})
}

// Least returns the least id of the patterns that a command fits at least so well, or None.
func (m *Meanings) Least(command *fact.Meaning, enough Fit) int32 {
	query := meaningQuery{command, enough, None}
	mayBeAny := enough == MayFit && (command.Splits || slices.ContainsFunc(command.Operands, func(o fact.Operand) bool {
		return strings.Contains(o.Text, fact.Unknown)
	}))
	for _, name := range command.Path {
		if m = m.below[name]; m == nil {
			break
		}
		if enough == MayFit && command.Lost {
			query.tryAll(m)
			break
		}
		query.try(m.others)
		if mayBeAny {
			query.tryEach(m.byOperand)
		}
		for i := 0; i < len(command.Operands) && m.byOperand != nil; i++ {
			query.try(m.byOperand[command.Operands[i].Text])
		}
	}
	return query.least
}

type meaningQuery struct {
	command *fact.Meaning
	enough  Fit
	least   int32
}

func (q *meaningQuery) try(list []meant) {
	for _, item := range list {
		if item.id >= q.least {
			return
		}
		if Meaning(item.pattern, q.command) >= q.enough {
			q.least = item.id
		}
	}
}

func (q *meaningQuery) tryEach(lists map[string][]meant) {
	for _, list := range lists {
		q.try(list)
	}
}

func (q *meaningQuery) tryAll(m *Meanings) {
	q.try(m.others)
	q.tryEach(m.byOperand)
	for _, next := range m.below {
		q.tryAll(next)
	}
}
