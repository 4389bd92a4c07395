package permc

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/program"
)

// Decide judges a call in the session's mode, whatever Call.Mode says, and settles an ask with
// the classifier, the parent or the prompter. The verdict is Allow or Deny, never Ask.
//
// If the classifier or the prompter fails, or the context ends before they answer, the call is
// denied and Decision.Err says why.
func (s *Session) Decide(ctx context.Context, call Call) Decision {
	j := s.judge(call)
	decision := j.Decision
	if decision.Verdict == Ask {
		decision = s.settle(ctx, j)
	}
	if decision.Verdict == Allow {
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
	Decision
	call     Call
	classify bool
	policy   *Policy
	modes    *modeState
}

func (s *Session) judge(call Call) judgement {
	j := judgement{policy: s.Policy(), modes: s.modes.Load()}
	call.Mode = Mode(s.modeUnder(j.policy).String())
	w := workspaces.Get().(*workspace)
	j.classify = j.policy.decide(w, &call, false, &j.Decision).Classify
	workspaces.Put(w)
	j.call = call
	return j
}

// settle is stage 3.
func (s *Session) settle(ctx context.Context, j judgement) Decision {
	for j.Verdict == Ask {
		switch {
		case j.modes.mode == program.Bubble:
			return s.unlessDenied(j, s.parent.Decide(ctx, j.call))
		case ctx.Err() != nil:
			return j.failed(ReasonError, ctx.Err())
		case !j.classify || s.blocks.paused.Load():
			return s.prompt(ctx, j)
		}
		verdict, err := s.classify(ctx, j)
		// The answer counts only if the call would still go to the classifier, in the same spell of auto mode.
		asked := j.modes
		if j = s.judge(j.call); j.classify && j.modes == asked {
			return s.classified(ctx, j, verdict, err)
		}
	}
	return j.Decision
}

func (s *Session) prompt(ctx context.Context, j judgement) Decision {
	if s.options.Prompter == nil {
		j.Verdict, j.Reason.Stage = Deny, 3
		return j.Decision
	}
	answer, err := s.options.Prompter(ctx, Prompt{j.call, j.Reason, j.Forced, j.suggestions()})
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return j.failed(ReasonError, fmt.Errorf("the prompt got no answer: %w", err))
	}
	s.report(s.Apply(answer.Updates...))
	if !answer.Allow {
		return j.settled(Deny, ReasonUser, cmp.Or(answer.Message, "the user denied it"))
	}
	s.blocks.resume()
	return s.unlessDenied(j, j.settled(Allow, ReasonUser, cmp.Or(answer.Message, "the user allowed it")))
}

// unlessDenied holds an approval against the deny rules that came while it was awaited.
func (s *Session) unlessDenied(j judgement, decision Decision) Decision {
	if decision.Verdict != Allow || s.Policy() == j.policy {
		return decision
	}
	j.call.Mode = ModeDefault // dontAsk would turn the ask that was just answered into a deny
	now := s.Policy().Decide(j.call)
	if now.Verdict == Deny {
		return now
	}
	decision.Exclude = now.Exclude
	return decision
}

func (j *judgement) settled(verdict Verdict, kind ReasonKind, detail string) Decision {
	decision := j.Decision
	decision.Verdict, decision.Reason = verdict, Reason{Kind: kind, Stage: 3, Subject: j.Reason.Subject, Detail: detail}
	return decision
}

func (j *judgement) failed(kind ReasonKind, err error) Decision {
	decision := j.settled(Deny, kind, err.Error())
	decision.Err = decisionError{err}
	return decision
}

// suggestions words Policy.Suggest as updates. As in Claude Code, leave to edit lasts only for
// the session. So does any grant that the local file could not give back.
func (j *judgement) suggestions() []Update {
	rules := j.policy.Suggest(j.call)
	if len(rules) == 0 {
		return nil
	}
	update := Update{Kind: AddRules, Destination: LocalSettings, Behavior: Allow, Rules: rules}
	for _, rule := range rules {
		if strings.HasPrefix(rule, agent.Edit+"(") || j.policy.cannotKeep(&update) != nil {
			update.Destination = SessionSource
		}
	}
	return []Update{update}
}
