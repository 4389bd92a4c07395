package permc

import (
	"cmp"
	"encoding/json"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/suggest"
)

// Explanation is a decision with all that went into it.
type Explanation struct {
	Decision
	// Mode is the mode that applied.
	Mode  Mode
	Parts []Part
}

// Part is one part of a call, judged alone.
type Part struct {
	// Kind is "command", "line", "read", "write", "host", "name", "param" or "tool".
	Kind    string
	Text    string
	Verdict Verdict
	Reason  Reason
	// Nearest is the allow rule that came closest, if none covers the part. Its Text may be empty.
	Nearest Rule
}

// Explain is Decide for people: it also judges each part of the call alone. It is slower.
func (p *Policy) Explain(call Call) Explanation {
	found := p.engine.Explain(call.internal())
	return Explanation{publicDecision(found.Decision), Mode(found.Mode.String()), convert(found.Parts, publicPart)}
}

func publicPart(from engine.Part) Part {
	part := Part{Kind: from.Kind.String(), Text: from.Text, Verdict: verdicts[from.Verdict]}
	part.Reason.set(&from.Reason)
	part.Nearest.set(from.Nearest)
	return part
}

// UnmarshalJSON reads what encoding/json writes for an Explanation.
func (e *Explanation) UnmarshalJSON(data []byte) error {
	rest := struct {
		Mode  *Mode
		Parts *[]Part
	}{&e.Mode, &e.Parts}
	return cmp.Or(e.Decision.UnmarshalJSON(data), json.Unmarshal(data, &rest))
}

// Suggest returns narrow allow rules that together stop the prompt for a call. They are
// written for the project's local or shared settings. It returns none if the call does not
// prompt, or if no safe rules would stop the prompt.
func (p *Policy) Suggest(call Call) []string {
	return suggest.Rules(p.engine, call.internal())
}

// Generalization is one cause of a prompt, as a rule for all calls of its kind.
type Generalization struct {
	// Rule is an allow rule, such as "Bash(go test *)".
	Rule string
	// Subject is the part of the call that it comes from.
	Subject string
	// Withheld says why Rule must not be offered, for people. If it is set, Rule
	// only names the kind of call, and may be far too broad.
	Withheld string
}

// Generalize returns the causes of a call's prompt, or none if the call is allowed or denied.
// Where Suggest fits one call, these rules are meant for all calls like it. They are not
// tried: to know what they would allow, compile them.
func (p *Policy) Generalize(call Call) []Generalization {
	causes := suggest.Causes(p.engine, call.internal())
	return convert(causes, func(cause suggest.Cause) Generalization { return Generalization(cause) })
}
