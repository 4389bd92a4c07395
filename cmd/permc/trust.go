package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/settings"
)

func (a *app) trustCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "trust [DIRECTORY]",
		Short: "Let a project's own allow rules count in every agent's hook",
		Long: `Trust records that a project's own allow rules, directories and specs may count. Its deny and ask
rules always do. The record is for the whole repository, with its worktrees, and holds in every agent.
In Claude Code, its own record counts too.`,
		Example: `  permc trust
  permc trust --list
  permc trust --revoke ~/src/old`,
		Args: takesArgs(0, 1, "trust takes one directory"),
	}
	flags := a.addProjectFlag(command)
	a.addFormat(command)
	list := command.Flags().Bool("list", false, "list the trusted projects")
	revoke := command.Flags().Bool("revoke", false, "take the project out of the record")
	command.MarkFlagsMutuallyExclusive("list", "revoke")
	command.RunE = func(_ *cobra.Command, dirs []string) error {
		if len(dirs) > 0 {
			if *list || flags.Project != "" {
				return errors.New("a directory cannot go with --list or --project")
			}
			flags.Project = dirs[0]
		}
		places, err := settings.Places{Project: flags.Project}.WithDefaults()
		switch {
		case err != nil:
			return err
		case *list:
			projects, err := settings.TrustedProjects(places)
			if err == nil {
				a.out.TrustedProjects(projects)
			}
			return err
		}
		return a.setTrust(places, !*revoke)
	}
	return command
}

// setTrust records or revokes trust in the project, and says so.
func (a *app) setTrust(places settings.Places, trusted bool) error {
	info, err := os.Stat(places.Project)
	if trusted && (err != nil || !info.IsDir()) {
		return fmt.Errorf("%s: no such directory", report.ShortPath(places.Project))
	}
	changed, err := settings.SetTrust(places, trusted)
	if err != nil {
		return err
	}
	a.out.Trust(settings.TrustRoot(places.Project), trusted, changed)
	inClaude, _ := settings.Trusted(places) // a record that cannot be read trusts nothing
	if inClaude && !trusted {
		a.out.Warn("Claude Code's own record still trusts the project, and counts there")
	}
	return nil
}
