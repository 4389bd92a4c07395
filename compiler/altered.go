package compiler

import (
	"slices"

	"github.com/permc/permc/internal/program"
)

// FollowsItsRules reports whether a program's code is what its rules compile to. An artifact's need not be,
// and then a proof about the rules says nothing about it.
func FollowsItsRules(prog *program.Program) bool {
	again := reopen(prog)
	emit(again)
	return again.Blocks == prog.Blocks && slices.Equal(again.Code, prog.Code)
}
