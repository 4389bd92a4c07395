package invariant

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// start is how the commands of a rule begin, and how to write one so that the rule matches it.
type start struct {
	fact.Opening
	// head is the text before the first star. Written are the words that it holds whole, without assignments,
	// and partial is the beginning of the next.
	head    string
	written int
	partial string
	// tail is the text after the first star, with the further stars filled.
	tail string
	// whole is the rule's text with fact.Star for its stars, if deny rules see each of its commands so.
	whole string
	// isCut says that head ends within a word that is not literal, perhaps between quotes.
	isCut bool
	// more are further words that a run pattern asks for.
	more []string
}

// filled puts a plain word in place of each star.
func filled(text string) string { return strings.ReplaceAll(text, fact.Star, "x") }

func line(words []string) string {
	plain := make([]string, len(words))
	for i, word := range words {
		plain[i] = filled(word)
	}
	return display.Command(plain)
}

// text returns all that stands before the first star.
func (s *start) text() string {
	if s.partial == "" {
		return strings.TrimSpace(s.head)
	}
	return s.head + line([]string{s.partial})
}

// lines returns lines that have the words of a command, and that the rule may match.
func (s *start) lines(words []string) (lines []string) {
	if s.IsLoose {
		return slices.Compact([]string{line(words), line(slices.Concat(words, s.more))})
	}
	rest := slices.Clone(words[min(s.written, len(words)):])
	if s.isCut {
		for _, quote := range []string{"", "'", `"`, `)"`} {
			open := s.head + quote + " " + line(rest)
			lines = append(lines, open+s.tail, open+" "+quote[max(0, len(quote)-1):]+s.tail)
		}
		return lines
	}
	for _, ending := range s.afterPartial(rest) {
		text := s.head + line(ending)
		if s.tail == "" {
			lines = append(lines, strings.TrimSpace(text))
		} else { // the tail may be an option that makes a dry run of it, unless it is taken for something else
			lines = append(lines, text+s.tail, text+" --"+s.tail, text+" --zq7"+s.tail)
		}
	}
	return lines
}

// afterPartial returns ways to make some words begin with the partial one.
func (s *start) afterPartial(rest []string) [][]string {
	switch {
	case s.partial == "":
		return [][]string{rest}
	case len(rest) == 0 || !strings.HasPrefix(rest[0], s.partial):
		return [][]string{slices.Insert(rest, 0, s.partial)}
	case rest[0] != s.partial+fact.Star:
		return [][]string{rest}
	}
	found := [][]string{slices.Concat([]string{s.partial}, rest[1:]), rest}
	if len(rest) > 1 { // the star goes on into the next word
		joined := []string{s.partial + rest[1], s.partial + "/" + rest[1]}
		found = append(found, slices.Concat(joined[:1], rest[2:]), slices.Concat(joined[1:], rest[2:]))
	}
	return found
}

// splitHead divides the words before a star. The last is partial, and is empty after a space.
func splitHead(words []string) *start {
	last := len(words) - 1
	s := &start{partial: words[last]}
	s.Words = slices.Clone(words[:last])
	s.written = last - countAssignments(s.Words)
	if s.partial != "" {
		s.Words = append(s.Words, s.partial+fact.Star)
	}
	return s
}

func countAssignments(words []string) int {
	for i, word := range words {
		name, _, found := strings.Cut(word, "=")
		if !found || !syntax.ValidName(name) {
			return i
		}
	}
	return len(words)
}

func tailOf(glob match.Glob) string {
	return strings.ReplaceAll(strings.Join(glob[1:], "x"), fact.InnerSpace, `\ `)
}

// startOfWords is for an entry that holds a command's words without their quotes.
func startOfWords(entry *program.Entry) *start {
	words := strings.Split(entry.Glob[0], " ")
	for i := range words {
		words[i] = strings.ReplaceAll(words[i], fact.InnerSpace, " ")
	}
	if entry.Glob.Exact() {
		words = append(words, "")
	}
	s := splitHead(words)
	assigned := countAssignments(words[:len(words)-1])
	for i, word := range words[:len(words)-1] {
		name, value, _ := strings.Cut(word, "=")
		if i < assigned {
			s.head += name + "=" + display.Command([]string{value}) + " "
		} else {
			s.head += display.Command([]string{word}) + " "
		}
	}
	s.tail = tailOf(entry.Glob)
	if countAssignments(words) == 0 {
		s.whole = strings.ReplaceAll(strings.Join(entry.Glob, fact.Star), fact.InnerSpace, " ")
	}
	return s
}

// startOfSource is for an entry that holds a command as it is written. Its words count up to the first that
// the shell would compute. It returns nil if no command can be written so.
func startOfSource(entry *program.Entry) *start {
	text := entry.Glob[0]
	if entry.Glob.Exact() {
		return &start{head: text}
	}
	if strings.HasPrefix(text, "#") {
		return nil
	}
	var words []string
	end, partial := 0, ""
	for word, err := range syntax.NewParser().WordsSeq(strings.NewReader(text)) {
		if err != nil {
			break
		}
		value, isLiteral := literalStart(word)
		isAssignment := countAssignments(append(slices.Clip(words), value)) > len(words)
		isWhole := int(word.End().Offset()) < len(text) && (isLiteral || isAssignment)
		if !isWhole {
			partial = value
			break
		}
		if !isLiteral {
			value += fact.Unknown
		}
		words, end = append(words, value), int(word.End().Offset())
	}
	s := splitHead(append(words, partial))
	s.head, s.tail = text[:end]+" ", tailOf(entry.Glob)
	if strings.TrimLeft(text[end:], " ") != partial { // examples must go on from where the rule's own text ends
		s.Words = slices.Concat(words, []string{partial + fact.Star})
		s.head, s.partial, s.written, s.isCut = text, "", s.written+1, true
	}
	s.head = strings.TrimLeft(s.head, " ")
	if entry.Space == program.Commands {
		s.whole = strings.Join(entry.Glob, fact.Star)
	}
	return s
}

// literalStart returns a word without its quotes, as far as the shell takes it as it stands, and whether that is all.
func literalStart(word *syntax.Word) (text string, isWhole bool) {
	for _, part := range word.Parts {
		special, parts := `\*?[{`, []syntax.WordPart{part}
		if quoted, isQuoted := part.(*syntax.DblQuoted); isQuoted && !quoted.Dollar {
			special, parts = "", quoted.Parts
		}
		for _, part := range parts {
			if quoted, isQuoted := part.(*syntax.SglQuoted); isQuoted && !quoted.Dollar {
				text += quoted.Value
				continue
			}
			literal, isLiteral := part.(*syntax.Lit)
			if !isLiteral {
				return text, false
			}
			at := strings.IndexAny(literal.Value, special)
			if special == "" {
				at = firstEscape(literal.Value)
			}
			if at >= 0 {
				return text + literal.Value[:at], false
			}
			text += literal.Value
		}
	}
	return text, true
}

// firstEscape returns the index of the first backslash that is more than itself between double quotes, or -1.
func firstEscape(text string) int {
	for i := range len(text) {
		if text[i] == '\\' && (i+1 == len(text) || strings.IndexByte("$`\"\\\n", text[i+1]) >= 0) {
			return i
		}
	}
	return -1
}

// startOfPowerShell keeps only the first plain words, since the rule ignores the case of options.
func startOfPowerShell(glob match.Glob) *start {
	if glob.Exact() {
		return &start{head: glob[0], whole: glob[0]}
	}
	words := strings.Split(glob[0], " ")
	isOdd := func(word string) bool {
		return strings.HasPrefix(word, "-") || !match.MadeOf(word, match.Letters+match.Digits+"-_")
	}
	s := splitHead(words)
	s.head, s.tail = strings.TrimSuffix(glob[0], s.partial), tailOf(glob)
	s.Words = slices.Clone(words[:len(words)-1])
	if len(s.Words) == 0 && s.partial != "" {
		s.Words = []string{s.partial + fact.Star}
	} else if len(s.Words) > 0 {
		s.Words[0] = strings.TrimSuffix(s.Words[0][strings.LastIndexAny(s.Words[0], `/\`)+1:], ".exe")
		if at := slices.IndexFunc(s.Words[1:], isOdd); at >= 0 {
			s.Words = s.Words[:1+at]
		}
	}
	s.written, s.whole = min(s.written, len(s.Words)), strings.Join(glob, fact.Star)
	return s
}

// startOfReading is for a run pattern that grants. Its words count up to the first star.
func startOfReading(reading *fact.Pattern) *start {
	s := &start{Opening: fact.Opening{Words: reading.Words, IsLoose: true}}
	hasStar := func(word string) bool { return strings.Contains(word, fact.Star) }
	if at := slices.IndexFunc(s.Words, hasStar); at >= 0 {
		before, _, _ := strings.Cut(s.Words[at], fact.Star)
		s.Words, s.more = append(slices.Clip(s.Words[:at]), before+fact.Star), s.Words[at+1:]
	}
	if reading.IsKnown {
		s.more = slices.Concat(s.more, reading.Spelt)
	}
	return s
}
