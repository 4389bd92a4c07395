package main

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

func (a *app) diffCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "diff {OLD NEW | --base REV [FILE]}",
		Short: "Prove that a change of settings grants nothing new, or show a call that it does",
		Long: `Diff compares two settings files or artifacts over all calls, all modes and both profiles.
The result is equivalent or narrowed (exit 0), widened (exit 1, with an example call that was
replayed through both), or unknown (exit 3: there is neither a proof nor an example).

With --base it compares every settings file that git tracks, in every .claude folder of the repository,
with what a revision holds. --project limits that to a folder and those below it, and FILE to one file.
A revision that ends in ... stands for its merge base with HEAD.`,
		Example: `  permc diff old.json new.json
  permc diff --base origin/main... --format markdown
  permc diff --profile claude-code released.permc .claude/settings.json`,
	}
	flags, format := addProjectFlag(command), addFormat(command, "markdown")
	base := command.Flags().String("base", "", "the git `revision` that holds the old settings")
	flags.addProfile("compare in this `profile` only: guard or claude-code")
	flags.addAs()
	command.RunE = func(_ *cobra.Command, paths []string) error {
		options, err := flags.options()
		if err != nil {
			return err
		}
		var changes []placedChange
		fromGit := command.Flags().Changed("base")
		switch {
		case fromGit && len(paths) == 0:
			changes, err = diffProjects(flags, options, *base)
		case fromGit && len(paths) == 1:
			changes, err = diffFile(flags, options, *base, paths[0])
		case !fromGit && len(paths) == 2:
			changes, err = diffTwoFiles(flags, options, paths[0], paths[1])
		default:
			err = errors.New("give OLD and NEW, or --base REV and at most one file (see 'permc diff --help')")
		}
		if err != nil {
			return err
		}
		return a.reportChanges(changes, format)
	}
	return command
}

// placedChange is a change, and the sessions that it concerns.
type placedChange struct {
	permc.Change
	project string // the folder that they start in; empty if files were named
	where   string // the systems that they run on; empty for the usual case
}

func gravestFirst(a, b placedChange) int {
	order := []permc.Direction{permc.Widened, permc.Unknown, permc.Narrowed}
	return slices.Index(order, a.Direction) - slices.Index(order, b.Direction)
}

func worst(changes []placedChange) permc.Direction {
	if len(changes) == 0 {
		return permc.Equivalent
	}
	return slices.MinFunc(changes, gravestFirst).Direction
}

func (a *app) reportChanges(changes []placedChange, format *format) error {
	slices.SortStableFunc(changes, gravestFirst)
	report := newDifferenceJSON(changes)
	switch format.word {
	case "json":
		if err := a.writeJSON(report); err != nil {
			return err
		}
	case "markdown":
		report.writeMarkdown(a.out)
	default:
		report.writeText(a.out)
	}
	switch report.Result {
	case permc.Widened:
		return statusFailed
	case permc.Unknown:
		return statusUndecided
	}
	return nil
}

// diffTwoFiles compares two versions of one file. They get one source, since one of them is
// often a copy whose name and place imply none.
func diffTwoFiles(flags *policyFlags, options permc.Options, oldPath, newPath string) ([]placedChange, error) {
	source, err := flags.sourceOf(newPath)
	if err == nil && source == permc.ProjectSettings {
		source, err = flags.sourceOf(oldPath)
	}
	if err != nil {
		return nil, err
	}
	before, err := readRevision(source, oldPath)
	if err != nil {
		return nil, err
	}
	after, err := readRevision(source, newPath)
	if err != nil {
		return nil, err
	}
	return compareReadings(options, []reading{{versions: &versions{before: before, after: after}}})
}

func readRevision(source permc.Source, path string) (permc.Revision, error) {
	data, err := settings.ReadAtMost(path, program.MaxArtifactSize)
	if program.IsArtifact(data) {
		return permc.Revision{Artifact: data}, err
	}
	return permc.Revision{Settings: []permc.Settings{{Source: source, Path: path, Data: data}}}, err
}
