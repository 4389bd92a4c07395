package compiler

import (
	"errors"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
	"github.com/permc/permc/stdlib"
)

// normalise gives entries to the rules that have none yet. A malformed rule stays in the
// program, and matches nothing.
func normalise(input *Input, output *Output) error {
	prog := output.Program
	isSuspended := func(entry program.Entry) bool { return suspended(entry, prog, input.ExtendDangerous) }
	for rank := range prog.Rules {
		rule := &prog.Rules[rank]
		if rule.Entries != nil {
			continue
		}
		parsed, err := lang.ParseRule(rule.Text)
		if err != nil {
			cause := err.Error()
			if syntax, ok := errors.AsType[*lang.Error](err); ok {
				cause = syntax.Message
				if syntax.Limit {
					return settings.ErrorIn(rule, cause)
				}
			}
			// The rule's text is left out: it may hold a secret.
			warning := settings.ErrorIn(rule, "a malformed "+rule.Behavior.String()+" rule is skipped: "+cause)
			output.Warnings = append(output.Warnings, *warning)
			continue
		}
		rule.Entries, _ = Normalise(parsed, rule, prog.Profile) // lint says why a rule matches nothing
		rule.Dangerous = rule.Behavior == program.Allow && slices.ContainsFunc(rule.Entries, isSuspended)
	}
	return nil
}

// suspended reports whether auto mode sets aside an allow rule with this entry.
func suspended(entry program.Entry, prog *program.Program, extended bool) bool {
	allShell := prog.Settings.Auto.ClassifyAllShell
	switch entry.Space {
	case program.ToolNames:
		return slices.ContainsFunc(agent.Shells, entry.Glob.Match) || entry.Glob.Match(agent.Agent)
	case program.Commands, program.Verbatim, program.PowerShell:
		if allShell || entry.Glob.Exact() {
			return allShell
		}
		name, _, isWholeWord := strings.Cut(entry.Glob[0], " ")
		if isWholeWord && slices.Contains(prog.Profile.Rules.KeptInAuto, name) {
			return false
		}
		joined := slices.Clone(entry.Glob)
		for i := range joined {
			joined[i] = strings.ReplaceAll(joined[i], fact.InnerSpace, " ")
		}
		return stdlib.Vocabulary().RunsAnything(joined, extended)
	}
	return entry.Space == program.Agents
}
