package main

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/permc/permc/internal/display"
)

const guidePage = "../../docs/ci.md"

var (
	fencedBlock = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```")
	fileHeading = regexp.MustCompile(`\A# (\S+)\n`)
	oneLineStep = regexp.MustCompile(`(?m)^ +- run: (.+)$`)
)

// guideStep is a command, and the output that the page shows for it.
type guideStep struct{ line, output string }

// guideSteps returns the page's commands, and one for each file that it shows. Last come those steps of
// its workflow that TestWorkflow does not run.
func guideSteps(page string) []guideStep {
	var steps []guideStep
	for _, block := range fencedBlock.FindAllStringSubmatch(page, -1) {
		language, text := block[1], block[2]
		name := fileHeading.FindStringSubmatch(text)
		switch {
		case name != nil:
			line := fmt.Sprintf("mkdir -p %s && printf %%s %s > %s", path.Dir(name[1]), display.Quote(text), name[1])
			steps = append(steps, guideStep{line: line})
		case language == "console":
			for _, step := range strings.Split("\n"+text, "\n$ ")[1:] {
				line, output, _ := strings.Cut(step, "\n")
				steps = append(steps, guideStep{line, output})
			}
		}
	}
	for _, step := range oneLineStep.FindAllStringSubmatch(page, -1) {
		steps = append(steps, guideStep{step[1], "..."})
	}
	return steps
}

// TestGuide follows docs/ci.md in one shell. A command must succeed unless the page goes on to show its status.
func TestGuide(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("git"); err != nil || runtime.GOOS != "linux" {
		t.Skip("the guide is followed on Linux, with git")
	}
	page, err := os.ReadFile(guidePage)
	if err != nil {
		t.Fatal(err)
	}
	steps := guideSteps(string(page))
	script := "git config --global user.name test; git config --global user.email test@example.com\n"
	for _, step := range steps {
		script += step.line + "\n" + `status=$?; printf '\0%d\0' $status; (exit $status)` + "\n"
	}
	home := t.TempDir()
	command := exec.Command("bash", "-c", script)
	command.Dir, command.Env = home, append(environment(home), "GIT_CONFIG_NOSYSTEM=1")
	transcript, _ := command.CombinedOutput() // each step's status is in it
	results := strings.Split(string(transcript), "\x00")
	if len(steps) == 0 || len(results) != 2*len(steps)+1 {
		t.Fatalf("the shell did not finish %d steps:\n%s", len(steps), transcript)
	}
	for i, step := range steps {
		got, status := strings.TrimSpace(results[2*i]), results[2*i+1]
		showsStatus := i+1 < len(steps) && steps[i+1].line == "echo $?"
		pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSpace(step.output)), `\.\.\.`, `.*`)
		if !regexp.MustCompile(`(?s)\A`+pattern+`\z`).MatchString(got) || status != "0" && !showsStatus {
			t.Errorf("$ %s\nexit status %s, and the output:\n%s\nThe page has:\n%s", step.line, status, got, step.output)
		}
	}
}
