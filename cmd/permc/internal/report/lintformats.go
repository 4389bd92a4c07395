package report

import (
	"cmp"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/program"
)

type diagnosticJSON struct {
	Check    string         `json:"check"`
	Severity permc.Severity `json:"severity"`
	File     string         `json:"file"`
	Line     int            `json:"line"`
	Column   int            `json:"column"`
	Rule     string         `json:"rule"`
	Message  string         `json:"message"`
	Related  []ruleJSON     `json:"related"`
	Fix      string         `json:"fix"`
	Fixable  permc.FixKind  `json:"fixable,omitempty"`
}

func newDiagnosticJSON(d permc.Diagnostic) diagnosticJSON {
	related := each(d.Related, newRuleJSON)
	return diagnosticJSON{d.Check, d.Severity, d.File, d.Line, d.Column, d.Rule, d.Message, related, d.Fix, d.Fixable}
}

// standalone words a diagnostic for a reader who may not see the source, a line for each part.
func standalone(d permc.Diagnostic) string {
	text := display.Brief(d.Message, 2*widestSource)
	if d.Rule != "" {
		text = display.Brief(d.Rule, widestSource) + ": " + text
	}
	for _, rule := range first(d.Related, mostRelated) {
		text += "\nsee: " + display.Line(describeRelated(rule))
	}
	if d.Fix != "" {
		text += "\nfix: " + display.Brief(d.Fix, widestSource)
	}
	return text
}

func lintChecks() []check {
	return each(permc.LintChecks(), func(c permc.LintCheck) check {
		return check{c.Name, c.Severity, c.Summary, c.Help}
	})
}

func lintFinding(d permc.Diagnostic) finding {
	f := finding{check: d.Check, level: d.Severity, message: standalone(d), identity: cmp.Or(d.Rule, d.Message)}
	f.fix, f.edits = display.Line(d.Fix), d.Edits
	if d.Fixable == permc.FixUnsafe {
		f.fix += " (this can change decisions)"
	}
	if d.Line > 0 {
		f.place = place{d.File, d.Line, d.Column, d.EndColumn}
	}
	for _, rule := range d.Related {
		if rule.Line > 0 && !strings.HasPrefix(rule.File, program.PackPrefix) { // a pack is no file to open
			at := place{file: rule.File, line: rule.Line, column: rule.Column}
			f.related = append(f.related, relatedPlace{at, display.Line(describeRelated(rule))})
		}
	}
	return f
}
