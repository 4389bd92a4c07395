package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/permc/permc/cmd/permc/internal/edit"
	"github.com/permc/permc/cmd/permc/internal/history"
	"github.com/permc/permc/cmd/permc/internal/input"
)

// mostSuggestions bounds --top: each suggestion is measured with a policy of its own.
const mostSuggestions = 200

func (a *app) suggestCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "suggest [PATH...]",
		Short: "Propose the few allow rules that would save the most prompts",
		Long: `Suggest learns allow rules from past calls, and ranks them by the prompts they would have saved.
It never proposes a rule that runs anything, destroys, publishes, holds a secret or covers a call
that was rejected, and it says which frequent prompts it leaves on purpose.

In a project with .permc/ it proposes packs and run rules, for .permc/suggested.local.rules.
Elsewhere, and with --to project or user, it proposes rules for Claude Code's settings.

` + historyHelp,
		Example: `  permc suggest
  permc suggest --top 5 --write
  permc suggest --mode default --format json calls.jsonl`,
	}
	flags, to := a.addPolicyFlags(command), addDestination(command, "to")
	a.addFormat(command)
	from := addHistoryAgent(command)
	top := command.Flags().Int("top", 20, "the most `rules` to propose")
	write := command.Flags().Bool("write", false, "save the rules, after asking")
	yes := command.Flags().Bool("yes", false, "with --write, do not ask")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		switch {
		case *top < 1 || *top > mostSuggestions:
			return fmt.Errorf("--top must be from 1 to %d", mostSuggestions)
		case !*write && (*yes || flags.IsGiven("to")):
			return errors.New("--yes and --to need --write")
		}
		advice, err := a.learn(flags, from, paths, to.String(), *top)
		if err != nil {
			return err
		}
		if !a.out.IsJSON() {
			a.out.Advice(advice)
		}
		if *write && len(advice.Suggestions) > 0 {
			err = edit.SaveAdvice(flags, a.out, advice, to.String(), *yes)
		}
		if err == nil && a.out.IsJSON() {
			a.out.JSON(advice)
		}
		return err
	}
	return command
}

func (a *app) learn(flags *input.Flags, from *choice, paths []string, to string, top int) (*history.Advice, error) {
	policy, err := flags.Load()
	if err != nil {
		return nil, err
	}
	destination, err := edit.AdviceDestination(flags, policy, to)
	if err != nil {
		return nil, err
	}
	learner, err := history.NewLearner(policy, destination)
	if err != nil {
		return nil, err
	}
	defer learner.Close()
	damaged, err := a.readHistory(flags, from, paths, &history.Reader{Visit: learner.Add})
	if err != nil {
		return nil, err
	}
	return learner.Advise(top, damaged)
}
