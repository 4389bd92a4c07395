package main

import (
	"math"

	"github.com/spf13/cobra"

	"github.com/permc/permc/cmd/permc/internal/permtest"
)

func (a *app) testCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "test FILE...",
		Short: "Check a policy against expected verdicts",
		Long: `Test decides the calls in each file, explains those that do not get the expected verdict,
and lists the rules that no test exercised. It also checks the matches and misses lines of
rules files. Nothing is run. A test file looks like this:

  settings settings.json
  allow Bash npm test
  deny  Read .env
  mode acceptEdits
  allow Edit src/main.go

Without a settings line, the policy is found as for check. --policy takes the place of both.

Exit status: 0 all passed, 1 a test failed, 2 error.`,
		Example: `  permc test .claude/settings.permtest
  permc test --policy policy.permc -v tests/*.permtest`,
		Args: takesArgs(1, math.MaxInt, "test takes files of expected verdicts (see 'permc test --help')"),
	}
	flags := a.addAllFlags(command)
	addAs(command, flags)
	a.addFormat(command)
	verbose := command.Flags().BoolP("verbose", "v", false, "also list the tests that pass")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		result, err := permtest.Run(flags, paths)
		if err != nil {
			return err
		}
		a.out.Tests(result, *verbose)
		return failIf(!result.Passed())
	}
	return command
}
