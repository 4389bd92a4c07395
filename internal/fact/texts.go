package fact

import "strings"

// Texts makes the short strings of a call without an allocation for each. It cuts them from a block
// that is only ever appended to, so they stay valid for good. A nil Texts allocates each one.
type Texts struct{ block strings.Builder }

const (
	firstBlock, largestBlock = 256, 8 << 10
	// longestShared keeps a long text from ending a block early, and from being kept alive by a short one.
	longestShared = 2 << 10
)

// Concat joins some parts.
func (t *Texts) Concat(parts ...string) string {
	size := 0
	for _, part := range parts {
		size += len(part)
	}
	if !t.reserve(size) {
		return strings.Join(parts, "")
	}
	for _, part := range parts {
		t.block.WriteString(part)
	}
	return t.last(size)
}

// Copy returns the bytes as a string.
func (t *Texts) Copy(data []byte) string {
	if !t.reserve(len(data)) {
		return string(data)
	}
	t.block.Write(data)
	return t.last(len(data))
}

// reserve makes room for a text in the block, and reports whether it belongs there.
func (t *Texts) reserve(size int) bool {
	if t == nil || size > longestShared {
		return false
	}
	if capacity := t.block.Cap(); capacity-t.block.Len() < size {
		t.block.Reset()
		t.block.Grow(max(size, firstBlock, min(2*capacity, largestBlock)))
	}
	return true
}

func (t *Texts) last(size int) string { return t.block.String()[t.block.Len()-size:] }
