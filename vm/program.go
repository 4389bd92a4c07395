// Package vm decides lowered tool calls by running a compiled policy.
//
// Code expresses the pipeline and tables hold the rules: a program has a short block of
// instructions for each tool family, and each lookup in it consults an index. Jumps only
// go forward. The package does no I/O.
//
// Most programs want package permc, which drives this one.
package vm

import (
	"github.com/permc/permc/internal/code"
)

// Program is a compiled policy that is not yet bound to any directories.
type Program = code.Program
