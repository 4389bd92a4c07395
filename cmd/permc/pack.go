package main

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib"
)

func (a *app) packCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "pack [NAME]",
		Short: "List the built-in packs of rules, or print one",
		Long: `A pack is a short rules file that is built into permc. Add one to your rules with 'use NAME'.
To change one, put an except under the use line, or save the pack as a file of your own.`,
		Example: `  permc pack
  permc pack safety
  permc pack node > .permc/node.rules`,
		Args:      takesArgs(0, 1, "pack takes one name, or none to list them"),
		ValidArgs: stdlib.PackNames(),
	}
	a.addFormat(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		packs := permc.Packs()
		if len(args) == 0 {
			a.out.Packs(packs)
			return nil
		}
		at := slices.IndexFunc(packs, func(pack permc.Pack) bool { return pack.Name == args[0] })
		if at < 0 {
			return errors.New(match.Unknown("pack", args[0], stdlib.PackNames()))
		}
		a.out.Pack(packs[at])
		return nil
	}
	return command
}
