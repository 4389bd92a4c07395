package commands

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/spec"
)

// mostExpanded bounds the names that the stars of one pattern are replaced by. Past it a star still matches as text.
const mostExpanded = 20_000

// Readings returns the ways to read the words of a run pattern: one for each way to choose among the
// alternatives, and for each program or subcommand that a star stands for.
func Readings(table *spec.Table, words [][]string) []*fact.Pattern {
	r := patternReader{table: table, effect: scratch.Get().(*Effect)}
	defer scratch.Put(r.effect)
	r.choose(nil, words)
	shareOperands(r.found)
	return r.found
}

type patternReader struct {
	table    *spec.Table
	effect   *Effect
	found    []*fact.Pattern
	expanded int
}

func (r *patternReader) choose(chosen []string, rest [][]string) {
	if len(rest) == 0 {
		first := len(r.found)
		r.expand(chosen, 0, -1)
		dir, name := path.Split(chosen[0])
		for _, pattern := range r.found[first:] {
			pattern.NeedsDir = dir != "" && strings.Contains(name, fact.Star)
		}
		return
	}
	for _, choice := range rest[0] {
		r.choose(append(slices.Clip(chosen), choice), rest[1:])
	}
}

// expand reads the words as they are, and with each name that a star from some index on stands for.
// Guessed is the index of the last word that such a name has replaced, or -1.
func (r *patternReader) expand(texts []string, from, guessed int) {
	r.found = append(r.found, r.read(texts, guessed))
	for at := from; at < len(texts); at++ {
		for _, name := range r.namesFor(texts, at) {
			r.expanded++
			if r.expanded > mostExpanded {
				return
			}
			replaced := slices.Clone(texts)
			replaced[at] = name
			r.expand(replaced, at+1, at)
		}
	}
}

// namesFor returns the programs or the subcommands that the word at an index stands for, if it has a star.
func (r *patternReader) namesFor(texts []string, at int) (names []string) {
	if !strings.Contains(texts[at], fact.Star) || spec.IsOption(texts[at]) {
		return nil
	}
	if at == 0 {
		dir, wanted := path.Split(texts[0])
		for _, name := range r.table.Names() {
			if standsFor(wanted, name) {
				names = append(names, dir+name.Name)
			}
		}
		return names
	}
	c := r.describe(texts[:at])
	if !r.effect.Known || c.Unread > 0 || len(c.Operands) > 0 {
		return nil
	}
	for _, name := range c.Command.Subcommands {
		if standsFor(texts[at], &name) {
			names = append(names, name.Name)
		}
	}
	isValue := len(names) > 0 && !slices.Contains(r.describe(append(texts[:at:at], names[0])).Named, at)
	if isValue {
		return nil
	}
	return names
}

// standsFor leaves out a further name of a command, if its main name fits too.
func standsFor(wanted string, name *spec.Name) bool {
	return match.Like(wanted, name.Name) && (name.Name == name.Main || name.Main == "" || !match.Like(wanted, name.Main))
}

func (r *patternReader) describe(texts []string) *call {
	Describe(r.table, Words(texts), Input{}, r.effect)
	return &r.effect.call
}

// read returns the pattern for words without alternatives.
func (r *patternReader) read(texts []string, guessed int) *fact.Pattern {
	pattern := &fact.Pattern{}
	c := r.describe(texts)
	if !r.effect.Known {
		r.effect.Mean(&pattern.Meaning, nil)
		setAside(pattern, texts[1:])
		return pattern
	}
	texts = r.placeAll(pattern, texts)
	r.effect.meanPattern(&pattern.Meaning)
	if c.Dashes > 0 {
		pattern.Spelt = append(pattern.Spelt, "--")
	}
	// A star that stands for many commands does not name what each of them does.
	last := slices.Max(append([]int{0}, c.Named...))
	if last > guessed && texts[last] != fact.Star {
		pattern.Effects = r.effect.Effects
		if slices.ContainsFunc(r.effect.Operands, removesTree) {
			pattern.Effects |= fact.Destroys
		}
	}
	if r.effect.call.runsRest {
		dropInnerWords(&pattern.Meaning)
		pattern.Runs = r.read(textsOf(c.rest), -1)
		pattern.Effects |= pattern.Runs.Effects
	}
	return pattern
}

func removesTree(operand Operand) bool {
	return operand.Word > 0 && operand.Role&(Removes|Tree|Moves) == Removes|Tree
}

// placeAll sets aside the words of a described command that its spec cannot place.
// It returns the others, and leaves those described.
func (r *patternReader) placeAll(pattern *fact.Pattern, texts []string) []string {
	c := &r.effect.call
	for c.Gap > 0 {
		gap, word := c.Gap, texts[c.Gap]
		if gap == c.Unread {
			setAside(pattern, texts[gap:])
			texts = texts[:gap]
			r.describe(texts)
			continue
		}
		if !spec.IsOption(word) {
			break
		}
		others := slices.Delete(slices.Clone(texts), gap, gap+1)
		// It may be an option of the subcommand that follows it.
		moved := append(slices.Clip(others), word)
		r.describe(moved)
		if c.Gap == 0 && len(c.rest) == 0 {
			return moved
		}
		pattern.Spelt, texts = append(pattern.Spelt, word), others
		r.describe(texts)
	}
	return texts
}

// setAside keeps words to be matched as they are spelt.
func setAside(pattern *fact.Pattern, texts []string) {
	for _, text := range texts {
		if spec.IsOption(text) {
			pattern.Spelt = append(pattern.Spelt, text)
		} else {
			pattern.Plain = append(pattern.Plain, text)
		}
	}
}

// shareOperands lets the operands that repeat be those of any choice, among the patterns that differ in nothing else.
// So `git push origin a|b` grants a push of both.
func shareOperands(patterns []*fact.Pattern) {
	if len(patterns) < 2 {
		return
	}
	keys, shared := make([]string, len(patterns)), map[string][]string{}
	for i, pattern := range patterns {
		rest := pattern.Meaning
		rest.Operands = nil
		var repeating []string
		for _, operand := range pattern.Operands {
			if operand.Repeats {
				repeating = append(repeating, operand.Text)
			} else {
				rest.Operands = append(rest.Operands, operand)
			}
		}
		keys[i] = pattern.Dir + "\x00" + strings.Join(rest.Spelt(), "\x00")
		shared[keys[i]] = append(shared[keys[i]], repeating...)
	}
	for i, pattern := range patterns {
		pattern.Others = shared[keys[i]]
	}
}
