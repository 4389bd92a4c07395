package session

import (
	"cmp"
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

const (
	defaultClassifierTimeout = 30 * time.Second
	mostBlocksInARow         = 3
	mostBlocks               = 20
)

// Classifier answers the asks of auto mode.
type Classifier struct {
	Classify func(context.Context, Request) (Classification, error)
	// Context tells of the task.
	Context func(context.Context, fact.Call) string
	Timeout time.Duration
}

// Request is what a classifier is told.
type Request struct {
	Call     fact.Call
	Reason   engine.Reason
	Context  string
	Guidance *program.AutoMode
}

// Classification is a classifier's answer.
type Classification struct {
	Allow  bool
	Reason string
}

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

// ask asks the classifier. It keeps the time limit even if the classifier does not.
func (c *Classifier) ask(ctx context.Context, j judgement) (Classification, error) {
	request := Request{j.call, j.Reason, c.Context(ctx, j.call), &j.engine.Program.Settings.Auto}
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(c.Timeout, defaultClassifierTimeout))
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
		verdict, err = c.Classify(ctx, request)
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
func (s *Session) classified(ctx context.Context, j judgement, verdict Classification, err error) engine.Decision {
	if err == nil && verdict.Allow {
		return j.settled(program.Allow, engine.ByClassifier, cmp.Or(verdict.Reason, "the classifier allowed it"))
	}
	// With nobody to ask, a pause would never end.
	if ctx.Err() == nil && s.blocks.blocked() && s.options.Prompter != nil {
		s.blocks.paused.Store(true)
	}
	if err != nil {
		return j.failed(engine.ByClassifier, fmt.Errorf("the classifier gave no answer: %w", err))
	}
	return j.settled(program.Deny, engine.ByClassifier, cmp.Or(verdict.Reason, "the classifier blocked it"))
}
