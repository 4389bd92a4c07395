package permc

import (
	"sync"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// Decision is the answer to a call.
type Decision struct {
	Verdict Verdict
	Reason  Reason
	// Forced says that stage 1 stopped the call: no allow rule and no mode would approve it.
	Forced bool
	// Exclude is set if a Grep or Glob may run, but could find files that rules keep from being read.
	Exclude *Exclusion
	// Err is set if the call could not be judged. The verdict is then Deny. In JSON it is its message.
	Err error
}

// workspace is the memory of one decision.
type workspace struct {
	call    fact.Call
	set     fact.Set
	scratch program.Scratch
	mode    program.Mode
}

var workspaces = sync.Pool{New: func() any { return &workspace{} }}

// Decide judges a call. It never prompts, and in auto mode what the classifier would
// answer is an ask; a Session does both.
func (p *Policy) Decide(call Call) (decision Decision) {
	if !p.decideInert(&call, &decision) {
		w := workspaces.Get().(*workspace)
		p.decide(w, &call, false, &decision)
		workspaces.Put(w)
	}
	return decision
}

// decideInert decides a plain command that nothing but rules can judge, and reports whether the call is one.
func (p *Policy) decideInert(call *Call, decision *Decision) bool {
	var lowering fact.Call
	call.copyTo(&lowering)
	command := p.library.Inert(&lowering)
	if command == "" {
		return false
	}
	var result program.Result
	mode, err := p.modeOf(call)
	if err != nil || !p.machine.RunInert(command, mode, &result) {
		return false
	}
	subject := command
	if result.Atom == 0 {
		subject = call.Tool
	}
	p.report(subject, "", mode, &result, decision)
	return true
}

// decide lowers the call into w and runs it.
func (p *Policy) decide(w *workspace, call *Call, explain bool, decision *Decision) program.Result {
	if err := p.lower(w, call, explain); err != nil {
		*decision = Decision{Verdict: Deny, Forced: true, Err: decisionError{err}, Reason: Reason{Kind: ReasonError, Stage: 1, Detail: err.Error()}}
		return program.Result{}
	}
	result := p.machine.Run(&w.set, w.mode, &w.scratch)
	atom := &w.set.Atoms[result.Atom]
	p.report(atom.Text, atom.Note, w.mode, &result, decision)
	if w.set.Search != "" && result.Verdict != program.Deny && p.restrictions.Reaches(fact.Read, &w.set.Start, w.set.Search) {
		w.set.Worktree() // now, so that Covers changes nothing
		decision.Exclude = &Exclusion{policy: p, start: new(w.set.Start)}
	}
	return result
}

func (p *Policy) lower(w *workspace, call *Call, explain bool) (err error) {
	if w.mode, err = p.modeOf(call); err != nil {
		return err
	}
	call.copyTo(&w.call)
	w.set.Reset()
	w.set.Explain = explain
	return p.library.Lower(&w.call, &w.set)
}

func (p *Policy) modeOf(call *Call) (program.Mode, error) {
	if call.Mode == "" {
		return p.mode, nil
	}
	mode, err := parseMode(call.Mode)
	return p.machine.Mode(mode), err
}

func (c *Call) copyTo(to *fact.Call) {
	to.Tool, to.Argument, to.Input, to.Cwd, to.Sandboxed = c.Tool, c.Argument, c.Input, c.Cwd, c.Sandboxed
}
