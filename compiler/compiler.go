// Package compiler turns settings into a program for package vm, in named passes:
//
//	merge      decode each file, apply trust and the managed locks, pool and rank the rules
//	normalise  give each rule its entries, and mark those that auto mode suspends
//	shadow     find the rules that can never decide
//	emit       write the pipeline for each tool family, without the lookups that would be empty
//
// The VM's verifier checks the result when it is loaded.
// Most programs want package permc, which drives this one. The names here will stay. The
// internal types in their signatures will not: hand them on, and rely on no field or method.
package compiler

import (
	"slices"

	"github.com/permc/permc/internal/program"
)

// Compile runs the passes. An error names the place and the cause.
func Compile(input *Input) (*Output, error) {
	output := &Output{}
	if input.Base != nil {
		output.Program = reopen(input.Base)
	} else if err := mergeFiles(input, output); err != nil {
		return nil, err
	}
	mergeUnfiled(input, output)
	if err := normalise(input, output); err != nil {
		return nil, err
	}
	findUnreachable(input, output)
	emit(output.Program)
	return output, nil
}

// reopen returns a copy of a program, without its code, that rules and directories can be added to.
func reopen(base *program.Program) *program.Program {
	prog := &program.Program{Profile: base.Profile, Settings: base.Settings, Rules: slices.Clone(base.Rules)}
	prog.Origins = base.Origins
	prog.Settings.Directories = slices.Clone(base.Settings.Directories)
	return prog
}
