// Package session adds to an engine what changes while an agent runs, and settles every ask.
//
// An engine is immutable, so a change of rules builds a new one and swaps it in (rulebook.go), and a
// change of mode swaps in a new modeState (mode.go). Deciding takes no lock: it loads both once, and
// after any wait for a person or a classifier it looks whether they still stand (decide.go).
// The methods of permc.Session document the behavior.
package session

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// Session decides the calls of one running agent. Many goroutines may use it at once.
type Session struct {
	options Options
	rules   *rulebook // shared with the parent
	parent  *Session

	modeLock sync.Mutex // held to change modes, not to read them
	modes    atomic.Pointer[modeState]
	blocks   blockCount
}

// Options say who answers a session's asks, and who hears of its decisions. Any function may be nil.
type Options struct {
	Prompter    func(context.Context, Question) (Answer, error)
	Classifier  *Classifier
	AllowBypass bool
	Observer    func(context.Context, fact.Call, engine.Decision)
	OnError     func(error)
}

// Answer is the reply to a Question. Only the user's has updates.
type Answer struct {
	Allow   bool
	Updates []settings.Update
	Message string
}

// New starts a session in the engine's mode, if that is available.
func New(e *engine.Engine, options Options) (*Session, error) {
	if e.Mode == program.Bubble {
		return nil, errNoParent
	}
	options.AllowBypass = options.AllowBypass || e.Mode == program.Bypass
	s := &Session{options: options, rules: newRulebook(e)}
	s.modes.Store(&modeState{s.orDefault(e, e.Mode), program.Default})
	return s, nil
}

// Child starts a session that shares the rules of s. With the empty mode it starts in the mode of s.
func (s *Session) Child(mode string, options Options) (*Session, error) {
	inherited := s.Mode()
	startsInBypass := program.ParseMode(cmp.Or(mode, inherited.String())) == program.Bypass
	options.AllowBypass = s.options.AllowBypass && (options.AllowBypass || startsInBypass)
	options.Classifier = cmp.Or(options.Classifier, s.options.Classifier)
	child := &Session{options: options, rules: s.rules, parent: s}
	child.modes.Store(&modeState{child.orDefault(s.Engine(), inherited), program.Default})
	if mode == "" {
		return child, nil
	}
	return child, child.SetMode(mode)
}

// Engine returns the engine that is now in force.
func (s *Session) Engine() *engine.Engine { return s.rules.current.Load() }

func (s *Session) report(err error) {
	if err != nil && s.options.OnError != nil {
		s.options.OnError(err)
	}
}
