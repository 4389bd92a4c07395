package history

import (
	"cmp"
	"slices"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/agent"
)

// session is what one input has said so far. It pairs calls with their results, which tell if they were refused.
type session struct {
	// mode and dir are the last that a line named.
	mode, dir string
	pending   []Event
	// settled holds the calls that are over, where an agent writes them again and again.
	settled map[string]bool
}

// mostPending bounds the calls that wait for their result. An agent makes far fewer at once.
const mostPending = 256

// begin notes a call, and returns any that has waited too long for its result.
func (s *session) begin(event Event) []Event {
	s.pending = append(s.pending, event)
	if len(s.pending) > mostPending {
		return s.end(s.pending[0].id, false)
	}
	return nil
}

// end returns the call with that id, if it is waiting.
func (s *session) end(id string, refused bool) []Event {
	at := slices.IndexFunc(s.pending, func(event Event) bool { return event.id == id })
	if at < 0 {
		return nil
	}
	event := s.pending[at]
	event.Refused = refused
	s.pending = slices.Delete(s.pending, at, at+1)
	return []Event{event}
}

// declare returns the event for a use of an agent's own tool. The disk has changed since, so it is not consulted.
func (s *session) declare(a *agent.Adapter, use agent.Use, id string, line int) (Event, error) {
	use.Dir, use.Mode = s.dir, cmp.Or(s.mode, string(permc.ModeDefault))
	parts, err := a.Parts(use, &agent.Machine{})
	return Event{Parts: parts, id: id, line: line}, err
}
