package compiler

import (
	"slices"

	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// decode returns the files that load under the program's profile, the highest source first.
func decode(input *Input, output *Output) ([]*settings.Layer, error) {
	const overridden = "Claude Code ignores this file, because a server delivers managed settings"
	traits := &output.Program.Profile.Settings
	var loaded []*settings.Layer
	for _, l := range settings.DecodeAll(input.Files) {
		loads, err := admit(l, traits, output)
		switch {
		case err != nil:
			return nil, err
		case !loads:
		case !l.Overridden:
			loaded = append(loaded, l)
		case traits.KeepsOverriddenRestrictions:
			output.warn(l.Path, overridden+"; only its restrictions are kept")
			loaded = append(loaded, l.Restrictions())
		default:
			output.warn(l.Path, overridden)
		}
	}
	own, err := decodeRulesFiles(input, output)
	if err != nil {
		return nil, err
	}
	// A negation in settings takes back only earlier rules, so it cannot reach those of a rules file.
	loaded = append(loaded, own...)
	slices.SortStableFunc(loaded, func(a, b *settings.Layer) int { return a.Source.Order() - b.Source.Order() })
	return loaded, nil
}

// decodeRulesFiles returns a layer for each rules file and each spec, if the profile reads those.
func decodeRulesFiles(input *Input, output *Output) ([]*settings.Layer, error) {
	var specs []*settings.Layer
	for _, file := range input.Files {
		switch {
		case file.IsSpec():
			specs = append(specs, &settings.Layer{File: file})
		case file.IsRules() && !file.Used && !output.Program.Profile.Settings.ReadsRulesFiles:
			output.warn(file.Path, "the claude-code profile ignores rules files, as Claude Code does")
		}
	}
	if !output.Program.Profile.Settings.ReadsRulesFiles {
		return nil, nil
	}
	layers, err := link(input, output)
	return append(layers, specs...), err
}

// admit reports whether a file loads under a profile, and warns of its problems.
func admit(l *settings.Layer, traits *profile.Settings, output *Output) (bool, error) {
	managed := l.Source == program.PolicySettings
	warned := false
	for _, problem := range l.Problems {
		fault, warning := problem.Fault, settings.ErrorAt(problem.Pos, problem.Message)
		hostRefuses := l.HostRefuses(problem)
		fatal := fault == settings.BadJSON || fault == settings.BadPermission || fault == settings.DuplicateKey
		if traits.DropsBadFiles {
			fatal = problem.IsMalformed() && managed
		}
		switch {
		case fatal || fault == settings.OverLimit:
			return false, warning
		case hostRefuses && traits.DropsBadFiles:
			warning.Message += settings.DroppedSuffix
			output.Warnings = append(output.Warnings, *warning)
			output.Dropped = append(output.Dropped, *warning)
			return false, nil
		case hostRefuses && warned:
			continue
		case hostRefuses:
			warning.Message += "; Claude Code does not load this file"
			warned = true
		}
		output.Warnings = append(output.Warnings, *warning)
	}
	return true, nil
}
