package main

import (
	"github.com/spf13/cobra"

	"github.com/permc/permc/cmd/permc/internal/doctor"
	"github.com/permc/permc/internal/agent"
)

func (a *app) doctorCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "doctor",
		Short: "Check that each agent on this machine is guarded",
		Long: `Doctor lists the rules in force and the project's trust. For each agent that is in use, it checks that
the hook is installed, that the agent would run it, and that it denies a probe call. It changes nothing.

It exits with 1 if it finds a problem, and says how to fix each. Agents that are not in use are skipped.`,
		Example: `  permc doctor
  permc doctor --agent codex --format json`,
		Args: cobra.NoArgs,
	}
	flags := a.addSettingsFlags(command)
	a.addFormat(command)
	only := addChoice(command, new(string), "agent", "check only the agent of this `name`", agent.AdapterNames()...)
	command.RunE = func(*cobra.Command, []string) error {
		if err := flags.Complete(); err != nil {
			return err
		}
		checkup := doctor.Examine(flags, chosenAgents(only))
		a.out.Checkup(checkup)
		return failIf(checkup.FaultCount() > 0)
	}
	return command
}
