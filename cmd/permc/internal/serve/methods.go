package serve

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/display"
)

type method struct {
	name string
	run  handler
}

type handler func(s *server, params json.RawMessage) (result any, err error)

func methods() []method {
	return []method{
		{"decide", withCall((*server).decide)},
		{"answer", withCall((*server).answer)},
		{"explain", withCall((*server).explain)},
		{"update", (*server).update},
		{"getMode", changingMode((*permc.Session).Mode)},
		{"setMode", (*server).setMode},
		{"cycleMode", changingMode((*permc.Session).CycleMode)},
		{"leavePlan", changingMode((*permc.Session).LeavePlan)},
		{"allowForTurn", (*server).allowForTurn},
		{"endTurn", (*server).endTurn},
		{"open", (*server).open},
		{"subagent", (*server).subagent},
		{"close", (*server).close},
		{"snapshot", (*server).snapshot},
		{"restore", (*server).restore},
	}
}

// MethodList names the methods, for people.
func MethodList() string {
	var names []string
	for _, m := range methods() {
		names = append(names, m.name)
	}
	return strings.Join(names, ", ")
}

func (s *server) call(name string, params json.RawMessage) (any, error) {
	for _, m := range s.methods {
		switch {
		case m.name != name:
		case params[0] != '{':
			return nil, errorf(codeInvalidParams, `"params" must be an object`)
		default:
			return m.run(s, params)
		}
	}
	return nil, errorf(codeUnknownMethod, "there is no method %q: use %s", display.Brief(name, 80), MethodList())
}

// read decodes params, and finds the session that their target names.
func (s *server) read(params json.RawMessage, into any, t *target) (*session, error) {
	if err := decode(params, into); err != nil {
		return nil, err
	}
	return s.find(t.Session)
}

// withCall is for the methods that judge a call. As in eval, one that cannot be read gets a deny.
func withCall(run func(*server, *session, permc.Call, *callParams) (any, error)) handler {
	return func(s *server, params json.RawMessage) (any, error) {
		var p callParams
		if err := json.Unmarshal(params, &p); err != nil {
			return nil, invalid(err)
		}
		if id, _ := p.HostSession.(string); id != "" && p.Session == nil && s.sessions[id] != nil {
			return nil, errorf(codeInvalidParams, `choose a session with "session", not with "session_id"`)
		}
		current, err := s.find(p.Session)
		if err != nil {
			return nil, err
		}
		call, err := p.call(params)
		if err != nil {
			// A call without a tool is denied, which puts the fault on record.
			current.Submit(context.Background(), permc.Call{ID: p.ID, Input: map[string]any{"unreadable": err.Error()}})
			return report.Served(permc.Decision{Err: err}, nil, nil), nil
		}
		return run(s, current, call, &p)
	}
}

func (*server) decide(current *session, call permc.Call, _ *callParams) (any, error) {
	decision, prompt := current.Submit(context.Background(), call)
	if prompt == nil {
		return report.Served(decision, nil, suggestionsFor(current, call, decision)), nil
	}
	var rules []string
	for _, update := range prompt.Suggestions {
		rules = append(rules, update.Rules...)
	}
	return report.Served(decision, prompt, rules), nil
}

// suggestionsFor returns the rules that would let a call pass, if rules are all that it lacks.
func suggestionsFor(current *session, call permc.Call, decision permc.Decision) []string {
	if decision.Reason.Kind != permc.ReasonNoRule {
		return nil
	}
	if call.Mode == "" {
		call.Mode = current.Mode()
	}
	return current.Policy().Suggest(call)
}

func (s *server) answer(current *session, call permc.Call, p *callParams) (any, error) {
	if p.Allow == nil {
		return nil, errorf(codeInvalidParams, `answer needs "allow", as true or false`)
	}
	answer := permc.Answer{Allow: *p.Allow, Message: p.Message}
	if p.Updates != nil {
		if err := decode(p.Updates, &answer.Updates); err != nil {
			return nil, err
		}
	}
	s.unapplied = nil
	decision := current.Answer(context.Background(), call, answer)
	return report.ServedAnswer(decision, s.unapplied), nil
}

func (*server) explain(current *session, call permc.Call, _ *callParams) (any, error) {
	explained := &report.Explanation{Explanation: current.Explain(call), Profile: current.Policy().Profile()}
	explained.Suggestions = suggestionsFor(current, call, explained.Decision)
	return report.ServedExplanation(explained), nil
}

// modeOf is the result of each method that changes a session.
func modeOf(current *session, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	return map[string]any{"mode": current.Mode()}, nil
}

func (s *server) update(params json.RawMessage) (any, error) {
	t, updates, err := parseUpdates(params)
	if err != nil {
		return nil, err
	}
	current, err := s.find(t.Session)
	if err == nil {
		err = current.Apply(updates...)
	}
	return modeOf(current, err)
}

func changingMode(change func(*permc.Session) permc.Mode) handler {
	return func(s *server, params json.RawMessage) (any, error) {
		var p target
		current, err := s.read(params, &p, &p)
		if err == nil {
			change(current.Session)
		}
		return modeOf(current, err)
	}
}

func (s *server) setMode(params json.RawMessage) (any, error) {
	var p struct {
		target
		Mode permc.Mode `json:"mode"`
	}
	current, err := s.read(params, &p, &p.target)
	if err == nil {
		err = current.SetMode(p.Mode)
	}
	return modeOf(current, err)
}

func (s *server) allowForTurn(params json.RawMessage) (any, error) {
	var p struct {
		target
		Rules []string `json:"rules"`
	}
	current, err := s.read(params, &p, &p.target)
	if err == nil {
		err = current.AllowForTurn(p.Rules...)
	}
	return modeOf(current, err)
}

func (s *server) endTurn(params json.RawMessage) (any, error) {
	var p target
	current, err := s.read(params, &p, &p)
	if err == nil {
		err = current.EndTurn()
	}
	return modeOf(current, err)
}

func (s *server) open(params json.RawMessage) (any, error) {
	var p struct {
		ID string `json:"id"`
	}
	if err := decode(params, &p); err != nil {
		return nil, err
	}
	policy, err := s.Flags.Compile()
	if err != nil {
		return nil, err
	}
	return s.add(p.ID, nil, func(options permc.SessionOptions) (*permc.Session, error) {
		return permc.NewSession(policy, options)
	})
}

func (s *server) subagent(params json.RawMessage) (any, error) {
	var p struct {
		target
		ID   string     `json:"id"`
		Mode permc.Mode `json:"mode"`
		Deny []string   `json:"deny"`
		Ask  []string   `json:"ask"`
		Only []string   `json:"only"`
	}
	parent, err := s.read(params, &p, &p.target)
	if err != nil {
		return nil, err
	}
	return s.add(p.ID, parent, func(options permc.SessionOptions) (*permc.Session, error) {
		return parent.Subagent(permc.Limits{Mode: p.Mode, Deny: p.Deny, Ask: p.Ask, Only: p.Only}, options)
	})
}

func (s *server) close(params json.RawMessage) (any, error) {
	var p target
	current, err := s.read(params, &p, &p)
	if err != nil {
		return nil, err
	}
	if p.Session == nil {
		return nil, errors.New("the default session ends only with the input")
	}
	s.remove(current)
	return struct{}{}, nil
}

func (s *server) snapshot(params json.RawMessage) (any, error) {
	var p target
	current, err := s.read(params, &p, &p)
	if err != nil {
		return nil, err
	}
	data, err := current.Snapshot()
	return unmasked{"snapshot": string(data)}, err
}

func (s *server) restore(params json.RawMessage) (any, error) {
	var p struct {
		target
		Snapshot string `json:"snapshot"`
	}
	current, err := s.read(params, &p, &p.target)
	if err == nil {
		err = current.Restore([]byte(p.Snapshot))
	}
	return modeOf(current, err)
}
