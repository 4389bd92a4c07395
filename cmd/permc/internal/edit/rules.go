// Package edit does the work of the commands that can write a file: saving rules, linting and fixing
// settings, and compiling an artifact.
//
// The library works out the new content. This package decides whether it may be written, and tells the
// user what came of it. No file is replaced unless it holds what the command expects.
package edit

import (
	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/cmd/permc/internal/report"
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
