package engine

import (
	"sync"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// Decision is the answer to a call.
type Decision struct {
	program.Outcome
	Reason Reason
	// Exclude is set if a search may run, but could find files that rules keep from being read.
	Exclude *Exclusion
	// Err is set if the call could not be judged. The verdict is then a deny.
	Err error
	// Asked is why the call was an ask, once a person or the classifier has answered it.
	Asked *Reason
}

// Failure is the decision for a call that could not be judged.
func Failure(err error) Decision {
	return Decision{
		Outcome: program.Outcome{Verdict: program.Deny, Forced: true},
		Reason:  Reason{Kind: ByError, Stage: 1, Detail: err.Error()},
		Err:     err,
	}
}

// Trace is all that deciding one call has found. It is reused, so that deciding need not allocate.
type Trace struct {
	Set     fact.Set
	Scratch program.Scratch
	Result  program.Result
	Mode    program.Mode
	call    fact.Call
}

var traces = sync.Pool{New: func() any { return &Trace{} }}

// Release gives the trace back, to be used for another call.
func (t *Trace) Release() { traces.Put(t) }

// Decide judges a call. It fills in a zero decision, which spares the hot path a copy.
func (e *Engine) Decide(call *fact.Call, decision *Decision) {
	if e.hasParts(call) {
		*decision = e.decideDeclared(*call)
	} else if !e.decidePlain(call, decision) {
		e.run(call, false, decision).Release()
	}
}

// Trace is Decide that also finds every note and spelling, for a call that declares no others. The caller
// releases the trace.
func (e *Engine) Trace(call *fact.Call) (*Trace, Decision) {
	var decision Decision
	trace := e.run(call, true, &decision)
	return trace, decision
}

// decidePlain is the fast path, for a simple command of which the library knows nothing, so that only
// rules can judge it. It reports whether it decided the call.
func (e *Engine) decidePlain(call *fact.Call, decision *Decision) bool {
	command := e.library.Inert(call)
	if command == "" {
		return false
	}
	var result program.Result
	mode, err := e.modeFor(call.Mode)
	if err != nil || !e.Machine.RunInert(command, mode, &result) {
		return false
	}
	subject := command
	if result.Atom == 0 {
		subject = call.Tool
	}
	e.report(subject, "", mode, &result, decision)
	return true
}

// run lowers the call to atoms, and runs the program on them.
func (e *Engine) run(call *fact.Call, explain bool, decision *Decision) *Trace {
	t := traces.Get().(*Trace)
	t.call = *call
	t.Set.Reset()
	t.Set.Explain = explain
	var err error
	t.Mode, err = e.modeFor(call.Mode)
	t.Set.Mode = uint8(t.Mode)
	if err == nil {
		err = e.library.Lower(&t.call, &t.Set)
	}
	if err != nil {
		*decision = Failure(err)
		return t
	}
	t.Result = e.Machine.Run(&t.Set, t.Mode, &t.Scratch)
	atom := &t.Set.Atoms[t.Result.Atom]
	e.report(atom.Text, atom.Note, t.Mode, &t.Result, decision)
	addHint(atom, &decision.Reason)
	searches := t.Set.Search != "" && decision.Verdict != program.Deny
	if searches && e.restrictions.Reaches(fact.Read, &t.Set.Start, t.Set.Search) {
		t.Set.Worktree() // looked up now, so that Covers only reads and may be called concurrently
		start := t.Set.Start
		start.Texts = nil
		decision.Exclude = &Exclusion{{e, start}}
		e.stopUnfiltered(&t.call, decision)
	}
	return t
}

// modeFor returns the mode that applies when one is asked for by name, or none is.
func (e *Engine) modeFor(name string) (program.Mode, error) {
	if name == "" {
		return e.Mode, nil
	}
	mode, err := program.ModeNamed(name)
	return e.Machine.Mode(mode), err
}
