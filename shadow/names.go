package shadow

import (
	"slices"
	"unicode/utf8"

	"github.com/permc/permc/internal/match"
)

// readable are the characters that examples prefer.
const readable = "xyzabcdefghijklmnopqrstuvw0123456789_-."

// alphabet returns one character for each set of characters that the tokens cannot tell apart.
func alphabet(segments [][]match.Token, steps *match.Budget) []rune {
	var spans [][2]rune
	for _, tokens := range segments {
		for _, t := range tokens {
			spans = append(spans, t.Ranges...)
		}
	}
	spans = append(spans, [2]rune{'.', '.'}, [2]rune{'/', '/'}, [2]rune{0, 0}, [2]rune{0xd800, 0xdfff})
	slices.SortFunc(spans, func(a, b [2]rune) int { return slices.Compare(a[:], b[:]) })
	spans = slices.Compact(spans)
	candidates := []rune(readable)
	for _, span := range spans {
		candidates = append(candidates, span[0], span[1]+1)
	}
	if !steps.Take(len(candidates) * (16 + len(spans)/2)) {
		return nil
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
func distinctNames(texts []string, firstLeads bool, steps *match.Budget) []name {
	// A state holds a byte for each place in each segment, then how many dots the name is, up to 3.
	type node struct{ text, state string }
	segments := make([][]match.Token, len(texts))
	var start []byte
	size := 0
	for i, text := range texts {
		if !steps.Take(32 * len(text)) {
			return nil
		}
		segments[i] = match.Tokenize(text)
		places := make([]byte, len(segments[i])+1)
		enterToken(segments[i], places, 0)
		start = append(start, places...)
		size += len(text)
	}
	const realName = 3 // neither "", "." nor ".."
	letters := alphabet(segments, steps)
	queue, seen, known := []node{{"", string(append(start, 0))}}, map[string]bool{}, map[string]bool{}
	var names []name
	for ; len(queue) > 0 && steps.Take(len(letters)*(32+size)); queue = queue[1:] {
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

func stepTokens(segments [][]match.Token, state string, r rune) (next, matches []byte) {
	next, matches = make([]byte, len(state)), make([]byte, len(segments))
	offset := 0
	for i, tokens := range segments {
		for at, t := range tokens {
			if state[offset+at] == 1 && t.Matches(r) {
				enterToken(tokens, next[offset:], at+int(bit(!t.Star)))
			}
		}
		matches[i] = next[offset+len(tokens)]
		offset += len(tokens) + 1
	}
	return next, matches
}

func enterToken(tokens []match.Token, places []byte, at int) {
	for places[at] = 1; at < len(tokens) && tokens[at].Star; at++ {
		places[at+1] = 1
	}
}
