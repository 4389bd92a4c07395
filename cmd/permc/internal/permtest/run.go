// Package permtest checks a policy against files of expected verdicts, in the format of docs/policy-tests.md.
//
// A file is parsed whole, and then gets a policy of its own. Its calls see only the files that it
// declares, so that a test means the same on every machine.
package permtest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/program"
)

// File is a file of expected verdicts, and what came of them.
type File struct {
	Path   string
	Cases  []Case
	Policy *permc.Policy
	Failed int

	settings []string
	fixtures map[string]string // as paths.NewMemFS takes them
}

// Case is a call and the verdict that it should get.
type Case struct {
	Line      int
	Text      string // the call as written
	Call      permc.Call
	Want, Got permc.Verdict
}

// Result is what came of all the files.
type Result struct {
	Files  []*File
	Failed int
	// FailedExamples are the matches and misses lines of the rules files that do not hold.
	FailedExamples []permc.Problem
	// Rules are those that could decide a call, and Unexercised those that decided none, nor a part of one.
	Rules, Unexercised []permc.Rule

	exercised map[permc.Rule]bool // has a key for each of Rules
}

// Run reads the files and decides their calls.
func Run(flags *input.Flags, names []string) (*Result, error) {
	if err := flags.Complete(); err != nil {
		return nil, err
	}
	r := &Result{exercised: map[permc.Rule]bool{}}
	for _, name := range names {
		file, err := readFile(name, flags.Places)
		if err != nil {
			return nil, err
		}
		if flags.UsesArtifact() {
			file.settings = nil
		}
		if err := r.checkExamples(flags, file); err != nil {
			return nil, err
		}
		flags.FS = paths.NewMemFS(file.fixtures)
		file.Policy, err = flags.Load(file.settings...)
		if err != nil {
			return nil, err
		}
		if err := r.add(file); err != nil {
			return nil, err
		}
	}
	r.Unexercised = slices.DeleteFunc(slices.Clone(r.Rules), func(rule permc.Rule) bool { return r.exercised[rule] })
	return r, nil
}

// checkExamples looks at the disk and not at the test's files, so that it agrees with lint and compile.
func (r *Result) checkExamples(flags *input.Flags, file *File) error {
	flags.FS = nil
	policy, err := flags.Compile(file.settings...)
	if err != nil {
		return err
	}
	for _, problem := range policy.FailedExamples() {
		if !slices.Contains(r.FailedExamples, *problem) {
			r.FailedExamples = append(r.FailedExamples, *problem)
		}
	}
	return nil
}

// Passed reports whether all the tests and examples hold.
func (r *Result) Passed() bool { return r.Failed == 0 && len(r.FailedExamples) == 0 }

func (r *Result) add(file *File) error {
	for _, rule := range file.Policy.Rules() {
		// A negation only takes matches away, so it is never a reason.
		isNegation := strings.HasPrefix(rule.Text, agent.Read+"(!") || strings.HasPrefix(rule.Text, agent.Edit+"(!")
		isOurs := strings.HasPrefix(rule.File, program.PackPrefix)
		if _, isKnown := r.exercised[rule]; !isKnown && !isNegation && !isOurs {
			r.Rules = append(r.Rules, rule)
			r.exercised[rule] = false
		}
	}
	for i, test := range file.Cases {
		got := file.Policy.Explain(test.Call)
		if got.Err != nil {
			return fmt.Errorf("%s:%d: %w", file.Path, test.Line, got.Err)
		}
		r.exercised[got.Reason.Rule] = true
		for _, part := range got.Parts {
			r.exercised[part.Reason.Rule] = true
		}
		file.Cases[i].Got = got.Verdict
		if got.Verdict != test.Want {
			file.Failed++
			r.Failed++
		}
	}
	r.Files = append(r.Files, file)
	return nil
}
