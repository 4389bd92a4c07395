package stdlib

import (
	"sync"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/builtin"
	"github.com/permc/permc/stdlib/internal/commands"
	"github.com/permc/permc/stdlib/internal/powershell"
	"github.com/permc/permc/stdlib/internal/predict"
	"github.com/permc/permc/stdlib/internal/reach"
	"github.com/permc/permc/stdlib/internal/shell"
	"github.com/permc/permc/stdlib/internal/spec"
)

// Vocabulary returns what the built-in specs know.
func Vocabulary() fact.Vocabulary { return vocabulary{builtin.Table} }

// vocabulary answers from one table of specs.
type vocabulary struct{ table *spec.Table }

// tableOf returns the specs behind a vocabulary, which are the built-in ones for nil.
func tableOf(known fact.Vocabulary) *spec.Table {
	if v, ok := known.(vocabulary); ok {
		return v.table
	}
	return builtin.Table
}

func (vocabulary) PowerShellName(word string) string { return powershell.Name(word) }

func (v vocabulary) MainName(program string) string {
	switch name := v.table.Program(program); {
	case name == nil:
		return ""
	case name.Alias != nil:
		return v.table.Program(name.Alias.Words[0]).Main
	default:
		return name.Main
	}
}

func (v vocabulary) Pattern(words []string, exact bool) *fact.Meaning {
	return commands.Pattern(v.table, words, exact)
}

func (v vocabulary) Readings(words [][]string) []*fact.Pattern {
	return commands.Readings(v.table, words)
}

func (v vocabulary) Respellings(words []string, exact bool) [][]string {
	return reach.Respellings(v.table, words, exact)
}

func (v vocabulary) RunsAnything(glob []string, extended bool) bool {
	return reach.RunsAnything(v.table, glob, extended)
}

func (vocabulary) HostSuspends(glob []string, extended bool) bool {
	return predict.Suspends(glob, extended)
}

func (vocabulary) HostMayApprove(path []string) bool { return predict.MayApprove(path) }

func (v vocabulary) Risks(glob []string, isStopped func([]string) bool) []fact.Risk {
	return reach.Risks(v.table, glob, isStopped)
}

func (v vocabulary) Survey(words []string) fact.Survey { return reach.Survey(v.table, words) }

func (v vocabulary) Samples(words []string) []fact.Sample { return reach.Samples(v.table, words) }

func (v vocabulary) Branches(opening fact.Opening) []*fact.Branch {
	branches := reach.Branches(v.table, opening)
	for _, branch := range branches {
		branch.MayBeFree = branch.MayBeFree || shell.ChangesState(branch.Path[0])
	}
	return branches
}

// These take a while to list, and most policies have no specs of their own.
var (
	builtinAlone   = sync.OnceValue(func() []*fact.Branch { return reach.Alone(builtin.Table) })
	builtinUnruled = sync.OnceValue(func() []*fact.Branch { return reach.Unruled(builtin.Table) })
)

func (v vocabulary) Alone() []*fact.Branch {
	if v.table == builtin.Table {
		return builtinAlone()
	}
	return reach.Alone(v.table)
}

func (v vocabulary) Unruled() []*fact.Branch {
	if v.table == builtin.Table {
		return builtinUnruled()
	}
	return reach.Unruled(v.table)
}

func (v vocabulary) Programs() []string {
	var names []string
	for _, name := range v.table.Names() {
		names = append(names, name.Name)
	}
	return names
}

func (v vocabulary) Rehearses(words []string) bool { return reach.Rehearses(v.table, words) }

func (v vocabulary) Prefix(words []string) fact.Prefix {
	if shell.ChangesState(words[0]) {
		return fact.Prefix{Length: 1, IsPlainTool: true}
	}
	return reach.Prefix(v.table, words)
}
