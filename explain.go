package permc

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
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
	// Reading is a command as its program reads it: subcommands by their main names, then options in
	// their long forms, then operands. It is for people, and empty if the program has no spec.
	Reading string
	// Unknown is the first word of a command that permc does not understand: the program's name if it
	// has no spec. It is empty if a spec accounts for every word.
	Unknown string
	// Effects are those of a command, and of the commands that it runs.
	Effects Effects
}

// Effects is a set of things that a command does. In JSON it is a list of their names.
// Zero is the empty set. Other numbers may mean other sets in a later release, so store the names.
type Effects uint32

// Names lists the effects in this order: "inspects", "fetches", "builds", "changes", "installs",
// "publishes", "destroys", "reveals", "executes" and "elevates". The list is never nil.
func (e Effects) Names() []string { return fact.Effects(e).Names() }

// Has reports whether the set holds the effect with that name.
func (e Effects) Has(name string) bool { return fact.Effects(e)&fact.EffectNamed(name) != 0 }

// String joins the names with commas.
func (e Effects) String() string { return strings.Join(e.Names(), ", ") }

// MarshalJSON writes the list of names.
func (e Effects) MarshalJSON() ([]byte, error) { return json.Marshal(e.Names()) }

// UnmarshalJSON reads a list of names. It fails for a name that is no effect.
func (e *Effects) UnmarshalJSON(data []byte) error {
	var names []string
	if err := json.Unmarshal(data, &names); err != nil {
		return err
	}
	var effects fact.Effects
	for _, name := range names {
		if fact.EffectNamed(name) == 0 {
			return fmt.Errorf("unknown effect %q", name)
		}
		effects |= fact.EffectNamed(name)
	}
	*e = Effects(effects)
	return nil
}

// Explain is Decide for people: it also judges each part of the call alone. It is slower.
func (p *Policy) Explain(call Call) Explanation {
	return publicExplanation(p.engine.Explain(call.internal()))
}

func publicExplanation(found engine.Explanation) Explanation {
	return Explanation{publicDecision(found.Decision), Mode(found.Mode.String()), convert(found.Parts, publicPart)}
}

func publicPart(from engine.Part) Part {
	part := Part{Kind: from.Kind.String(), Text: from.Text, Verdict: verdicts[from.Verdict]}
	part.Reading, part.Unknown, part.Effects = from.Reading, from.Gap, Effects(from.Effects)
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
	// Rule is an allow rule, such as "Bash(go test *)" or "Read(~/go/pkg/mod/**)".
	Rule string
	// Subject is the part of the call that it comes from.
	Subject string
	// Withheld says why Rule must not be offered, for people. If it is set, Rule
	// only names the kind of call, and may be far too broad.
	Withheld string
	// Run is a pattern that is safe after `allow` in a rules file, such as "run git checkout", with any
	// clause on a further line. It leaves guarded effects out, so it may be set though Rule is withheld.
	Run string `json:",omitempty"`
}

// Generalize returns the causes of a call's prompt, or none if the call is allowed or denied.
// Where Suggest fits one call, these rules are meant for all calls like it. They are not
// tried: to know what they would allow, compile them.
func (p *Policy) Generalize(call Call) []Generalization {
	causes := suggest.Causes(p.engine, call.internal())
	return convert(causes, func(cause suggest.Cause) Generalization { return Generalization(cause) })
}
