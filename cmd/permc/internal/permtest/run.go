// Package permtest checks a policy against files of expected verdicts and invariants, in the format of
// docs/policy-tests.md.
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
	Path       string
	Cases      []Case
	Invariants []Invariant
	Policy     *permc.Policy
	Counts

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

// Invariant is a never allow line, and what came of it.
type Invariant struct {
	Line    int
	Pattern string
	Proof   *permc.Proof

	mode permc.Mode
}

// Counts says how many tests and invariants have passed or failed, and how many invariants are unknown.
type Counts struct{ Passed, Failed, Unknown int }

// Total is how many there are.
func (c Counts) Total() int { return c.Passed + c.Failed + c.Unknown }

// Status returns the worst of them.
func (c Counts) Status() Status {
	switch {
	case c.Failed > 0:
		return Failed
	case c.Unknown > 0:
		return Unknown
	}
	return OK
}

// Status sums up a run. Of several, the greatest counts.
type Status uint8

// The statuses.
const (
	OK Status = iota
	Unknown
	Failed
	Error
)

func (s Status) String() string { return [...]string{"ok", "unknown", "failed", "error"}[s] }

// testError is a fault in a test file, and so the same for every project.
type testError struct{ error }

func (e testError) Unwrap() error { return e.error }

func (f *File) errorAt(line int, err error) error {
	return testError{fmt.Errorf("%s:%d: %w", f.Path, line, err)}
}

// Result is what came of all the files.
type Result struct {
	Files []*File
	Counts
	// MinExercised is the percentage of Rules that must be exercised.
	MinExercised int
	// FailedExamples are the matches and misses lines of the rules files that do not hold.
	FailedExamples []permc.Problem
	// Rules are those that could decide a call. Unexercised are those that decided none, nor a part of one,
	// and that no proof rests on.
	Rules, Unexercised []permc.Rule

	exercised map[permc.Rule]bool // has a key for each of Rules
}

// Run reads the files, decides their calls and proves their invariants.
func Run(flags *input.Flags, names []string, minExercised int) (*Result, error) {
	files, err := checkFiles(flags, names)
	if err != nil {
		return nil, err
	}
	return run(flags, files, minExercised)
}

// checkFiles finds the faults of test files, once for however many projects they are run in.
func checkFiles(flags *input.Flags, names []string) (files []*File, err error) {
	if err := flags.Complete(); err != nil {
		return nil, err
	}
	for _, name := range names {
		file, err := readFile(name, flags.Places)
		if err != nil {
			return nil, err
		}
		if err := file.checkPatterns(flags); err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

func run(flags *input.Flags, files []*File, minExercised int) (_ *Result, err error) {
	r := &Result{MinExercised: minExercised, exercised: map[permc.Rule]bool{}}
	for _, file := range files {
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

// Status sums up the tests, the invariants, the examples and the rules exercised.
func (r *Result) Status() Status {
	if len(r.FailedExamples) > 0 || !r.ExercisesEnough() {
		return Failed
	}
	return r.Counts.Status()
}

// Exercised counts the rules that are exercised.
func (r *Result) Exercised() int { return len(r.Rules) - len(r.Unexercised) }

// ExercisesEnough reports whether those are at least MinExercised percent.
func (r *Result) ExercisesEnough() bool { return 100*r.Exercised() >= r.MinExercised*len(r.Rules) }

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
	if err := r.decide(file); err != nil {
		return err
	}
	if err := r.prove(file); err != nil {
		return err
	}
	r.Files = append(r.Files, file)
	r.Counts = Counts{r.Passed + file.Passed, r.Failed + file.Failed, r.Unknown + file.Unknown}
	return nil
}

func (r *Result) decide(file *File) error {
	for i, test := range file.Cases {
		got := file.Policy.Explain(test.Call)
		if got.Err != nil {
			return file.errorAt(test.Line, got.Err)
		}
		r.exercised[got.Reason.Rule] = true
		for _, part := range got.Parts {
			r.exercised[part.Reason.Rule] = true
		}
		file.Cases[i].Got = got.Verdict
		if got.Verdict == test.Want {
			file.Passed++
		} else {
			file.Failed++
		}
	}
	return nil
}

func (r *Result) prove(file *File) error {
	for i, invariant := range file.Invariants {
		proof, err := file.Policy.NeverAllows(invariant.Pattern, invariant.mode)
		if err != nil {
			return file.errorAt(invariant.Line, err)
		}
		file.Invariants[i].Proof = proof
		switch proof.Result {
		case permc.ProofHolds:
			file.Passed++
			for _, rule := range proof.Rules {
				r.exercised[rule] = true
			}
		case permc.ProofBroken:
			file.Failed++
		default:
			file.Unknown++
		}
	}
	return nil
}
