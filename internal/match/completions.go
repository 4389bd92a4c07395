package match

import (
	"strings"

	"github.com/permc/permc/internal/fact"
)

// Completions finds a glob that a command with unknown words could turn out to match.
// Only globs whose literal first word is the command's count. The zero value is empty.
type Completions struct {
	tries                // on each glob's first literal
	lists [][]identified // a node's closed is the place of its globs
}

type identified struct {
	glob Glob
	id   int32
}

// Add indexes a glob. Ids must not fall from one call to the next.
func (c *Completions) Add(glob Glob, id int32) {
	at := c.reach(0, glob[0], id)
	n := &c.nodes[at]
	if n.closed == None {
		n.closed, c.lists = int32(len(c.lists)), append(c.lists, nil)
	}
	c.lists[n.closed] = append(c.lists[n.closed], identified{glob, id})
}

// Find returns the least id of the globs that the text could match once each fact.Unknown
// in it is replaced by some text, or None.
func (c *Completions) Find(text string) int32 {
	query := newPartial(text)
	if len(c.nodes) == 0 || query.program == "" || strings.Contains(query.program, fact.Unknown) {
		return None
	}
	least, n, rest := int32(None), &c.nodes[0], query.glob[0]
	for rest != "" {
		least = c.findAt(n, &query, least)
		next := c.child(n, rest[0])
		n, rest = &c.nodes[next], rest[1:]
		shared := n.shared(rest)
		if next == 0 || shared < min(len(rest), int(n.tailSize)) {
			return least
		}
		rest = rest[shared:]
	}
	return c.findBelow(n, &query, least)
}

// findAt improves on the least id so far.
func (c *Completions) findAt(n *node, query *partial, least int32) int32 {
	if n.closed == None {
		return least
	}
	for _, rule := range c.lists[n.closed] {
		if rule.id < least && query.couldMatch(rule.glob) {
			return rule.id
		}
	}
	return least
}

func (c *Completions) findBelow(n *node, query *partial, least int32) int32 {
	least = c.findAt(n, query, least)
	for _, next := range c.children(n) {
		if next != 0 && c.nodes[next].earliest < least {
			least = c.findBelow(&c.nodes[next], query, least)
		}
	}
	return least
}

// partial is a command with a star for each unknown part. An unknown word may vanish,
// so its star takes in the space before it.
type partial struct {
	glob    Glob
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
	return partial{NewGlob(literals...), program, wordEnds}
}

func (p *partial) couldMatch(rule Glob) bool {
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
