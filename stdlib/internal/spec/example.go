package spec

import (
	"strings"

	"github.com/permc/permc/internal/fact"
)

// Example is a command, and what its spec must say of it.
type Example struct {
	Line, Column      int
	Words             []string
	Effects           fact.Effects
	ReadOnly, Unknown bool
	// Reads, Writes and Runs must be among what is found.
	Reads, Writes, Runs []string
}

func (p *parser) example(text string) {
	arrow := strings.LastIndex(text, " => ")
	if arrow < 0 {
		p.fail("write 'example WORDS => RESULTS'")
		return
	}
	if len(p.examples) == mostExamples {
		p.fail("a spec can have %d examples", mostExamples)
		return
	}
	example := Example{Line: p.line, Column: p.columnOf(""), Words: p.unquote(text[:arrow])}
	for result := range strings.SplitSeq(text[arrow+len(" => "):], ", ") {
		switch verb, object, _ := strings.Cut(strings.TrimSpace(result), " "); {
		case object == "" && fact.EffectNamed(verb) != 0:
			example.Effects |= fact.EffectNamed(verb)
		case object == "" && verb == "read-only":
			example.ReadOnly = true
		case object == "" && verb == "unknown":
			example.Unknown = true
		case object == "" && verb == "nothing":
		case object != "" && verb == "reads":
			example.Reads = append(example.Reads, object)
		case object != "" && verb == "writes":
			example.Writes = append(example.Writes, object)
		case object != "" && verb == "runs":
			example.Runs = append(example.Runs, object)
		default:
			p.fail("%q is no result of an example", result)
		}
	}
	p.examples = append(p.examples, example)
	if example.Effects&fact.Guarded != 0 && !example.Unknown {
		p.guarded.WriteString(strings.Join(example.Words, "\x00") + "\n")
	}
}

// unquote splits text into words at the blanks outside quotes. Nothing is expanded or escaped.
func (p *parser) unquote(text string) []string {
	var words []string
	var quote rune
	inWord := false
	for _, r := range text {
		if quote == 0 && (r == ' ' || r == '\t') {
			inWord = false
			continue
		}
		if !inWord {
			words, inWord = append(words, ""), true
		}
		switch {
		case quote == 0 && (r == '\'' || r == '"'):
			quote = r
		case r == quote:
			quote = 0
		default:
			words[len(words)-1] += string(r)
		}
	}
	if quote != 0 {
		p.fail("a quote is not closed")
	}
	return words
}
