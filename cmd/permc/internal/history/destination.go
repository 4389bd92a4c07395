package history

import (
	"slices"
	"strings"

	"github.com/permc/permc"
)

const (
	allowKeyword = "allow "
	useKeyword   = "use "
)

// Destination is where suggestions would be saved. That decides how they are written, and how they are tried out.
type Destination struct {
	// Options are the policy's.
	Options permc.Options
	// RulesFile is the path of a local rules file. If it is empty, suggestions are host rules, for a settings file.
	RulesFile string
	// Files are those that the policy is made of. Only a rules file needs them.
	Files []permc.Settings
}

// ruleFor writes the rule for a cause, or says why there is none.
func (d *Destination) ruleFor(general permc.Generalization) (rule, withheld string) {
	isSettings := d.RulesFile == ""
	switch {
	case !isSettings && general.Run != "":
		return allowKeyword + general.Run, ""
	case general.Withheld != "" && general.Run != "":
		return "", "is safe only as a run rule, which needs 'permc init'; this rule " + general.Withheld
	case general.Withheld != "":
		return "", general.Withheld
	}
	return d.written(general.Rule), ""
}

// written returns a host rule as the destination holds it.
func (d *Destination) written(rule string) string {
	if d.RulesFile == "" {
		return rule
	}
	return allowKeyword + rule
}

// trialPath names the rules that are tried out, which come on top of those that the file has.
func (d *Destination) trialPath() string { return d.RulesFile + ".new.local.rules" }

// adding returns what makes up the policy with further rules.
func (d *Destination) adding(rules []string) (permc.Options, []permc.Settings) {
	options := d.Options
	if d.RulesFile == "" {
		options.AllowedTools = slices.Concat(options.AllowedTools, rules)
		return options, nil
	}
	text := strings.Join(rules, "\n") + "\n"
	trial := permc.Settings{Source: permc.LocalSettings, Path: d.trialPath(), Data: []byte(text)}
	return options, append(slices.Clip(d.Files), trial)
}

// with compiles the policy with further rules.
func (d *Destination) with(rules []string, profile permc.Profile) (*permc.Policy, error) {
	options, files := d.adding(rules)
	options.Profile, options.SkipAnalysis = profile, true
	if files == nil {
		return permc.Load(options)
	}
	return permc.Compile(options, files...)
}

// findings returns, by rule, a check that lint would fail it for.
func (d *Destination) findings(rules []string) (map[string]string, error) {
	options, files := d.adding(rules)
	diagnostics, err := permc.Lint(options, files...)
	var byLine []string
	for _, rule := range rules {
		byLine = append(byLine, slices.Repeat([]string{rule}, 1+strings.Count(rule, "\n"))...)
	}
	checks := map[string]string{}
	for _, found := range diagnostics {
		switch {
		case files == nil && found.File == "" && found.Rule != "":
			checks[found.Rule] = found.Check
		case files != nil && found.File == d.trialPath() && found.Line > 0:
			checks[byLine[found.Line-1]] = found.Check
		}
	}
	return checks, err
}
