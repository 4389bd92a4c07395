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
	Classify func(ctx context.Context, q Question, task string) (Answer, error)
	// Context gives Classify its task. The timeout starts after it.
	Context func(context.Context, fact.Call) string
	Timeout time.Duration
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
func (c *Classifier) ask(ctx context.Context, q Question) (Answer, error) {
	task := c.Context(ctx, q.Call)
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(c.Timeout, defaultClassifierTimeout))
	defer cancel()
	var answer Answer
	done := make(chan error, 1)
	go func() {
		var err error
		defer func() {
			if cause := recover(); cause != nil { // the embedder cannot recover on this goroutine
				err = fmt.Errorf("panic: %v", cause)
			}
			done <- err
		}()
		answer, err = c.Classify(ctx, q, task)
	}()
	select {
	case err := <-done:
		return answer, cmp.Or(err, ctx.Err())
	case <-ctx.Done():
		return Answer{}, ctx.Err()
	}
}

// classified turns the classifier's answer into a decision. A failure counts as a block, so
// that an outage ends in prompts.
func (s *Session) classified(ctx context.Context, q Question, answer Answer, err error, canAsk bool) engine.Decision {
	if err == nil && answer.Allow {
		s.blocks.allowed() // here too, since the call may be a child's
		return q.settled(program.Allow, engine.ByClassifier, cmp.Or(answer.Message, "the classifier allowed it"))
	}
	// With nobody to ask, a pause would never end.
	if ctx.Err() == nil && s.blocks.blocked() && canAsk {
		s.blocks.paused.Store(true)
	}
	if err != nil {
		return q.failed(engine.ByClassifier, fmt.Errorf("the classifier gave no answer: %w", err))
	}
	return q.settled(program.Deny, engine.ByClassifier, cmp.Or(answer.Message, "the classifier blocked it"))
}
