package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// linter is one run of `permc lint`.
type linter struct {
	*app
	flags          *policyFlags
	format         *format
	failOn         *choice
	fixing         permc.FixOptions
	fix, diff, all bool

	options     permc.Options
	diagnostics []permc.Diagnostic
	// sources holds the content of each file, as it is when its diagnostics are made.
	sources map[string][]byte
}

func (a *app) lintCommand() *cobra.Command {
	var checks strings.Builder
	for _, check := range permc.LintChecks() {
		fmt.Fprintf(&checks, "\n  %-20s %s", check.Name, check.Summary)
	}
	command := &cobra.Command{
		Use:   "lint [FILE...]",
		Short: "Find rules that do not do what they seem to",
		Long: `Lint reports the faults in settings, as both Claude Code and the guard profile read them.
Each file given is checked alone, and - is standard input. With no files, the settings that
Claude Code would load are checked together. The exit status is 1 if there is an error.

Checks:` + checks.String(),
		Example: `  permc lint
  permc lint --diff
  permc lint --fix .claude/settings.local.json
  permc lint --format sarif --fail-on warning .claude/settings.json`,
	}
	l := &linter{app: a, flags: addPolicyFlags(command), format: addFormat(command, "sarif", "github"), sources: map[string][]byte{}}
	l.flags.addAs()
	flags := command.Flags()
	l.failOn = addChoice(command, "fail-on", "the least `severity` that fails", "error", "error", "warning", "note", "never")
	flags.StringSliceVar(&l.fixing.Disable, "disable", nil, "a comma-separated `list` of checks to leave out (repeatable)")
	flags.BoolVar(&l.fix, "fix", false, "make the edits that change no decision")
	flags.BoolVar(&l.fixing.Unsafe, "fix-unsafe", false, "also make the edits that can change decisions")
	flags.BoolVar(&l.diff, "diff", false, "show the edits, and write nothing")
	flags.BoolVar(&l.all, "all", false, "in text, show every warning and note, not just the first few of a check")
	completeWith(command, "disable", lintCheckNames()...)
	command.RunE = func(_ *cobra.Command, paths []string) error { return l.run(paths) }
	return command
}

func lintCheckNames() (names []string) {
	for _, check := range permc.LintChecks() {
		names = append(names, check.Name)
	}
	return names
}

// gravity ranks a severity, or a value of --fail-on.
func gravity[S ~string](severity S) int {
	return slices.Index([]S{"note", "warning", "error", "never"}, severity)
}

func (l *linter) checkFlags(paths []string) error {
	for _, name := range l.fixing.Disable {
		if !slices.Contains(lintCheckNames(), name) {
			return fmt.Errorf("--disable: there is no check %q (see 'permc lint --help')", name)
		}
	}
	switch {
	case len(paths) > 0 && l.options.SettingsFile+l.options.ManagedSettingsFile != "":
		return fmt.Errorf("%s is checked alone, so it cannot go with --settings or --managed-settings", paths[0])
	case l.printsEdits(paths) && l.format.word != "text":
		return errors.New("--format cannot go with --diff, or with fixing standard input: the edits are the output")
	case l.fix && !l.diff && len(paths) > 1 && slices.Contains(paths, "-"):
		return errors.New("standard input is fixed alone, since the result is the output")
	}
	return nil
}

func (l *linter) printsEdits(paths []string) bool {
	return l.diff || l.fix && slices.Contains(paths, "-")
}

func (l *linter) run(paths []string) (err error) {
	l.fix = l.fix || l.fixing.Unsafe
	if l.options, err = l.flags.options(); err != nil {
		return err
	}
	if err := l.checkFlags(paths); err != nil {
		return err
	}
	var failure error
	if len(paths) == 0 {
		if err := l.lintFound(); err != nil {
			return err
		}
	}
	for i, path := range paths {
		if slices.Index(paths, path) < i {
			continue
		}
		// A file that cannot be read must not hide the faults of the others.
		if err := l.lintGiven(path); err != nil && failure != nil {
			l.warn("%v", err)
		} else if err != nil {
			failure = err
		}
	}
	if !l.printsEdits(paths) && (failure == nil || len(l.diagnostics) > 0) {
		failure = errors.Join(failure, l.write())
	}
	if failure == nil && slices.ContainsFunc(l.diagnostics, func(d permc.Diagnostic) bool { return gravity(d.Severity) >= gravity(l.failOn.word) }) {
		return statusFailed
	}
	return failure
}

func (l *linter) lintFound() error {
	places, err := l.flags.places()
	if err != nil {
		return err
	}
	found, err := settings.Find(places)
	if err != nil {
		return err
	}
	for _, file := range found {
		l.sources[file.Path] = file.Data
	}
	return l.lint()
}

func (l *linter) lintGiven(path string) error {
	file, err := l.read(path)
	if err != nil {
		return err
	}
	l.sources[file.Path] = file.Data
	return l.lint(file)
}

func (l *linter) read(path string) (permc.Settings, error) {
	if path != "-" {
		return l.flags.readSettings(path)
	}
	source, err := l.flags.sourceOf(stdinName)
	if err != nil {
		return permc.Settings{}, err
	}
	data, err := io.ReadAll(io.LimitReader(l.in, lang.MaxSettingsSize+1))
	return permc.Settings{Source: source, Path: stdinName, Data: data}, err
}

// lint fixes and checks one file, or with none the settings that are found.
func (l *linter) lint(files ...permc.Settings) error {
	options := l.options
	if len(files) > 0 && options.Project == "" && files[0].Source != permc.UserSettings {
		if dir := filepath.Dir(files[0].Path); filepath.Base(dir) == agent.Dir {
			options.Project = filepath.Dir(dir)
		}
	}
	if l.fix || l.diff {
		if err := l.mend(options, files); err != nil {
			return err
		}
		for i := range files {
			files[i].Data = l.sources[files[i].Path]
		}
	}
	diagnostics, err := permc.Lint(options, files...)
	for _, d := range diagnostics {
		if !slices.Contains(l.fixing.Disable, d.Check) {
			l.diagnostics = append(l.diagnostics, d)
		}
	}
	return err
}

func (l *linter) write() error {
	switch l.format.word {
	case "json":
		return l.writeJSON(newLintJSON(l.diagnostics))
	case "sarif":
		return l.writeJSON(newSARIF(l.diagnostics))
	case "github":
		l.writeAnnotations()
	default:
		l.writeText()
	}
	return nil
}
