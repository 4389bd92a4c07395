package session

import (
	"cmp"
	"context"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// Decide judges a call in the session's mode, and settles an ask. The verdict is allow or deny.
// It works in place, on a call of its own and a zero decision, which spares the hot path copies.
func (s *Session) Decide(ctx context.Context, call *fact.Call, decision *engine.Decision) {
	call.Session = s.options.ID
	seen := s.judge(call, decision)
	if decision.Verdict == program.Ask {
		q := s.review(ctx, Question{*decision, *call, seen}, false)
		*decision = q.Decision
		if q.Verdict == program.Ask {
			*decision = q.session.prompt(ctx, q)
		}
	}
	s.conclude(ctx, call, seen.rules, decision)
}

// Submit is Decide without the prompter: where that would be called, the verdict is ask.
func (s *Session) Submit(ctx context.Context, call fact.Call) Question {
	call.Session = s.options.ID
	first := s.question(call)
	q := s.review(ctx, first, true)
	s.conclude(ctx, &first.Call, first.rules, &q.Decision)
	return q
}

// Answer settles a call that Submit has left as an ask. It judges the call anew, since time has passed.
func (s *Session) Answer(ctx context.Context, call fact.Call, answer Answer) engine.Decision {
	call.Session = s.options.ID
	first := s.question(call)
	q := first
	for q.Verdict == program.Ask && q.session.bubbles(q.modes) {
		q = q.session.parent.question(q.given())
	}
	q.session.applyAnswer(q, answer)
	decision := q.Decision
	if q.Verdict == program.Ask || q.Verdict == program.Allow && !answer.Allow {
		decision = q.session.answered(q, answer)
	}
	s.conclude(ctx, &first.Call, first.rules, &decision)
	return decision
}

// Explain judges a call and each of its parts. It settles no ask, and tells nobody.
func (s *Session) Explain(call fact.Call) engine.Explanation {
	q := s.question(call)
	if q.Err != nil {
		return engine.Explanation{Decision: q.Decision}
	}
	explanation := q.Engine().Explain(&q.Call)
	explanation.Decision = q.Decision // a subagent's limits may be stricter than the parts are
	return explanation
}

// state is what a call was judged under.
type state struct {
	session   *Session
	rules     *rules
	modes     *modeState
	givenMode string // the call's own, in place of which it now has the one that applied
}

// judge is stages 1 and 2.
func (s *Session) judge(call *fact.Call, decision *engine.Decision) state {
	seen := state{s, s.rules.now(), s.modes.Load(), call.Mode}
	e := seen.rules.engine
	given, err := s.callMode(e, call.Mode)
	mode := s.modeUnder(e)
	if given != 0 && s.parent == nil {
		mode, given = given, 0
	}
	call.Mode = mode.String()
	err = cmp.Or(err, seen.rules.err, e.Resolve(call))
	switch {
	case err != nil:
		*decision = engine.Failure(err)
	case given != 0 || s.isLimited():
		*decision = seen.rules.decideWithin(*call, append(s.caps(e), given))
	default:
		e.Decide(call, decision)
	}
	return seen
}

func (s *Session) question(call fact.Call) Question {
	q := Question{Call: call}
	q.state = s.judge(&q.Call, &q.Decision)
	return q
}

// review is the part of stage 3 that needs no person. If one is needed, the verdict stays ask, and the
// question's session is the one to put it. With pauses, the caller can put it without a prompter.
func (s *Session) review(ctx context.Context, q Question, pauses bool) Question {
	canAsk := pauses || s.options.Prompter != nil
	for q.Verdict == program.Ask {
		switch {
		case s.bubbles(q.modes):
			return s.parent.review(ctx, s.parent.question(q.given()), pauses)
		case ctx.Err() != nil:
			q.Decision = q.failed(engine.ByError, ctx.Err())
			return q
		case !q.Classify || s.options.Classifier == nil || canAsk && s.blocks.paused.Load():
			return q
		}
		answer, err := s.options.Classifier.ask(ctx, q)
		// The answer counts only if the call would still go to the classifier, and the mode has not changed since.
		asked := q.modes
		q = s.question(q.given())
		if q.Classify && q.modes == asked {
			q.Decision = s.classified(ctx, q, answer, err, canAsk)
		}
	}
	return q
}

// conclude records a decision and, if it is final, tells the observers.
func (s *Session) conclude(ctx context.Context, call *fact.Call, under *rules, decision *engine.Decision) {
	if s.log != nil {
		err := s.recordDecision(*call, under.engine, *decision)
		if err != nil && decision.Verdict != program.Deny {
			*decision = engine.Failure(err)
		}
		s.report(err)
	}
	switch decision.Verdict {
	case program.Ask:
		return
	case program.Allow:
		s.blocks.allowed()
	default:
		decision.Exclude = nil
	}
	s.observe(ctx, call, decision)
}

// observe tells the observers of the session and of those above it. Of sessions that share their rules only the
// nearest hears, since a child is often started with its parent's options.
func (s *Session) observe(ctx context.Context, call *fact.Call, decision *engine.Decision) {
	var told *rulebook
	for hearer := s; hearer != nil; hearer = hearer.parent {
		if hearer.options.Observer != nil && hearer.rules != told {
			hearer.options.Observer(ctx, *call, *decision)
			told = hearer.rules
		}
	}
}
