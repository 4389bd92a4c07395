package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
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
	flags, format := addPolicyFlags(command).addArtifact(), addFormat(command)
	flags.addAs()
	command.RunE = func(_ *cobra.Command, paths []string) error {
		policy, err := a.load(flags, paths...)
		if err != nil {
			return err
		}
		if format.isJSON() {
			return a.writeJSON(newListingJSON(policy))
		}
		_, err = a.out.WriteString(policy.Disassemble())
		return err
	}
	return command
}

type listingJSON struct {
	Profile permc.Profile    `json:"profile"`
	Rules   []rankedRuleJSON `json:"rules"`
	Listing []string         `json:"listing"`
}

func newListingJSON(policy *permc.Policy) listingJSON {
	return listingJSON{policy.Profile(), newRankedRulesJSON(policy.Rules()), strings.Split(strings.TrimSpace(policy.Disassemble()), "\n")}
}
