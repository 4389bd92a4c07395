package permc

import (
	"context"
	"io"
	"slices"
	"time"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/session"
)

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

	// UseCallMode lets Call.Mode choose a call's mode, as it does for a Policy, for an agent that keeps the
	// mode itself. Auto mode then needs no classifier. Children inherit it, and can only be held tighter by it.
	UseCallMode bool

	// ID names the session in prompts and logs. Without one, the audit log makes one up.
	ID string
	// Agent names your agent in the audit log. The default for a child is its parent's.
	Agent string
	// AuditLog gets a line of JSON for each decision and each change of rules or mode, with secrets masked.
	// A call that cannot be recorded is denied. A child writes to its parent's, if that has one.
	AuditLog io.Writer
	// Observer gets each final decision, with the mode in the call. See [LogDecisions]. It also gets those of
	// every Subagent, and of each Child that has no observer of its own.
	Observer func(context.Context, Call, Decision)
	// OnError hears of faults that no method returns: an answer's updates that could not
	// be applied, settings that Watch could not load, and an audit log that could not be written.
	OnError func(error)
}

// Prompt is a question for the user.
type Prompt struct {
	// Call has its command, path or URL in Argument, even if that came in Input or is a declared call's.
	Call   Call
	Reason Reason
	// Forced says that the call will prompt again, whatever rule is added.
	Forced bool
	// Suggestions are the updates to offer as "always allow". There may be none.
	Suggestions []Update
	// Text is the tool's name and all that it would do, in one line that is safe to print.
	Text string
	// ID is the same for identical calls of a session, so that one answer can serve them all.
	ID string
}

func newPrompt(q *session.Question) Prompt {
	prompt := Prompt{Call: shownCall(q), Forced: q.Forced, Text: q.Text(), ID: q.ID()}
	prompt.Reason.set(&q.Reason)
	prompt.Suggestions = convert(q.Suggestions(), publicUpdate)
	return prompt
}

func shownCall(q *session.Question) Call {
	call := publicCall(&q.Call)
	call.Argument = session.Argument(&q.Call)
	return call
}

// Answer is the user's reply to a prompt. The zero value denies.
type Answer struct {
	Allow bool
	// Updates are applied before the call returns. Give Prompt.Suggestions for "always allow".
	Updates []Update
	// Message becomes the detail of the decision's reason.
	Message string
}

func (a Answer) internal() session.Answer {
	return session.Answer{Allow: a.Allow, Updates: convert(a.Updates, Update.internal), Message: a.Message}
}

// internal leaves nil each function that is nil: the session acts differently without a prompter or a classifier.
func (o SessionOptions) internal() session.Options {
	options := session.Options{
		AllowBypass: o.AllowBypass, UseCallMode: o.UseCallMode, ID: o.ID, Agent: o.Agent, AuditLog: o.AuditLog,
	}
	if o.Prompter != nil {
		options.Prompter = o.prompt
	}
	if o.Classifier != nil {
		options.Classifier = &session.Classifier{Classify: o.classify, Context: o.context, Timeout: o.ClassifierTimeout}
	}
	if o.Observer != nil {
		options.Observer = func(ctx context.Context, call fact.Call, decision engine.Decision) {
			o.Observer(ctx, publicCall(&call), publicDecision(decision))
		}
	}
	if o.OnError != nil {
		options.OnError = func(err error) { o.OnError(publicError(err)) }
	}
	return options
}

func (o SessionOptions) prompt(ctx context.Context, q session.Question) (session.Answer, error) {
	answer, err := o.Prompter(ctx, newPrompt(&q))
	return answer.internal(), err
}

func (o SessionOptions) context(ctx context.Context, call fact.Call) string {
	if o.ClassifierContext == nil {
		return ""
	}
	return o.ClassifierContext(ctx, publicCall(&call))
}

func (o SessionOptions) classify(ctx context.Context, q session.Question, task string) (session.Answer, error) {
	auto := &q.Engine().Program.Settings.Auto
	guidance := Guidance{
		Environment: slices.Clone(auto.Environment), Allow: slices.Clone(auto.Allow),
		SoftDeny: slices.Clone(auto.SoftDeny), HardDeny: slices.Clone(auto.HardDeny),
	}
	request := ClassifierRequest{shownCall(&q), publicDecision(q.Decision).Reason.String(), task, guidance}
	answer, err := o.Classifier.Classify(ctx, request)
	return session.Answer{Allow: answer.Allow, Message: answer.Reason}, err
}
