package reach

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/argv"
	"github.com/permc/permc/stdlib/internal/commands"
	"github.com/permc/permc/stdlib/internal/spec"
)

// Prefix finds the first words that say what a command does: the program, its subcommands, and the script or the
// package that it runs.
func Prefix(table *spec.Table, words []string) fact.Prefix { return prefixOf(table, words, 0) }

func prefixOf(table *spec.Table, words []string, depth int) fact.Prefix {
	r := read(table, words, argv.Usual)
	if r == nil {
		// Without a spec, a second word that looks like a subcommand is taken for one.
		if len(words) > 1 && isName(words[1]) {
			return fact.Prefix{Length: 2, Guessed: 2}
		}
		return fact.Prefix{Length: 1, Guessed: 1}
	}
	inner := innerWords(r)
	if inner == nil {
		return ownPrefix(table, r, words)
	}
	var runner commands.Effect
	commands.Describe(table, r.Words, commands.Input{}, &runner)
	before := len(words) - len(inner)
	// A launcher only finds the program that is meant. Any other wrapper changes how it runs.
	isLauncher := len(r.Named) > 0 || r.Command.HasSubcommands() || len(r.Operands) == 0 ||
		runner.Effects&(fact.Installs|fact.Builds) != 0
	if !isLauncher || !runner.Understood || runner.Effects&fact.Guarded&^fact.Installs != 0 || depth == mostNested {
		return fact.Prefix{Effects: runner.Effects | fact.Executes}
	}
	// With options or a version, the program is not one that the project has.
	if runner.Effects&fact.Installs != 0 && (len(r.Options) > 0 || inner[0] != words[before]) {
		return fact.Prefix{Effects: runner.Effects}
	}
	prefix := prefixOf(table, inner, depth+1)
	if prefix.IsPlainTool && prefix.Effects == 0 && runner.Effects&fact.Builds != 0 { // a script named test, say
		prefix = fact.Prefix{Length: 1, Guessed: 1}
	}
	if prefix.Length > 0 {
		prefix.Length += before
	}
	return prefix
}

// ownPrefix is for a command that runs no other.
func ownPrefix(table *spec.Table, r *argv.Reading, words []string) fact.Prefix {
	var prefix fact.Prefix
	prefix.Effects, _ = EffectsOf(table, words)
	last, first := 0, spec.None
	if len(r.Named) > 0 {
		last = r.Named[len(r.Named)-1]
	}
	if slots := r.Slots().Slots; len(slots) > 0 {
		first = slots[0].Kind
	}
	operand := ""
	if len(r.Operands) > 0 {
		operand = words[r.Operands[0]]
	}
	isScript := first != spec.Awk && r.Program.MayBe(first, spec.Kind.IsCode, nil)
	isTarget := r.Program.MayBe(first, func(k spec.Kind) bool { return k == spec.Target }, nil)
	isInput := operand == "" || operand == "-" || strings.HasPrefix(operand, "/dev/")
	switch {
	case r.Command.Actions.Marks&spec.Unknown != 0:
		return prefix
	case r.Unread > 0 && isName(words[r.Unread]):
		last, prefix.Guessed = r.Unread, 1
	case isScript && !isInput, isTarget && isName(operand):
		last, prefix.Guessed, prefix.IsScript = r.Operands[0], 1, isScript
	case isScript || isTarget || r.Command.HasSubcommands() && operand == "":
		return prefix
	}
	prefix.Length = last + 1
	prefix.IsPlainTool = len(r.Path) == 1 && isPlainTool(r.Command, prefix.Effects)
	return prefix
}

// isPlainTool reports whether a program is one of the system's own, which do to any file or process what they are told.
func isPlainTool(command *spec.Command, effects fact.Effects) bool {
	slots := command.Operands.Slots
	if len(slots) == 1 && slots[0].Kind == spec.NewDirectory {
		return false
	}
	takesPaths := slices.ContainsFunc(slots, func(slot spec.Slot) bool { return slot.Kind.IsPath() })
	isConfined := command.Actions.Marks&(spec.ReadOnly|spec.AcceptEdits|spec.ConfinesWrites) != 0
	return isConfined || effects == fact.Changes && !takesPaths
}

func isName(word string) bool {
	return word != "" && match.MadeOf(word, match.Letters+match.Digits+"-_:") && match.MadeOf(word[:1], match.Letters)
}
