package session

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/internal/suggest"
)

// Question is what stages 1 and 2 say of a call, and the state that they saw. If their verdict is ask,
// it is put to the classifier or the user.
type Question struct {
	engine.Decision
	Call fact.Call
	state
}

// Engine returns the engine that judged the call.
func (q *Question) Engine() *engine.Engine { return q.rules.engine }

// given returns the call with its own mode, to be judged again.
func (q *Question) given() fact.Call {
	call := q.Call
	call.Mode = q.givenMode
	return call
}

func (q *Question) settled(verdict program.Behavior, kind, detail string) engine.Decision {
	decision := q.Decision
	decision.Verdict = verdict
	decision.Reason = engine.Reason{Kind: kind, Stage: 3, Subject: q.Reason.Subject, Detail: detail}
	if q.Verdict == program.Ask {
		decision.Asked = new(q.Reason)
	}
	return decision
}

func (q *Question) failed(kind string, err error) engine.Decision {
	decision := q.settled(program.Deny, kind, err.Error())
	decision.Err = err
	return decision
}

// ID is the same for identical calls of one session.
func (q *Question) ID() string { return promptID(q.Call) }

func promptID(call fact.Call) string {
	call.ID, call.Mode = "", "" // the mode may change before the answer comes
	data, err := agent.MarshalCall(&call)
	if err != nil {
		return randomID() // what has no JSON is identical to nothing
	}
	if bytes.Contains(data, []byte(`\ufffd`)) { // JSON makes that of each byte that is not UTF-8
		data = fmt.Appendf(data, "%#v", call)
	}
	sum := sha256.Sum256(fmt.Appendf(data, "%q %q", call.Session, Argument(&call)))
	return fmt.Sprintf("%x", sum[:16])
}

// Argument returns a call's command, path or URL, or those of the calls that it declares.
func Argument(call *fact.Call) string {
	var arguments []string
	for i := range call.Declared {
		arguments = append(arguments, agent.MainArgument(&call.Declared[i]))
	}
	return cmp.Or(agent.MainArgument(call), strings.Join(without(arguments, []string{""}), ", "))
}

// Text says in one line, which is safe to print, what the call would do.
func (q *Question) Text() string {
	var parts []string
	for _, part := range q.Call.Declared {
		text := subjectOf(&part)
		if part.Tool != agent.Bash || len(q.Call.Declared) > 1 {
			text = display.Line(part.Tool) + " " + text
		}
		if part.Cwd != "" {
			text += " (in " + display.Escape(part.Cwd) + ")"
		}
		parts = append(parts, text)
	}
	subject := cmp.Or(strings.Join(parts, "; "), subjectOf(&q.Call))
	text, world := display.Line(q.Call.Tool), q.Engine().World
	if world.Join(world.Project, q.Call.Cwd) != world.Project {
		text += " (in " + display.Escape(q.Call.Cwd) + ")"
	}
	if subject == "" {
		return text
	}
	return text + ": " + subject
}

// subjectOf never cuts a command or an input short, since whoever approves it must see all of it.
func subjectOf(call *fact.Call) string {
	argument := agent.MainArgument(call)
	if argument != "" || len(call.Input) == 0 {
		return display.Line(argument)
	}
	data, _ := display.WholeJSON(display.MaskValue(call.Input)) // a value without JSON shows nothing
	return display.Line(strings.TrimSpace(string(data)))
}

// Suggestions words the suggested rules as an update. As in Claude Code, a rule for Edit lasts only for
// the session. So does a subagent's, and any rule that would have no effect if it were saved in the local file.
func (q *Question) Suggestions() []settings.Update {
	rules := q.missingRules()
	if len(rules) == 0 || q.Forced {
		return nil
	}
	update := allowing(program.LocalSettings, rules)
	isEdit := func(rule string) bool { return strings.HasPrefix(rule, agent.Edit+"(") }
	if slices.ContainsFunc(rules, isEdit) || q.session.isLimited() || checkEffect(q.Engine(), &update) != nil {
		update.Destination = program.Session
	}
	return []settings.Update{update}
}

// missingRules returns the rules that would stop the prompt, in each of the modes that the call must pass in.
func (q *Question) missingRules() []string {
	e, call := q.Engine(), q.Call
	rules := suggest.Rules(e, &call)
	for _, mode := range q.session.caps(e) {
		call.Mode = mode.String()
		rules = append(rules, without(suggest.Rules(e, &call), rules)...)
	}
	return rules
}
