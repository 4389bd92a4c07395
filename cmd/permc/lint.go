package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/edit"
	"github.com/permc/permc/cmd/permc/internal/report"
)

func (a *app) lintCommand() *cobra.Command {
	var checks strings.Builder
	for _, check := range permc.LintChecks() {
		fmt.Fprintf(&checks, "\n  %-20s %s", check.Name, check.Summary)
	}
	command := &cobra.Command{
		Use:   "lint [FILE...]",
		Short: "Find rules that do not do what they seem to",
		Long: `Lint reports the mistakes in rules files and specs, and in settings as both Claude Code and the
guard profile read them. Each file given is checked alone, and - is settings on standard input.
With no files, all that permc would load is checked together. The exit status is 1 if there is an error.

Checks:` + checks.String(),
		Example: `  permc lint
  permc lint .permc/policy.rules
  permc lint --diff
  permc lint --fix .claude/settings.local.json
  permc lint --format sarif --fail-on warning .claude/settings.json`,
	}
	linter := &edit.Linter{Flags: a.addPolicyFlags(command), Out: a.out}
	addAs(command, linter.Flags)
	a.addFormat(command, "sarif", "github")
	failOn := "error"
	addChoice(command, &failOn, "fail-on", "the least `severity` that fails", "error", "warning", "note", "never")
	flags := command.Flags()
	flags.StringSliceVar(&linter.Fixing.Disable, "disable", nil, "a comma-separated `list` of checks to leave out (repeatable)")
	flags.BoolVar(&linter.Fix, "fix", false, "make the edits that change no decision")
	flags.BoolVar(&linter.Fixing.Unsafe, "fix-unsafe", false, "also make the edits that can change decisions")
	flags.BoolVar(&linter.Diff, "diff", false, "show the edits, and write nothing")
	flags.BoolVar(&linter.Found.All, "all", false, "in text, show every warning and note, not just the first few of a check")
	completeWith(command, "disable", report.CheckNames()...)
	command.RunE = func(_ *cobra.Command, paths []string) error {
		if err := linter.Run(paths); err != nil {
			return err
		}
		fails := func(d permc.Diagnostic) bool { return report.Rank(d.Severity) >= report.Rank(failOn) }
		return failIf(slices.ContainsFunc(linter.Found.Diagnostics, fails))
	}
	return command
}
