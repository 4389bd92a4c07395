package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/history"
	"github.com/permc/permc/cmd/permc/internal/style"
	"github.com/permc/permc/internal/display"
)

func (a *app) replayCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "replay [PATH...]",
		Short: "Run past tool calls against a policy",
		Long: `Replay decides past calls again, and reports the shares of allow, ask and deny, the commonest
causes of prompts, the busiest rules and the rules never used. With --against it reports
on a candidate settings file, which stands alone, and on what that would change.

` + historyHelp,
		Example: `  permc replay
  permc replay --against new-settings.json
  permc replay --profile claude-code --format json calls.jsonl`,
	}
	flags, format := addPolicyFlags(command), addFormat(command)
	flags.addAs()
	against := command.Flags().StringArray("against", nil, "a candidate settings `file` to compare with the current policy (repeatable)")
	top := command.Flags().Int("top", 10, "the most `rows` in each list of the text report")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		if *top < 1 {
			return errors.New("--top must be at least 1")
		}
		replay, err := a.newReplay(flags, *against)
		if err != nil {
			return err
		}
		damaged, err := a.readHistory(flags, paths, replay.Add)
		if err != nil {
			return err
		}
		report := newReplayReport(replay, len(*against) > 0, damaged)
		if format.isJSON() {
			return a.writeJSON(report)
		}
		a.writeReplay(report, *top, style.For(os.Stdout))
		return nil
	}
	return command
}

func (a *app) newReplay(flags *policyFlags, against []string) (*history.Replay, error) {
	current, err := a.load(flags)
	if err != nil {
		return nil, err
	}
	if len(against) == 0 {
		return history.NewReplay(current, nil), nil
	}
	// The flags that name settings describe the current policy; the candidate takes their place.
	alone := new(*flags)
	alone.given.SettingsFile, alone.given.ManagedSettingsFile, alone.given.Profile = "", "", current.Profile()
	candidate, err := a.load(alone, against...)
	if err != nil {
		return nil, err
	}
	return history.NewReplay(candidate, current), nil
}

type replayReport struct {
	Calls int `json:"calls"`
	history.Shares
	Damaged int              `json:"damaged_lines"`
	Before  *history.Shares  `json:"before,omitempty"`
	Changes []history.Change `json:"changes"`
	Causes  []history.Cause  `json:"causes"`
	Used    []ruleUse        `json:"rules"`
	Unused  []ruleUse        `json:"unused_rules"`
}

type ruleUse struct {
	rankedRuleJSON
	Calls int `json:"calls"`
	text  string
}

func newReplayReport(replay *history.Replay, compared bool, damaged int) *replayReport {
	used, unused := replay.Rules()
	report := &replayReport{
		Calls: replay.Shares.Total(), Shares: replay.Shares, Damaged: damaged,
		Changes: list(replay.Changes()), Causes: replay.Causes(), Used: ruleUses(used), Unused: ruleUses(unused),
	}
	if compared {
		report.Before = &replay.Before
	}
	return report
}

func ruleUses(uses []history.Use) []ruleUse {
	rows := make([]ruleUse, len(uses))
	for i, use := range uses {
		rows[i] = ruleUse{rankedRuleJSON{use.Rule.Behavior, newRuleJSON(use.Rule)}, use.Calls, ruleText(use.Rule)}
	}
	return rows
}

func (a *app) writeReplay(report *replayReport, top int, palette style.Palette) {
	fmt.Fprintln(a.out, palette.Bold(amount(report.Calls, "call")))
	if report.Calls == 0 {
		return
	}
	for _, verdict := range []permc.Verdict{permc.Allow, permc.Ask, permc.Deny} {
		calls := *report.Of(verdict)
		fmt.Fprintf(a.out, "  %-5s %s %5.1f%% %6d", verdict, shareBar(verdict, calls, report.Calls, palette), 100*float64(calls)/float64(report.Calls), calls)
		if report.Before != nil {
			fmt.Fprintf(a.out, "  (%+d)", calls-*report.Before.Of(verdict))
		}
		fmt.Fprintln(a.out)
	}
	if report.Before != nil && len(report.Changes) == 0 {
		fmt.Fprintln(a.out, "\nNo verdict would change.")
	}
	writeRows(a, palette.Bold("What would change"), report.Changes, len(report.Changes), func(change history.Change) string {
		return fmt.Sprintf("%6d  %s -> %s", change.Calls, change.Old, palette.Verdict(change.New, string(change.New))) + exampleLines(change.Examples, palette)
	})
	writeRows(a, palette.Bold("Commonest causes of prompts"), report.Causes, top, func(cause history.Cause) string {
		return fmt.Sprintf("%6d  %s", cause.Prompts, display.Brief(cause.Pattern, 100)) + exampleLines(cause.Examples[:1], palette)
	})
	writeRows(a, palette.Bold("Busiest rules"), report.Used, top, func(use ruleUse) string {
		return fmt.Sprintf("%6d  %-5s  %s", use.Calls, use.Behavior, use.text)
	})
	writeRows(a, palette.Bold("Rules never used"), report.Unused, top, func(use ruleUse) string {
		return fmt.Sprintf("%8s%-5s  %s", "", use.Behavior, use.text)
	})
}

// shareBar draws a share. One that is not zero gets at least one cell.
func shareBar(verdict permc.Verdict, part, whole int, palette style.Palette) string {
	const width = 30
	cells := max((part*width+whole/2)/whole, min(part, 1))
	return palette.Verdict(verdict, strings.Repeat("█", cells)) + palette.Dim(strings.Repeat("·", width-cells))
}

// writeRows writes a titled list, unless it is empty.
func writeRows[T any](a *app, title string, rows []T, most int, text func(T) string) {
	if len(rows) == 0 {
		return
	}
	fmt.Fprintf(a.out, "\n%s\n", title)
	for _, row := range rows[:min(len(rows), most)] {
		fmt.Fprintln(a.out, text(row))
	}
	if len(rows) > most {
		fmt.Fprintf(a.out, "%8sand %d more; --format json lists them\n", "", len(rows)-most)
	}
}

func exampleLines(examples []string, palette style.Palette) string {
	var text strings.Builder
	for _, example := range examples {
		fmt.Fprintf(&text, "\n%10s%s", "", palette.Dim(example))
	}
	return text.String()
}
