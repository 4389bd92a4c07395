package permc

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"
)

const (
	defaultClassifierTimeout = 30 * time.Second
	mostBlocksInARow         = 3
	mostBlocks               = 20
)

// blockCount counts the calls that the classifier did not allow. At a limit, auto mode pauses:
// calls prompt until the user allows one.
type blockCount struct {
	inARow atomic.Int32
	total  atomic.Uint64
	paused atomic.Bool
}

func (b *blockCount) blocked() (atLimit bool) {
	inARow, total := b.inARow.Add(1), b.total.Add(1)
	return inARow >= mostBlocksInARow || total%mostBlocks == 0
}

func (b *blockCount) allowed() {
	if b.inARow.Load() != 0 { // a store on every call would make goroutines contend
		b.inARow.Store(0)
	}
}

func (b *blockCount) resume() {
	b.inARow.Store(0)
	b.paused.Store(false)
}

// classify asks the classifier. It keeps the time limit even if the classifier does not.
func (s *Session) classify(ctx context.Context, j judgement) (Classification, error) {
	auto := &j.policy.program().Settings.Auto
	request := ClassifierRequest{Call: j.call, Reason: j.Reason.String(), Guidance: Guidance{
		Environment: slices.Clone(auto.Environment), Allow: slices.Clone(auto.Allow),
		SoftDeny: slices.Clone(auto.SoftDeny), HardDeny: slices.Clone(auto.HardDeny),
	}}
	if s.options.ClassifierContext != nil {
		request.Context = s.options.ClassifierContext(ctx, j.call)
	}
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(s.options.ClassifierTimeout, defaultClassifierTimeout))
	defer cancel()
	var verdict Classification
	done := make(chan error, 1)
	go func() {
		var err error
		defer func() {
			if cause := recover(); cause != nil { // the embedder cannot recover on this goroutine
				err = fmt.Errorf("panic: %v", cause)
			}
			done <- err
		}()
		verdict, err = s.options.Classifier.Classify(ctx, request)
	}()
	select {
	case err := <-done:
		return verdict, cmp.Or(err, ctx.Err())
	case <-ctx.Done():
		return Classification{}, ctx.Err()
	}
}

// classified turns the classifier's answer into a decision. A failure counts as a block, so
// that an outage ends in prompts.
func (s *Session) classified(ctx context.Context, j judgement, verdict Classification, err error) Decision {
	if err == nil && verdict.Allow {
		return j.settled(Allow, ReasonClassifier, cmp.Or(verdict.Reason, "the classifier allowed it"))
	}
	// With nobody to ask, a pause would never end.
	if ctx.Err() == nil && s.blocks.blocked() && s.options.Prompter != nil {
		s.blocks.paused.Store(true)
	}
	if err != nil {
		return j.failed(ReasonClassifier, fmt.Errorf("the classifier gave no answer: %w", err))
	}
	return j.settled(Deny, ReasonClassifier, cmp.Or(verdict.Reason, "the classifier blocked it"))
}
