package session

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/program"
)

// openPrompts lets identical calls share the prompt that one of them has opened.
type openPrompts struct {
	lock sync.Mutex
	byID map[string]*openPrompt
}

type openPrompt struct {
	done chan struct{}
	// The rest is set before done is closed. Without a reply, the call that asked has given up.
	hasReply bool
	answer   Answer
	err      error
}

// join returns the open prompt with this id, and whether the caller has just opened it and so must close it.
func (o *openPrompts) join(id string) (prompt *openPrompt, isNew bool) {
	o.lock.Lock()
	defer o.lock.Unlock()
	if prompt := o.byID[id]; prompt != nil {
		return prompt, false
	}
	if o.byID == nil {
		o.byID = map[string]*openPrompt{}
	}
	o.byID[id] = &openPrompt{done: make(chan struct{})}
	return o.byID[id], true
}

func (o *openPrompts) close(id string) {
	o.lock.Lock()
	defer o.lock.Unlock()
	close(o.byID[id].done)
	delete(o.byID, id)
}

// prompt puts a question to the user, or waits for the answer to an identical one.
func (s *Session) prompt(ctx context.Context, q Question) engine.Decision {
	if s.options.Prompter == nil {
		q.Verdict, q.Reason.Stage = program.Deny, 3
		return q.Decision
	}
	id := q.ID()
	for {
		open, isNew := s.prompts.join(id)
		if isNew {
			q = s.ask(ctx, q, id, open)
		}
		if q.Verdict != program.Ask {
			return q.Decision
		}
		select {
		case <-open.done:
		case <-ctx.Done():
		}
		err := ctx.Err()
		if err == nil && !open.hasReply {
			continue
		}
		if err == nil {
			err = open.err
		}
		if err != nil {
			return q.failed(engine.ByError, fmt.Errorf("the prompt got no answer: %w", err))
		}
		return s.answered(q, open.answer)
	}
}

// ask calls the prompter, unless the rules have settled the call since it was judged, as an
// "always allow" for an identical one may just have done.
func (s *Session) ask(ctx context.Context, q Question, id string, open *openPrompt) Question {
	defer s.prompts.close(id)
	if s.rules.now() != q.rules {
		q = s.question(q.given())
	}
	if q.Verdict != program.Ask {
		return q
	}
	open.answer, open.err = s.options.Prompter(ctx, q)
	open.hasReply = ctx.Err() == nil
	if open.hasReply && open.err == nil {
		s.applyAnswer(q, open.answer)
	}
	return q
}

// applyAnswer makes an answer's updates. They can grant a subagent something only along with an approval.
func (s *Session) applyAnswer(q Question, answer Answer) {
	by := byRefusal
	if answer.Allow && q.Verdict != program.Deny {
		by = byUser
	}
	s.report(s.apply(answer.Updates, by))
}

// answered turns the user's answer into a decision.
func (s *Session) answered(q Question, answer Answer) engine.Decision {
	if !answer.Allow {
		return q.settled(program.Deny, engine.ByUser, cmp.Or(answer.Message, "the user denied it"))
	}
	s.blocks.resume()
	return s.unlessDenied(q, q.settled(program.Allow, engine.ByUser, cmp.Or(answer.Message, "the user allowed it")))
}

// unlessDenied takes an approval back if a deny rule for the call was added while the approval was awaited.
func (s *Session) unlessDenied(q Question, approval engine.Decision) engine.Decision {
	rules := s.rules.now()
	switch {
	case rules == q.rules:
		return approval
	case rules.err != nil:
		return engine.Failure(rules.err)
	}
	q.Call.Mode = program.Default.String() // dontAsk would turn the ask that was just answered into a deny
	now := rules.decideWithin(q.Call, nil)
	if now.Verdict == program.Deny {
		return now
	}
	approval.Exclude = now.Exclude
	return approval
}
