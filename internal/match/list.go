package match

import "strings"

// List holds commands between commas: a program, perhaps with its first words.
// As a constant it costs nothing at start-up, which a map would.
type List string

// Has reports whether the item is an entry of the list.
func (l List) Has(item string) bool {
	for entry := range strings.SplitSeq(string(l), ",") {
		if entry == item {
			return true
		}
	}
	return false
}

// HasPrefix reports whether an entry starts with the text.
func (l List) HasPrefix(text string) bool {
	return strings.HasPrefix(string(l), text) || strings.Contains(string(l), ","+text)
}

// Leading returns the most of the first words that make an entry of the list, or 0.
func (l List) Leading(words []string) int {
	for n := min(len(words), 3); n > 0; n-- {
		if entry := strings.Join(words[:n], " "); l.HasPrefix(entry) && l.Has(entry) {
			return n
		}
	}
	return 0
}
