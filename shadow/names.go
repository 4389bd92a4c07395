package shadow

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/permc/permc/internal/pattern"
)

// token is one step of a segment: a star, or one character out of some ranges.
type token struct {
	star   bool
	ranges [][2]rune
}

func (t token) matches(r rune) bool {
	return slices.ContainsFunc(t.ranges, func(span [2]rune) bool { return span[0] <= r && r <= span[1] })
}

func tokenize(segment string) []token {
	var tokens []token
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
		var t token
		switch runes[0] {
		case '*', '?':
			t = token{star: literal() == '*', ranges: [][2]rune{{0, unicode.MaxRune}}}
		case '[':
			for runes = runes[1:]; len(runes) > 0 && runes[0] != ']'; {
				low := literal()
				t.ranges = append(t.ranges, [2]rune{low, low})
				if len(runes) > 1 && runes[0] == '-' && runes[1] != ']' {
					runes = runes[1:]
					t.ranges = append(t.ranges, [2]rune{low, literal()})
				}
			}
			runes = runes[min(1, len(runes)):]
		default:
			r := literal()
			t.ranges = [][2]rune{{r, r}}
		}
		tokens = append(tokens, t)
	}
	return tokens
}

// Sample returns a path that the pattern matches, with filler for each star and between for
// each "**". A directory ends in a slash.
func Sample(path *pattern.Path, filler, between string) string {
	var parts []string
	for _, segment := range path.Segments {
		if segment != pattern.AnyDepth {
			parts = append(parts, sampleName(segment, filler))
		} else if between != "" {
			parts = append(parts, between)
		}
	}
	if path.DirOnly {
		parts = append(parts, "")
	}
	return strings.Join(parts, "/")
}

func sampleName(segment, filler string) string {
	if outline := pattern.Outline(segment); !strings.ContainsAny(segment, "?[") {
		return strings.Join(outline, filler)
	}
	var name strings.Builder
	for _, t := range tokenize(segment) {
		switch {
		case t.star:
			name.WriteString(filler)
		case t.matches('x') || len(t.ranges) == 0:
			name.WriteByte('x')
		default:
			name.WriteRune(t.ranges[0][0])
		}
	}
	return name.String()
}

// readable are the characters that examples prefer.
const readable = "xyzabcdefghijklmnopqrstuvw0123456789_-."

// alphabet returns one character for each set of characters that the tokens cannot tell apart.
func alphabet(segments [][]token) []rune {
	var spans [][2]rune
	for _, tokens := range segments {
		for _, t := range tokens {
			spans = append(spans, t.ranges...)
		}
	}
	spans = append(spans, [2]rune{'.', '.'}, [2]rune{'/', '/'}, [2]rune{0, 0}, [2]rune{0xd800, 0xdfff})
	slices.SortFunc(spans, func(a, b [2]rune) int { return slices.Compare(a[:], b[:]) })
	spans = slices.Compact(spans)
	candidates := []rune(readable)
	for _, span := range spans {
		candidates = append(candidates, span[0], span[1]+1)
	}
	var letters []rune
	seen := map[string]bool{}
	signature := make([]byte, len(spans))
	for _, r := range candidates {
		for i, span := range spans {
			signature[i] = bit(span[0] <= r && r <= span[1])
		}
		if r != '/' && r != 0 && utf8.ValidRune(r) && !seen[string(signature)] {
			seen[string(signature)], letters = true, append(letters, r)
		}
	}
	return letters
}

func bit(set bool) byte {
	if set {
		return 1
	}
	return 0
}

// name stands for all the names that match just the same segments.
type name struct {
	text    string
	matches []byte // 1 for each segment that matches
}

// distinctNames returns a shortest name for each combination of segments that some name matches.
// If the first segment leads, only names that it could match are explored.
func distinctNames(texts []string, firstLeads bool, budget *budget) []name {
	// A state holds a byte for each place in each segment, then how many dots the name is, up to 3.
	type node struct{ text, state string }
	segments := make([][]token, len(texts))
	var start []byte
	for i, text := range texts {
		segments[i] = tokenize(text)
		places := make([]byte, len(segments[i])+1)
		enterToken(segments[i], places, 0)
		start = append(start, places...)
	}
	const realName = 3 // neither "", "." nor ".."
	letters := alphabet(segments)
	queue, seen, known := []node{{"", string(append(start, 0))}}, map[string]bool{}, map[string]bool{}
	var names []name
	for ; len(queue) > 0 && budget.take(len(letters)*(1+len(start)/64)); queue = queue[1:] {
		for _, r := range letters {
			next, matches := stepTokens(segments, queue[0].state, r)
			dots := byte(realName)
			if r == '.' {
				dots = min(queue[0].state[len(start)]+1, realName)
			}
			next[len(start)] = dots
			if seen[string(next)] || firstLeads && !slices.Contains(next[:len(segments[0])+1], 1) {
				continue
			}
			reached := node{queue[0].text + string(r), string(next)}
			seen[reached.state], queue = true, append(queue, reached)
			if dots == realName && !known[string(matches)] {
				known[string(matches)], names = true, append(names, name{reached.text, matches})
			}
		}
	}
	return names
}

func stepTokens(segments [][]token, state string, r rune) (next, matches []byte) {
	next, matches = make([]byte, len(state)), make([]byte, len(segments))
	offset := 0
	for i, tokens := range segments {
		for at, t := range tokens {
			if state[offset+at] == 1 && t.matches(r) {
				enterToken(tokens, next[offset:], at+int(bit(!t.star)))
			}
		}
		matches[i] = next[offset+len(tokens)]
		offset += len(tokens) + 1
	}
	return next, matches
}

func enterToken(tokens []token, places []byte, at int) {
	for places[at] = 1; at < len(tokens) && tokens[at].star; at++ {
		places[at+1] = 1
	}
}
