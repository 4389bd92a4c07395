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
	j := s.judge(call)
	decision := j.Decision
	if decision.Verdict == program.Ask {
		decision = s.settle(ctx, j)
	}
	if decision.Verdict == program.Allow {
		s.blocks.allowed()
	} else {
		decision.Exclude = nil
	}
	if s.options.Observer != nil {
		s.options.Observer(ctx, j.call, decision)
	}
	return decision
}

// judgement is what stages 1 and 2 say of a call, and the state that they saw.
type judgement struct {
	engine.Decision
	call   fact.Call
	engine *engine.Engine
	modes  *modeState
}

func (s *Session) judge(call fact.Call) judgement {
	j := judgement{call: call, engine: s.Engine(), modes: s.modes.Load()}
	j.call.Mode = s.modeUnder(j.engine).String()
	j.engine.Decide(&j.call, &j.Decision)
	return j
}

// settle is stage 3.
func (s *Session) settle(ctx context.Context, j judgement) engine.Decision {
	for j.Verdict == program.Ask {
		switch {
		case j.modes.mode == program.Bubble:
			return s.unlessDenied(j, s.parent.Decide(ctx, j.call))
		case ctx.Err() != nil:
			return j.failed(engine.ByError, ctx.Err())
		case !j.Classify || s.blocks.paused.Load():
			return s.prompt(ctx, j)
		}
		verdict, err := s.options.Classifier.ask(ctx, j)
		// The answer counts only if the call would still go to the classifier, and the mode has not changed since.
		asked := j.modes
		j = s.judge(j.call)
		if j.Classify && j.modes == asked {
			return s.classified(ctx, j, verdict, err)
		}
	}
	return j.Decision
}

func (s *Session) prompt(ctx context.Context, j judgement) engine.Decision {
	if s.options.Prompter == nil {
		j.Verdict, j.Reason.Stage = program.Deny, 3
		return j.Decision
	}
	answer, err := s.options.Prompter(ctx, Prompt{j.call, j.Decision, j.suggestions()})
	err = cmp.Or(err, ctx.Err())
	if err != nil {
		return j.failed(engine.ByError, fmt.Errorf("the prompt got no answer: %w", err))
	}
	s.report(s.Apply(answer.Updates...))
	if !answer.Allow {
		return j.settled(program.Deny, engine.ByUser, cmp.Or(answer.Message, "the user denied it"))
	}
	s.blocks.resume()
	return s.unlessDenied(j, j.settled(program.Allow, engine.ByUser, cmp.Or(answer.Message, "the user allowed it")))
}

// unlessDenied holds an approval against the deny rules that came while it was awaited.
func (s *Session) unlessDenied(j judgement, decision engine.Decision) engine.Decision {
	if decision.Verdict != program.Allow || s.Engine() == j.engine {
		return decision
	}
	j.call.Mode = program.Default.String() // dontAsk would turn the ask that was just answered into a deny
	var now engine.Decision
	s.Engine().Decide(&j.call, &now)
	if now.Verdict == program.Deny {
		return now
	}
	decision.Exclude = now.Exclude
	return decision
}

func (j *judgement) settled(verdict program.Behavior, kind, detail string) engine.Decision {
	decision := j.Decision
	decision.Verdict = verdict
	decision.Reason = engine.Reason{Kind: kind, Stage: 3, Subject: j.Reason.Subject, Detail: detail}
	return decision
}

func (j *judgement) failed(kind string, err error) engine.Decision {
	decision := j.settled(program.Deny, kind, err.Error())
	decision.Err = err
	return decision
}

// suggestions words the suggested rules as an update. As in Claude Code, leave to edit lasts only for
// the session. So does any grant that the local file could not give back.
func (j *judgement) suggestions() []settings.Update {
	rules := suggest.Rules(j.engine, &j.call)
	if len(rules) == 0 {
		return nil
	}
	update := allowing(program.LocalSettings, rules)
	isEdit := func(rule string) bool { return strings.HasPrefix(rule, agent.Edit+"(") }
	if slices.ContainsFunc(rules, isEdit) || checkEffect(j.engine, &update) != nil {
		update.Destination = program.Session
	}
	return []settings.Update{update}
}
