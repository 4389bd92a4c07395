package edit

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// Linter is one run of lint.
type Linter struct {
	Flags  *input.Flags
	Out    *report.Printer
	Fixing permc.FixOptions
	// Fix saves the fixes. Diff shows them instead.
	Fix, Diff bool
	Found     report.Lint

	reported map[finding]bool
}

// finding tells a diagnostic from all others.
type finding struct {
	file         string
	line, column int
	message      string
}

// Run fixes and checks each file alone, or with no paths the settings that are found, and writes the report.
func (l *Linter) Run(paths []string) error {
	l.Fix = l.Fix || l.Fixing.Unsafe
	l.Found.Sources, l.reported = map[string][]byte{}, map[finding]bool{}
	if err := l.checkFlags(paths); err != nil {
		return err
	}
	var failure error
	if len(paths) == 0 {
		failure = l.lintFound()
	}
	for i, path := range paths {
		if slices.Contains(paths[:i], path) {
			continue
		}
		// A file that cannot be read must not hide the faults of the others.
		err := l.lintGiven(path)
		if err != nil && failure != nil {
			l.Out.Warn("%v", err)
		}
		failure = cmp.Or(failure, err)
	}
	hasReport := failure == nil || len(l.Found.Diagnostics) > 0
	if hasReport && !l.printsEdits(paths) {
		l.Out.Lint(&l.Found)
	}
	return failure
}

func (l *Linter) checkFlags(paths []string) error {
	if err := l.Flags.Complete(); err != nil {
		return err
	}
	if len(paths) == 0 {
		l.Flags.WarnOfRulesAbove()
	}
	for _, name := range l.Fixing.Disable {
		if !slices.Contains(report.CheckNames(), name) {
			return fmt.Errorf("--disable: there is no check %q (see 'permc lint --help')", name)
		}
	}
	switch {
	case len(paths) > 0 && l.Flags.NamesSettings():
		return fmt.Errorf("%s is checked alone, so it cannot go with --settings or --managed-settings", paths[0])
	case l.printsEdits(paths) && l.Out.Format != "text":
		return errors.New("--format cannot go with --diff, or with fixing standard input: the edits are the output")
	case l.printsEdits(paths) && !l.Diff && len(paths) > 1:
		return errors.New("standard input is fixed alone, since the result is the output")
	}
	return nil
}

func (l *Linter) printsEdits(paths []string) bool {
	return l.Diff || l.Fix && slices.Contains(paths, input.Stdin)
}

func (l *Linter) lintFound() error {
	found, err := settings.Find(l.Flags.Places)
	if err != nil {
		return err
	}
	for _, file := range found {
		l.Found.Sources[file.Path] = file.Data
	}
	return l.lint(l.Flags.Options)
}

func (l *Linter) lintGiven(path string) error {
	file, err := l.read(path)
	if err != nil {
		return err
	}
	files, err := input.WithCompanions([]permc.Settings{file})
	if err != nil {
		return err
	}
	for _, file := range files {
		l.Found.Sources[file.Path] = file.Data
	}
	options, dir := l.Flags.Options, filepath.Dir(file.Path)
	inOwnDir := filepath.Base(dir) == agent.Dir || filepath.Base(dir) == agent.RulesDir
	liesInProject := inOwnDir && file.Source != permc.UserSettings
	if liesInProject && options.Project == "" {
		options.Project = filepath.Dir(dir)
	}
	return l.lint(options, files...)
}

func (l *Linter) read(path string) (permc.Settings, error) {
	if path != input.Stdin {
		return l.Flags.ReadSettings(path)
	}
	source, sourceErr := l.Flags.SourceOf(input.StdinName)
	data, err := io.ReadAll(io.LimitReader(l.Flags.Stdin, lang.MaxSettingsSize+1))
	return permc.Settings{Source: source, Path: input.StdinName, Data: data}, cmp.Or(sourceErr, err)
}

// lint fixes and checks one file with its companions, or with none the settings that are found.
func (l *Linter) lint(options permc.Options, files ...permc.Settings) error {
	if l.Fix || l.Diff {
		if err := l.fix(options, files); err != nil {
			return err
		}
	}
	diagnostics, err := permc.Lint(options, files...)
	for _, d := range diagnostics {
		// Several of the files that are given may use one file, or lie beside one spec.
		key := finding{filepath.Clean(d.File), d.Line, d.Column, d.Message}
		isRepeat := d.File != "" && l.reported[key]
		l.reported[key] = true
		if !isRepeat && !slices.Contains(l.Fixing.Disable, d.Check) {
			l.Found.Diagnostics = append(l.Found.Diagnostics, d)
		}
	}
	return err
}

// fix shows or saves the edits. What it saves, it also puts in files.
func (l *Linter) fix(options permc.Options, files []permc.Settings) error {
	fixed, err := permc.Fix(options, l.Fixing, files...)
	if err != nil {
		return err
	}
	sources := l.Found.Sources
	for _, file := range fixed {
		if l.Diff {
			l.Out.Patch(file.Path, sources[file.Path], file.Data)
			continue
		}
		if file.Path != input.StdinName {
			if err := l.save(file); err != nil {
				return err
			}
		}
		sources[file.Path] = file.Data
	}
	for i, file := range files {
		files[i].Data = sources[file.Path]
		if file.Path == input.StdinName && !l.Diff {
			_, err = l.Out.Write(files[i].Data)
		}
	}
	return err
}

func (l *Linter) save(file permc.Settings) error {
	err := settings.Modify(file.Path, func(old []byte) ([]byte, error) {
		if !bytes.Equal(old, l.Found.Sources[file.Path]) {
			return nil, fmt.Errorf("%s changed while it was checked; try again", file.Path)
		}
		return file.Data, nil
	})
	if err == nil {
		l.Out.Tell("permc: fixed", report.RelativePath(file.Path))
	}
	return err
}
