package permc

import (
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/session"
)

// Limits say what a subagent may not do. Rules are written as in Options.AllowedTools.
// The zero value leaves it all that its parent may do.
type Limits struct {
	// Mode is the mode that it starts in, and that its calls must pass in whatever mode it is given later.
	// The empty mode follows the parent's.
	Mode Mode
	// Deny and Ask are rules that come on top of the parent's.
	Deny, Ask []string
	// Only, unless it is nil, denies each call that these allow rules alone would not let run unasked.
	// It grants nothing. An empty list leaves what needs no approval, such as reading in the project.
	Only []string
}

// Subagent starts a session that may do less than s, and never more. A call must pass the rules of s as
// they are then, its own rules and limits, and both sessions' modes.
//
// Its rules stay its own: Apply takes deny and ask rules for SessionSource, and refuses grants and files.
// Only the user can grant it something, in the answer to one of its prompts, and that does not reach s.
// It uses the classifier of s and, without its own, the prompter and OnError of s.
func (s *Session) Subagent(limits Limits, options SessionOptions) (*Session, error) {
	rules := session.Limits{Mode: string(limits.Mode)}
	rules.Deny, rules.Ask = agent.SplitRules(limits.Deny), agent.SplitRules(limits.Ask)
	if limits.Only != nil {
		rules.Only = orEmpty(agent.SplitRules(limits.Only))
	}
	child, err := s.session.Subagent(rules, options.internal())
	if err != nil {
		return nil, publicError(err)
	}
	return newSession(child, s.Policy()), nil
}

// Child starts a session that shares the rules of s: a change through either holds for both.
// To give a subagent rules of its own, use [Session.Subagent].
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
