package stdlib

import (
	"errors"
	"fmt"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/stdlib/internal/builtin"
	"github.com/permc/permc/stdlib/internal/commands"
	"github.com/permc/permc/stdlib/internal/spec"
)

// SpecError is a fault in a user's spec. Lines and columns count from 1.
type SpecError struct {
	Source       program.Source
	File         string
	Line, Column int
	Message      string
}

func (e *SpecError) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message)
}

// VocabularyWith returns what the built-in specs and those of users know. Each describes a new program, or adds to
// the specs before it. The error joins a *SpecError for each fault, with no joined error among them.
func VocabularyWith(specs []program.Spec) (fact.Vocabulary, error) {
	table := builtin.Table
	var faults []error
	for i, user := range specs {
		if i == spec.MaxAdded {
			message := fmt.Sprintf("there can be at most %d specs", spec.MaxAdded)
			faults = append(faults, &SpecError{user.Source, user.File, 1, 1, message})
			break
		}
		extended, found := addSpec(table, user)
		for _, fault := range found {
			faults = append(faults, &SpecError{user.Source, user.File, fault.Line, fault.Column, fault.Message})
		}
		if extended != nil {
			table = extended
		}
	}
	if faults != nil {
		return nil, errors.Join(faults...)
	}
	return vocabulary{table}, nil
}

// addSpec checks the examples at once, so that a later spec cannot break them.
func addSpec(table *spec.Table, user program.Spec) (*spec.Table, []spec.Error) {
	const mostFaults = 20
	extended, examples, faults := table.With(user.File, user.Text)
	for i := 0; i < len(examples) && len(faults) < mostFaults; i++ {
		err := commands.CheckExample(extended, &examples[i])
		if err != nil {
			faults = append(faults, spec.Error{Line: examples[i].Line, Column: examples[i].Column, Message: err.Error()})
		}
	}
	return extended, faults
}
