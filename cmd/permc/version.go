package main

import (
	"github.com/spf13/cobra"
)

func (a *app) versionCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "version",
		Short:   "Show the version, and the Claude Code version that it predicts",
		Example: "  permc version --format json",
		Args:    cobra.NoArgs,
		Run:     func(*cobra.Command, []string) { a.out.Version() },
	}
	a.addFormat(command)
	return command
}
