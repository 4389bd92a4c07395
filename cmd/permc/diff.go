package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/compare"
	"github.com/permc/permc/cmd/permc/internal/input"
)

func (a *app) diffCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "diff {OLD NEW | --base REV [FILE]}",
		Short: "Prove that a change of settings grants nothing new, or show a call that it does",
		Long: `Diff compares two policies over all calls, all modes and both profiles. Each is a rules file, a settings
file, an artifact, or a directory: a project, or a folder of rules files.
The result is equivalent or narrowed (exit 0), widened (exit 1, with an example call that was
replayed through both), or unknown (exit 3: there is neither a proof nor an example).
Changes are grouped by the edit that causes them, and the widening with the worst effect comes first.

With --base it compares every file that git tracks, in every .claude and .permc folder of the repository,
with what a revision holds. --project limits that to a folder and those below it, and FILE to one file.
A revision that ends in ... stands for its merge base with HEAD.`,
		Example: `  permc diff old.json new.json
  permc diff old.rules .permc/policy.rules
  permc diff --base origin/main... --format markdown
  permc diff --base origin/main... --modes default,plan --managed-settings org.json --format github
  permc diff --profile claude-code released.permc .claude/settings.json`,
	}
	flags := a.addProjectFlag(command)
	addProfile(command, flags, "compare in this `profile` only: guard or claude-code")
	addAs(command, flags)
	a.addFormat(command, "markdown", "github", "sarif")
	base := command.Flags().String("base", "", "the git `revision` that holds the old settings")
	var modes, managed []string
	command.Flags().StringSliceVar(&modes, "modes", nil,
		"compare only in this comma-separated `list` of modes, and in the settings' own")
	completeWith(command, "modes", modeNames...)
	command.Flags().Func("managed-settings", "a managed settings or rules `file` over both sides (repeatable)",
		appendTo(&managed))
	command.Flags().BoolVar(&a.out.ListsAll, "all", false, "in text, show every change, not just each edit's worst")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		if err := flags.Complete(); err != nil {
			return err
		}
		scope, err := compare.NewScope(flags, modes, managed)
		if err != nil {
			return err
		}
		changes, err := findChanges(flags, scope, *base, paths)
		if err != nil {
			return err
		}
		result := compare.Conclude(changes)
		a.out.Difference(result, changes, scope)
		if result == permc.Unknown {
			return statusUndecided
		}
		return failIf(result == permc.Widened)
	}
	return command
}

func findChanges(flags *input.Flags, scope permc.DiffScope, base string, paths []string) ([]compare.Change, error) {
	fromGit := flags.IsGiven("base")
	switch {
	case fromGit && len(paths) == 0:
		return compare.Projects(flags, scope, base)
	case fromGit && len(paths) == 1:
		return compare.File(flags, scope, base, paths[0])
	case !fromGit && len(paths) == 2:
		return compare.Files(flags, scope, paths[0], paths[1])
	}
	return nil, errors.New("give OLD and NEW, or --base REV and at most one file (see 'permc diff --help')")
}
