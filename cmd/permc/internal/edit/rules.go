// Package edit does the work of the commands that can write a file: saving rules, linting and fixing
// settings, and compiling an artifact.
//
// The library works out the new content. This package decides whether it may be written, and tells the
// user what came of it. No file is replaced unless it holds what the command expects.
package edit

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/history"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/display"
)

// Save writes updates to the settings files, and returns those that changed.
func Save(flags *input.Flags, updates ...permc.Update) (changed []string, err error) {
	if err := flags.Complete(); err != nil {
		return nil, err
	}
	return permc.Save(flags.Options, updates...)
}

// WarnOfEffect tells where a saved update of rules does less than it seems to.
func WarnOfEffect(flags *input.Flags, out *report.Printer, update permc.Update) error {
	adds := update.Kind == permc.AddRules
	flags.SkipAnalysis = !adds
	policy, err := flags.Load()
	if err != nil {
		return err
	}
	out.WarnOfOtherRules(update, policy)
	if !adds {
		return nil
	}
	diagnostics, err := permc.Lint(flags.Options)
	out.WarnOfFindings(update.Rules, diagnostics)
	return err
}

// SaveAdvice allows the suggested rules in the settings of that name, if the user agrees or has done so.
func SaveAdvice(flags *input.Flags, out *report.Printer, advice *history.Advice, to string, agreed bool) error {
	update := permc.Update{Kind: permc.AddRules, Destination: input.SourceNamed(to), Behavior: permc.Allow}
	for _, suggestion := range advice.Suggestions {
		update.Rules = append(update.Rules, suggestion.Rule)
	}
	if !agreed {
		if agreed, err := confirm(flags.Stdin, out, update.Rules, to); !agreed {
			return err
		}
	}
	changed, err := Save(flags, update)
	advice.Changed = append(advice.Changed, changed...)
	if err == nil && !out.IsJSON() {
		fmt.Fprintln(out)
		out.Saved(changed, "nothing to add: the file has these rules already")
	}
	return err
}

func confirm(in *bufio.Reader, out *report.Printer, rules []string, to string) (bool, error) {
	if err := out.Flush(); err != nil {
		return false, err
	}
	if out.IsJSON() { // the report is yet to come
		fmt.Fprint(out.Stderr, "\n", display.Line(strings.Join(rules, ", ")))
	}
	agreed, err := out.Confirm(in, fmt.Sprintf("\nAdd %s to the %s settings?", report.Amount(len(rules), "rule"), to))
	if err != nil {
		return false, fmt.Errorf("nothing was written: %w; --yes saves without asking", err)
	}
	if !agreed {
		fmt.Fprintln(out.Stderr, "Nothing was written.")
	}
	return agreed, nil
}
