package session

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/internal/suggest"
)

// Decide judges a call in the session's mode, and settles an ask. The verdict is allow or deny.
func (s *Session) Decide(ctx context.Context, call fact.Call) engine.Decision {
	q := s.judge(call)
	decision := q.Decision
	if decision.Verdict == program.Ask {
		decision = s.settle(ctx, q)
	}
	if decision.Verdict == program.Allow {
		s.blocks.allowed()
	} else {
		decision.Exclude = nil
	}
	if s.options.Observer != nil {
		s.options.Observer(ctx, q.Call, decision)
	}
	return decision
}

// Question is what stages 1 and 2 say of a call, and the state that they saw. If their verdict is ask,
// it is put to the classifier or the user.
type Question struct {
	engine.Decision
	Call   fact.Call
	Engine *engine.Engine
	modes  *modeState
}

func (s *Session) judge(call fact.Call) Question {
	q := Question{Call: call, Engine: s.Engine(), modes: s.modes.Load()}
	q.Call.Mode = s.modeUnder(q.Engine).String()
	q.Engine.Decide(&q.Call, &q.Decision)
	return q
}

// settle is stage 3: it turns an ask into an allow or a deny.
func (s *Session) settle(ctx context.Context, q Question) engine.Decision {
	for q.Verdict == program.Ask {
		switch {
		case q.modes.mode == program.Bubble:
			return s.unlessDenied(q, s.parent.Decide(ctx, q.Call))
		case ctx.Err() != nil:
			return q.failed(engine.ByError, ctx.Err())
		case !q.Classify || s.blocks.paused.Load():
			return s.prompt(ctx, q)
		}
		answer, err := s.options.Classifier.ask(ctx, q)
		// The answer counts only if the call would still go to the classifier, and the mode has not changed since.
		asked := q.modes
		q = s.judge(q.Call)
		if q.Classify && q.modes == asked {
			return s.classified(ctx, q, answer, err)
		}
	}
	return q.Decision
}

func (s *Session) prompt(ctx context.Context, q Question) engine.Decision {
	if s.options.Prompter == nil {
		q.Verdict, q.Reason.Stage = program.Deny, 3
		return q.Decision
	}
	answer, err := s.options.Prompter(ctx, q)
	err = cmp.Or(err, ctx.Err())
	if err != nil {
		return q.failed(engine.ByError, fmt.Errorf("the prompt got no answer: %w", err))
	}
	s.report(s.Apply(answer.Updates...))
	if !answer.Allow {
		return q.settled(program.Deny, engine.ByUser, cmp.Or(answer.Message, "the user denied it"))
	}
	s.blocks.resume()
	return s.unlessDenied(q, q.settled(program.Allow, engine.ByUser, cmp.Or(answer.Message, "the user allowed it")))
}

// unlessDenied takes an approval back if a deny rule for the call was added while the approval was awaited.
func (s *Session) unlessDenied(q Question, decision engine.Decision) engine.Decision {
	if decision.Verdict != program.Allow || s.Engine() == q.Engine {
		return decision
	}
	q.Call.Mode = program.Default.String() // dontAsk would turn the ask that was just answered into a deny
	var now engine.Decision
	s.Engine().Decide(&q.Call, &now)
	if now.Verdict == program.Deny {
		return now
	}
	decision.Exclude = now.Exclude
	return decision
}

func (q *Question) settled(verdict program.Behavior, kind, detail string) engine.Decision {
	decision := q.Decision
	decision.Verdict = verdict
	decision.Reason = engine.Reason{Kind: kind, Stage: 3, Subject: q.Reason.Subject, Detail: detail}
	return decision
}

func (q *Question) failed(kind string, err error) engine.Decision {
	decision := q.settled(program.Deny, kind, err.Error())
	decision.Err = err
	return decision
}

// Suggestions words the suggested rules as an update. As in Claude Code, a rule for Edit lasts only for
// the session. So does any rule that would have no effect if it were saved in the local file.
func (q *Question) Suggestions() []settings.Update {
	rules := suggest.Rules(q.Engine, &q.Call)
	if len(rules) == 0 {
		return nil
	}
	update := allowing(program.LocalSettings, rules)
	isEdit := func(rule string) bool { return strings.HasPrefix(rule, agent.Edit+"(") }
	if slices.ContainsFunc(rules, isEdit) || checkEffect(q.Engine, &update) != nil {
		update.Destination = program.Session
	}
	return []settings.Update{update}
}
