package commands

import "github.com/permc/permc/internal/profile"

// Describe resets out and fills it with what the command does.
func Describe(words []Word, traits *profile.Commands, out *Effect) {
	*out = Effect{Operands: out.Operands[:0], Runs: out.Runs[:0]}
}
