// Spectool checks the built-in specs, holds them against real programs, and turns them into static data.
// docs/specs.md describes it. It runs in the repository's root.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/permc/permc/stdlib/internal/commands"
	"github.com/permc/permc/stdlib/internal/oracle"
	"github.com/permc/permc/stdlib/internal/spec"
)

const (
	specsDir      = "stdlib/commands"
	generatedFile = "stdlib/internal/builtin/specs.image"
	usage         = "usage: spectool check|arity|behaviour [FILE...] | read WORD... | draft [-probe] WORD... | generate"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(arguments []string) error {
	if len(arguments) == 0 {
		return errors.New(usage)
	}
	switch rest := arguments[1:]; arguments[0] {
	case "check":
		return check(rest)
	case "read":
		return read(rest)
	case "draft":
		return draft(rest)
	case "arity":
		return askArity(rest)
	case "behaviour":
		return watch(rest)
	case "generate":
		return generate()
	}
	return errors.New(usage)
}

func generate() error {
	files, err := spec.ParseDir(specsDir)
	if err != nil {
		return err
	}
	table, err := spec.NewTable(files)
	if err != nil {
		return err
	}
	return os.WriteFile(generatedFile, table.Image(), 0o666)
}

// load reads the specs that are named, or else the built-in ones.
func load(paths []string) ([]*spec.File, error) {
	if len(paths) == 0 {
		return spec.ParseDir(specsDir)
	}
	var files []*spec.File
	var faults []error
	for _, path := range paths {
		file, err := spec.ParseFile(path)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		files = append(files, file)
	}
	return files, errors.Join(faults...)
}

// tableWith indexes some specs together with the built-in ones of other names, since their commands may run those.
func tableWith(files []*spec.File) (*spec.Table, error) {
	all := slices.Clone(files)
	builtIn, _ := spec.ParseDir(specsDir) // their faults are not what was asked about
	for _, file := range builtIn {
		isSame := func(other *spec.File) bool { return filepath.Base(other.Path) == filepath.Base(file.Path) }
		if !slices.ContainsFunc(files, isSame) {
			all = append(all, file)
		}
	}
	return spec.NewTable(all)
}

func check(paths []string) error {
	files, err := load(paths)
	faults := []error{err}
	table, err := tableWith(files)
	if err != nil {
		return errors.Join(append(faults, err)...)
	}
	for _, file := range files {
		for i := range file.Examples {
			example := &file.Examples[i]
			if err := commands.CheckExample(table, example); err != nil {
				fault := spec.Error{Path: file.Path, Line: example.Line, Column: example.Column, Message: err.Error()}
				faults = append(faults, &fault)
			}
		}
	}
	return errors.Join(faults...)
}

func read(words []string) error {
	table, err := tableWith(nil)
	if err != nil {
		return err
	}
	var effect commands.Effect
	commands.Describe(table, commands.Words(words), commands.Input{}, &effect)
	fmt.Println(effect.Summary())
	return nil
}

func draft(arguments []string) error {
	flags := flag.NewFlagSet("draft", flag.ExitOnError)
	probe := flags.Bool("probe", true, "ask the program which options take a value")
	if err := flags.Parse(arguments); err != nil || flags.NArg() == 0 {
		return errors.New(usage)
	}
	sandbox, err := oracle.NewSandbox()
	if err != nil {
		return err
	}
	lines, err := sandbox.Draft(flags.Args(), *probe)
	fmt.Print(lines)
	return err
}

func askArity(paths []string) error {
	files, err := load(paths)
	if err != nil {
		return err
	}
	sandbox, err := oracle.NewSandbox()
	if err != nil {
		return err
	}
	return consult(files, func(file *spec.File) oracle.Report { return sandbox.CheckArity(oracle.Probes(file)) })
}

func watch(paths []string) error {
	files, err := load(paths)
	if err != nil {
		return err
	}
	table, err := tableWith(files)
	if err != nil {
		return err
	}
	sandbox, err := oracle.NewSandbox()
	if err != nil {
		return err
	}
	repository, err := os.MkdirTemp("", "spectool")
	if err != nil {
		return err
	}
	if err = sandbox.Repository(repository); err == nil {
		err = consult(files, func(file *spec.File) oracle.Report {
			return sandbox.CheckBehaviour(repository, oracle.ReadOnlyForms(table, file))
		})
	}
	return errors.Join(err, os.RemoveAll(repository))
}

// consult holds each spec against the real programs that are installed, and prints what is wrong.
func consult(files []*spec.File, check func(*spec.File) oracle.Report) error {
	var agreed, unclear, wrong int
	for _, file := range files {
		report := check(file)
		for _, fault := range report.Faults {
			fmt.Printf("%s: %s\n", file.Path, fault)
		}
		agreed, unclear, wrong = agreed+report.Agreed, unclear+report.Unclear, wrong+len(report.Faults)
	}
	fmt.Printf("%d agreed, %d unclear, %d wrong\n", agreed, unclear, wrong)
	if wrong > 0 {
		return errors.New("the specs disagree with the real programs")
	}
	return nil
}
