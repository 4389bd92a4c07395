package permc

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/session"
)

// Session decides the calls of one running agent. It adds to a Policy what changes over time:
// the mode, approvals, and edits to the settings files. It also settles every ask.
//
// Many goroutines may use it at once. Deciding never waits for an update.
type Session struct {
	session *session.Session
	// policy is the last one handed out, so that it stays the same while the rules do. A Child shares it.
	policy *atomic.Pointer[Policy]
}

func newSession(started *session.Session, p *Policy) *Session {
	s := &Session{started, &atomic.Pointer[Policy]{}}
	s.policy.Store(p)
	return s
}

// NewSession starts a session in the policy's mode, or in default mode if that is auto and
// there is no classifier.
func NewSession(p *Policy, options SessionOptions) (*Session, error) {
	started, err := session.New(p.engine, options.internal())
	if err != nil {
		return nil, err
	}
	return newSession(started, p), nil
}

// Decide judges a call in the session's mode, and settles an ask with
// the classifier, the parent or the prompter. The verdict is Allow or Deny, never Ask.
//
// If the classifier or the prompter fails, or the context ends before they answer, the call is
// denied and Decision.Err says why. Identical calls that wait at the same time share one prompt.
func (s *Session) Decide(ctx context.Context, call Call) (decision Decision) {
	var given fact.Call
	var decided engine.Decision
	call.copyTo(&given)
	s.session.Decide(ctx, &given, &decided)
	decision.set(&decided)
	return decision
}

// Submit is Decide that never waits for the user. Where Decide would call the prompter, the verdict is
// Ask and there is a prompt. Show it when you can, and give the reply to [Session.Answer].
// In auto mode it still waits for the classifier.
func (s *Session) Submit(ctx context.Context, call Call) (Decision, *Prompt) {
	q := s.session.Submit(ctx, *call.internal())
	decision := publicDecision(q.Decision)
	if decision.Verdict != Ask {
		return decision, nil
	}
	return decision, new(newPrompt(&q))
}

// Answer settles a call for which Submit gave a prompt, in this process or in another. The session keeps no
// list of open prompts, so give it only the user's reply to this very call. The verdict is Allow or Deny.
// The call is judged anew, and an approval does not hold against what would now deny it.
func (s *Session) Answer(ctx context.Context, call Call, answer Answer) Decision {
	return publicDecision(s.session.Answer(ctx, *call.internal(), answer.internal()))
}

// Explain is [Policy.Explain] under the session's rules, mode and limits. It settles no ask, and is not logged.
func (s *Session) Explain(call Call) Explanation {
	return publicExplanation(s.session.Explain(*call.internal()))
}

// Snapshot writes, as JSON, what the session has that its policy has not: its mode, and its own
// rules and directories. It grants what those do, so keep it where the agent cannot write.
func (s *Session) Snapshot() ([]byte, error) { return s.session.Snapshot() }

// Restore puts a Snapshot in place of the session's state. The session must have been started the same
// way: by NewSession, by Child, or by Subagent with the same Limits. Its policy may be a newer one.
// A mode that is not available now becomes default mode.
func (s *Session) Restore(snapshot []byte) error { return publicError(s.session.Restore(snapshot)) }

// SetPolicy puts another policy in force, with its options, for the session and all below it.
// The mode and the session's own changes to the rules stay.
func (s *Session) SetPolicy(p *Policy) error { return publicError(s.session.SetEngine(p.engine)) }

// Policy returns the rules now in force, the session's own included. Its Mode is not the session's,
// and it lacks a subagent's Limits.Mode and Limits.Only, so judge calls with the session itself.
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
