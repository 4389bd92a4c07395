package session

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/permc/permc/internal/engine"
)

// rulebook has the rules of a session and its children. A change builds new rules and swaps them in.
type rulebook struct {
	current atomic.Pointer[rules]
	// above and limits are set for a subagent, whose rules are built anew when those above have changed.
	above  *rulebook
	limits *Limits

	lock sync.Mutex     // held to change the rules, not to read them
	base *engine.Engine // as it was loaded; nil for a subagent
	held held
	// given is what was held when the policy came, so that a session's own changes can be told from it.
	given held
}

// rules are what is in force at one time.
type rules struct {
	engine *engine.Engine
	// The rest is for a subagent. Each engine of only must allow a call.
	only  []*engine.Engine
	above *rules
	err   error // why they could not be built, which denies every call
}

// newRulebook takes over the engine's rules and directories that are in no file, so that
// updates can remove them, and a reload does not bring them back.
func newRulebook(e *engine.Engine) *rulebook {
	book := &rulebook{base: e, held: heldIn(e), given: heldIn(e)}
	book.current.Store(&rules{engine: e})
	return book
}

// now returns the rules in force.
func (b *rulebook) now() *rules {
	current := b.current.Load()
	if b.above == nil || current.above == b.above.now() {
		return current
	}
	b.lock.Lock()
	defer b.lock.Unlock()
	return b.refreshed()
}

// refreshed is now, for a caller that holds the lock.
func (b *rulebook) refreshed() *rules {
	if b.above != nil {
		above := b.above.now()
		if above != b.current.Load().above {
			if err := b.publish(nil, b.held); err != nil {
				b.current.Store(&rules{engine: above.engine, above: above, err: err})
			}
		}
	}
	return b.current.Load()
}

// publish puts an engine and the held rules in force together. The caller holds the lock.
func (b *rulebook) publish(base *engine.Engine, h held) (err error) {
	next := &rules{engine: base}
	switch {
	case b.above != nil:
		next, err = b.limits.onTopOf(b.above.now(), h)
	case !h.equal(heldIn(base)): // else the engine stays as it is, and with it its hash
		next.engine, err = h.compiledOn(base)
	}
	if err != nil {
		return err
	}
	b.base, b.held = base, h
	b.current.Store(next)
	return nil
}

// change makes a change to the session's rulebook under its lock, and records it.
func (s *Session) change(cause string, makeChange func(*rulebook) error) error {
	b := s.rules
	b.lock.Lock()
	defer b.lock.Unlock()
	before := b.refreshed().engine
	err := makeChange(b)
	if unrecorded := s.recordRules(cause, before, b.current.Load().engine); unrecorded != nil {
		return errors.Join(err, unrecorded)
	}
	return err
}

// owner returns the session whose policy a subagent's rules lie on, or else the session itself.
func (s *Session) owner() *Session {
	if s.isLimited() {
		return s.parent.owner()
	}
	return s
}

// SetEngine puts another policy in force. The session's own changes to the rules stay.
func (s *Session) SetEngine(e *engine.Engine) error {
	if s.isLimited() {
		return errors.New("a subagent has its parent's policy: give the new one to the parent")
	}
	return s.change("policy", func(b *rulebook) error {
		given := heldIn(e)
		err := b.publish(e, b.held.moved(b.given, given))
		if err == nil {
			b.given = given
		}
		return err
	})
}

// without returns the items that are not among some others.
func without[T comparable](items, others []T) []T {
	isOther := map[T]bool{}
	for _, other := range others {
		isOther[other] = true
	}
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return isOther[item] })
}
