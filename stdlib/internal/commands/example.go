package commands

import (
	"fmt"
	"slices"
	"strings"

	"github.com/permc/permc/stdlib/internal/spec"
)

// CheckExample returns an error that gives the real results, unless an example holds.
func CheckExample(table *spec.Table, example *spec.Example) error {
	var effect Effect
	Describe(table, Words(example.Words), Input{}, &effect)
	found := effect.results()
	sameVerdict := effect.ReadOnly == example.ReadOnly && effect.Understood != example.Unknown
	hasAll := func(verb string, texts []string) bool {
		return !slices.ContainsFunc(texts, func(text string) bool { return !slices.Contains(found, verb+" "+text) })
	}
	hasPaths := hasAll("reads", example.Reads) && hasAll("writes", example.Writes)
	holds := effect.Effects == example.Effects && sameVerdict && hasPaths && hasAll("runs", example.Runs)
	if holds {
		return nil
	}
	return fmt.Errorf("the example's results are: %s", effect.Summary())
}

// Summary gives the results as an example in a spec would.
func (e *Effect) Summary() string {
	results := e.results()
	if len(results) == 0 {
		return "nothing"
	}
	if e.Gap != "" {
		return strings.Join(results, ", ") + " (because of " + e.Gap + ")"
	}
	return strings.Join(results, ", ")
}

func (e *Effect) results() []string {
	results := e.Effects.Names()
	if e.ReadOnly {
		results = append(results, "read-only")
	}
	if !e.Understood {
		results = append(results, "unknown")
	}
	for _, operand := range e.Operands {
		path := Shown(within(e.Dir, operand.Path))
		if operand.Role&(Reads|Lists) != 0 {
			results = append(results, "reads "+path)
		}
		if operand.Role&(Writes|Removes) != 0 {
			results = append(results, "writes "+path)
		}
	}
	for _, run := range e.Runs {
		results = append(results, "runs "+Shown(run.Script+Join(run.Words)))
	}
	return results
}
