package permc

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/session"
)

// Session decides the calls of one running agent. It adds to a Policy what changes over time:
// the mode, approvals, and edits to the settings files. It also settles every ask.
//
// Many goroutines may use it at once. Deciding never waits for an update.
type Session struct {
	session *session.Session
	// policy is the last one handed out, so that it stays the same while the rules do. Children share it.
	policy *atomic.Pointer[Policy]
}

// NewSession starts a session in the policy's mode, or in default mode if that is auto and
// there is no classifier.
func NewSession(p *Policy, options SessionOptions) (*Session, error) {
	started, err := session.New(p.engine, options.internal())
	if err != nil {
		return nil, err
	}
	s := &Session{started, &atomic.Pointer[Policy]{}}
	s.policy.Store(p)
	return s, nil
}

// Child starts a session for a subagent. It shares the rules of s, and all later changes to them.
//
// With the empty mode it starts in the mode of s. In ModeBubble, s settles its asks as it would
// its own. While s is in plan or auto mode, so is the child, unless it is in plan mode itself.
// It can bypass only if s can. Without a classifier of its own it uses that of s.
func (s *Session) Child(mode Mode, options SessionOptions) (*Session, error) {
	child, err := s.session.Child(string(mode), options.internal())
	if err != nil {
		return nil, err
	}
	return &Session{child, s.policy}, nil
}

// Decide judges a call in the session's mode, whatever Call.Mode says, and settles an ask with
// the classifier, the parent or the prompter. The verdict is Allow or Deny, never Ask.
//
// If the classifier or the prompter fails, or the context ends before they answer, the call is
// denied and Decision.Err says why.
func (s *Session) Decide(ctx context.Context, call Call) Decision {
	return publicDecision(s.session.Decide(ctx, *call.internal()))
}

// Policy returns the rules now in force, the session's own included. Its Mode is not the session's.
func (s *Session) Policy() *Policy {
	for {
		last, current := s.policy.Load(), s.session.Engine()
		if last.engine == current {
			return last
		}
		s.policy.CompareAndSwap(last, &Policy{current})
	}
}

// Mode returns the session's mode.
func (s *Session) Mode() Mode { return Mode(s.session.Mode().String()) }

// SetMode changes the mode. One that the settings ban, or that is not available, is an error.
func (s *Session) SetMode(mode Mode) error { return s.session.SetMode(string(mode)) }

// CycleMode moves to the next available mode, as Shift+Tab does in Claude Code, and returns it:
// default, acceptEdits, plan, bypassPermissions, auto, and default again.
func (s *Session) CycleMode() Mode { return Mode(s.session.CycleMode().String()) }

// LeavePlan goes back to the mode that plan mode was entered from, and returns the session's
// mode. Outside plan mode it changes nothing.
func (s *Session) LeavePlan() Mode { return Mode(s.session.LeavePlan().String()) }

// Suspended lists the allow rules that auto mode now sets aside because they let any code
// run. They apply again in any other mode, where the list is empty.
func (s *Session) Suspended() []Rule { return convert(s.session.Suspended(), publicRule) }

// Apply makes updates, and saves those whose destination is a file, as [Save] does.
// SetMode also changes the session's mode. If any update is invalid, or would have no effect
// because of trust or managed settings, none is made.
func (s *Session) Apply(updates ...Update) error {
	return publicError(s.session.Apply(convert(updates, Update.internal)...))
}

// AllowForTurn adds allow rules until EndTurn, for a skill's or slash command's allowed-tools.
// One string may hold several, as in Options.AllowedTools. Their source is CommandSource.
func (s *Session) AllowForTurn(rules ...string) error {
	return publicError(s.session.AllowForTurn(agent.SplitRules(rules)))
}

// EndTurn makes the rules from AllowForTurn lapse. Call it when the user sends a message.
func (s *Session) EndTurn() error { return publicError(s.session.EndTurn()) }

// Reload reads the settings files again, if the session's policy came from Load. The mode and
// the rules held in memory stay. After an error the last good policy stays in force.
func (s *Session) Reload() error { return publicError(s.session.Reload()) }

// Watch looks at the settings files at each interval, and reloads once a change has stood for
// two looks, since editors empty or remove a file while they save it. SessionOptions.OnError
// hears once of each fault. Watch returns when the context ends.
func (s *Session) Watch(ctx context.Context, interval time.Duration) error {
	return s.session.Watch(ctx, interval)
}
