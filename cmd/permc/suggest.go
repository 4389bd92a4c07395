package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/permc/permc/cmd/permc/internal/history"
	"github.com/permc/permc/cmd/permc/internal/style"
	"github.com/permc/permc/internal/display"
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

` + historyHelp,
		Example: `  permc suggest
  permc suggest --top 5 --write
  permc suggest --mode default --format json calls.jsonl`,
	}
	flags, format := addPolicyFlags(command), addFormat(command)
	top := command.Flags().Int("top", 20, "the most `rules` to propose")
	saving := addSavingFlags(command)
	command.RunE = func(_ *cobra.Command, paths []string) error {
		if *top < 1 || *top > mostSuggestions {
			return fmt.Errorf("--top must be from 1 to %d", mostSuggestions)
		}
		if err := saving.check(flags); err != nil {
			return err
		}
		report, err := a.learn(flags, paths, *top)
		if err != nil {
			return err
		}
		if !format.isJSON() {
			a.writeAdvice(report.Advice, style.For(os.Stdout))
		}
		if report.Changed, err = a.saveSuggestions(flags, saving, report.Suggestions, format); err != nil {
			return err
		}
		if format.isJSON() {
			return a.writeJSON(report)
		}
		return nil
	}
	return command
}

type suggestReport struct {
	*history.Advice
	Damaged int      `json:"damaged_lines"`
	Changed []string `json:"changed"`
}

func (a *app) learn(flags *policyFlags, paths []string, top int) (report suggestReport, err error) {
	policy, err := a.load(flags)
	if err != nil {
		return report, err
	}
	learner, err := history.NewLearner(policy)
	if err != nil {
		return report, err
	}
	defer learner.Close()
	if report.Damaged, err = a.readHistory(flags, paths, learner.Add); err != nil {
		return report, err
	}
	report.Advice, err = learner.Advise(ruleBench{flags}, top)
	return report, err
}

func (a *app) writeAdvice(advice *history.Advice, palette style.Palette) {
	fmt.Fprintf(a.out, "%s, %s. ", amount(advice.Calls, "call"), amount(advice.Prompts, "prompt"))
	if len(advice.Suggestions) == 0 {
		fmt.Fprintln(a.out, "No rule to suggest.")
	} else {
		fmt.Fprintf(a.out, "%s would have saved %d (%d%%).\n", amount(len(advice.Suggestions), "rule"), advice.Saved, 100*advice.Saved/advice.Prompts)
	}
	writeRows(a, palette.Bold("Rules to allow, by prompts saved"), advice.Suggestions, mostSuggestions, func(s history.Suggestion) string {
		return fmt.Sprintf("%6d  %s", s.Saved, palette.Green(display.Line(s.Rule))) + exampleLines(s.Examples, palette)
	})
	const mostLeft = 10
	writeRows(a, palette.Bold("Prompts left on purpose"), advice.Left, mostLeft, func(cause history.Cause) string {
		return fmt.Sprintf("%6d  %s: %s", cause.Prompts, display.Brief(cause.Pattern, 100), display.Brief(cause.Reason, 200))
	})
}
