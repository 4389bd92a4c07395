package report

import (
	"fmt"
	"net/url"
	"path/filepath"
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

// annotations writes GitHub Actions workflow commands.
func (p *Printer) annotations(diagnostics []permc.Diagnostic) {
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
	for _, d := range diagnostics {
		level, place := string(d.Severity), ""
		if d.Severity == permc.SeverityNote {
			level = "notice"
		}
		if d.Line > 0 {
			file := property.Replace(display.Escape(filepath.ToSlash(RelativePath(d.File))))
			place = fmt.Sprintf("file=%s,line=%d,col=%d,endColumn=%d,", file, d.Line, d.Column, d.EndColumn)
		}
		command := fmt.Sprintf("::%s %stitle=permc %s::%s", level, place, d.Check, data.Replace(standalone(d)))
		p.rawf("%s", withoutLogCommands(command))
	}
}

// newSARIF returns a SARIF 2.1.0 log.
func newSARIF(diagnostics []permc.Diagnostic) object {
	rules := each(permc.LintChecks(), func(check permc.LintCheck) object {
		level := object{"level": check.Severity}
		return object{"id": check.Name, "shortDescription": sarifMessage(check.Summary), "defaultConfiguration": level}
	})
	tool := object{"driver": object{"name": "permc", "version": BuildVersion(), "rules": rules}}
	run := object{"tool": tool, "columnKind": "unicodeCodePoints", "results": each(diagnostics, sarifResult)}
	return object{"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": []object{run}}
}

func sarifResult(d permc.Diagnostic) object {
	locations, related := []object{}, []object{}
	if d.Line > 0 {
		region := object{"startLine": d.Line, "startColumn": d.Column, "endColumn": d.EndColumn}
		locations = append(locations, sarifLocation(d.File, region))
	}
	for id, rule := range d.Related {
		if rule.Line > 0 && !strings.HasPrefix(rule.File, program.PackPrefix) { // a pack is no file to open
			location := sarifLocation(rule.File, object{"startLine": rule.Line, "startColumn": rule.Column})
			location["id"], location["message"] = id+1, sarifMessage(display.Line(describeRelated(rule)))
			related = append(related, location)
		}
	}
	return object{
		"ruleId": d.Check, "level": d.Severity, "message": sarifMessage(standalone(d)),
		"locations": locations, "relatedLocations": related,
	}
}

// sarifMessage escapes what SARIF would read as a link or a placeholder.
func sarifMessage(text string) object {
	return object{"text": strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "{", "{{", "}", "}}").Replace(text)}
}

func sarifLocation(file string, region object) object {
	path := RelativePath(file)
	uri := url.URL{Path: filepath.ToSlash(path)}
	if filepath.IsAbs(path) {
		uri.Scheme, uri.Path = "file", "/"+strings.TrimPrefix(uri.Path, "/")
	}
	return object{"physicalLocation": object{"artifactLocation": object{"uri": uri.String()}, "region": region}}
}
