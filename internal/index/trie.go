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

// trie is a node of a radix trie.
type trie struct {
	label    string // the text on the edge into this node
	firsts   string // the first byte of each child's label
	children []*trie
	ids      idList     // the patterns that end here
	star     *afterStar // the patterns that go on from here with a star
}

// child returns the child whose label starts with the byte, or nil.
func (t *trie) child(first byte) *trie {
	const worthACall = 8
	if len(t.firsts) > worthACall {
		if i := strings.IndexByte(t.firsts, first); i >= 0 {
			return t.children[i]
		}
		return nil
	}
	for i := range len(t.firsts) {
		if t.firsts[i] == first {
			return t.children[i]
		}
	}
	return nil
}

// step follows the edge that the text starts with, and returns the rest of the text.
func (t *trie) step(text string) (*trie, string) {
	if text == "" {
		return nil, ""
	}
	next := t.child(text[0])
	if next == nil || !strings.HasPrefix(text, next.label) {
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

// reach returns the node for the key, and makes it if there is none.
func (t *trie) reach(key string) *trie {
	for key != "" {
		at := strings.IndexByte(t.firsts, key[0])
		if at < 0 {
			leaf := &trie{label: key}
			t.firsts += key[:1]
			t.children = append(t.children, leaf)
			return leaf
		}
		next := t.children[at]
		shared := 1
		for shared < min(len(key), len(next.label)) && key[shared] == next.label[shared] {
			shared++
		}
		if shared < len(next.label) {
			fork := &trie{label: key[:shared], firsts: next.label[shared : shared+1], children: []*trie{next}}
			next.label = next.label[shared:]
			t.children[at], next = fork, fork
		}
		t, key = next, key[shared:]
	}
	return t
}

// idList holds ids, with the least first.
type idList []int32

func (l *idList) add(id int32) {
	ids := append(*l, id)
	if last := len(ids) - 1; id < ids[0] {
		ids[0], ids[last] = id, ids[0]
	}
	*l = ids
}

// report returns the least id, or None. It shows every id to visit, unless that is nil.
func (l idList) report(visit func(int32)) int32 {
	if len(l) == 0 {
		return None
	}
	if visit != nil {
		for _, id := range l {
			visit(id)
		}
	}
	return l[0]
}
