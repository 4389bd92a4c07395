package shell

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/fact"
)

// alternatives returns the words that a word's braces expand to, and stops at the limit. The library's expand.BracesSeq
// would do, but its package imports os/user, which links every program that imports permc with cgo.
func (w *walker) alternatives(word *syntax.Word) [][]syntax.WordPart {
	opening := 0
	for _, part := range word.Parts {
		if literal, ok := part.(*syntax.Lit); ok {
			opening += strings.Count(literal.Value, "{")
		}
	}
	if opening == 0 || !w.spend(len(word.Parts)) {
		return [][]syntax.WordPart{word.Parts}
	}
	split := &syntax.Word{Parts: slices.Clone(word.Parts)}
	if opening <= maxNesting && !syntax.SplitBraces(split) {
		return [][]syntax.WordPart{word.Parts}
	}
	var words [][]syntax.WordPart
	if opening <= maxNesting && len(split.Parts) <= maxBraceWords {
		words = expandBraces(split.Parts)
	}
	if words != nil && w.spend(len(words)*(len(w.text(word))+len(split.Parts)*len(split.Parts)/8)) {
		if len(words) > 1 {
			w.note(Braces)
			w.steps -= len(words)
			if slices.ContainsFunc(words, formsExpansion) {
				w.uncertain("its braces put together the name of a variable")
			}
		}
		if w.steps >= 0 {
			return words
		}
	}
	w.unreadable("its braces give more than the limit of 256 words")
	return [][]syntax.WordPart{append([]syntax.WordPart{&syntax.Lit{Value: fact.Unknown}}, word.Parts...)}
}

// formsExpansion reports whether bash, which expands braces first, finds a variable in a word that the parser did not.
func formsExpansion(parts []syntax.WordPart) bool {
	afterName := false
	for i, part := range parts {
		switch node := part.(type) {
		case *syntax.Lit:
			text := strings.ReplaceAll(strings.ReplaceAll(node.Value, `\\`, "."), `\$`, ".")
			at := strings.IndexByte(text, '$')
			startsName := at >= 0 && (at < len(text)-1 || i < len(parts)-1)
			if startsName || afterName && text != "" && syntax.ValidName("_"+text[:1]) {
				return true
			}
			afterName = afterName && text == ""
		case *syntax.ParamExp:
			afterName = node.Short && node.Param != nil && syntax.ValidName(node.Param.Value)
		default:
			afterName = false
		}
	}
	return false
}

// expandBraces returns nil past the limit, which also holds for the parts of one word: each join copies them.
func expandBraces(parts []syntax.WordPart) [][]syntax.WordPart {
	words := [][]syntax.WordPart{nil}
	for _, part := range parts {
		choices := [][]syntax.WordPart{{part}}
		if brace, ok := part.(*syntax.BraceExp); ok {
			choices = braceChoices(brace)
		}
		if len(choices) == 0 || len(words)*len(choices) > maxBraceWords {
			return nil
		}
		var longer [][]syntax.WordPart
		for _, word := range words {
			for _, choice := range choices {
				if len(word)+len(choice) > maxBraceWords {
					return nil
				}
				longer = append(longer, joinParts(word, choice))
			}
		}
		words = longer
	}
	return words
}

// joinParts merges literals that meet, so that ~ and its path are read together.
func joinParts(head, tail []syntax.WordPart) []syntax.WordPart {
	if len(head) > 0 && len(tail) > 0 {
		a, endsLiteral := head[len(head)-1].(*syntax.Lit)
		if b, ok := tail[0].(*syntax.Lit); ok && endsLiteral {
			return slices.Concat(head[:len(head)-1], []syntax.WordPart{&syntax.Lit{Value: a.Value + b.Value}}, tail[1:])
		}
	}
	return slices.Concat(head, tail)
}

func braceChoices(brace *syntax.BraceExp) (choices [][]syntax.WordPart) {
	if brace.Sequence {
		return sequence(brace.Elems)
	}
	for _, element := range brace.Elems {
		more := expandBraces(element.Parts)
		choices = append(choices, more...)
		if more == nil || len(choices) > maxBraceWords {
			return nil
		}
	}
	return choices
}

// sequence expands {1..9}, {01..10}, {a..f} and {0..20..5}.
func sequence(bounds []*syntax.Word) (choices [][]syntax.WordPart) {
	first, last, format := bounds[0].Lit(), bounds[1].Lit(), "%d"
	from, errFrom := strconv.ParseInt(first, 10, 32)
	to, errTo := strconv.ParseInt(last, 10, 32)
	step := int64(1)
	if len(bounds) > 2 {
		step, _ = strconv.ParseInt(bounds[2].Lit(), 10, 32)
		step = max(step, -step, 1)
	}
	padded := func(bound string) bool {
		return len(bound) > 1 && strings.HasPrefix(strings.TrimPrefix(bound, "-"), "0")
	}
	switch {
	case errFrom != nil && len(first) == 1 && len(last) == 1 && (first[0] < 'a') == (last[0] < 'a'):
		from, to, format = int64(first[0]), int64(last[0]), "%c"
	case errFrom != nil || errTo != nil:
		return nil
	case padded(first) || padded(last):
		format = fmt.Sprintf("%%0%dd", max(len(first), len(last)))
	}
	count := max(to-from, from-to)/step + 1
	if count > maxBraceWords {
		return nil
	}
	if to < from {
		step = -step
	}
	for i := range count {
		choices = append(choices, []syntax.WordPart{&syntax.Lit{Value: fmt.Sprintf(format, from+i*step)}})
	}
	return choices
}
