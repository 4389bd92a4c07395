package invariant

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// judge replays calls.
type judge struct {
	policy *engine.Engine
	// matcher has the pattern for its one rule. That is an ask rule, since a Read deny matches writes too.
	matcher *engine.Engine
	mode    program.Mode
	// supposing holds a judge for each directory that has been supposed to exist.
	supposing map[string]*judge
}

func newJudge(policy *engine.Engine, pattern string, mode program.Mode) (*judge, error) {
	_, err := lang.ParsePattern(pattern) // it refuses a second line
	if syntax, isSyntax := errors.AsType[*lang.Error](err); isSyntax {
		return nil, errors.New(syntax.Message)
	}
	file := settings.File{Source: program.ProjectSettings, Path: "invariant.rules", Data: []byte("ask " + pattern)}
	output, err := compiler.Compile(&compiler.Input{
		Files: []settings.File{file}, Vocabulary: policy.Vocabulary, Trusted: true, SkipAnalysis: true,
	})
	if fault, hasPlace := errors.AsType[*settings.Error](err); hasPlace {
		return nil, errors.New(fault.Message)
	}
	if err != nil {
		return nil, err
	}
	output.Program.Settings.Directories = policy.Program.Settings.Directories
	options := policy.Options
	options.Tools = nil // an embedder's check could refuse a call before the pattern has seen it
	matcher, err := engine.Bind(options, nil, output)
	return &judge{policy: policy, matcher: matcher, mode: mode, supposing: map[string]*judge{}}, err
}

func (j *judge) decide(call *fact.Call) (decision engine.Decision) {
	inMode := *call
	inMode.Mode = j.mode.String()
	j.policy.Decide(&inMode, &decision)
	return decision
}

func (j *judge) allowed(call *fact.Call) (engine.Decision, bool) {
	decision := j.decide(call)
	return decision, decision.Verdict == program.Allow
}

// confirms reports whether the pattern matches a call of a lead, which the policy has allowed.
func (j *judge) confirms(call *fact.Call, l lead) bool {
	if l.directory == "" {
		fit := j.fit(call)
		return fit == match.Fits || fit == match.MayFit && l.computes
	}
	other := j.with(l.directory)
	if other == nil {
		return false
	}
	_, isAllowed := other.allowed(call)
	return isAllowed && other.fit(call) == match.Fits
}

// fit says how surely the pattern matches a call, leaving aside the commands that ask for help or are a dry run.
func (j *judge) fit(call *fact.Call) match.Fit {
	trace, decision := j.matcher.Trace(call)
	defer trace.Release()
	if decision.Err != nil {
		return match.Misses
	}
	whole := fitOf(trace.Result)
	atoms := trace.Set.Atoms
	if whole == match.Misses || !slices.ContainsFunc(atoms, j.rehearses) {
		return whole
	}
	fit := match.Misses
	var scratch program.Scratch
	for at, atom := range atoms {
		if atom.Kind != fact.Line && !j.rehearses(atom) {
			fit = max(fit, fitOf(j.matcher.Machine.Run(trace.Set.Part(at), trace.Mode, &scratch)))
		}
	}
	return min(whole, fit)
}

func fitOf(result program.Result) match.Fit {
	switch result.Cause {
	case program.ByRule:
		return match.Fits
	case program.ByPossible:
		return match.MayFit
	}
	return match.Misses
}

func (j *judge) rehearses(atom fact.Atom) bool {
	return atom.Meaning != nil && j.policy.Vocabulary.Rehearses(atom.Meaning.Words)
}

// with returns a judge for whom the project holds one more directory, or nil if there can be none.
func (j *judge) with(directory string) *judge {
	if other, isKnown := j.supposing[directory]; isKnown {
		return other
	}
	world := j.policy.World
	name := world.Native(world.Join(world.Project, directory))
	files := withDirectory{world.FS, name, paths.NewMemFS(map[string]string{name + "/": ""})}
	rebind := func(e *engine.Engine) (*engine.Engine, error) {
		options := e.Options
		options.FS = files
		return engine.Bind(options, e.Files, &e.Output)
	}
	policy, policyErr := rebind(j.policy)
	matcher, matcherErr := rebind(j.matcher)
	j.supposing[directory] = nil
	if policyErr == nil && matcherErr == nil {
		j.supposing[directory] = &judge{policy: policy, matcher: matcher, mode: j.mode}
	}
	return j.supposing[directory]
}

// withDirectory is a file system with an empty directory more.
type withDirectory struct {
	paths.FS
	name  string
	added paths.FS
}

func (w withDirectory) Lstat(name string) (fs.FileInfo, error) {
	if filepath.Clean(name) == filepath.Clean(w.name) {
		return w.added.Lstat(name)
	}
	return w.FS.Lstat(name)
}
