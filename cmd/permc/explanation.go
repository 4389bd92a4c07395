package main

import (
	"fmt"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/style"
	"github.com/permc/permc/internal/display"
)

// explained is an explanation with the allow rules that would stop its prompt.
type explained struct {
	permc.Explanation
	suggestions []string
}

func explain(policy *permc.Policy, call permc.Call) explained {
	return explained{policy.Explain(call), policy.Suggest(call)}
}

// writeExplanation answers "why?", with each line indented. The other opinion may be nil.
func (a *app) writeExplanation(e *explained, other *opinion, indent string, palette style.Palette) {
	line := func(format string, args ...any) {
		fmt.Fprintln(a.out, indent+withoutLogCommands(fmt.Sprintf(format, args...)))
	}
	line("%s: %s", palette.Verdict(e.Verdict, string(e.Verdict)), reasonText(e.Reason))
	if e.Reason.Stage == 3 && e.Verdict == permc.Deny && e.Reason.Kind != permc.ReasonClassifier {
		line("That would be a prompt, and %s mode denies those.", e.Mode)
	}
	for i, part := range e.Parts {
		if len(e.Parts) > 1 {
			if i == 0 {
				fmt.Fprintln(a.out)
			}
			part.Reason.Subject = ""
			line("  %s  %-7s  %s", palette.Verdict(part.Verdict, fmt.Sprintf("%-5s", part.Verdict)), part.Kind, display.Brief(part.Text, 120))
			line("%18s%s", "", palette.Dim(reasonText(part.Reason)))
		}
		if part.Nearest.Text != "" {
			line("%*s%s", min(len(e.Parts)-1, 1)*18, "", palette.Dim("nearest rule that missed: "+ruleText(part.Nearest)))
		}
	}
	var notes []string
	if len(e.suggestions) > 0 {
		notes = append(notes, "To stop the prompt, allow:")
		for _, rule := range e.suggestions {
			notes = append(notes, "  "+palette.Bold(display.Line(rule)))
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
	if other != nil {
		notes = append(notes, fmt.Sprintf("The %s profile would %s: %s",
			other.profile, palette.Verdict(other.Verdict, string(other.Verdict)), reasonText(other.Reason)))
	}
	for i, note := range notes {
		if i == 0 {
			fmt.Fprintln(a.out)
		}
		line("%s", note)
	}
}

type explanationJSON struct {
	decisionJSON
	Profile permc.Profile `json:"profile"`
	Mode    permc.Mode    `json:"mode"`
	Parts   []partJSON    `json:"parts"`
	Other   *opinionJSON  `json:"other_profile,omitempty"`
}

type partJSON struct {
	Kind     string        `json:"kind"`
	Text     string        `json:"text"`
	Decision permc.Verdict `json:"decision"`
	Reason   reasonJSON    `json:"reason"`
	Nearest  ruleJSON      `json:"nearest,omitzero"`
}

type opinionJSON struct {
	Profile  permc.Profile `json:"profile"`
	Decision permc.Verdict `json:"decision"`
	Reason   reasonJSON    `json:"reason"`
}

func newExplanationJSON(policy *permc.Policy, e *explained, other *opinion) explanationJSON {
	answer := explanationJSON{newDecisionJSON(e.Decision, e.suggestions), policy.Profile(), e.Mode, []partJSON{}, nil}
	for _, part := range e.Parts {
		answer.Parts = append(answer.Parts, partJSON{part.Kind, part.Text, part.Verdict, newReasonJSON(part.Reason), newRuleJSON(part.Nearest)})
	}
	if other != nil {
		answer.Other = &opinionJSON{other.profile, other.Verdict, newReasonJSON(other.Reason)}
	}
	return answer
}
