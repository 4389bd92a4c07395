package session

import (
	"errors"
	"fmt"
	"slices"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/program"
)

// modeState is replaced at each change of mode, so its address tells whether there was one.
type modeState struct {
	mode       program.Mode
	beforePlan program.Mode
}

var (
	errBypassDisabled = errors.New("the settings disable bypassPermissions mode")
	errBypassOff      = errors.New("bypassPermissions mode was not made available when the session started")
	errAutoDisabled   = errors.New("the settings disable auto mode")
	errNoClassifier   = errors.New("auto mode needs a classifier")
	errNoParent       = errors.New("mode bubble needs a parent session")
)

// unavailable says why the session cannot be in a mode, or returns nil.
func (s *Session) unavailable(e *engine.Engine, mode program.Mode) error {
	switch {
	case mode == program.Bypass && e.Program.Settings.BypassDisabled:
		return errBypassDisabled
	case mode == program.Bypass && !s.options.AllowBypass:
		return errBypassOff
	case mode == program.Auto && e.Program.Settings.AutoDisabled:
		return errAutoDisabled
	case mode == program.Auto && s.options.Classifier == nil && !s.options.UseCallMode:
		return errNoClassifier
	case mode == program.Bubble && s.parent == nil:
		return errNoParent
	}
	return nil
}

func (s *Session) orDefault(e *engine.Engine, mode program.Mode) program.Mode {
	if s.unavailable(e, mode) != nil {
		return program.Default
	}
	return mode
}

// modeUnder returns the mode that applies. A reload can ban the one that was chosen.
func (s *Session) modeUnder(e *engine.Engine) program.Mode {
	mode := s.orDefault(e, s.modes.Load().mode)
	switch {
	case s.isLimited() && mode == program.Bubble:
		return s.parent.settlingMode(e)
	case s.parent != nil && !s.isLimited() && mode != program.Plan:
		// Else a child could edit during a plan, or use the rules that auto mode suspends.
		if above := s.parent.modeUnder(e); above == program.Plan || above == program.Auto {
			return above
		}
	}
	return mode
}

// bubbles reports whether the session passes its asks to its parent. For a subagent, that mode only
// means the parent's: its own rules must judge its calls, and take the user's answers.
func (s *Session) bubbles(modes *modeState) bool {
	return modes.mode == program.Bubble && s.parent != nil && !s.isLimited()
}

// settlingMode returns the mode in which the session's asks are settled.
func (s *Session) settlingMode(e *engine.Engine) program.Mode {
	mode := s.modeUnder(e)
	if mode == program.Bubble {
		return s.parent.settlingMode(e)
	}
	return mode
}

// callMode returns the mode that a call chooses for itself, or 0 if it has no say.
func (s *Session) callMode(e *engine.Engine, name string) (program.Mode, error) {
	if !s.options.UseCallMode || name == "" {
		return 0, nil
	}
	mode, err := program.ModeNamed(name)
	return e.Machine.Mode(mode), err
}

// Mode returns the session's mode.
func (s *Session) Mode() program.Mode { return s.modeUnder(s.Engine()) }

// SetMode changes the mode. One that the settings ban, or that is not available, is an error.
func (s *Session) SetMode(mode string) error {
	parsed, err := s.enterable(mode)
	if err == nil {
		s.changeMode(func(modeState) program.Mode { return parsed })
	}
	return err
}

// enterable parses a mode that the session can be in.
func (s *Session) enterable(mode string) (program.Mode, error) {
	parsed := program.ParseMode(mode)
	if parsed == 0 {
		return 0, fmt.Errorf("unknown mode %q", mode)
	}
	return parsed, s.unavailable(s.Engine(), parsed)
}

// CycleMode moves to the next available mode, and returns it.
func (s *Session) CycleMode() program.Mode {
	return s.changeMode(func(now modeState) program.Mode {
		cycle := []program.Mode{program.Default, program.AcceptEdits, program.Plan, program.Bypass, program.Auto}
		for _, mode := range cycle[slices.Index(cycle, now.mode)+1:] {
			if s.unavailable(s.Engine(), mode) == nil {
				return mode
			}
		}
		return program.Default
	})
}

// LeavePlan goes back to the mode that plan mode was entered from, and returns the session's
// mode. Outside plan mode it changes nothing.
func (s *Session) LeavePlan() program.Mode {
	return s.changeMode(func(now modeState) program.Mode {
		if now.mode == program.Plan {
			return s.orDefault(s.Engine(), now.beforePlan)
		}
		return now.mode
	})
}

// changeMode moves to the mode that choose picks from the present state, and returns the mode that then applies.
func (s *Session) changeMode(choose func(now modeState) program.Mode) program.Mode {
	s.modeLock.Lock()
	before, chosen := s.Mode(), s.modes.Load()
	now := modeState{s.orDefault(s.Engine(), chosen.mode), chosen.beforePlan}
	if next := choose(now); next != chosen.mode {
		s.modes.Store(&modeState{mode: next, beforePlan: now.mode})
		s.blocks.resume()
	}
	after := s.Mode()
	err := s.recordMode(before, after)
	s.modeLock.Unlock()
	s.report(err) // without the lock, since OnError may change the mode
	return after
}

// Suspended returns the allow rules that auto mode now sets aside.
func (s *Session) Suspended() []program.Rule {
	e := s.Engine()
	if s.modeUnder(e) != program.Auto {
		return nil
	}
	return e.Program.RulesWhere(func(rule *program.Rule) bool { return rule.Dangerous })
}
