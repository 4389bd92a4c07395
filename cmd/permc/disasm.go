package main

import (
	"github.com/spf13/cobra"
)

func (a *app) disasmCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "disasm [FILE...]",
		Short: "Show the compiled program",
		Long: `Disasm lists the program that the settings compile to: a block for each tool family, its
three stages, and the ranked rules under the first lookup of each table.
Files given as arguments are compiled together, in place of the settings it would find.`,
		Example: `  permc disasm
  permc disasm --profile claude-code .claude/settings.json`,
	}
	flags := a.addAllFlags(command)
	addAs(command, flags)
	a.addFormat(command)
	command.RunE = func(_ *cobra.Command, paths []string) error {
		policy, err := flags.Load(paths...)
		if err == nil {
			a.out.Listing(policy)
		}
		return err
	}
	return command
}
