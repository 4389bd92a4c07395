package match

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
)

// Patterns indexes patterns by program and subcommand, and then by one more word of theirs. The zero value is empty.
type Patterns struct {
	below map[string]*Patterns
	// keys finds a place in lists by the text of an operand, a plain word, or the value of an option in lower case.
	keys   Globs
	places map[string]int
	lists  [][]indexed
	// others have no such word.
	others []indexed
}

type indexed struct {
	pattern *fact.Pattern
	id      int32
}

// Add indexes a pattern. Ids must not fall from one call to the next.
func (p *Patterns) Add(pattern *fact.Pattern, id int32) {
	for _, name := range pattern.Path {
		if strings.Contains(name, fact.Star) {
			break
		}
		if p.below == nil {
			p.below = map[string]*Patterns{}
		}
		if p.below[name] == nil {
			p.below[name] = &Patterns{}
		}
		p = p.below[name]
	}
	keys := keysOf(pattern)
	if len(keys) == 0 {
		p.others = append(p.others, indexed{pattern, id})
		return
	}
	key := slices.MinFunc(keys, func(a, b string) int { return p.count(a) - p.count(b) })
	if p.count(key) == 0 {
		if p.places == nil {
			p.places = map[string]int{}
		}
		p.places[key] = len(p.lists)
		p.keys.Add(NewGlob(strings.Split(key, fact.Star)...), int32(len(p.lists)))
		p.lists = append(p.lists, nil)
	}
	p.lists[p.places[key]] = append(p.lists[p.places[key]], indexed{pattern, id})
}

// keysOf returns words of which a command must have each, if it is to fit the pattern.
func keysOf(pattern *fact.Pattern) []string {
	keys := slices.Clone(pattern.Plain)
	for _, operand := range pattern.Operands {
		keys = append(keys, operand.Text)
	}
	for _, option := range pattern.Options {
		if option.HasValue && !strings.Contains(option.Value, fact.Star) {
			keys = append(keys, Fold(option.Value))
		}
	}
	if pattern.Runs != nil {
		keys = slices.Concat(keys, pattern.Runs.Path, keysOf(pattern.Runs))
	}
	return keys
}

func (p *Patterns) count(key string) int {
	place, isKnown := p.places[key]
	if !isKnown {
		return 0
	}
	return len(p.lists[place])
}

// Least returns the least id of the patterns that pass a test, or None. It tries each that the command could fit
// at least so well, and few others.
func (p *Patterns) Least(command *fact.Meaning, enough Fit, passes func(*fact.Pattern, int32) bool) int32 {
	query := patternQuery{passes, None}
	mayBeAny := enough == MayFit && hasDoubt(command)
	for depth := 0; p != nil; depth++ {
		if depth > 0 && enough == MayFit && command.Lost {
			query.tryAll(p)
			break
		}
		query.try(p.others)
		if mayBeAny {
			query.tryEach(p.lists)
		} else if len(p.lists) > 0 {
			var tried seen
			query.tryKeys(p, command, &tried)
		}
		if depth == len(command.Path) {
			break
		}
		p = p.below[command.Path[depth]]
	}
	return query.least
}

// hasDoubt reports whether a command, or one that it runs, could have a word that it does not show.
func hasDoubt(command *fact.Meaning) bool {
	if command.Open || command.Lost || slices.ContainsFunc(command.Words, isComputed) {
		return true
	}
	return command.Inner != nil && hasDoubt(command.Inner)
}

type patternQuery struct {
	passes func(*fact.Pattern, int32) bool
	least  int32
}

func (q *patternQuery) try(list []indexed) {
	for _, item := range list {
		if item.id >= q.least {
			return
		}
		if q.passes(item.pattern, item.id) {
			q.least = item.id
		}
	}
}

func (q *patternQuery) tryKeys(p *Patterns, command *fact.Meaning, tried *seen) {
	tryList := func(place int32) {
		if tried.add(ref(place)) { // a star finds its list for each word
			q.try(p.lists[place])
		}
	}
	tryKey := func(text string) {
		if p.keys.Least(text) != None { // few words are keys, and to find that out needs no visitor
			p.keys.Each(text, tryList)
		}
	}
	for i := range command.Operands {
		tryKey(command.Operands[i].Text)
	}
	for i := range command.Options {
		tryKey(foldAround(command.Options[i].Value))
	}
	for _, name := range command.Path {
		tryKey(name)
	}
	for i := command.Unread; i > 0 && i < len(command.Words); i++ {
		tryKey(command.Words[i])
	}
	if command.Inner == nil {
		return
	}
	// A pattern may have no spec for these words, although the command has.
	tryKey(strings.TrimPrefix(command.Inner.Words[0], command.Inner.Dir))
	for _, word := range command.Inner.Words[1:] {
		tryKey(word)
	}
	q.tryKeys(p, command.Inner, tried)
}

func (q *patternQuery) tryEach(lists [][]indexed) {
	for _, list := range lists {
		q.try(list)
	}
}

func (q *patternQuery) tryAll(p *Patterns) {
	q.try(p.others)
	q.tryEach(p.lists)
	for _, next := range p.below {
		q.tryAll(next)
	}
}
