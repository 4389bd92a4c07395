package display

import (
	"strings"
	"sync"
)

// hint is a text that every match of some shape holds.
type hint struct {
	text  string
	shape int
}

// hintsByStart lists the hints by their first byte. All output is searched, so one pass must do.
var hintsByStart = sync.OnceValue(func() *[256][]hint {
	var table [256][]hint
	for i := range shapes {
		for _, text := range shapes[i].hints {
			table[text[0]] = append(table[text[0]], hint{text, i})
		}
	}
	return &table
})

// hintedShapes returns a bit for each shape that has a hint in the text.
func hintedShapes(text string) (hinted uint32) {
	table, lower := hintsByStart(), strings.ToLower(text)
	for i := range len(lower) {
		rest := lower[i:]
		for _, h := range table[rest[0]] {
			last := len(h.text) - 1
			if last < len(rest) && rest[last] == h.text[last] && strings.HasPrefix(rest, h.text) {
				hinted |= 1 << h.shape
			}
		}
	}
	return hinted
}

// MayHold reports whether a text could hold a credential. It is much quicker than Mask.
func MayHold(text string) bool { return hintedShapes(text) != 0 }
