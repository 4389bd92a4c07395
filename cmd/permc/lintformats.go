package main

import (
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/display"
)

type lintJSON struct {
	Diagnostics []diagnosticJSON `json:"diagnostics"`
}

type diagnosticJSON struct {
	Check    string           `json:"check"`
	Severity permc.Severity   `json:"severity"`
	File     string           `json:"file"`
	Line     int              `json:"line"`
	Column   int              `json:"column"`
	Rule     string           `json:"rule"`
	Message  string           `json:"message"`
	Related  []rankedRuleJSON `json:"related"`
	Fix      string           `json:"fix"`
	Fixable  permc.FixKind    `json:"fixable,omitempty"`
}

func newLintJSON(diagnostics []permc.Diagnostic) lintJSON {
	report := lintJSON{make([]diagnosticJSON, len(diagnostics))}
	for i, d := range diagnostics {
		related := newRankedRulesJSON(d.Related)
		report.Diagnostics[i] = diagnosticJSON{d.Check, d.Severity, d.File, d.Line, d.Column, d.Rule, d.Message, related, d.Fix, d.Fixable}
	}
	return report
}

// standalone words a diagnostic for a reader who may not see the source, a line for each part.
func standalone(d permc.Diagnostic) string {
	text := display.Brief(d.Message, 2*widestSource)
	if d.Rule != "" {
		text = display.Brief(d.Rule, widestSource) + ": " + text
	}
	for _, rule := range d.Related[:min(len(d.Related), mostRelated)] {
		text += "\nsee: " + display.Line(describeRelated(rule))
	}
	if d.Fix != "" {
		text += "\nfix: " + display.Brief(d.Fix, widestSource)
	}
	return text
}

// writeAnnotations writes GitHub Actions workflow commands.
func (l *linter) writeAnnotations() {
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
	for _, d := range l.diagnostics {
		level, place := string(d.Severity), ""
		if d.Severity == permc.SeverityNote {
			level = "notice"
		}
		if d.Line > 0 {
			file := property.Replace(display.Escape(filepath.ToSlash(relativePath(d.File))))
			place = fmt.Sprintf("file=%s,line=%d,col=%d,endColumn=%d,", file, d.Line, d.Column, d.EndColumn)
		}
		fmt.Fprintln(l.out, withoutLogCommands(fmt.Sprintf("::%s %stitle=permc %s::%s", level, place, d.Check, data.Replace(standalone(d)))))
	}
}

type sarifObject = map[string]any

// newSARIF returns a SARIF 2.1.0 log.
func newSARIF(diagnostics []permc.Diagnostic) sarifObject {
	var rules []sarifObject
	for _, check := range permc.LintChecks() {
		rules = append(rules, sarifObject{
			"id": check.Name, "shortDescription": sarifMessage(check.Summary), "defaultConfiguration": sarifObject{"level": check.Severity},
		})
	}
	results := make([]sarifObject, len(diagnostics))
	for i, d := range diagnostics {
		locations, related := []sarifObject{}, []sarifObject{}
		if d.Line > 0 {
			locations = append(locations, sarifLocation(d.File, sarifObject{"startLine": d.Line, "startColumn": d.Column, "endColumn": d.EndColumn}))
		}
		for id, rule := range d.Related {
			if rule.Line > 0 {
				location := sarifLocation(rule.File, sarifObject{"startLine": rule.Line, "startColumn": rule.Column})
				location["id"], location["message"] = id+1, sarifMessage(display.Line(describeRelated(rule)))
				related = append(related, location)
			}
		}
		results[i] = sarifObject{
			"ruleId": d.Check, "level": d.Severity, "message": sarifMessage(standalone(d)), "locations": locations, "relatedLocations": related,
		}
	}
	run := sarifObject{
		"tool": sarifObject{"driver": sarifObject{"name": "permc", "version": version(), "rules": rules}}, "columnKind": "unicodeCodePoints", "results": results,
	}
	return sarifObject{"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": []sarifObject{run}}
}

// sarifMessage escapes what SARIF would read as a link or a placeholder.
func sarifMessage(text string) sarifObject {
	return sarifObject{"text": strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "{", "{{", "}", "}}").Replace(text)}
}

func sarifLocation(file string, region sarifObject) sarifObject {
	path := relativePath(file)
	uri := url.URL{Path: filepath.ToSlash(path)}
	if filepath.IsAbs(path) {
		uri.Scheme, uri.Path = "file", "/"+strings.TrimPrefix(uri.Path, "/")
	}
	return sarifObject{"physicalLocation": sarifObject{"artifactLocation": sarifObject{"uri": uri.String()}, "region": region}}
}
