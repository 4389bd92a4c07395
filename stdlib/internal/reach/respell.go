package reach

import (
	"slices"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/argv"
	"github.com/permc/permc/stdlib/internal/commands"
	"github.com/permc/permc/stdlib/internal/spec"
)

// Respellings returns other ways to write the words of a deny or ask rule, the most natural first.
// The rule matches each by meaning.
func Respellings(table *spec.Table, words []string, exact bool) [][]string {
	pattern := commands.Pattern(table, words, exact)
	if pattern == nil {
		return nil
	}
	r := read(table, words, argv.Usual)
	candidates := slices.Concat(otherOptions(r, words), otherOrders(table, r, words), otherNames(table, r, words))
	return slices.DeleteFunc(candidates, func(candidate []string) bool {
		meaning := commands.Pattern(table, candidate, exact)
		return meaning == nil || match.Meaning(pattern, meaning) != match.Fits || slices.Equal(candidate, words)
	})
}

func replaced(words []string, at int, by ...string) []string {
	return slices.Concat(words[:at], by, words[at+1:])
}

// otherOptions spells each word of options in another way: a cluster backwards or as several words,
// and one option by another name.
func otherOptions(r *argv.Reading, words []string) (found [][]string) {
	for at := range words {
		var mains []string
		for _, option := range r.Options {
			if option.At == at && at > 0 {
				mains = append(mains, option.Main)
			}
		}
		for other := range r.Command.AllOptions() {
			if len(mains) == 1 && other.Main == mains[0] {
				found = append(found, replaced(words, at, other.Name))
			}
		}
		if len(mains) > 1 {
			if letters := []byte(words[at][1:]); len(letters) == len(mains) {
				slices.Reverse(letters)
				found = append(found, replaced(words, at, "-"+string(letters)))
			}
			found = append(found, replaced(words, at, mains...))
		}
	}
	return found
}

// otherOrders puts a further operand or option before the last word,
// and an option of the program's own before its subcommand.
func otherOrders(table *spec.Table, r *argv.Reading, words []string) (found [][]string) {
	last := len(words) - 1
	if last == 0 {
		return nil
	}
	if spec.IsOption(words[last]) {
		found = append(found, replaced(words, last, "x", words[last]))
	}
	if len(r.Named) > 0 {
		program := read(table, words[:1], argv.Usual)
		found = append(found, slices.Concat(words[:1], harmlessOption(program.Command), words[1:]))
	}
	if len(r.Operands) > 0 {
		at := r.Operands[0]
		found = append(found, slices.Concat(words[:at], harmlessOption(r.Command), words[at:]))
	}
	return found
}

// harmlessOption returns the words of an option that does nothing of note, or none.
// One that picks a directory is likeliest.
func harmlessOption(command *spec.Command) []string {
	var words []string
	for option := range command.AllOptions() {
		switch usage := option.Usage; {
		case usage.Actions.Marks != 0 || usage.Actions.Lifts != 0 || usage.Actions.Harms():
		case usage.Values[0] == spec.Directory && !usage.Optional:
			return []string{option.Name, "."}
		case usage.Values[0] == spec.None && (words == nil || option.Name == "--quiet" || option.Name == "--verbose"):
			words = []string{option.Name}
		}
	}
	return words
}

// otherNames names the last subcommand, or else the program, by its aliases.
func otherNames(table *spec.Table, r *argv.Reading, words []string) (found [][]string) {
	at, names := 0, table.Names()
	if len(r.Named) > 0 {
		at, names = r.Named[len(r.Named)-1], nil
		siblings := read(table, words[:at], argv.Usual).Command.Subcommands
		for i := range siblings {
			names = append(names, &siblings[i])
		}
	}
	for _, name := range names {
		if name.Main == r.Path[len(r.Path)-1] && isName(name.Name) {
			found = append(found, replaced(words, at, name.Name))
		}
	}
	return found
}
