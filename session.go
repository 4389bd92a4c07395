package permc

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/permc/permc/internal/program"
)

// Session decides the calls of one running agent. It adds to a Policy what changes over time:
// the mode, approvals, and edits to the settings files. It also settles every ask.
//
// Many goroutines may use it at once. Deciding never waits for an update.
type Session struct {
	options SessionOptions
	rules   *rulebook // shared with the parent
	parent  *Session

	modeLock sync.Mutex // held to change modes, not to read them
	modes    atomic.Pointer[modeState]
	blocks   blockCount
}

// SessionOptions say who answers a session's asks, and who hears of its decisions.
// The functions may be called concurrently, and may call the session's methods.
type SessionOptions struct {
	// Prompter asks the user. Without one, or if it fails, an ask becomes a deny.
	Prompter func(context.Context, Prompt) (Answer, error)

	// Classifier makes auto mode available.
	Classifier Classifier
	// ClassifierContext tells the classifier of the task, such as the user's messages.
	ClassifierContext func(context.Context, Call) string
	// ClassifierTimeout is how long the classifier has for a call. The default is 30 seconds.
	ClassifierTimeout time.Duration

	// AllowBypass makes bypassPermissions available to a session that does not start in it.
	AllowBypass bool

	// Observer gets each final decision, with the session's mode in the call. See [LogDecisions].
	Observer func(context.Context, Call, Decision)
	// OnError hears of faults that no method returns: an answer's updates that could not
	// be applied, and settings that Watch could not load.
	OnError func(error)
}

// Prompt is a question for the user.
type Prompt struct {
	Call   Call
	Reason Reason
	// Forced says that the call will prompt again, whatever rule is added.
	Forced bool
	// Suggestions are the updates to offer as "always allow". There may be none.
	Suggestions []Update
}

// Answer is the user's reply to a prompt. The zero value denies.
type Answer struct {
	Allow bool
	// Updates are applied before the call returns. Give Prompt.Suggestions for "always allow".
	Updates []Update
	// Message becomes the detail of the decision's reason.
	Message string
}

// The kinds of reason that only a Session gives.
const (
	ReasonUser       ReasonKind = "user"       // the answer to a prompt
	ReasonClassifier ReasonKind = "classifier" // auto mode's classifier, or its failure
)

// NewSession starts a session in the policy's mode, or in default mode if that is auto and
// there is no classifier.
func NewSession(p *Policy, options SessionOptions) (*Session, error) {
	if p.mode == program.Bubble {
		return nil, errNoParent
	}
	options.AllowBypass = options.AllowBypass || p.mode == program.Bypass
	s := &Session{options: options, rules: newRulebook(p)}
	s.start(p.mode)
	return s, nil
}

var errNoParent = errors.New("mode bubble needs a parent session")

// Child starts a session for a subagent. It shares the rules of s, and all later changes to them.
//
// With the empty mode it starts in the mode of s. In ModeBubble, s settles its asks as it would
// its own. While s is in plan or auto mode, so is the child, unless it is in plan mode itself.
// It can bypass only if s can. Without a classifier of its own it uses that of s.
func (s *Session) Child(mode Mode, options SessionOptions) (*Session, error) {
	inherited := s.modeUnder(s.Policy())
	options.AllowBypass = s.options.AllowBypass && (options.AllowBypass || mode == ModeBypass || mode == "" && inherited == program.Bypass)
	if options.Classifier == nil {
		options.Classifier, options.ClassifierContext = s.options.Classifier, s.options.ClassifierContext
		options.ClassifierTimeout = s.options.ClassifierTimeout
	}
	child := &Session{options: options, rules: s.rules, parent: s}
	child.start(inherited)
	if mode != "" {
		if err := child.SetMode(mode); err != nil {
			return nil, err
		}
	}
	return child, nil
}

// Policy returns the rules now in force, the session's own included. Its Mode is not the session's.
func (s *Session) Policy() *Policy { return s.rules.current.Load() }

func (s *Session) report(err error) {
	if err != nil && s.options.OnError != nil {
		s.options.OnError(err)
	}
}
