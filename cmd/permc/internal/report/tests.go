package report

import (
	"fmt"
	"strings"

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

	Result     string          `json:"result"`
	Unknown    int             `json:"unknown"`
	Invariants []invariantJSON `json:"invariants"`
	Rules      int             `json:"rules"`
	Exercised  int             `json:"exercised"`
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
	p.rawf("rules exercised: %d of %d", result.Exercised(), len(result.Rules))
	for _, rule := range result.Unexercised {
		p.Linef("  no test for %-5s %s", rule.Behavior, ruleText(rule))
	}
	if !result.ExercisesEnough() {
		p.rawf("--- %s: %s", p.paint(red, "FAIL"), tooFewExercised(result))
	}
	if status := result.Status(); status != permtest.OK {
		p.rawf("%s", p.status(status, 0))
	}
}

func tooFewExercised(result *permtest.Result) string {
	percent := 100 * result.Exercised() / len(result.Rules)
	return fmt.Sprintf("%d%% of the rules are exercised, and --min-exercised is %d", percent, result.MinExercised)
}

// status returns the word that starts a line of results, padded to a width.
func (p *Printer) status(status permtest.Status, width int) string {
	word := [...]string{"ok", "UNKNOWN", "FAIL", "ERROR"}[status]
	padding := strings.Repeat(" ", max(0, width-len(word)))
	return p.paint([...]colour{green, yellow, red, red}[status], word) + padding
}

// countsText words the counts of a file or a project.
func countsText(counts permtest.Counts) string {
	switch {
	case counts.Failed > 0 && counts.Unknown > 0:
		return fmt.Sprintf("%d of %d failed, %d unknown", counts.Failed, counts.Total(), counts.Unknown)
	case counts.Failed > 0:
		return fmt.Sprintf("%d of %d failed", counts.Failed, counts.Total())
	case counts.Unknown > 0:
		return fmt.Sprintf("%d of %d unknown", counts.Unknown, counts.Total())
	}
	return fmt.Sprintf("%d passed", counts.Passed)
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
	for _, invariant := range file.Invariants {
		p.invariant(file, invariant, verbose)
	}
	p.rawf("%s  %s  %s", p.status(file.Status(), len("FAIL")), path, countsText(file.Counts))
}

func newTestsJSON(result *permtest.Result) testsJSON {
	tests, invariants := []testJSON{}, []invariantJSON{}
	for _, file := range result.Files {
		for _, test := range file.Cases {
			got := newExplanationJSON(Explain(file.Policy, nil, test.Call))
			tests = append(tests, testJSON{file.Path, test.Line, test.Call, test.Want, test.Got == test.Want, got})
		}
		for _, invariant := range file.Invariants {
			invariants = append(invariants, newInvariantJSON(file, invariant))
		}
	}
	examples := each(result.FailedExamples, func(problem permc.Problem) exampleJSON { return exampleJSON(problem) })
	return testsJSON{
		Passed: result.Passed, Failed: result.Failed, Unknown: result.Unknown, Result: result.Status().String(),
		Tests: tests, Invariants: invariants, Examples: examples,
		Rules: len(result.Rules), Exercised: result.Exercised(), Unexercised: each(result.Unexercised, newRuleJSON),
	}
}
