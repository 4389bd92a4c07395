package history

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/parts"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
)

// NoAnswer stands for the hook's silence, which leaves a call to the agent's own rules.
const NoAnswer permc.Verdict = "none"

// Rehearsal returns the hook's answer to a logged call under some policy, the part that decides, and its decision.
type Rehearsal func(*Logged, []agent.Part) (permc.Verdict, permc.Call, permc.Decision)

// Enforcing compares what agents were told, by the hook's log, with what an enforcing hook would tell them.
type Enforcing struct {
	// Calls counts the logged calls, LogOnly those that were not enforced, and Changed those with another answer.
	Calls, LogOnly, Changed int

	rehearse Rehearsal
	hash     string
	changes  map[answerKey]*AnswerChange
}

// AnswerChange counts the calls whose answer changes in one way, for one cause.
type AnswerChange struct {
	Change
	// Cause is a rule, or else a kind of reason. For a fault it is "error: " and the message.
	Cause string `json:"cause"`
}

type answerKey struct {
	old, new permc.Verdict
	cause    string
}

// Under makes the tally that of the policy with this hash. Without it, each call has the answer that was logged.
func (e *Enforcing) Under(hash string, rehearse Rehearsal) { e.hash, e.rehearse = hash, rehearse }

// Add counts one line of the hook's log.
func (e *Enforcing) Add(event Event) {
	logged := event.Logged
	answer, call, reason := e.answer(event)
	if logged.Event == logged.Agent.Hooks.AtPrompt {
		// The call has an earlier line. All that is new here is an approval that could not be given before.
		if logged.Agent == agent.Claude || logged.Intended != permc.Allow {
			return
		}
		if answer != permc.Allow {
			answer = ""
		}
	} else {
		e.Calls++
		if logged.LogOnly {
			e.LogOnly++
		}
	}
	if answer != logged.Told {
		e.addChange(answerKey{cmp.Or(logged.Told, NoAnswer), cmp.Or(answer, NoAnswer), causeOf(reason)}, call)
	}
}

func (e *Enforcing) answer(event Event) (permc.Verdict, permc.Call, permc.Reason) {
	logged := event.Logged
	if len(event.Parts) == 0 { // no policy makes it readable
		return logged.Intended, permc.Call{Tool: logged.tool}, logged.reason
	}
	// What this very policy said at the time, of the files as they were then, beats a second opinion.
	if e.rehearse == nil || logged.policy != "" && logged.policy == e.hash {
		return logged.Intended, parts.Call(&event.Parts[0]), logged.reason
	}
	answer, call, decision := e.rehearse(logged, event.Parts)
	switch {
	case decision.Err != nil:
		return answer, call, permc.Reason{Kind: permc.ReasonError, Detail: decision.Err.Error()}
	case answer == "": // the cause is the one that has gone
		return answer, call, logged.reason
	}
	return answer, call, decision.Reason
}

func causeOf(reason permc.Reason) string {
	if reason.Kind == permc.ReasonError {
		return display.Brief("error: "+reason.Detail, 400)
	}
	return shown(cmp.Or(reason.Rule.Text, string(reason.Kind)))
}

func (e *Enforcing) addChange(key answerKey, call permc.Call) {
	if e.changes == nil {
		e.changes = map[answerKey]*AnswerChange{}
	}
	change := e.changes[key]
	if change == nil {
		change = &AnswerChange{Change{Old: key.old, New: key.new}, key.cause}
		e.changes[key] = change
	}
	e.Changed++
	change.Calls++
	change.Examples = addExample(change.Examples, describe(call))
}

// Changes lists the calls that would be stopped first, and among those of one answer the commonest cause.
func (e *Enforcing) Changes() []*AnswerChange {
	order := []permc.Verdict{permc.Deny, permc.Ask, NoAnswer, permc.Allow}
	return slices.SortedFunc(maps.Values(e.changes), func(a, b *AnswerChange) int {
		return cmp.Or(
			slices.Index(order, a.New)-slices.Index(order, b.New), b.Calls-a.Calls,
			strings.Compare(a.Cause, b.Cause), cmp.Compare(a.Old, b.Old),
		)
	})
}
