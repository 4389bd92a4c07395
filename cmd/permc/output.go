package main

import (
	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/display"
)

// format is the value of --format.
type format struct{ *choice }

// addFormat gives a command --format, with "text", "json" and any other choices.
func addFormat(command *cobra.Command, others ...string) *format {
	return &format{addChoice(command, "format", "the output's `format`", "text", append([]string{"text", "json"}, others...)...)}
}

func (f *format) isJSON() bool { return f.word == "json" }

// writeJSON writes a value as one line.
func (a *app) writeJSON(value any) error {
	data, err := display.JSON(value)
	if err != nil {
		return err
	}
	_, err = a.out.Write(data)
	return err
}

// list keeps an empty list from becoming null in JSON.
func list[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

type ruleJSON struct {
	Rule   string       `json:"rule,omitempty"`
	Source permc.Source `json:"source,omitempty"`
	File   string       `json:"file,omitempty"`
	Line   int          `json:"line,omitempty"`
}

func newRuleJSON(rule permc.Rule) ruleJSON {
	return ruleJSON{rule.Text, rule.Source, rule.File, rule.Line}
}

type rankedRuleJSON struct {
	Behavior permc.Verdict `json:"behavior"`
	ruleJSON
}

func newRankedRulesJSON(rules []permc.Rule) []rankedRuleJSON {
	ranked := make([]rankedRuleJSON, len(rules))
	for i, rule := range rules {
		ranked[i] = rankedRuleJSON{rule.Behavior, newRuleJSON(rule)}
	}
	return ranked
}

type reasonJSON struct {
	Kind permc.ReasonKind `json:"kind"`
	ruleJSON
	Stage   int    `json:"stage"`
	Subject string `json:"subject,omitempty"`
	Detail  string `json:"detail"`
}

func newReasonJSON(reason permc.Reason) reasonJSON {
	return reasonJSON{reason.Kind, newRuleJSON(reason.Rule), reason.Stage, reason.Subject, reason.Detail}
}

// decisionJSON is a line of eval's output.
type decisionJSON struct {
	Decision    permc.Verdict `json:"decision"`
	Reason      reasonJSON    `json:"reason"`
	Suggestions []string      `json:"suggestions"`
	Forced      bool          `json:"forced,omitempty"`
	Exclude     []ruleJSON    `json:"exclude,omitempty"`
}

func newDecisionJSON(decision permc.Decision, suggestions []string) decisionJSON {
	answer := decisionJSON{
		Decision: decision.Verdict, Reason: newReasonJSON(decision.Reason),
		Suggestions: list(suggestions), Forced: decision.Forced,
	}
	for _, rule := range decision.Exclude.Rules() {
		answer.Exclude = append(answer.Exclude, newRuleJSON(rule))
	}
	return answer
}
