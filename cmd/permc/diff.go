package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/code"
	"github.com/permc/permc/internal/settings"
)

func (a *app) diffCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "diff {OLD NEW | --base REV [FILE]}",
		Short: "Prove that a change of settings grants nothing new, or show a call that it does",
		Long: `Diff compares two settings files or artifacts over all calls, all modes and both profiles.
The result is equivalent or narrowed (exit 0), widened (exit 1, with an example call that was
replayed through both), or unknown (exit 3: there is neither a proof nor an example).

With --base it compares the project's settings, or FILE, with what a git revision holds.`,
		Example: `  permc diff old.json new.json
  permc diff --base origin/main --format markdown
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
		var before, after permc.Revision
		switch fromGit := command.Flags().Changed("base"); {
		case fromGit && len(paths) <= 1:
			before, after, err = flags.gitRevisions(*base, paths)
		case !fromGit && len(paths) == 2:
			before, after, err = flags.fileRevisions(paths[0], paths[1])
		default:
			err = errors.New("give OLD and NEW, or --base REV and at most one file (see 'permc diff --help')")
		}
		if err != nil {
			return err
		}
		difference, err := permc.Diff(options, before, after)
		if err != nil {
			return err
		}
		return a.reportDifference(difference, format)
	}
	return command
}

func (a *app) reportDifference(difference *permc.Difference, format *format) error {
	report := newDifferenceJSON(difference)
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
	switch difference.Result {
	case permc.Widened:
		return statusFailed
	case permc.Unknown:
		return statusUndecided
	}
	return nil
}

// fileRevisions reads two versions of one file. They get one source, since one of them is
// often a copy whose name and place imply none.
func (f *policyFlags) fileRevisions(oldPath, newPath string) (before, after permc.Revision, err error) {
	source, err := f.sourceOf(newPath)
	if err == nil && source == permc.ProjectSettings {
		source, err = f.sourceOf(oldPath)
	}
	if err != nil {
		return before, after, err
	}
	if err := addFile(&before, source, oldPath); err != nil {
		return before, after, err
	}
	err = addFile(&after, source, newPath)
	return before, after, err
}

func addFile(revision *permc.Revision, source permc.Source, path string) error {
	data, err := settings.ReadAtMost(path, code.MaxArtifactSize)
	if err == nil {
		addData(revision, source, path, data)
	}
	return err
}

func addData(revision *permc.Revision, source permc.Source, name string, data []byte) {
	if code.IsArtifact(data) {
		revision.Artifact = data
	} else {
		revision.Settings = append(revision.Settings, permc.Settings{Source: source, Path: name, Data: data})
	}
}
