package report

import (
	"fmt"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/permtest"
	"github.com/permc/permc/internal/display"
)

type testsJSON struct {
	Passed      int           `json:"passed"`
	Failed      int           `json:"failed"`
	Tests       []testJSON    `json:"tests"`
	Unexercised []ruleJSON    `json:"unexercised_rules"`
	Examples    []exampleJSON `json:"failed_examples"`
}

type exampleJSON struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
}

type testJSON struct {
	File   string          `json:"file"`
	Line   int             `json:"line"`
	Call   permc.Call      `json:"call"`
	Want   permc.Verdict   `json:"want"`
	Passed bool            `json:"passed"`
	Got    explanationJSON `json:"got"`
}

// Tests writes what came of policy tests. Text lists those that pass only if it is verbose.
func (p *Printer) Tests(result *permtest.Result, verbose bool) {
	if p.IsJSON() {
		p.JSON(newTestsJSON(result))
		return
	}
	for _, file := range result.Files {
		p.testFile(file, verbose)
	}
	for _, example := range result.FailedExamples {
		example.File = ShortPath(example.File)
		p.rawf("--- %s: %s", p.paint(red, "FAIL"), logLine(example.Error()))
	}
	p.rawf("rules exercised: %d of %d", len(result.Rules)-len(result.Unexercised), len(result.Rules))
	for _, rule := range result.Unexercised {
		p.Linef("  no test for %-5s %s", rule.Behavior, ruleText(rule))
	}
	if !result.Passed() {
		p.rawf("%s", p.paint(red, "FAIL"))
	}
}

func (p *Printer) testFile(file *permtest.File, verbose bool) {
	path := logLine(file.Path)
	for _, test := range file.Cases {
		title := fmt.Sprintf("%s:%d: %s %s", path, test.Line, test.Want, logLine(display.Brief(test.Text, 200)))
		if test.Got != test.Want {
			p.rawf("--- %s: %s", p.paint(red, "FAIL"), title)
			got := Explain(file.Policy, nil, test.Call)
			p.rawf("    got %s, want %s, in %s mode", test.Got, test.Want, got.Mode)
			if test.Want != permc.Allow {
				got.Suggestions, got.Forced = nil, false // advice on how to allow it would mislead
			}
			p.explanationText(got, "    ")
		} else if verbose {
			p.rawf("--- %s: %s", p.paint(green, "PASS"), title)
		}
	}
	if file.Failed > 0 {
		p.rawf("%s  %s  %d of %d failed", p.paint(red, "FAIL"), path, file.Failed, len(file.Cases))
	} else {
		p.rawf("%s    %s  %d passed", p.paint(green, "ok"), path, len(file.Cases))
	}
}

func newTestsJSON(result *permtest.Result) testsJSON {
	var tests []testJSON
	for _, file := range result.Files {
		for _, test := range file.Cases {
			got := newExplanationJSON(Explain(file.Policy, nil, test.Call))
			tests = append(tests, testJSON{file.Path, test.Line, test.Call, test.Want, test.Got == test.Want, got})
		}
	}
	examples := each(result.FailedExamples, func(problem permc.Problem) exampleJSON { return exampleJSON(problem) })
	return testsJSON{len(tests) - result.Failed, result.Failed, tests, each(result.Unexercised, newRuleJSON), examples}
}
