package diff

import (
	"cmp"
	"slices"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// Scope says which sessions a comparison is about. permc.DiffScope documents the fields.
type Scope struct {
	// Modes is zero for all of them.
	Modes   program.Mode
	Managed []settings.File
}

// askedModes returns the modes that sessions may ask for, the most telling first. Zero, which leaves the choice to
// the settings, is always among them: a new default mode must not slip through.
func (s Scope) askedModes() []program.Mode {
	modes := []program.Mode{
		0, program.Default, program.AcceptEdits, program.Bypass, program.Auto, program.Plan, program.DontAsk,
	}
	if s.Modes == 0 {
		return modes
	}
	isLeftOut := func(mode program.Mode) bool { return mode != 0 && mode&s.Modes == 0 }
	return slices.DeleteFunc(append(modes, program.Bubble), isLeftOut)
}

// modesIn returns the modes that the sessions end up in, under any of the policies.
func (s Scope) modesIn(policies ...*engine.Engine) (modes program.Mode) {
	if s.Modes == 0 {
		return program.AllModes
	}
	for _, policy := range policies {
		for _, asked := range s.askedModes() {
			modes |= modeOf(policy, asked)
		}
	}
	return modes
}

func modeOf(policy *engine.Engine, asked program.Mode) program.Mode {
	return policy.Machine.Mode(cmp.Or(asked, policy.Mode))
}

// inModes returns a program's rules as they act in some modes, for package shadow. It has no use for the code.
func inModes(prog *program.Program, modes program.Mode) *program.Program {
	if modes == program.AllModes {
		return prog
	}
	limited := *prog
	limited.Rules = slices.Clone(prog.Rules)
	for rank := range limited.Rules {
		rule := &limited.Rules[rank]
		rule.Dangerous = rule.Dangerous && modes&program.Auto != 0
		applies := rule.Modes() & modes
		if applies == 0 {
			continue
		}
		isOnModes := func(clause program.Clause) bool { return clause.Modes != 0 }
		rule.Clauses = slices.DeleteFunc(slices.Clone(rule.Clauses), isOnModes)
		if applies != modes {
			rule.Clauses = append(rule.Clauses, program.Clause{Modes: applies})
		}
	}
	return &limited
}

// gapsInModes leaves out the gaps of rules that do nothing in the modes.
func gapsInModes(gaps []program.Gap, modes program.Mode) []program.Gap {
	return slices.DeleteFunc(gaps, func(gap program.Gap) bool {
		applies := gap.Rule.Modes()
		if gap.Rule.Dangerous {
			applies &^= program.Auto
		}
		return modes != program.AllModes && applies&modes == 0 && !actsInAllModes(gap.Rule)
	})
}

// actsInAllModes reports whether a rule restricts files. Whatever its modes, that decides how closely
// the paths of a command are looked at.
func actsInAllModes(rule *program.Rule) bool {
	for pattern := range rule.Patterns() {
		for i, entry := range pattern.Entries {
			isOnFiles := namesFiles(&pattern.Entries[i]) || entry.Space == program.ToolNames
			if isOnFiles && pattern.Behavior != program.Allow {
				return true
			}
		}
	}
	return false
}
