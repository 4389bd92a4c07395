package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

type ruleJSON struct {
	Behavior permc.Verdict `json:"behavior,omitempty"`
	Rule     string        `json:"rule,omitempty"`
	Source   permc.Source  `json:"source,omitempty"`
	File     string        `json:"file,omitempty"`
	Line     int           `json:"line,omitempty"`
	Clauses  []string      `json:"clauses,omitempty"`
}

func newRuleJSON(rule permc.Rule) ruleJSON {
	return ruleJSON{rule.Behavior, rule.Text, rule.Source, rule.File, rule.Line, clausesOf(rule)}
}

// newCitedRuleJSON is for a rule within a decision, which leaves its behavior out.
func newCitedRuleJSON(rule permc.Rule) ruleJSON {
	return ruleJSON{"", rule.Text, rule.Source, rule.File, rule.Line, clausesOf(rule)}
}

// ReasonJSON is a reason as every command writes it.
type ReasonJSON struct {
	Kind permc.ReasonKind `json:"kind"`
	ruleJSON
	Stage   int    `json:"stage"`
	Subject string `json:"subject,omitempty"`
	Detail  string `json:"detail"`
	Message string `json:"message,omitempty"`
}

// NewReasonJSON converts a reason.
func NewReasonJSON(reason permc.Reason) ReasonJSON {
	rule := newCitedRuleJSON(reason.Rule)
	return ReasonJSON{reason.Kind, rule, reason.Stage, reason.Subject, reason.Detail, reason.Message}
}

type verdictJSON struct {
	Decision permc.Verdict `json:"decision"`
	Reason   ReasonJSON    `json:"reason"`
}

type decisionJSON struct {
	verdictJSON
	Suggestions []string   `json:"suggestions"`
	Forced      bool       `json:"forced,omitempty"`
	Exclude     []ruleJSON `json:"exclude,omitempty"`
}

func newDecisionJSON(decision permc.Decision, suggestions []string) decisionJSON {
	verdict := verdictJSON{decision.Verdict, NewReasonJSON(decision.Reason)}
	return decisionJSON{verdict, list(suggestions), decision.Forced, each(decision.Exclude.Rules(), newCitedRuleJSON)}
}

func failureJSON(err error) object { return object{"decision": permc.Deny, "error": err.Error()} }

// Answer writes a line of eval's output.
func (p *Printer) Answer(decision permc.Decision, suggestions []string) {
	if decision.Err != nil {
		p.JSON(failureJSON(decision.Err))
		return
	}
	p.JSON(newDecisionJSON(decision, suggestions))
}

// Explanation is all that check tells of a call.
type Explanation struct {
	permc.Explanation
	Profile permc.Profile
	// Suggestions are the allow rules that would stop the prompt.
	Suggestions []string
	// ForRulesFile says that they would go into one, since the policy has one.
	ForRulesFile bool
	// Other is the decision of OtherProfile, which is empty unless its verdict differs.
	Other        permc.Decision
	OtherProfile permc.Profile
}

// Explain judges a call. The other policy, which may be nil, has the same settings in the other profile.
func Explain(policy, other *permc.Policy, call permc.Call) *Explanation {
	e := &Explanation{Explanation: policy.Explain(call), Profile: policy.Profile(), Suggestions: policy.Suggest(call)}
	e.ForRulesFile = len(e.Suggestions) > 0 && slices.ContainsFunc(policy.Rules(), isInRulesFile)
	if other != nil {
		if decision := other.Decide(call); decision.Verdict != e.Verdict {
			e.Other, e.OtherProfile = decision, other.Profile()
		}
	}
	return e
}

func isInRulesFile(rule permc.Rule) bool {
	return settings.HasExtension(rule.File, agent.RulesExtension) || strings.HasPrefix(rule.File, program.PackPrefix)
}

// Explanation answers "why?".
func (p *Printer) Explanation(e *Explanation) {
	if p.IsJSON() {
		p.JSON(newExplanationJSON(e))
		return
	}
	p.explanationText(e, "")
}

func (p *Printer) explanationText(e *Explanation, indent string) {
	line := func(format string, args ...any) {
		p.rawf("%s%s", indent, withoutLogCommands(fmt.Sprintf(format, args...)))
	}
	reason := e.Reason
	reason.Message = ""
	line("%s: %s", p.verdict(e.Verdict), ReasonText(reason))
	if e.Reason.Message != "" {
		line("%s", p.paint(bold, display.Line(e.Reason.Message)))
	}
	wasPrompt := e.Reason.Stage == 3 && e.Reason.Kind != permc.ReasonClassifier
	if wasPrompt && e.Verdict == permc.Deny {
		line("That would be a prompt, and %s mode denies those.", e.Mode)
	}
	listsParts, margin := len(e.Parts) > 1, ""
	if listsParts {
		margin = strings.Repeat(" ", 18)
		p.rawf("")
	}
	for _, part := range e.Parts {
		if listsParts {
			verdict := p.paint(colourOf(part.Verdict), fmt.Sprintf("%-5s", part.Verdict))
			line("  %s  %-7s  %s", verdict, part.Kind, display.Brief(part.Text, 120))
			part.Reason.Subject = "" // it is on the line above
			if part.Reason.Message == e.Reason.Message {
				part.Reason.Message = ""
			}
			line("%s%s", margin, p.paint(dim, ReasonText(part.Reason)))
		}
		for _, detail := range readingText(part) {
			line("%s%s", margin, p.paint(dim, detail))
		}
		if part.Nearest.Text != "" {
			line("%s%s", margin, p.paint(dim, "nearest rule that missed: "+ruleText(part.Nearest)))
		}
	}
	notes := p.notes(e)
	if len(notes) > 0 {
		p.rawf("")
	}
	for _, note := range notes {
		line("%s", note)
	}
}

// readingText says how a command was read, where that tells more than the command does.
func readingText(part permc.Part) (lines []string) {
	if part.Reading != "" && part.Reading != part.Text {
		lines = append(lines, "read as: "+display.Brief(display.MaskFrom(part.Text, part.Reading), 120))
	}
	if part.Effects != 0 {
		lines = append(lines, "effects: "+part.Effects.String())
	}
	switch {
	case part.Unknown == "…" && part.Reading == "":
		lines = append(lines, "its program is known only when it runs")
	case part.Unknown != "" && part.Reading == "":
		lines = append(lines, "permc has no spec for "+display.Brief(part.Unknown, 60))
	case part.Unknown != "":
		lines = append(lines, "not understood: "+display.Brief(display.MaskFrom(part.Text, part.Unknown), 60))
	}
	return lines
}

func (p *Printer) notes(e *Explanation) (notes []string) {
	if len(e.Suggestions) > 0 {
		heading, keyword := "To stop the prompt, allow:", ""
		if e.ForRulesFile {
			heading, keyword = "To stop the prompt, add to a rules file:", "allow "
		}
		notes = append(notes, heading)
		for _, rule := range e.Suggestions {
			notes = append(notes, "  "+p.paint(bold, keyword+display.Line(rule)))
		}
	} else if e.Verdict == permc.Ask && e.Forced {
		notes = append(notes, "No allow rule stops this prompt.")
	}
	if rules := e.Exclude.Rules(); len(rules) > 0 {
		notes = append(notes, "Results must leave out the files that these rules cover:")
		for _, rule := range rules {
			notes = append(notes, "  "+ruleText(rule))
		}
	}
	if e.OtherProfile != "" {
		verdict, reason := p.verdict(e.Other.Verdict), ReasonText(e.Other.Reason)
		notes = append(notes, fmt.Sprintf("The %s profile would %s: %s", e.OtherProfile, verdict, reason))
	}
	return notes
}

type explanationJSON struct {
	decisionJSON
	Profile permc.Profile `json:"profile"`
	Mode    permc.Mode    `json:"mode"`
	Parts   []partJSON    `json:"parts"`
	Other   *opinionJSON  `json:"other_profile,omitempty"`
}

type partJSON struct {
	Kind string `json:"kind"`
	Text string `json:"text"`
	verdictJSON
	Nearest ruleJSON `json:"nearest,omitzero"`
	Reading string   `json:"reading,omitempty"`
	Unknown string   `json:"unknown,omitempty"`
	Effects []string `json:"effects"`
}

type opinionJSON struct {
	Profile permc.Profile `json:"profile"`
	verdictJSON
}

func newExplanationJSON(e *Explanation) explanationJSON {
	parts := each(e.Parts, func(part permc.Part) partJSON {
		verdict := verdictJSON{part.Verdict, NewReasonJSON(part.Reason)}
		reading, unknown := display.MaskFrom(part.Text, part.Reading), display.MaskFrom(part.Text, part.Unknown)
		nearest := newCitedRuleJSON(part.Nearest)
		return partJSON{part.Kind, part.Text, verdict, nearest, reading, unknown, part.Effects.Names()}
	})
	answer := explanationJSON{newDecisionJSON(e.Decision, e.Suggestions), e.Profile, e.Mode, parts, nil}
	if e.OtherProfile != "" {
		answer.Other = &opinionJSON{e.OtherProfile, verdictJSON{e.Other.Verdict, NewReasonJSON(e.Other.Reason)}}
	}
	return answer
}
