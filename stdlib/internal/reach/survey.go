package reach

import (
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/argv"
	"github.com/permc/permc/stdlib/internal/spec"
)

// Survey returns what may follow the words of a command. It is empty for a program without a spec.
func Survey(table *spec.Table, words []string) (survey fact.Survey) {
	r := read(table, words, argv.Usual)
	if r == nil {
		return survey
	}
	survey.TakesOperands = len(r.Command.Operands.Slots) > 0
	for option := range r.Command.AllOptions() {
		survey.Options = append(survey.Options, option.Name)
	}
	for _, name := range r.Command.Subcommands {
		survey.Subcommands = append(survey.Subcommands, name.Name)
	}
	for _, command := range r.Command.Walk() {
		survey.MayRun = survey.MayRun || takesCommand(command)
	}
	return survey
}

func takesCommand(command *spec.Command) bool {
	for option := range command.AllOptions() {
		if kind := option.Usage.Values[0]; kind == spec.Exec || kind.TakesRest() {
			return true
		}
	}
	return command.Wraps
}

// familiar programs make examples that most readers know.
var familiar = []string{"git", "npm", "gh", "kubectl", "curl", "docker", "terraform", "go", "sudo"}

// Samples returns calls that start with some words, or with none, calls of every program: each subcommand,
// and the guarded examples of the specs. They are all that the specs can show of each effect.
func Samples(table *spec.Table, words []string) []fact.Sample {
	if len(words) > 0 {
		return samplesOf(table, words)
	}
	names := slices.Clone(familiar)
	for _, name := range table.Names() {
		if name.Name == name.Main && isName(name.Name) && !slices.Contains(familiar, name.Name) {
			names = append(names, name.Name)
		}
	}
	var found []fact.Sample
	for _, name := range names {
		found = append(found, samplesOf(table, []string{name})...)
	}
	return found
}

func samplesOf(table *spec.Table, words []string) (found []fact.Sample) {
	r := read(table, words, argv.Usual)
	if r == nil {
		return nil
	}
	add := func(call []string) {
		effects, _ := EffectsOf(table, call)
		found = append(found, fact.Sample{Call: call, Effects: effects})
	}
	for _, example := range r.Program.Guarded() {
		if len(example) >= len(words) && slices.Equal(example[:len(words)], words) {
			add(example)
		}
	}
	for path, command := range r.Command.Walk() {
		call := slices.Concat(words, path)
		if len(command.Operands.Slots) > 0 {
			call = append(call, "x")
		}
		add(call)
	}
	return found
}
