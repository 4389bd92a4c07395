package oracle

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/argv"
	"github.com/permc/permc/stdlib/internal/commands"
	"github.com/permc/permc/stdlib/internal/spec"
)

// A word that a spec calls text is given the name of the bait, which is a file and a program. So if the word
// is more than text, the trace shows the bait being opened, written or run.
const (
	bait     = "./bait"
	declared = "declared.txt"
)

// helpers only print, and others start them by a fixed name: the sandbox's pager, and those for manuals and their like.
const helpers match.List = "cat,gzip,apropos,whatis"

// Repository makes the scratch repository in an empty directory.
func (s *Sandbox) Repository(dir string) error {
	if _, err := exec.LookPath("strace"); err != nil {
		return errors.New("behaviour is watched with strace, which is not installed")
	}
	const script = `mkdir sub && echo one | tee sub/a.txt >` + declared + ` && git init -q && git add . &&
		git -c user.name=a -c user.email=a@example.com commit -qm one && echo two >>` + declared
	if result := s.Run([]string{"sh", "-c", script}, "--bind", dir, workDir); result.Status != 0 {
		return fmt.Errorf("making the scratch repository: %s", result.Output)
	}
	return os.WriteFile(filepath.Join(dir, bait), []byte("#!/bin/sh\n"), 0o755)
}

// Form is a read-only use of a command: with sample operands, and with one option or none.
type Form struct {
	Words []string
	// Plain is the same without the option.
	Plain []string
	// Readable are the files and trees that the spec says it may read.
	Readable []string
}

// ReadOnlyForms lists them for those of a spec's programs that are installed.
func ReadOnlyForms(table *spec.Table, file *spec.File) []Form {
	var forms []Form
	seen := map[*spec.Option]bool{}
	for _, name := range installed(file) {
		for subcommands, command := range name.Command().Walk() {
			start := append([]string{name.Name}, subcommands...)
			plain := withOperands(table, start)
			forms = appendIfReadOnly(forms, table, plain, plain)
			for option := range command.AllOptions() {
				if seen[option] || option.Name != option.Main {
					continue
				}
				before := len(forms)
				for _, given := range spellings(name.Command().Program, option) {
					forms = appendIfReadOnly(forms, table, withOperands(table, slices.Concat(start, given)), plain)
				}
				seen[option] = len(forms) > before
			}
		}
	}
	return forms
}

// spellings gives an option with each of the values that are worth a try.
func spellings(program *spec.Program, option *spec.Option) [][]string {
	usage := option.Usage
	if usage.Values[0] == spec.None {
		return [][]string{{option.Name}}
	}
	var all [][]string
	for _, value := range slices.Compact([]string{sample(program, usage.Values[0]), "1"}) {
		switch {
		case usage.Optional && len(option.Name) == 2:
			all = append(all, []string{option.Name + value})
		case usage.Optional:
			all = append(all, []string{option.Name + "=" + value})
		case usage.Values[1] != spec.None:
			all = append(all, []string{option.Name, value, sample(program, usage.Values[1])})
		default:
			all = append(all, []string{option.Name, value})
		}
	}
	return all
}

func sample(program *spec.Program, kind spec.Kind) string {
	mayBeOpened := func(k spec.Kind) bool { return k.IsPath() && k != spec.List || k == spec.Use }
	switch {
	case kind == spec.Directory || kind == spec.OperandDirectory:
		return "."
	case kind == spec.JQ || kind == spec.YQ:
		return "."
	case kind == spec.Awk:
		return "1"
	case program.MayBe(kind, mayBeOpened, nil):
		return declared
	}
	return bait
}

// withOperands fills as many of a command's slots as leave it read-only.
func withOperands(table *spec.Table, words []string) []string {
	var r argv.Reading
	r.Read(table, table.Program(words[0]), commands.Words(words), argv.Usual)
	for n, slot := range r.Slots().Slots {
		operand := sample(r.Program, slot.Kind)
		if n == 0 && r.Command.Analyser == "sed" && slot.Kind == spec.Text {
			operand = "p"
		}
		longer := append(slices.Clip(words), operand)
		if r.Command.Analyser == "find" { // its operands come first
			longer = slices.Insert(slices.Clone(words), 1, ".")
		}
		if len(appendIfReadOnly(nil, table, longer, nil)) == 0 {
			break
		}
		words = longer
	}
	return words
}

func appendIfReadOnly(forms []Form, table *spec.Table, words, plain []string) []Form {
	var effect commands.Effect
	commands.Describe(table, commands.Words(words), commands.Input{}, &effect)
	if !effect.ReadOnly || len(effect.Runs) > 0 {
		return forms
	}
	// Git compares and shows what it tracks, and many programs look at its ignore files.
	form := Form{Words: words, Plain: plain, Readable: []string{".git"}}
	if effect.UsesRepository || slices.Contains(words, declared) || strings.HasSuffix(words[len(words)-1], declared) {
		form.Readable = append(form.Readable, declared)
	}
	if effect.UsesRepository {
		form.Readable = append(form.Readable, "sub")
	}
	for _, operand := range effect.Operands {
		if operand.Role&commands.Reads != 0 && (operand.Path != "." || operand.Role&commands.Tree != 0) {
			form.Readable = append(form.Readable, operand.Path)
		}
	}
	return append(forms, form)
}

// CheckBehaviour runs forms under strace in the scratch repository, which they cannot change.
// A form may write nothing, open no file there but those that it declares, and run only helpers
// and what its plain form runs.
func (s *Sandbox) CheckBehaviour(repository string, forms []Form) Report {
	usual := map[string][]string{}
	for _, form := range forms {
		if key := strings.Join(form.Plain, " "); usual[key] == nil {
			usual[key] = append(s.trace(repository, form.Plain).runs, "")
		}
	}
	traces := inParallel(forms, func(form Form) trace { return s.trace(repository, form.Words) })
	var report Report
	for i, form := range forms {
		faults := form.faults(traces[i], usual[strings.Join(form.Plain, " ")])
		switch {
		case len(traces[i].runs) == 0:
			report.Unclear++
		case len(faults) == 0:
			report.Agreed++
		default:
			report.Faults = append(report.Faults, strings.Join(form.Words, " ")+": "+strings.Join(faults, ", "))
		}
	}
	return report
}

func (f Form) faults(t trace, usual []string) (faults []string) {
	for _, name := range t.writes {
		faults = append(faults, "writes "+name)
	}
	for _, name := range t.reads {
		holds := func(dir string) bool { return strings.HasPrefix(name+"/", path.Join(workDir, dir)+"/") }
		if !slices.ContainsFunc(f.Readable, holds) && !slices.Contains(t.runs, name) {
			faults = append(faults, "reads "+strings.TrimPrefix(name, workDir+"/"))
		}
	}
	for _, name := range t.runs {
		isExpected := path.Base(name) == f.Words[0] || helpers.Has(path.Base(name)) || slices.Contains(usual, name)
		if name == path.Join(workDir, bait) || !isExpected {
			faults = append(faults, "runs "+strings.TrimPrefix(name, workDir+"/"))
		}
	}
	slices.Sort(faults)
	return slices.Compact(faults)
}
