package compiler

import (
	"github.com/permc/permc/internal/textonly"
	"github.com/permc/permc/internal/unit"
	"github.com/permc/permc/shadow"
)

// findUnreachable is the shadow pass. It only reports: an update or a change of mode can
// take away the rule that covers another, so every rule stays in the program.
func findUnreachable(input *unit.Input, output *unit.Output) {
	if !input.SkipAnalysis {
		output.Unreachable = shadow.Unreachable(output.Program, textonly.Lowerer(output.Program.Profile))
	}
}
