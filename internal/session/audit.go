package session

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// auditLog takes the records of a session and of all below it. The keys are those of the hook's log.
type auditLog struct {
	lock   sync.Mutex
	writer io.Writer
}

// write adds one line in one write.
func (l *auditLog) write(record any) error {
	data, err := display.JSON(record)
	if err == nil {
		l.lock.Lock()
		defer l.lock.Unlock()
		_, err = l.writer.Write(data)
	}
	if err != nil {
		return fmt.Errorf("the audit log was not written: %w", err)
	}
	return nil
}

// randomID names a session or a call in logs. It is no secret.
func randomID() string { return fmt.Sprintf("%016x", rand.Uint64()) }

// headJSON starts every record.
type headJSON struct {
	Time    string `json:"time"`
	Event   string `json:"event"`
	Agent   string `json:"agent,omitempty"`
	Session string `json:"session_id"`
	Parent  string `json:"parent_session_id,omitempty"`
	Policy  string `json:"policy_sha256"`
}

func (s *Session) head(event string, e *engine.Engine) headJSON {
	now := time.Now().UTC().Format("2006-01-02T15:04:05.000Z07:00")
	head := headJSON{Time: now, Event: event, Agent: s.options.Agent, Session: *s.id.Load(), Policy: e.Hash()}
	if s.parent != nil {
		head.Parent = *s.parent.id.Load()
	}
	return head
}

type ruleJSON struct {
	Behavior string         `json:"behavior,omitempty"`
	Rule     string         `json:"rule,omitempty"`
	Source   program.Source `json:"source,omitempty"`
	File     string         `json:"file,omitempty"`
	Line     int            `json:"line,omitempty"`
	Clauses  []string       `json:"clauses,omitempty"`
	// Directory stands in place of a rule for a working directory.
	Directory string `json:"directory,omitempty"`
}

func newRuleJSON(rule *program.Rule) ruleJSON {
	shape := ruleJSON{Behavior: rule.Behavior.String(), Rule: rule.Text}
	shape.Source, shape.File, shape.Line = rule.Source, rule.File, rule.Line
	if rule.ClauseText != "" {
		shape.Clauses = strings.Split(rule.ClauseText, "\n")
	}
	return shape
}

type reasonJSON struct {
	Kind string `json:"kind"`
	ruleJSON
	Stage   int    `json:"stage"`
	Subject string `json:"subject,omitempty"`
	Detail  string `json:"detail"`
	Message string `json:"message,omitempty"`
}

func newReasonJSON(r *engine.Reason) *reasonJSON {
	if r == nil {
		return nil
	}
	shape := &reasonJSON{Kind: r.Kind, Stage: r.Stage, Subject: r.Subject, Detail: r.Detail, Message: r.Message}
	if r.Rule != nil {
		shape.ruleJSON = newRuleJSON(r.Rule)
	}
	return shape
}

func (s *Session) recordDecision(call fact.Call, e *engine.Engine, decision engine.Decision) error {
	record := struct {
		headJSON
		Call   string `json:"tool_use_id"`
		Prompt string `json:"prompt_id,omitempty"`
		agent.CallJSON
		Decision string      `json:"decision"`
		Reason   *reasonJSON `json:"reason"`
		Asked    *reasonJSON `json:"asked,omitempty"`
	}{
		headJSON: s.head("decision", e), Call: cmp.Or(call.ID, randomID()), CallJSON: agent.NewCallJSON(new(logged(call))),
		Decision: decision.Verdict.String(), Reason: newReasonJSON(&decision.Reason), Asked: newReasonJSON(decision.Asked),
	}
	record.Cwd = cmp.Or(call.Cwd, e.Options.Places.Project)
	if decision.Verdict == program.Ask || decision.Reason.Kind == engine.ByUser {
		record.Prompt = promptID(call)
	}
	return s.log.write(record)
}

// logged returns what a log may hold of a call. Where the main argument or the declared calls say what it
// does, the rest of the input is left out, since that may be a whole file. Any other input is masked.
func logged(call fact.Call) fact.Call {
	tool, isBuiltIn := agent.Lookup(call.Tool)
	input := call.Input
	call.Argument, call.Input, call.ID = agent.MainArgument(&call), nil, ""
	isToldElsewhere := isBuiltIn && tool.Argument != "" || len(call.Declared) > 0 && !agent.IsMCP(call.Tool)
	if !isToldElsewhere && input != nil {
		call.Input, _ = display.MaskValue(input).(map[string]any)
	}
	declared := call.Declared
	call.Declared = nil
	for _, part := range declared {
		call.Declared = append(call.Declared, logged(part))
	}
	return call
}

// recordStart says what a session starts from, besides the files that its policy's hash stands for.
func (s *Session) recordStart(event string) error {
	if s.log == nil {
		return nil
	}
	e := s.Engine()
	record := struct {
		headJSON
		Project string     `json:"project"`
		Mode    string     `json:"permission_mode"`
		Limits  *Limits    `json:"limits,omitempty"`
		Held    []ruleJSON `json:"held,omitempty"`
	}{headJSON: s.head(event, e), Project: e.Options.Places.Project, Mode: s.modeUnder(e).String(), Limits: s.rules.limits}
	for _, grant := range inventory(e) {
		if grant.File == "" && isHeldSource(grant.Source) {
			record.Held = append(record.Held, grant)
		}
	}
	return s.log.write(record)
}

func (s *Session) recordMode(from, to program.Mode) error {
	if s.log == nil || from == to {
		return nil
	}
	return s.log.write(struct {
		headJSON
		From string `json:"from"`
		Mode string `json:"permission_mode"`
	}{s.head("mode", s.Engine()), from.String(), to.String()})
}

func (s *Session) recordRules(cause string, before, after *engine.Engine) error {
	if s.log == nil || before.Hash() == after.Hash() {
		return nil
	}
	old, now := inventory(before), inventory(after)
	return s.log.write(struct {
		headJSON
		Cause    string     `json:"cause"`
		Previous string     `json:"previous_sha256"`
		Added    []ruleJSON `json:"added"`
		Removed  []ruleJSON `json:"removed"`
	}{s.head("rules", after), cause, before.Hash(), missingFrom(old, now), missingFrom(now, old)})
}

// inventory lists an engine's rules and working directories.
func inventory(e *engine.Engine) []ruleJSON {
	var all []ruleJSON
	for i := range e.Program.Rules {
		all = append(all, newRuleJSON(&e.Program.Rules[i]))
	}
	for _, dir := range e.Program.Settings.Directories {
		all = append(all, ruleJSON{Source: dir.Source, Directory: dir.Path})
	}
	return all
}

// missingFrom returns the items that a list lacks. One that has only moved to another line is not missing.
func missingFrom(list, items []ruleJSON) []ruleJSON {
	key := func(item ruleJSON) [6]string {
		clauses := strings.Join(item.Clauses, "\n")
		return [...]string{item.Behavior, item.Rule, string(item.Source), item.File, clauses, item.Directory}
	}
	isListed := map[[6]string]bool{}
	for _, item := range list {
		isListed[key(item)] = true
	}
	missing := []ruleJSON{}
	for _, item := range items {
		if !isListed[key(item)] {
			missing = append(missing, item)
		}
	}
	return missing
}
