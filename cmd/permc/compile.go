package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/permc/permc/cmd/permc/internal/edit"
)

func (a *app) compileCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "compile [FILE...] -o OUT",
		Short: "Compile settings to an artifact that can be shipped",
		Long: `Compile writes the policy as one file, for --policy and for the library's LoadArtifact.
The same settings give the same bytes on any machine and in any directory.
With no FILE it compiles all the settings that it finds, your user settings too.

Exit status: 0 written or up to date, 1 stale (with --check), 2 error.`,
		Example: `  permc compile .claude/settings.json -o policy.permc
  permc compile .claude/settings.json -o policy.permc --check
  permc check --policy policy.permc Bash 'git push'`,
	}
	flags := a.addPolicyFlags(command)
	addAs(command, flags)
	a.addFormat(command)
	output := command.Flags().StringP("output", "o", "", "the artifact's `file`")
	check := command.Flags().Bool("check", false, "write nothing, and fail if the artifact is not what would be written")
	command.Flags().BoolVar(&flags.EmbedSecrets, "embed-secrets", false, "compile rules even if they seem to hold a secret")
	_ = command.Flags().MarkHidden("mode") // it exists, so this cannot fail
	command.RunE = func(_ *cobra.Command, paths []string) error {
		switch {
		case *output == "" || *output == "-":
			return errors.New("compile needs -o and a file for the artifact, such as -o policy.permc")
		case flags.Mode != "":
			return errors.New("an artifact serves every mode: give --mode where it is used, or set defaultMode")
		}
		artifact, err := edit.Compile(flags, paths, *output, *check)
		if err != nil {
			return err
		}
		a.out.Artifact(artifact)
		return failIf(len(artifact.Causes) > 0)
	}
	return command
}
