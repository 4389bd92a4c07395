package lang

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/permc/permc/internal/match"
)

// Pattern is what a line of a rules file matches.
type Pattern struct {
	// Kind is "run", "effect", "host", "in" or "mode". It is empty for a rule string, which Rule then holds.
	Kind string
	// Words follow the kind. Only run has more than one.
	Words []Word
	Rule  Rule
}

// Word is one word of a pattern, without its quotes.
type Word struct {
	Pos Position
	// Choices are the alternatives that | separates. Each is a list of texts with a wildcard between each two.
	Choices [][]string
}

var patternKinds = []string{"run", "effect", "host", "in", "mode"}

// ParsePattern parses what follows allow, ask, deny, when or except. An error is an *Error without a line.
func ParsePattern(text string) (*Pattern, error) {
	start := Position{Column: 1}
	if fault := checkCharacters(text, start); fault != nil {
		return nil, fault
	}
	pattern, fault := parsePattern(strings.Trim(text, lineBlanks), start)
	if fault != nil {
		return nil, fault
	}
	return pattern, nil
}

func parsePattern(text string, start Position) (*Pattern, *Error) {
	kind, rest := cutWord(text)
	switch {
	case !slices.Contains(patternKinds, kind):
		return parseRuleString(text, start)
	case rest == "":
		return nil, errorAt(start, "something must follow %s", kind)
	}
	words, fault := parseWords(rest, start.after(text, rest))
	if fault != nil {
		return nil, fault
	}
	if kind != "run" && len(words) > 1 {
		return nil, errorAt(words[1].Pos, "%s takes one word: join alternatives with |, and quote a blank", kind)
	}
	return &Pattern{Kind: kind, Words: words}, nil
}

func parseRuleString(text string, start Position) (*Pattern, *Error) {
	name, _, _ := strings.Cut(text, "(")
	if first, rest := cutWord(name); rest != "" || first != name {
		if meant := match.Nearest(first, patternKinds); meant != "" && len(first) <= len(meant)+1 {
			return nil, errorAt(start, "unknown pattern %.40q: did you mean %s?", first, meant)
		}
		const advice = "put run before a command, or write a rule such as Read(.env)"
		return nil, errorAt(start, "unknown pattern %.40q: %s", first, advice)
	}
	if strings.ContainsAny(name, "|,") {
		return nil, errorAt(start, "a rule string names one tool, so give each a line of its own")
	}
	rule, err := ParseRule(text)
	if fault, isFault := errors.AsType[*Error](err); isFault {
		return nil, &Error{start, "a malformed rule: " + fault.Message, fault.Limit}
	}
	return &Pattern{Rule: rule}, nil
}

func parseWords(text string, pos Position) ([]Word, *Error) {
	var words []Word
	for text != "" {
		word, rest, fault := parseWord(text, pos)
		if fault != nil {
			return nil, fault
		}
		rest = strings.TrimLeft(rest, lineBlanks)
		words, pos, text = append(words, word), pos.after(text, rest), rest
	}
	return words, nil
}

// parseWord reads the word that a text starts with.
func parseWord(text string, start Position) (word Word, rest string, fault *Error) {
	// Taken for words, these would leave a rule that looks right and matches nothing.
	switch first, _ := cutWord(text); first {
	case "#":
		return word, "", errorAt(start, "only whole lines are comments: move this one up, or quote the #")
	case "|", "||", "&&", "&", ";", ">", ">>", "<":
		const format = "a pattern is one command: quote the %s, or join alternatives without blanks"
		return word, "", errorAt(start, format, first)
	}
	word.Pos, rest = start, text
	for {
		choice, after, fault := parseChoice(rest)
		if fault != nil {
			fault.Pos = start.after(text, after)
			return word, "", fault
		}
		word.Choices = append(word.Choices, choice)
		if !strings.HasPrefix(after, "|") {
			return word, after, nil
		}
		rest = after[1:]
	}
}

// parseChoice reads one alternative. After a fault, the rest starts where that is.
func parseChoice(text string) (literals []string, rest string, fault *Error) {
	var literal strings.Builder
	for rest = text; rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		if strings.ContainsRune(lineBlanks+"|", r) {
			break
		}
		switch {
		case r == '*':
			literals = append(literals, literal.String())
			literal.Reset()
		case r == '\'' || r == '"':
			size = unquote(rest, &literal)
			if size == 0 {
				return nil, rest, &Error{Message: "this quote is not closed"}
			}
		case r == '\\' && len(rest) == 1:
			return nil, rest, &Error{Message: "a backslash ends the line, and lines are not continued"}
		case r == '\\':
			r, size = utf8.DecodeRuneInString(rest[1:])
			literal.WriteRune(r)
			size++
		case isDeceptive(r):
			return nil, rest, errorAt(Position{}, deceptiveFormat, r)
		default:
			literal.WriteRune(r)
		}
		rest = rest[size:]
	}
	if rest == text {
		return nil, rest, &Error{Message: "an alternative is empty"}
	}
	return append(literals, literal.String()), rest, nil
}

// unquote writes what the quotes at the start of a text hold. It returns their size, or 0 if they do not close.
func unquote(text string, out *strings.Builder) int {
	for i := 1; i < len(text); i++ {
		if text[i] == text[0] {
			return i + 1
		}
		isEscape := text[0] == '"' && text[i] == '\\' && strings.IndexAny(text[i+1:min(i+2, len(text))], "\"\\$`") == 0
		if isEscape {
			i++
		}
		out.WriteByte(text[i])
	}
	return 0
}

// String prints the pattern, with quotes where they are needed.
func (p *Pattern) String() string {
	if p.Kind == "" {
		return p.Rule.String()
	}
	words := []string{p.Kind}
	for _, word := range p.Words {
		words = append(words, word.String())
	}
	return strings.Join(words, " ")
}

// String prints the word, with quotes where they are needed.
func (w Word) String() string {
	choices := make([]string, len(w.Choices))
	for i, literals := range w.Choices {
		quoted := make([]string, len(literals))
		for j, literal := range literals {
			quoted[j] = literal
			if strings.ContainsAny(literal, lineBlanks+`|*'"\#&;<>`) || strings.ContainsFunc(literal, isDeceptive) {
				quoted[j] = "'" + strings.ReplaceAll(literal, "'", `'\''`) + "'"
			}
		}
		choices[i] = strings.Join(quoted, "*")
		if choices[i] == "" {
			choices[i] = "''"
		}
	}
	return strings.Join(choices, "|")
}
