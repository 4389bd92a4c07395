package display

import (
	"regexp"
	"slices"
	"strings"

	"github.com/permc/permc/internal/match"
)

// Placeholder stands where a credential was.
const Placeholder = "[redacted]"

// Mask returns the text with Placeholder for each credential, and whether there was one.
func Mask(text string) (masked string, found bool) {
	spans := find(text)
	if spans == nil {
		return text, false
	}
	slices.SortFunc(spans, func(a, b [2]int) int { return a[0] - b[0] })
	var out strings.Builder
	done := 0
	for _, span := range spans {
		if span[0] >= done {
			out.WriteString(text[done:span[0]] + Placeholder)
		}
		done = max(done, span[1])
	}
	return out.String() + text[done:], true
}

// MaskField is Mask for the value of a field, whose name may say that all of it is a credential.
func MaskField(name, value string) (masked string, found bool) {
	if hintedShapes(name) != 0 {
		startsValue := func(span [2]int) bool { return span[0] == len(name)+1 }
		if slices.ContainsFunc(find(name+"="+value), startsValue) {
			return Placeholder, true
		}
	}
	return Mask(value)
}

// MaskFrom masks the credentials of a source in a text that was made from it, where
// a change of case or of quoting may have taken away the shape that they are known by.
func MaskFrom(source, text string) string {
	for _, span := range find(source) {
		words := strings.Fields(source[span[0]:span[1]])
		for i := range words {
			words[i] = regexp.QuoteMeta(words[i])
		}
		if pattern, err := regexp.Compile(`(?i)` + strings.Join(words, `[\s'"]+`)); err == nil && len(words) > 0 {
			text = pattern.ReplaceAllLiteralString(text, Placeholder)
		}
	}
	return text
}

// startsSentence reports whether a value is the first word of a message about a name that ends
// like a credential's, as in "/etc/passwd: no such file".
func startsSentence(before, value, after string) bool {
	followsName := strings.HasSuffix(before, ": ")
	goesOn := len(after) > 1 && after[0] == ' ' && match.MadeOf(after[1:2], match.Letters)
	return followsName && goesOn && len(value) < 20 && match.MadeOf(value, match.Letters)
}

// beforeCode cuts a value where it may run a command, which whoever approves it must see.
func beforeCode(value string) string {
	value, _, _ = strings.Cut(value, "$(")
	stops := "`"
	if strings.ContainsAny(value, `'"`) { // what looks quoted may then be outside the quotes
		stops += ";|&\n"
	}
	if end := strings.IndexAny(value, stops); end >= 0 {
		return value[:end]
	}
	return value
}

func find(text string) (spans [][2]int) {
	hinted := hintedShapes(text)
	for i := 0; hinted>>i != 0; i++ {
		s := &shapes[i]
		if hinted&(1<<i) == 0 || !s.hasSign(text) {
			continue
		}
		for _, groups := range patterns()[i]().FindAllStringSubmatchIndex(text, -1) {
			for group := range slices.Chunk(groups[2:], 2) {
				if group[0] < 0 {
					continue
				}
				// The ending of a prefix rule is no part of the value.
				found := strings.TrimSuffix(text[group[0]:group[1]], ":*")
				if found == "" || !s.accept(found) || startsSentence(text[:group[0]], found, text[group[1]:]) {
					continue
				}
				found = beforeCode(found)
				if found != "" {
					spans = append(spans, [2]int{group[0], group[0] + len(found)})
				}
			}
		}
	}
	return spans
}
