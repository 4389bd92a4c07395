package match

import (
	"encoding/binary"
	"math"
)

// None is the id that a lookup returns when nothing matches. It is greater than any id.
const None = math.MaxInt32

// tries holds the nodes of one or more radix tries. A large index is slow by the cache
// lines that it touches, so nodes are small, lie side by side, and hold their own text.
type tries struct {
	nodes []node
	slots []ref // each node's children, by the first byte of their edges
}

// ref is a node's place. Zero is the first root, which is no node's child, so it also means none.
type ref uint32

// longestTail is how many bytes an edge has after its first. A longer text takes several edges.
const longestTail = 8

// node takes half a cache line.
type node struct {
	tail     uint64 // the edge into this node, without its first byte; little-endian
	tailSize uint8
	low      byte   // the byte of the first slot
	width    uint16 // how many slots it has
	slots    uint32 // where they start
	earliest int32  // the id of the first pattern to end here or below
	// The rest is for the index that owns the trie.
	closed, open int32
	star         uint32
}

func (t *tries) newNode(tail string, id int32) ref {
	n := node{tail: packed(tail), tailSize: uint8(len(tail)), earliest: id, closed: None, open: None}
	t.nodes = append(t.nodes, n)
	return ref(len(t.nodes) - 1)
}

// packed returns the first eight bytes of a text, padded with zeros.
func packed(text string) (word uint64) {
	if len(text) >= 8 {
		return binary.LittleEndian.Uint64([]byte(text[:8]))
	}
	for i := range len(text) {
		word |= uint64(text[i]) << (8 * i)
	}
	return word
}

func (n *node) tailAt(i int) byte { return byte(n.tail >> (8 * i)) }

// shared returns how many bytes the text and the node's tail start with alike.
func (n *node) shared(text string) (count int) {
	for count < min(len(text), int(n.tailSize)) && text[count] == n.tailAt(count) {
		count++
	}
	return count
}

// starts reports whether the text starts with the node's tail.
func (n *node) starts(text string) bool {
	return int(n.tailSize) <= len(text) && packed(text)&(1<<(8*n.tailSize)-1) == n.tail
}

func (t *tries) children(n *node) []ref { return t.slots[n.slots:][:n.width] }

// child returns the child whose edge starts with the byte.
func (t *tries) child(n *node, first byte) ref {
	if at := first - n.low; uint16(at) < n.width {
		return t.slots[n.slots+uint32(at)]
	}
	return 0
}

// adopt makes a node a child, in place of any whose edge starts alike.
func (t *tries) adopt(parent ref, first byte, child ref) {
	n := &t.nodes[parent]
	if n.width == 0 {
		n.low = first
	}
	low := min(first, n.low)
	if width := max(uint16(first)+1, uint16(n.low)+n.width) - uint16(low); width > n.width {
		start := len(t.slots)
		t.slots = append(t.slots, make([]ref, width)...)
		copy(t.slots[start+int(n.low-low):], t.children(n))
		n.slots, n.low, n.width = uint32(start), low, width
	}
	t.children(n)[first-n.low] = child
}

// step follows the edge that the text starts with, and returns the rest of the text.
func (t *tries) step(from ref, text string) (ref, string) {
	if text == "" {
		return 0, ""
	}
	next := t.child(&t.nodes[from], text[0])
	if n := &t.nodes[next]; next != 0 && n.starts(text[1:]) {
		return next, text[1+n.tailSize:]
	}
	return 0, ""
}

// stepBack is step for a trie of reversed keys: it consumes the end of the text.
func (t *tries) stepBack(from ref, text string) (ref, string) {
	if text == "" {
		return 0, ""
	}
	last := len(text) - 1
	next := t.child(&t.nodes[from], text[last])
	n := &t.nodes[next]
	if next == 0 || int(n.tailSize) > last {
		return 0, ""
	}
	for i := range int(n.tailSize) {
		if n.tailAt(i) != text[last-1-i] {
			return 0, ""
		}
	}
	return next, text[:last-int(n.tailSize)]
}

// reach returns the node for a pattern's key below another, and makes it if there is none.
func (t *tries) reach(at ref, key string, id int32) ref {
	if len(t.nodes) == 0 {
		t.newNode("", id)
	}
	for key != "" {
		first, rest := key[0], key[1:]
		next := t.child(&t.nodes[at], first)
		if next == 0 {
			next = t.newNode(rest[:min(len(rest), longestTail)], id)
			t.adopt(at, first, next)
		}
		shared := t.nodes[next].shared(rest)
		if shared < int(t.nodes[next].tailSize) {
			fork := t.newNode(rest[:shared], t.nodes[next].earliest)
			n := &t.nodes[next]
			t.adopt(fork, n.tailAt(shared), next)
			n.tail, n.tailSize = n.tail>>(8*(shared+1)), n.tailSize-uint8(shared+1)
			t.adopt(at, first, fork)
			next = fork
		}
		at, key = next, rest[shared:]
	}
	return at
}
