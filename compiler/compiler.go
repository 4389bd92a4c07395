// Package compiler turns settings into a program for package vm, in named passes:
//
//	decode     read each file, and let the profile say which of them load
//	link       read the rules files, with the packs and the files that they use
//	merge      apply trust and the managed locks, then pool and rank the rules
//	normalise  give each rule its entries and its meaning, and mark those that auto mode suspends
//	shadow     find the rules that can never decide
//	emit       write the pipeline for each tool family, without the lookups that would be empty
//
// It does no I/O and knows no directory, so the same settings give the same program on any machine.
// The VM's verifier checks the result when it is loaded.
//
// Most programs want package permc, which drives this one. The functions here will stay. The types
// in their signatures will change: hand them on, and rely on no field or method.
package compiler

import (
	"cmp"
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/shadow"
	"github.com/permc/permc/stdlib"
)

// Input is everything that a program depends on.
type Input struct {
	// Base, if it is set, takes the place of Profile and Files: the rest is added to what it holds.
	Base *program.Program
	// Profile is guard if it is nil.
	Profile *profile.Profile
	// Files of one source are in order of precedence, the highest first.
	Files []settings.File
	// Rules and Directories come from no file: from flags, a command or the session.
	Rules       []program.Rule
	Directories []program.Directory
	Trusted     bool
	// ExtendDangerous makes auto mode suspend broad rules for gh, curl, wget, git, kubectl and aws too.
	ExtendDangerous bool
	// Vocabulary holds the specs of programs. Nil means the built-in ones, with those of the files or the base.
	Vocabulary fact.Vocabulary
	// SkipAnalysis leaves out the passes that only report.
	SkipAnalysis bool
	// SkipExamples leaves out the examples of packs, which then need not be parsed.
	SkipExamples bool
	// SkipCode leaves out emit, for rules that are only tried with vm.Covers.
	SkipCode bool
}

// Output is a program, and what the passes noticed.
type Output struct {
	Program *program.Program
	// Vocabulary is what the rules were read with, and so what calls must be read with.
	Vocabulary fact.Vocabulary
	Warnings   []settings.Error
	// Dropped are those of the warnings for which a whole file is ignored.
	Dropped []settings.Error
	// Unreachable is what the shadow pass found.
	Unreachable []program.Finding
}

// warn adds a warning about a whole file, or without a name about none.
func (o *Output) warn(file, message string) {
	o.Warnings = append(o.Warnings, settings.Error{File: file, Message: message})
}

// Compile runs the passes. An error names the place and the cause.
func Compile(input *Input) (*Output, error) {
	output := &Output{Vocabulary: input.Vocabulary}
	if input.Base != nil {
		output.Program = reopen(input.Base)
	} else {
		output.Program = &program.Program{Profile: cmp.Or(input.Profile, profile.Guard)}
		layers, err := decode(input, output)
		if err != nil {
			return nil, err
		}
		mergeFiles(layers, input.Trusted, output)
	}
	if output.Vocabulary == nil {
		var err error
		output.Vocabulary, err = VocabularyOf(output.Program)
		if err != nil {
			return nil, err
		}
	}
	mergeUnfiled(input, output)
	if err := normalise(input, output); err != nil {
		return nil, err
	}
	AddMeanings(output.Program, output.Vocabulary)
	markDangerous(output, input.ExtendDangerous)
	// The shadow pass only reports. An update or a change of mode can take away the rule that
	// covers another, so every rule stays in the program.
	if !input.SkipAnalysis {
		lower := stdlib.TextOnlyWith(output.Program.Profile, output.Vocabulary)
		output.Unreachable = shadow.Unreachable(output.Program, lower)
	}
	if !input.SkipCode {
		emit(output.Program)
	}
	return output, nil
}

// reopen returns a copy of a program, without its code, that rules and directories can be added to.
func reopen(base *program.Program) *program.Program {
	prog := &program.Program{Profile: base.Profile, Settings: base.Settings, Rules: slices.Clone(base.Rules)}
	prog.Origins, prog.Specs = base.Origins, base.Specs
	prog.Settings.Directories = slices.Clone(base.Settings.Directories)
	return prog
}
