package vm

import (
	"errors"

	"github.com/permc/permc/internal/program"
)

// Machine is a verified program with its indexes, bound to directories.
// It is immutable and safe for concurrent use.
type Machine struct {
	program *program.Program
	tables  [program.Tables]*table
	banned  program.Mode
	// shortcuts has one for each bit of a mode.
	shortcuts [8]shortcut
}

// New verifies a program and builds its indexes.
func New(prog *program.Program, binding *program.Binding) (*Machine, error) {
	if err := Verify(prog); err != nil {
		return nil, err
	}
	if !hasReadings(prog) {
		return nil, errors.New("the program's run patterns have not been read: call compiler.AddMeanings")
	}
	m := &Machine{program: prog}
	if prog.Settings.BypassDisabled {
		m.banned |= program.Bypass
	}
	if prog.Settings.AutoDisabled {
		m.banned |= program.Auto
	}
	for name, filled := range program.Filled(prog.Rules) {
		if filled {
			m.tables[name] = newTable(program.Table(name), prog, binding)
		}
	}
	if !binding.SkipIndexes && prog.Profile.Rules.MatchWords { // no call is inert where rules match source text
		m.findShortcuts()
	}
	return m, nil
}

func hasReadings(prog *program.Program) bool {
	for rank := range prog.Rules {
		for rule := range prog.Rules[rank].Patterns() {
			if test := rule.Test(); test != nil && test.Words != nil && test.Readings == nil {
				return false
			}
		}
	}
	return true
}

// Program returns the program that the machine runs. It must not be changed.
func (m *Machine) Program() *program.Program { return m.program }

// Mode returns the mode that applies when this one is asked for: the settings' own
// for 0, and in place of one that they ban.
func (m *Machine) Mode(mode program.Mode) program.Mode {
	if mode&^m.banned == 0 {
		mode = m.program.Settings.DefaultMode
	}
	if mode&^m.banned == 0 {
		return program.Default
	}
	return mode
}
