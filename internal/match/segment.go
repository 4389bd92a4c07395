package match

import (
	"slices"
	"strings"
	"unicode"
)

// Outline returns a Glob that matches every name that the segment does: each `?` and
// each class becomes a star. If it is exact, it holds the one name that matches.
func Outline(segment string) Glob {
	if !strings.ContainsAny(segment, `*?[\`) {
		return Glob{segment}
	}
	var literals []string
	var literal []byte
	for i := 0; i < len(segment); i++ {
		switch c := segment[i]; {
		case c == '\\' && i+1 < len(segment):
			i++
			literal = append(literal, segment[i])
		case c == '*' || c == '?' || c == '[':
			literals, literal = append(literals, string(literal)), literal[:0]
			if c == '[' {
				i = classEnd(segment, i)
			}
		default:
			literal = append(literal, c)
		}
	}
	return NewGlob(append(literals, string(literal))...)
}

// classEnd returns the index of the bracket that closes the class that opens at start.
// A bracket that is a member of a class is always escaped.
func classEnd(segment string, start int) int {
	i := start + 1
	for ; i < len(segment) && segment[i] != ']'; i++ {
		if segment[i] == '\\' {
			i++
		}
	}
	return i
}

// Literal returns the segment that matches only this name.
func Literal(name string) string {
	var segment strings.Builder
	for i := range len(name) {
		if strings.IndexByte(`\*?[]{}`, name[i]) >= 0 {
			segment.WriteByte('\\')
		}
		segment.WriteByte(name[i])
	}
	return segment.String()
}

// Folded returns the pattern for paths that went through Fold.
func (p *Path) Folded() *Path { return p.Respelled(Fold) }

// Respelled returns the pattern for paths that went through Fold or FoldComposed.
func (p *Path) Respelled(spell func(string) string) *Path {
	respelled := *p
	respelled.Segments = make([]string, len(p.Segments))
	for i, segment := range p.Segments {
		respelled.Segments[i] = spell(segment)
	}
	return &respelled
}

// Split returns the names before the pattern's first wildcard, each after a slash, and the segments that follow.
func (p *Path) Split() (head string, tail []string) {
	for tail = p.Segments; len(tail) > 0; tail = tail[1:] {
		outline := Outline(tail[0])
		if !outline.Exact() {
			break
		}
		head += "/" + outline[0]
	}
	return head, tail
}

// Token is one step of a segment: a star, or one character out of some ranges.
type Token struct {
	Star   bool
	Ranges [][2]rune
}

// Matches reports whether the character is in one of the ranges.
func (t Token) Matches(r rune) bool {
	return slices.ContainsFunc(t.Ranges, func(span [2]rune) bool { return span[0] <= r && r <= span[1] })
}

// Tokenize splits a segment into its steps.
func Tokenize(segment string) []Token {
	var tokens []Token
	runes := []rune(segment)
	literal := func() rune {
		if runes[0] == '\\' && len(runes) > 1 {
			runes = runes[1:]
		}
		r := runes[0]
		runes = runes[1:]
		return r
	}
	for len(runes) > 0 {
		var t Token
		switch runes[0] {
		case '*', '?':
			t = Token{Star: literal() == '*', Ranges: [][2]rune{{0, unicode.MaxRune}}}
		case '[':
			for runes = runes[1:]; len(runes) > 0 && runes[0] != ']'; {
				low := literal()
				t.Ranges = append(t.Ranges, [2]rune{low, low})
				if len(runes) > 1 && runes[0] == '-' && runes[1] != ']' {
					runes = runes[1:]
					t.Ranges = append(t.Ranges, [2]rune{low, literal()})
				}
			}
			runes = runes[min(1, len(runes)):]
		default:
			r := literal()
			t.Ranges = [][2]rune{{r, r}}
		}
		tokens = append(tokens, t)
	}
	return tokens
}

// Sample returns a path that the pattern matches, with filler for each star and between for
// each "**". A directory ends in a slash.
func (p *Path) Sample(filler, between string) string {
	var parts []string
	for _, segment := range p.Segments {
		if segment != AnyDepth {
			parts = append(parts, sampleName(segment, filler))
		} else if between != "" {
			parts = append(parts, between)
		}
	}
	if p.DirOnly {
		parts = append(parts, "")
	}
	return strings.Join(parts, "/")
}

func sampleName(segment, filler string) string {
	if outline := Outline(segment); !strings.ContainsAny(segment, "?[") {
		return strings.Join(outline, filler)
	}
	var name strings.Builder
	for _, t := range Tokenize(segment) {
		switch {
		case t.Star:
			name.WriteString(filler)
		case t.Matches('x') || len(t.Ranges) == 0:
			name.WriteByte('x')
		default:
			name.WriteRune(t.Ranges[0][0])
		}
	}
	return name.String()
}
