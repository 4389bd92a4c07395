// Package match holds the two patterns that every rule is reduced to, and the indexes that find them.
//
// A Glob matches text, and a Path matches segments: those of a file's path, or the labels of a host.
// Globs and Paths index many of each, and answer in time that depends on the text and hardly on
// the number of patterns. An index is built by one goroutine, and may then be read by many.
package match

import "strings"

// Glob is a list of literals with a star between each two. A star matches any bytes.
// One literal is an exact text. Only the first and the last literal may be empty.
type Glob []string

// Exact reports whether the glob has no star.
func (g Glob) Exact() bool { return len(g) == 1 }

// Match reports whether the glob matches all of the text.
func (g Glob) Match(text string) bool {
	if g.Exact() {
		return text == g[0]
	}
	rest, ok := strings.CutPrefix(text, g[0])
	for _, middle := range g[1 : len(g)-1] {
		if !ok {
			break
		}
		_, rest, ok = strings.Cut(rest, middle)
	}
	return ok && strings.HasSuffix(rest, g[len(g)-1])
}

// NewGlob makes a Glob of the literals between stars, merging stars that touch.
func NewGlob(literals ...string) Glob {
	glob := make(Glob, 0, len(literals))
	for i, literal := range literals {
		if literal != "" || i == 0 || i == len(literals)-1 {
			glob = append(glob, literal)
		}
	}
	return glob
}

// MadeOf reports whether text is not empty and holds only characters of the set.
func MadeOf(text, set string) bool { return text != "" && strings.Trim(text, set) == "" }

// Sets of characters for MadeOf.
const (
	Digits  = "0123456789"
	Letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

// MayMeet reports whether some text matches both globs.
func (g Glob) MayMeet(other Glob) bool {
	switch {
	case g.Exact():
		return other.Match(g[0])
	case other.Exact():
		return g.Match(other[0])
	}
	// With a star on each side, the middles can always be made to fit.
	startsAgree := compatible(g[0], other[0], strings.HasPrefix)
	return startsAgree && compatible(g[len(g)-1], other[len(other)-1], strings.HasSuffix)
}
