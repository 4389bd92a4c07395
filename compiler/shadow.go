package compiler

import (
	"github.com/permc/permc/shadow"
	"github.com/permc/permc/stdlib"
)

// findUnreachable is the shadow pass. It only reports: an update or a change of mode can
// take away the rule that covers another, so every rule stays in the program.
func findUnreachable(input *Input, output *Output) {
	if !input.SkipAnalysis {
		output.Unreachable = shadow.Unreachable(output.Program, stdlib.TextOnly(output.Program.Profile))
	}
}
