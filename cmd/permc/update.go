package main

import (
	"github.com/spf13/cobra"

	"github.com/permc/permc/cmd/permc/internal/edit"
	"github.com/permc/permc/cmd/permc/internal/input"
)

func (a *app) updateCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "update",
		Short: "Save a PermissionUpdate from standard input",
		Long: `Update reads one of Claude Code's PermissionUpdate objects, or an array of them, and saves it.
The types are addRules, replaceRules, removeRules, setMode, addDirectories and removeDirectories.
The destinations are localSettings, projectSettings and userSettings.

A file is locked, edited in place and replaced all at once. Every other byte of it stays.`,
		Example: `  echo '{"type":"addRules","behavior":"allow","destination":"localSettings",
         "rules":[{"toolName":"Bash","ruleContent":"make *"}]}' | permc update`,
		Args: cobra.NoArgs,
	}
	flags := a.addSettingsFlags(command)
	a.addFormat(command)
	command.RunE = func(*cobra.Command, []string) error {
		updates, err := input.Updates(a.in)
		if err != nil {
			return err
		}
		changed, err := edit.Save(flags, updates...)
		if err == nil {
			a.out.Saved(changed, "nothing to change")
		}
		return err
	}
	return command
}
