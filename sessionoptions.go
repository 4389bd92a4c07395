package permc

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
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

// internal leaves nil each function that is nil: the session acts differently without a prompter or a classifier.
func (o SessionOptions) internal() session.Options {
	options := session.Options{AllowBypass: o.AllowBypass}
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
	decision, suggestions := publicDecision(q.Decision), convert(q.Suggestions(), publicUpdate)
	answer, err := o.Prompter(ctx, Prompt{publicCall(&q.Call), decision.Reason, decision.Forced, suggestions})
	updates := convert(answer.Updates, Update.internal)
	return session.Answer{Allow: answer.Allow, Updates: updates, Message: answer.Message}, err
}

func (o SessionOptions) context(ctx context.Context, call fact.Call) string {
	if o.ClassifierContext == nil {
		return ""
	}
	return o.ClassifierContext(ctx, publicCall(&call))
}

func (o SessionOptions) classify(ctx context.Context, q session.Question, task string) (session.Answer, error) {
	auto := &q.Engine.Program.Settings.Auto
	guidance := Guidance{
		Environment: slices.Clone(auto.Environment), Allow: slices.Clone(auto.Allow),
		SoftDeny: slices.Clone(auto.SoftDeny), HardDeny: slices.Clone(auto.HardDeny),
	}
	request := ClassifierRequest{publicCall(&q.Call), publicDecision(q.Decision).Reason.String(), task, guidance}
	answer, err := o.Classifier.Classify(ctx, request)
	return session.Answer{Allow: answer.Allow, Message: answer.Reason}, err
}

// LogDecisions returns an observer for SessionOptions that writes a record for each decision:
// an allow at level Info, a deny at Warn. Of a call's input it logs only the main argument.
// It masks what looks like a secret.
func LogDecisions(logger *slog.Logger) func(context.Context, Call, Decision) {
	return func(ctx context.Context, call Call, decision Decision) {
		level := slog.LevelWarn
		if decision.Verdict == Allow {
			level = slog.LevelInfo
		}
		if !logger.Enabled(ctx, level) {
			return
		}
		if tool, ok := agent.Lookup(call.Tool); ok && call.Argument == "" {
			call.Argument, _ = call.Input[tool.Argument].(string)
		}
		reason := &decision.Reason
		attrs := []slog.Attr{
			slog.String("tool", call.Tool), masked("argument", call.Argument), slog.String("mode", string(call.Mode)),
			slog.String("decision", string(decision.Verdict)), slog.String("kind", string(reason.Kind)),
			slog.Int("stage", reason.Stage), masked("detail", reason.Detail),
		}
		if rule := &reason.Rule; rule.Text != "" {
			attrs = append(attrs, masked("rule", rule.Text), slog.String("source", string(rule.Source)),
				slog.String("file", rule.File), slog.Int("line", rule.Line))
		}
		logger.LogAttrs(ctx, level, "permission", attrs...)
	}
}

func masked(key, text string) slog.Attr {
	text, _ = display.Mask(text)
	return slog.String(key, text)
}
