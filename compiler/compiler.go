// Package compiler turns settings into a program for package vm, in named passes:
//
//	merge      decode each file, apply trust and the managed locks, pool and rank the rules
//	normalise  give each rule its entries, and mark those that auto mode suspends
//	shadow     find the rules that can never decide
//	emit       write the pipeline for each tool family, without the lookups that would be empty
//
// The VM's verifier checks the result when it is loaded.
// Most programs want package permc, which drives this one.
package compiler

import (
	"slices"

	"github.com/permc/permc/internal/code"
	"github.com/permc/permc/internal/layer"
	"github.com/permc/permc/internal/unit"
)

// Compile runs the passes. An error names the place and the cause.
func Compile(input *unit.Input) (*unit.Output, error) {
	output := &unit.Output{Program: &code.Program{Profile: input.Profile}}
	for _, file := range input.Files {
		output.Layers = append(output.Layers, layer.Decode(file))
	}
	if err := merge(input, output); err != nil {
		return nil, err
	}
	if err := normalise(input, output); err != nil {
		return nil, err
	}
	findUnreachable(input, output)
	emit(output.Program)
	return output, nil
}

// Extend compiles a program again with the input's rules and directories added to its own.
// The input's files and profile are not used.
func Extend(program *code.Program, input *unit.Input) (*unit.Output, error) {
	extended := &code.Program{Profile: program.Profile, Settings: program.Settings, Rules: slices.Clone(program.Rules)}
	extended.Origins = program.Origins
	extended.Settings.Directories = slices.Clone(program.Settings.Directories)
	output := &unit.Output{Program: extended}
	mergeUnfiled(input, output)
	if err := normalise(input, output); err != nil {
		return nil, err
	}
	findUnreachable(input, output)
	emit(extended)
	return output, nil
}
