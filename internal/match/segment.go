package match

import "strings"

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
