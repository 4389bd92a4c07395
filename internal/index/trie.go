// Package index finds the patterns that match a text or a path, in time that depends
// on the text and hardly on the number of patterns. An index is built by one goroutine
// and may then be read by many.
package index

import (
	"math"
	"strings"
)

// None is the id that a lookup returns when nothing matches. It is greater than any id.
const None = math.MaxInt32

// trie is a node of a radix trie. It fits one cache line, since a large index is slow by the lines that it touches.
type trie struct {
	label string // the text on the edge into this node
	// slots holds the children by the first byte of their labels, counted from low.
	slots    []*trie
	low      byte
	earliest int32      // the id of the first pattern to end here or below
	star     *afterStar // the patterns that go on from here with a star
	ids      *idList    // the patterns that end here
}

// child returns the child whose label starts with the byte, or nil.
func (t *trie) child(first byte) *trie {
	if at := int(first - t.low); at < len(t.slots) {
		return t.slots[at]
	}
	return nil
}

// adopt makes a node a child, in place of any whose label starts alike.
func (t *trie) adopt(child *trie) {
	first := child.label[0]
	if len(t.slots) == 0 {
		t.low = first
	}
	if low, end := min(first, t.low), max(int(first)+1, int(t.low)+len(t.slots)); end-int(low) > len(t.slots) {
		slots := make([]*trie, end-int(low))
		copy(slots[t.low-low:], t.slots)
		t.slots, t.low = slots, low
	}
	t.slots[first-t.low] = child
}

// step follows the edge that the text starts with, and returns the rest of the text.
func (t *trie) step(text string) (*trie, string) {
	if text == "" {
		return nil, ""
	}
	next := t.child(text[0])
	if next == nil || len(next.label) > 1 && !strings.HasPrefix(text, next.label) {
		return nil, ""
	}
	return next, text[len(next.label):]
}

// stepBack is step for a trie of reversed keys: it consumes the end of the text.
func (t *trie) stepBack(text string) (*trie, string) {
	if text == "" {
		return nil, ""
	}
	last := len(text) - 1
	next := t.child(text[last])
	if next == nil || len(next.label) > len(text) {
		return nil, ""
	}
	for i := 1; i < len(next.label); i++ {
		if next.label[i] != text[last-i] {
			return nil, ""
		}
	}
	return next, text[:len(text)-len(next.label)]
}

// reach returns the node for a pattern's key, and makes it if there is none.
func (t *trie) reach(key string, id int32) *trie {
	for key != "" {
		next := t.child(key[0])
		if next == nil {
			leaf := &trie{label: key, earliest: id}
			t.adopt(leaf)
			return leaf
		}
		shared := 1
		for shared < min(len(key), len(next.label)) && key[shared] == next.label[shared] {
			shared++
		}
		if shared < len(next.label) {
			fork := &trie{label: key[:shared], earliest: next.earliest}
			next.label = next.label[shared:]
			fork.adopt(next)
			t.adopt(fork)
			next = fork
		}
		t, key = next, key[shared:]
	}
	return t
}

// idList is a set of ids. Nil is empty.
type idList struct {
	least  int32
	others []int32
}

// with returns the list with one more id.
func (l *idList) with(id int32) *idList {
	if l == nil {
		return &idList{least: id}
	}
	l.least, l.others = min(l.least, id), append(l.others, max(l.least, id))
	return l
}

// report returns the least id, or None. It shows every id to visit, unless that is nil.
func (l *idList) report(visit func(int32)) int32 {
	if l == nil {
		return None
	}
	if visit != nil {
		visit(l.least)
		for _, id := range l.others {
			visit(id)
		}
	}
	return l.least
}
