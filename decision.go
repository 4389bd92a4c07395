package permc

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/engine"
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
	// Asked is why the call was an ask, if a session has put it to the user or the classifier.
	Asked *Reason `json:",omitempty"`
}

// set fills a zero decision in place, since deciding does so on every call.
func (d *Decision) set(from *engine.Decision) {
	d.Verdict, d.Forced = verdicts[from.Verdict], from.Forced
	d.Reason.set(&from.Reason)
	if from.Exclude != nil {
		d.Exclude = &Exclusion{live: from.Exclude}
	}
	if from.Err != nil {
		d.Err = decisionError{from.Err}
	}
	if from.Asked != nil {
		d.Asked = &Reason{}
		d.Asked.set(from.Asked)
	}
}

func publicDecision(from engine.Decision) (decision Decision) {
	decision.set(&from)
	return decision
}

// decisionError gives Decision.Err a form in JSON. A MarshalJSON method on Decision would do
// that too, but would hide the other fields of any struct that embeds a Decision.
type decisionError struct{ error }

func (e decisionError) Unwrap() error { return e.error }

func (e decisionError) MarshalJSON() ([]byte, error) { return json.Marshal(e.Error()) }

// UnmarshalJSON reads what encoding/json writes for a Decision. Err keeps only its message.
// To decode a Decision beside other fields, give it a named field: do not embed it.
func (d *Decision) UnmarshalJSON(data []byte) error {
	type plain Decision // it has no methods
	decoded := struct {
		*plain
		Err any
	}{plain: (*plain)(d)}
	if err := json.Unmarshal(data, &decoded); err != nil {
		return err
	}
	d.Err = nil
	if decoded.Err != nil {
		message, _ := decoded.Err.(string) // other errors are written as {}
		d.Err = decisionError{errors.New(cmp.Or(message, d.Reason.Detail, "the call could not be judged"))}
	}
	return nil
}

// Reason says why a call got its verdict.
type Reason struct {
	Kind ReasonKind
	// Stage is where the verdict was settled: 1, rules and safety; 2, mode and allow;
	// 3, what became of an ask. When stage 3 denies, the other fields tell why it was an ask.
	Stage int
	// Rule is the rule that decided. Its Text is empty if none did.
	Rule Rule
	// Subject is the part of the call that decided: a command, a path, a host or a name.
	Subject string
	// Detail is for people, and its wording may change.
	Detail string
	// Message is for the person and the agent: the rule's because text, and a way round if permc knows one.
	Message string `json:",omitempty"`
}

func (r *Reason) set(from *engine.Reason) {
	r.Kind, r.Stage, r.Subject, r.Detail = ReasonKind(from.Kind), from.Stage, from.Subject, from.Detail
	r.Message = from.Message
	r.Rule.set(from.Rule)
}

// ReasonKind sorts reasons. Later releases may add kinds.
type ReasonKind string

// The kinds of reason.
const (
	ReasonRule             ReasonKind = "rule"              // Rule matches
	ReasonPossibleRule     ReasonKind = "possible-rule"     // Rule could match, once the command runs
	ReasonNoRule           ReasonKind = "no-rule"           // nothing approves Subject
	ReasonMode             ReasonKind = "mode"              // the permission mode
	ReasonReadOnly         ReasonKind = "read-only"         // a command or tool that needs no approval
	ReasonWorkingDirectory ReasonKind = "working-directory" // a path inside one, or outside all
	ReasonSandbox          ReasonKind = "sandbox"           // the sandbox's auto-allow
	ReasonProtectedPath    ReasonKind = "protected-path"    // a write to .git, .claude and the like
	ReasonCriticalPath     ReasonKind = "critical-path"     // removal of /, home, the project and the like
	ReasonNetworkPath      ReasonKind = "network-path"      // a path on another machine
	ReasonUncertain        ReasonKind = "uncertain"         // the text does not show what runs
	ReasonLimit            ReasonKind = "limit"             // a path or URL past a limit
	ReasonTool             ReasonKind = "tool"              // the tool's own deny or ask
	ReasonError            ReasonKind = "error"             // the call could not be judged
)

// The kinds of reason that only a Session gives.
const (
	ReasonUser       ReasonKind = "user"       // the answer to a prompt
	ReasonClassifier ReasonKind = "classifier" // auto mode's classifier, or its failure
	ReasonSubagent   ReasonKind = "subagent"   // no rule of Limits.Only covers Subject
)

// String gives the reason in one line that is safe to print, with what looks like a secret masked.
func (r Reason) String() string {
	var text strings.Builder
	if r.Subject != "" {
		text.WriteString(display.Brief(r.Subject, 120) + ": ")
	}
	text.WriteString(display.Line(r.Detail))
	if r.Rule.Text != "" {
		place := program.Rule{Source: program.Source(r.Rule.Source), File: r.Rule.File, Line: r.Rule.Line}
		text.WriteString(" " + display.Brief(r.Rule.withConditions(), 200) + " (" + display.Line(place.Place()) + ")")
	}
	if r.Message != "" {
		text.WriteString(". " + display.Line(r.Message))
	}
	return text.String()
}

// withConditions adds a rule's when clauses to its text, which alone would seem to match far more.
func (r *Rule) withConditions() string {
	text := r.Text
	for clause := range strings.SplitSeq(r.Clauses, "\n") {
		if strings.HasPrefix(clause, "when ") {
			text += " " + clause
		}
	}
	return text
}

// Exclusion tells which results of a search must be left out.
//
// JSON carries only its rules. So one that was decoded can list them, but covers every path:
// to filter results, decide the call again.
type Exclusion struct {
	// These are pointers so that the type stays comparable. At most one is set.
	live    *engine.Exclusion
	decoded *exclusionJSON
}

// Covers reports whether a result must be left out. A relative path starts at the call's directory.
func (e *Exclusion) Covers(path string) bool {
	return e != nil && (e.live == nil || e.live.Covers(path))
}

// Rules returns the Read rules that results are held against, negations included.
func (e *Exclusion) Rules() []Rule {
	switch {
	case e == nil:
	case e.live != nil:
		return convert(e.live.Rules(), publicRule)
	case e.decoded != nil:
		return slices.Clone(e.decoded.Rules)
	}
	return nil
}

type exclusionJSON struct{ Rules []Rule }

// MarshalJSON writes {"Rules":[…]}.
func (e *Exclusion) MarshalJSON() ([]byte, error) { return json.Marshal(exclusionJSON{e.Rules()}) }

// UnmarshalJSON reads what MarshalJSON writes.
func (e *Exclusion) UnmarshalJSON(data []byte) error {
	*e = Exclusion{decoded: &exclusionJSON{}}
	return json.Unmarshal(data, e.decoded)
}
