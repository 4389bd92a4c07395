package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/style"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/paths"
)

type testFlags struct {
	*policyFlags
	format  *format
	verbose bool
}

func (a *app) testCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "test FILE...",
		Short: "Check a policy against expected verdicts",
		Long: `Test decides the calls in each file, explains those that do not get the expected verdict,
and lists the rules that no test exercised. Nothing is run. A test file looks like this:

  settings settings.json
  allow Bash npm test
  deny  Read .env
  mode acceptEdits
  allow Edit src/main.go

Without a settings line, the policy is found as for check. --policy takes the place of both.

Exit status: 0 all passed, 1 a test failed, 2 error.`,
		Example: `  permc test .claude/settings.permtest
  permc test --policy policy.permc -v tests/*.permtest`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("test takes files of expected verdicts (see 'permc test --help')")
			}
			return nil
		},
	}
	flags := testFlags{policyFlags: addPolicyFlags(command).addArtifact(), format: addFormat(command)}
	flags.addAs()
	command.Flags().BoolVarP(&flags.verbose, "verbose", "v", false, "also list the tests that pass")
	command.RunE = func(_ *cobra.Command, args []string) error { return a.test(&flags, args) }
	return command
}

// testRun is what came of all the files.
type testRun struct {
	files     []testedFile
	failed    int
	rules     []permc.Rule
	exercised map[permc.Rule]bool // has a key for each of rules
}

type testedFile struct {
	path    string
	policy  *permc.Policy
	results []testResult
	failed  int
}

type testResult struct {
	testCase
	got explained
}

func (r *testResult) passed() bool { return r.got.Verdict == r.want }

func (a *app) test(flags *testFlags, names []string) error {
	places, err := flags.places()
	if err != nil {
		return err
	}
	run := &testRun{exercised: map[permc.Rule]bool{}}
	for _, name := range names {
		file, err := readTestFile(name, places)
		if err != nil {
			return err
		}
		if flags.usesArtifact() {
			file.settings = nil
		}
		flags.given.FS = paths.NewMemFS(file.fixtures)
		policy, err := a.load(flags.policyFlags, file.settings...)
		if err != nil {
			return err
		}
		if err := run.add(file, policy); err != nil {
			return err
		}
	}
	if flags.format.isJSON() {
		err = a.writeJSON(newTestRunJSON(run))
	} else {
		a.writeTestRun(run, flags.verbose, style.For(os.Stdout))
	}
	if err == nil && run.failed > 0 {
		return statusFailed
	}
	return err
}

func (r *testRun) add(file *testFile, policy *permc.Policy) error {
	for _, rule := range policy.Rules() {
		// A negation only takes matches away, so it is never a reason.
		negation := strings.HasPrefix(rule.Text, agent.Read+"(!") || strings.HasPrefix(rule.Text, agent.Edit+"(!")
		if _, known := r.exercised[rule]; !known && !negation {
			r.rules, r.exercised[rule] = append(r.rules, rule), false
		}
	}
	tested := testedFile{path: file.path, policy: policy}
	for _, test := range file.cases {
		result := testResult{test, explain(policy, test.call)}
		if result.got.Err != nil {
			return fmt.Errorf("%s:%d: %w", file.path, test.line, result.got.Err)
		}
		r.exercised[result.got.Reason.Rule] = true
		for _, part := range result.got.Parts {
			r.exercised[part.Reason.Rule] = true
		}
		if !result.passed() {
			tested.failed++
		}
		tested.results = append(tested.results, result)
	}
	r.files, r.failed = append(r.files, tested), r.failed+tested.failed
	return nil
}

// unexercised returns the rules that decided no call and no part of one.
func (r *testRun) unexercised() []permc.Rule {
	return slices.DeleteFunc(slices.Clone(r.rules), func(rule permc.Rule) bool { return r.exercised[rule] })
}

func (a *app) writeTestRun(run *testRun, verbose bool, palette style.Palette) {
	for _, file := range run.files {
		path := logLine(file.path)
		for _, result := range file.results {
			title := fmt.Sprintf("%s:%d: %s %s", path, result.line, result.want, logLine(display.Brief(result.text, 200)))
			if !result.passed() {
				fmt.Fprintf(a.out, "--- %s: %s\n", palette.Red("FAIL"), title)
				fmt.Fprintf(a.out, "    got %s, want %s, in %s mode\n", result.got.Verdict, result.want, result.got.Mode)
				if result.want != permc.Allow {
					result.got.suggestions, result.got.Forced = nil, false // advice on how to allow it would mislead
				}
				a.writeExplanation(&result.got, nil, "    ", palette)
			} else if verbose {
				fmt.Fprintf(a.out, "--- %s: %s\n", palette.Green("PASS"), title)
			}
		}
		if file.failed > 0 {
			fmt.Fprintf(a.out, "%s  %s  %d of %d failed\n", palette.Red("FAIL"), path, file.failed, len(file.results))
		} else {
			fmt.Fprintf(a.out, "%s    %s  %d passed\n", palette.Green("ok"), path, len(file.results))
		}
	}
	unexercised := run.unexercised()
	fmt.Fprintf(a.out, "rules exercised: %d of %d\n", len(run.rules)-len(unexercised), len(run.rules))
	for _, rule := range unexercised {
		a.printLine("  no test for %-5s %s", rule.Behavior, ruleText(rule))
	}
	if run.failed > 0 {
		fmt.Fprintln(a.out, palette.Red("FAIL"))
	}
}

type testRunJSON struct {
	Passed      int              `json:"passed"`
	Failed      int              `json:"failed"`
	Tests       []testResultJSON `json:"tests"`
	Unexercised []rankedRuleJSON `json:"unexercised_rules"`
}

type testResultJSON struct {
	File   string          `json:"file"`
	Line   int             `json:"line"`
	Call   permc.Call      `json:"call"`
	Want   permc.Verdict   `json:"want"`
	Passed bool            `json:"passed"`
	Got    explanationJSON `json:"got"`
}

func newTestRunJSON(run *testRun) testRunJSON {
	report := testRunJSON{Failed: run.failed, Unexercised: newRankedRulesJSON(run.unexercised())}
	for _, file := range run.files {
		for _, result := range file.results {
			got := newExplanationJSON(file.policy, &result.got, nil)
			report.Tests = append(report.Tests, testResultJSON{file.path, result.line, result.call, result.want, result.passed(), got})
		}
	}
	report.Passed = len(report.Tests) - report.Failed
	return report
}
