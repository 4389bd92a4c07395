// Package session adds to an engine what changes while an agent runs, and settles every ask.
//
// An engine is immutable, so a change of rules builds a new one and swaps it in (rulebook.go), and a
// change of mode swaps in a new modeState (mode.go). Deciding takes no lock: it loads both once, and
// after any wait for a person or a classifier it looks whether they still stand (decide.go).
// A paused prompt leaves nothing behind, so a snapshot holds only rules and modes (snapshot.go).
// The methods of permc.Session document the behavior.
package session

import (
	"cmp"
	"context"
	"io"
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
	rules   *rulebook // a child shares its parent's, and a subagent has its own
	parent  *Session
	id      atomic.Pointer[string]
	log     *auditLog // nil if there is none

	modeLock sync.Mutex // held to change modes, not to read them
	modes    atomic.Pointer[modeState]
	blocks   blockCount
	prompts  openPrompts
}

// Options say who answers a session's asks, and who hears of its decisions. Any function may be nil.
type Options struct {
	Prompter    func(context.Context, Question) (Answer, error)
	Classifier  *Classifier
	AllowBypass bool
	UseCallMode bool
	Observer    func(context.Context, fact.Call, engine.Decision)
	OnError     func(error)
	ID, Agent   string
	AuditLog    io.Writer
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
	return s.start(s.orDefault(e, e.Mode))
}

// Child starts a session that shares the rules of s. With the empty mode it starts in the mode of s.
func (s *Session) Child(mode string, options Options) (*Session, error) {
	inherited := s.Mode()
	startsInBypass := program.ParseMode(cmp.Or(mode, inherited.String())) == program.Bypass
	options.AllowBypass = options.AllowBypass || startsInBypass
	child := s.newChild(s.rules, options)
	if mode == "" {
		return child.start(child.orDefault(s.Engine(), inherited))
	}
	chosen, err := child.enterable(mode)
	if err != nil {
		return nil, err
	}
	return child.start(chosen)
}

// newChild fills in the options that come from the parent.
func (s *Session) newChild(rules *rulebook, options Options) *Session {
	options.AllowBypass = options.AllowBypass && s.options.AllowBypass
	options.UseCallMode = s.options.UseCallMode
	options.Classifier = cmp.Or(options.Classifier, s.options.Classifier)
	options.Agent = cmp.Or(options.Agent, s.options.Agent)
	child := &Session{options: options, rules: rules, parent: s, log: s.log}
	if child.isLimited() && options.Prompter == nil {
		child.options.Prompter = s.nearestPrompter()
	}
	if child.isLimited() { // its own could let more pass
		child.options.Classifier = s.options.Classifier
	}
	if child.isLimited() && options.OnError == nil {
		child.options.OnError = s.options.OnError
	}
	return child
}

func (s *Session) nearestPrompter() func(context.Context, Question) (Answer, error) {
	if s.options.Prompter == nil && s.bubbles(s.modes.Load()) {
		return s.parent.nearestPrompter()
	}
	return s.options.Prompter
}

func (s *Session) start(mode program.Mode) (*Session, error) {
	s.modes.Store(&modeState{mode, program.Default})
	s.id.Store(new(cmp.Or(s.options.ID, randomID())))
	if s.log == nil && s.options.AuditLog != nil {
		s.log = &auditLog{writer: s.options.AuditLog}
	}
	if err := s.recordStart("start"); err != nil {
		return nil, err
	}
	return s, nil
}

// Engine returns the engine that is now in force.
func (s *Session) Engine() *engine.Engine { return s.rules.now().engine }

func (s *Session) report(err error) {
	if err != nil && s.options.OnError != nil {
		s.options.OnError(err)
	}
}
