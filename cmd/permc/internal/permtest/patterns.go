package permtest

import (
	"errors"
	"slices"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/paths"
)

// slips are lint's checks for a pattern that matches less than it seems to.
var slips = []string{"path-anchor", "suspicious-wildcard", "unknown-tool", "unknown-word", "weak-deny"}

// checkPatterns lints each invariant as the head of a rule, since one that is misspelt would hold for any policy.
// It refuses what lint calls an error, and warns of what lint only suspects.
func (f *File) checkPatterns(flags *input.Flags) error {
	options := permc.Options{Project: flags.Places.Project, Home: flags.Places.Home, FS: paths.NewMemFS(f.fixtures)}
	for _, invariant := range f.Invariants {
		rule := permc.Settings{Source: permc.ProjectSettings, Path: "invariant.rules"}
		rule.Data = []byte("ask " + invariant.Pattern)
		diagnostics, err := permc.Lint(options, rule)
		if err != nil {
			return f.errorAt(invariant.Line, err)
		}
		for _, found := range diagnostics {
			if found.Severity == permc.SeverityNote || !slices.Contains(slips, found.Check) {
				continue
			}
			text := found.Message
			if found.Fix != "" {
				text += "; " + found.Fix
			}
			slip := f.errorAt(invariant.Line, errors.New(display.Line(text)))
			if found.Severity == permc.SeverityError {
				return slip
			}
			flags.Warn("%v", slip)
		}
	}
	return nil
}
