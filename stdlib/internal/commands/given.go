package commands

import (
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/spec"
)

// This file tells package reach what the first words of a command have settled, whichever words follow.

// Unlifted returns the effects of the words that were described, if a later word were to take back all that lifts one.
func (e *Effect) Unlifted() fact.Effects {
	return e.Effects | e.call.Command.Actions.Adds | e.call.added
}

// Rest returns the command that takes the last of the words, or nil, and whether it is run here as it stands.
func (e *Effect) Rest() (words []string, isRun bool) {
	if len(e.call.rest) == 0 {
		return nil, false
	}
	return textsOf(e.call.rest), e.call.runsRest
}

// Wraps reports whether the rest of the words are run on this machine, in one way or another.
func (e *Effect) Wraps() bool { return e.call.wraps }

// Input returns what the command takes its standard input for.
func (e *Effect) Input() spec.Kind { return e.call.inputKind }

// Rehearses reports whether the command only asks for help, or is a dry run.
func (e *Effect) Rehearses() bool {
	if !e.Known {
		return false
	}
	c := &e.call
	isDry := c.lifted&spec.DryRun == spec.DryRun || c.Has(spec.DryRunOption)
	return c.requestForHelp() != nil || isDry && e.Understood && e.Effects&spec.DryRun == 0
}
