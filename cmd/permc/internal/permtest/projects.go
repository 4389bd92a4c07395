package permtest

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/internal/settings"
)

// Project is what came of the tests in one project: a result, or why its policy does not load.
type Project struct {
	Dir    string
	Result *Result
	Err    error
}

// Status sums the project up.
func (p Project) Status() Status {
	if p.Err != nil {
		return Error
	}
	return p.Result.Status()
}

// Projects are in the order of the arguments.
type Projects []Project

// Status returns the worst of them.
func (projects Projects) Status() (worst Status) {
	for _, project := range projects {
		worst = max(worst, project.Status())
	}
	return worst
}

// SplitArguments tells test files from the directories of projects.
func SplitArguments(paths []string) (files, dirs []string) {
	for _, path := range paths {
		info, err := os.Stat(path)
		if err == nil && info.IsDir() {
			dirs = append(dirs, path)
		} else {
			files = append(files, path) // reading it will say what is wrong
		}
	}
	return files, dirs
}

// RunEach is Run for each of some projects. One whose policy does not load keeps none of the others from being tested.
func RunEach(flags *input.Flags, names, dirs []string, minExercised int) (Projects, error) {
	if err := checkForProjects(flags, names, dirs); err != nil {
		return nil, err
	}
	var projects Projects
	for _, dir := range dirs {
		result, err := runIn(dir, *flags, names, minExercised)
		if _, isInTests := errors.AsType[testError](err); isInTests {
			return nil, err
		}
		projects = append(projects, Project{dir, result, err})
	}
	return projects, nil
}

// runIn reads the test files anew, since their paths start at the project.
func runIn(dir string, flags input.Flags, names []string, minExercised int) (*Result, error) {
	flags.Project = dir
	if err := flags.Complete(); err != nil {
		return nil, err
	}
	var files []*File
	for _, name := range names {
		file, err := readFile(name, flags.Places)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	result, err := run(&flags, files, minExercised)
	if err != nil {
		return nil, err
	}
	// The tests would be about a policy without the project's rules, and its one line would hide that.
	for _, warning := range result.Files[0].Policy.Warnings() {
		if strings.HasSuffix(warning.Message, settings.DroppedSuffix) {
			return nil, warning
		}
	}
	return result, nil
}

// checkForProjects refuses what would test one policy many times, and seem to have tested the projects.
func checkForProjects(flags *input.Flags, names, dirs []string) error {
	switch {
	case len(names) == 0:
		return fmt.Errorf("%s: is a directory, and so a project to test: name a test file too", dirs[0])
	case flags.IsGiven("project"):
		return errors.New("give --project or the directories of projects, not both")
	case flags.UsesArtifact():
		return errors.New("--policy takes the place of the projects' settings: test the artifact by itself")
	}
	files, err := checkFiles(flags, names)
	if err != nil {
		return err
	}
	for _, file := range files {
		if len(file.settings) > 0 {
			const format = "%s: its settings line takes the place of the projects' settings: add a file with --settings"
			return fmt.Errorf(format, file.Path)
		}
	}
	return nil
}
