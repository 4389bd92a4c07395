package vm

import (
	"github.com/permc/permc/internal/code"
	"github.com/permc/permc/internal/policy"
)

// Machine is a verified program with its indexes, bound to directories.
// It is immutable and safe for concurrent use.
type Machine struct {
	program *code.Program
	tables  [code.Tables]*table
	banned  policy.Mode
	// shortcuts has one for each bit of a mode.
	shortcuts [8]shortcut
}

// New verifies a program and builds its indexes.
func New(program *code.Program, binding *code.Binding) (*Machine, error) {
	if err := Verify(program); err != nil {
		return nil, err
	}
	m := &Machine{program: program}
	if program.Settings.BypassDisabled {
		m.banned |= policy.Bypass
	}
	if program.Settings.AutoDisabled {
		m.banned |= policy.Auto
	}
	for name, filled := range code.Filled(program.Rules) {
		if filled {
			m.tables[name] = newTable(code.Table(name), program, binding)
		}
	}
	if !binding.SkipIndexes && program.Profile.Rules.MatchWords { // no call is inert where rules match source text
		m.findShortcuts()
	}
	return m, nil
}

// Program returns the program that the machine runs. It must not be changed.
func (m *Machine) Program() *code.Program { return m.program }

// Mode returns the mode that applies when this one is asked for: the settings' own
// for 0, and in place of one that they ban.
func (m *Machine) Mode(mode policy.Mode) policy.Mode {
	if mode&^m.banned == 0 {
		mode = m.program.Settings.DefaultMode
	}
	if mode&^m.banned == 0 {
		return policy.Default
	}
	return mode
}
