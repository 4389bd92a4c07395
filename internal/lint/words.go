package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/lang"
)

// checkWords reports the options and subcommands of a run pattern that its program's spec lacks.
func checkWords(p *pass, r *rule) {
	test := r.Test()
	if test == nil || test.Words == nil {
		return
	}
	lacking := unplacedWords(test.Readings())
	if len(lacking) == 0 {
		return
	}
	pattern, err := lang.ParsePattern(r.Text)
	if err != nil {
		return // it has been compiled, so it parses
	}
	for i, choices := range test.Words {
		for _, word := range choices {
			if reading := lacking[word]; reading != nil && i > 0 {
				delete(lacking, word)
				p.reportWord(r, pattern.Words[i], word, reading)
			}
		}
	}
}

// unplacedWords returns the words that no reading can place, each with a reading that has it. A word that one
// alternative takes and another does not is no slip.
func unplacedWords(readings []*fact.Pattern) map[string]*fact.Pattern {
	lacking, placed := map[string]*fact.Pattern{}, map[string]bool{}
	for _, reading := range readings {
		for reading.Runs != nil {
			reading = reading.Runs
		}
		for _, word := range reading.Words {
			placed[word] = true
		}
		unplaced := reading.Spelt
		if len(reading.Plain) > 0 {
			unplaced = reading.Plain[:1] // nothing after it has been read
		}
		for _, word := range unplaced {
			name, _, _ := strings.Cut(word, "=")
			if lacking[word] == nil && word != "--" && !strings.Contains(name, fact.Star) {
				lacking[word] = reading
			}
		}
	}
	for word := range placed {
		delete(lacking, word)
	}
	return lacking
}

func (p *pass) reportWord(r *rule, at lang.Word, word string, reading *fact.Pattern) {
	survey := p.guard.Vocabulary.Survey(reading.Path)
	kind, names := "subcommand", survey.Subcommands
	if slices.Contains(reading.Spelt, word) {
		word, _, _ = strings.Cut(word, "=")
		kind, names = "option", survey.Options
	}
	effect := "it matches only as it is spelt"
	if r.Behavior == program.Allow {
		effect = "it matches no command"
	}
	message := fmt.Sprintf("permc knows no %s %q of %s, so %s", kind, word, strings.Join(reading.Path, " "), effect)
	fix := "check its spelling, or add it to a spec of your own"
	if meant := nearestWord(word, names); meant != "" {
		fix = "did you mean " + meant + "?"
	}
	f := p.reportRule(r, message, fix)
	f.Pos.Column += at.Pos.Column - 1
	f.EndColumn = min(f.EndColumn, f.Pos.Column+len([]rune(at.String())))
}

// nearestWord compares options without their dashes. Any two letters are a slip apart, so it leaves those out.
func nearestWord(word string, names []string) string {
	bare := make([]string, len(names))
	for i, name := range names {
		bare[i] = strings.ReplaceAll(name, "-", "")
	}
	meant := match.Nearest(word, bare)
	if len(meant) < 2 {
		return ""
	}
	return names[slices.Index(bare, meant)]
}
