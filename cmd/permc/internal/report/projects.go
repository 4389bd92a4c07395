package report

import (
	"fmt"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/permtest"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/settings"
)

type projectJSON struct {
	Project string `json:"project"`
	Result  string `json:"result"`
	Error   string `json:"error,omitempty"`
	*testsJSON
}

// Projects writes what came of policy tests in several projects: a line for each, and if it is verbose its report.
func (p *Printer) Projects(projects permtest.Projects, verbose bool) {
	if p.IsJSON() {
		p.JSON(object{"result": projects.Status().String(), "projects": each(projects, newProjectJSON)})
		return
	}
	counts := map[permtest.Status]int{}
	for _, project := range projects {
		counts[project.Status()]++
		if verbose && project.Err == nil {
			p.rawf("=== %s", logLine(project.Dir))
			p.Tests(project.Result, true)
		}
		p.rawf("%s  %s  %s", p.status(project.Status(), len("UNKNOWN")), logLine(project.Dir), projectSummary(project))
	}
	p.rawf("%s: %d ok, %d failed, %d unknown, %d not loaded", Amount(len(projects), "project"),
		counts[permtest.OK], counts[permtest.Failed], counts[permtest.Unknown], counts[permtest.Error])
}

func newProjectJSON(project permtest.Project) projectJSON {
	written := projectJSON{Project: project.Dir, Result: project.Status().String()}
	if project.Err != nil {
		written.Error = project.Err.Error()
	} else {
		written.testsJSON = new(newTestsJSON(project.Result))
	}
	return written
}

// projectSummary gives the counts, and the first of the worst findings.
func projectSummary(project permtest.Project) string {
	if project.Err != nil {
		return logLine(settings.Unjoin(project.Err)[0].Error())
	}
	result := project.Result
	findings := append(failures(result), unknowns(result)...)
	return strings.Join(append([]string{countsText(result.Counts)}, first(findings, 1)...), ": ")
}

func failures(result *permtest.Result) (found []string) {
	for _, file := range result.Files {
		for _, invariant := range file.Invariants {
			if invariant.Proof.Result == permc.ProofBroken {
				found = append(found, invariantText(invariant)+": allows "+counterexample(invariant.Proof))
			}
		}
		for _, test := range file.Cases {
			if test.Got != test.Want {
				call := logLine(display.Brief(test.Text, 200))
				found = append(found, fmt.Sprintf("%s %s: got %s", test.Want, call, test.Got))
			}
		}
	}
	for _, example := range result.FailedExamples {
		example.File = ShortPath(example.File)
		found = append(found, logLine(example.Error()))
	}
	if !result.ExercisesEnough() {
		found = append(found, tooFewExercised(result))
	}
	return found
}

func unknowns(result *permtest.Result) (found []string) {
	for _, file := range result.Files {
		for _, invariant := range file.Invariants {
			if invariant.Proof.Result == permc.ProofUnknown {
				found = append(found, invariantText(invariant)+": "+doubtText(invariant.Proof))
			}
		}
	}
	return found
}
