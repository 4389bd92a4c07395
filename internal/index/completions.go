package index

import (
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/pattern"
)

// Completions finds a glob that a command with unknown words could turn out to match.
// Only globs whose literal first word is the command's count. The zero value is empty.
type Completions struct {
	heads trie // on each glob's first literal; its ids index globs
	globs []identified
}

type identified struct {
	glob pattern.Glob
	id   int32
}

// Add indexes a glob. Ids must not fall from one call to the next.
func (c *Completions) Add(glob pattern.Glob, id int32) {
	node := c.heads.reach(glob[0], id)
	node.ids = node.ids.with(int32(len(c.globs)))
	c.globs = append(c.globs, identified{glob, id})
}

// Find returns the least id of the globs that the text could match once each fact.Unknown
// in it is replaced by some text, or None.
func (c *Completions) Find(text string) int32 {
	query := newPartial(text)
	if query.program == "" || strings.Contains(query.program, fact.Unknown) {
		return None
	}
	least, node, rest := int32(None), &c.heads, query.glob[0]
	for rest != "" {
		least = min(least, c.findAt(node, &query))
		next := node.child(rest[0])
		if next == nil || !compatible(rest, next.label, strings.HasPrefix) {
			return least
		}
		node, rest = next, rest[min(len(rest), len(next.label)):]
	}
	return c.findBelow(node, &query, least)
}

func (c *Completions) findAt(node *trie, query *partial) int32 {
	least := int32(None)
	node.ids.report(func(at int32) {
		if c.globs[at].id < least && query.couldMatch(c.globs[at].glob) {
			least = c.globs[at].id
		}
	})
	return least
}

// findBelow improves on the least id so far.
func (c *Completions) findBelow(node *trie, query *partial, least int32) int32 {
	least = min(least, c.findAt(node, query))
	for _, next := range node.slots {
		if next != nil && next.earliest < least {
			least = c.findBelow(next, query, least)
		}
	}
	return least
}

// partial is a command with a star for each unknown part. An unknown word may vanish,
// so its star takes in the space before it.
type partial struct {
	glob    pattern.Glob
	program string
	// wordEnds is true if a word ends where the first star starts.
	wordEnds bool
}

func newPartial(text string) partial {
	program, _, _ := strings.Cut(text, " ")
	literals := strings.Split(text, fact.Unknown)
	wordEnds := strings.HasSuffix(literals[0], " ")
	for i := range literals[:len(literals)-1] {
		literals[i] = strings.TrimSuffix(literals[i], " ")
	}
	return partial{pattern.NewGlob(literals...), program, wordEnds}
}

func (p *partial) couldMatch(rule pattern.Glob) bool {
	if program, _, _ := strings.Cut(rule[0], " "); program != p.program {
		return false
	}
	if p.glob.Exact() {
		return rule.Match(p.glob[0])
	}
	if rest, ok := strings.CutPrefix(rule[0], p.glob[0]); ok && p.wordEnds && rest != "" && rest[0] != ' ' {
		return false
	}
	if rule.Exact() {
		return p.glob.Match(rule[0])
	}
	// With a star on each side, the middles can always be made to fit.
	return compatible(rule[0], p.glob[0], strings.HasPrefix) &&
		compatible(rule[len(rule)-1], p.glob[len(p.glob)-1], strings.HasSuffix)
}

func compatible(a, b string, has func(whole, part string) bool) bool { return has(a, b) || has(b, a) }
