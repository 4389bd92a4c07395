package match

import "strings"

// List holds commands between commas: a program, perhaps with its first words.
// As a constant it costs nothing at start-up, which a map would.
type List string

// Has reports whether the item is an entry of the list. Searching for it is much quicker than splitting the list.
func (l List) Has(item string) bool {
	if item == "" || strings.Contains(item, ",") {
		return false
	}
	for rest := string(l); ; {
		before, after, found := strings.Cut(rest, item)
		if !found {
			return false
		}
		if (before == "" || before[len(before)-1] == ',') && (after == "" || after[0] == ',') {
			return true
		}
		_, rest, _ = strings.Cut(after, ",")
	}
}

// HasPrefix reports whether an entry starts with the text.
func (l List) HasPrefix(text string) bool {
	return strings.HasPrefix(string(l), text) || strings.Contains(string(l), ","+text)
}

// Leading returns the most of the first words that make an entry of the list, or 0.
func (l List) Leading(words []string) int {
	for n := min(len(words), 3); n > 0; n-- {
		if l.Has(strings.Join(words[:n], " ")) {
			return n
		}
	}
	return 0
}
