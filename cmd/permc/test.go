package main

import (
	"errors"
	"math"

	"github.com/spf13/cobra"

	"github.com/permc/permc/cmd/permc/internal/permtest"
)

func (a *app) testCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "test FILE... [PROJECT...]",
		Short: "Check a policy against expected verdicts, and prove invariants",
		Long: `Test decides the calls in each file, explains those that do not get the expected verdict,
and lists the rules that no test exercised. It proves each never allow line, or shows a call
that breaks it. It also checks the matches and misses lines of rules files. Nothing is run.
A test file looks like this:

  settings settings.json
  allow Bash npm test
  deny  Read .env
  never allow run git push --force
  mode acceptEdits
  allow Edit src/main.go

Without a settings line, the policy is found as for check. --policy takes the place of both.
Directories among the arguments are projects: each is tested by itself, and gets one line.

Exit status: 0 all passed, 1 a test failed, 2 error, 3 an invariant is unknown.`,
		Example: `  permc test .claude/settings.permtest
  permc test --policy policy.permc -v tests/*.permtest
  permc test --setting-sources project,local company.permtest repositories/*/`,
		Args: takesArgs(1, math.MaxInt, "test takes files of expected verdicts (see 'permc test --help')"),
	}
	flags := a.addAllFlags(command)
	addAs(command, flags)
	a.addFormat(command)
	verbose := command.Flags().BoolP("verbose", "v", false, "also list the tests that pass; for projects, the whole report")
	minExercised := command.Flags().Int("min-exercised", 0, "fail unless this `percentage` of the rules is exercised")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		if *minExercised < 0 || *minExercised > 100 {
			return errors.New("--min-exercised takes a percentage, from 0 to 100")
		}
		files, dirs := permtest.SplitArguments(paths)
		if len(dirs) > 0 {
			projects, err := permtest.RunEach(flags, files, dirs, *minExercised)
			if err != nil {
				return err
			}
			a.out.Projects(projects, *verbose)
			return testStatuses[projects.Status()]
		}
		result, err := permtest.Run(flags, files, *minExercised)
		if err != nil {
			return err
		}
		a.out.Tests(result, *verbose)
		return testStatuses[result.Status()]
	}
	return command
}

var testStatuses = [...]error{
	permtest.OK: nil, permtest.Unknown: statusUndecided, permtest.Failed: statusFailed, permtest.Error: statusError,
}
