package permc

import (
	"errors"
	"fmt"
	"slices"

	"github.com/permc/permc/internal/program"
)

// modeState is replaced at each change of mode, so its address tells whether there was one.
type modeState struct {
	mode       program.Mode
	beforePlan program.Mode
}

func (s *Session) start(mode program.Mode) {
	s.modes.Store(&modeState{s.orDefault(s.Policy(), mode), program.Default})
}

var (
	errBypassDisabled = errors.New("the settings disable bypassPermissions mode")
	errBypassOff      = errors.New("bypassPermissions mode was not made available when the session started")
	errAutoDisabled   = errors.New("the settings disable auto mode")
	errNoClassifier   = errors.New("auto mode needs a classifier")
)

// unavailable says why the session cannot be in a mode, or returns nil.
func (s *Session) unavailable(p *Policy, mode program.Mode) error {
	switch settings := &p.program().Settings; {
	case mode == program.Bypass && settings.BypassDisabled:
		return errBypassDisabled
	case mode == program.Bypass && !s.options.AllowBypass:
		return errBypassOff
	case mode == program.Auto && settings.AutoDisabled:
		return errAutoDisabled
	case mode == program.Auto && s.options.Classifier == nil:
		return errNoClassifier
	case mode == program.Bubble && s.parent == nil:
		return errNoParent
	}
	return nil
}

func (s *Session) orDefault(p *Policy, mode program.Mode) program.Mode {
	if s.unavailable(p, mode) != nil {
		return program.Default
	}
	return mode
}

// modeUnder returns the mode that applies. A reload can ban the one that was chosen.
func (s *Session) modeUnder(p *Policy) program.Mode {
	mode := s.orDefault(p, s.modes.Load().mode)
	if s.parent != nil && mode != program.Plan {
		// Else a subagent could edit during a plan, or use the rules that auto mode suspends.
		if above := s.parent.modeUnder(p); above == program.Plan || above == program.Auto {
			return above
		}
	}
	return mode
}

// Mode returns the session's mode.
func (s *Session) Mode() Mode { return Mode(s.modeUnder(s.Policy()).String()) }

// SetMode changes the mode. One that the settings ban, or that is not available, is an error.
func (s *Session) SetMode(mode Mode) error {
	parsed, err := s.enterable(mode)
	if err == nil {
		s.changeMode(func(modeState) program.Mode { return parsed })
	}
	return err
}

func (s *Session) enterable(mode Mode) (program.Mode, error) {
	parsed := program.ParseMode(string(mode))
	if parsed == 0 {
		return 0, fmt.Errorf("unknown mode %q", mode)
	}
	return parsed, s.unavailable(s.Policy(), parsed)
}

// CycleMode moves to the next available mode, as Shift+Tab does in Claude Code, and returns it:
// default, acceptEdits, plan, bypassPermissions, auto, and default again.
func (s *Session) CycleMode() Mode {
	return s.changeMode(func(now modeState) program.Mode {
		cycle := []program.Mode{program.Default, program.AcceptEdits, program.Plan, program.Bypass, program.Auto}
		for _, mode := range cycle[slices.Index(cycle, now.mode)+1:] {
			if s.unavailable(s.Policy(), mode) == nil {
				return mode
			}
		}
		return program.Default
	})
}

// LeavePlan goes back to the mode that plan mode was entered from, and returns the session's
// mode. Outside plan mode it changes nothing.
func (s *Session) LeavePlan() Mode {
	return s.changeMode(func(now modeState) program.Mode {
		if now.mode == program.Plan {
			return s.orDefault(s.Policy(), now.beforePlan)
		}
		return now.mode
	})
}

func (s *Session) changeMode(choose func(now modeState) program.Mode) Mode {
	s.modeLock.Lock()
	defer s.modeLock.Unlock()
	chosen := s.modes.Load()
	now := modeState{s.orDefault(s.Policy(), chosen.mode), chosen.beforePlan}
	if next := choose(now); next != chosen.mode {
		s.modes.Store(&modeState{mode: next, beforePlan: now.mode})
		s.blocks.resume()
	}
	return s.Mode()
}

// Suspended lists the allow rules that auto mode now sets aside because they let any code
// run. They apply again in any other mode, where the list is empty.
func (s *Session) Suspended() []Rule {
	p := s.Policy()
	if s.modeUnder(p) != program.Auto {
		return nil
	}
	var suspended []Rule
	for rank := range p.program().Rules {
		if rule := &p.program().Rules[rank]; rule.Dangerous {
			suspended = append(suspended, publicRule(rule))
		}
	}
	return suspended
}
