package program

import (
	"fmt"

	"github.com/permc/permc/internal/fact"
)

// Mode is a permission mode. Modes are bits, so that an instruction can name several.
type Mode uint8

// The modes.
const (
	Default Mode = 1 << iota
	AcceptEdits
	Plan
	DontAsk
	Bypass
	Auto
	Bubble

	AllModes = Bubble<<1 - 1
)

var modeNames = [...]string{"default", "acceptEdits", "plan", "dontAsk", "bypassPermissions", "auto", "bubble"}

// ModeNames lists the names of the modes.
func ModeNames() []string { return modeNames[:] }

// ParseMode returns the mode with that name, or 0. It knows the alias "manual".
func ParseMode(name string) Mode {
	if name == "manual" {
		return Default
	}
	for i, known := range modeNames {
		if name == known {
			return 1 << i
		}
	}
	return 0
}

// ModeNamed is ParseMode with an error that lists the names. The empty name gives 0, and is no error.
func ModeNamed(name string) (Mode, error) {
	mode := ParseMode(name)
	if mode == 0 && name != "" {
		return 0, UnknownMode(name)
	}
	return mode, nil
}

// UnknownMode returns the error for a name that is none of the modes that a user can choose.
func UnknownMode(name string) error {
	return fmt.Errorf("unknown mode %q: use default, acceptEdits, plan, dontAsk, bypassPermissions or auto", name)
}

// String joins the names of the modes in m with "|".
func (m Mode) String() string { return fact.JoinBits(uint(m), modeNames[:]) }
