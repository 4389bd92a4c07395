package testkit

import (
	"slices"
	"strings"

	"github.com/permc/permc"
)

// Edited makes text edits as an editor would, by lines and characters.
func Edited(data []byte, edits []permc.TextEdit) []byte {
	text, hasMark := strings.CutPrefix(string(data), "\ufeff")
	lines := strings.SplitAfter(text, "\n")
	offsetOf := func(line, column int) int {
		return len(strings.Join(lines[:line-1], "")) + len(string([]rune(lines[line-1])[:column-1]))
	}
	edits = slices.Clone(edits)
	slices.SortFunc(edits, func(a, b permc.TextEdit) int { // from the end, so that the offsets hold
		return offsetOf(b.Line, b.Column) - offsetOf(a.Line, a.Column)
	})
	for _, edit := range edits {
		text = text[:offsetOf(edit.Line, edit.Column)] + edit.Text + text[offsetOf(edit.EndLine, edit.EndColumn):]
	}
	if hasMark {
		text = "\ufeff" + text
	}
	return []byte(text)
}
