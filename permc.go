// Package permc decides whether a coding agent may make a tool call.
//
// It compiles rules files and Claude Code's permission settings once, with [Load] or
// [Compile], into a [Policy].
// [Policy.Decide] then answers allow, ask or deny for each [Call], with the [Reason].
// Let a call run only if its verdict is [Allow].
//
// # Running an agent
//
// A [Session] adds what changes while an agent runs: modes, prompts, approvals and reloads.
// [Policy.Explain] shows people how each part of a call was judged, and [Policy.Suggest]
// gives the rules to offer as "always allow".
//
// # Working on settings
//
// [Lint] finds faults and [Fix] corrects them. [Diff] tells whether a change widens access.
// [Save] edits the files, and keeps every other byte. [Policy.MarshalBinary] and
// [LoadArtifact] ship a policy compiled.
//
// # Compatibility
//
// Later releases may add fields to any struct, so write literals with field names. They may
// add constants to any set but the verdicts.
//
// permc judges the text of a call. It is no sandbox, and it is independent of Anthropic.
package permc

import (
	"cmp"
	"errors"
	"slices"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// Settings is the content of one file: a rules file if Path ends in ".rules", the spec of a
// program if it ends in ".spec", and else Claude Code's settings.
type Settings struct {
	// Source is where the file stands among the others. The default is ProjectSettings,
	// whose grants are withheld unless Options.Trusted is set.
	Source Source
	// Path names the file in reasons and errors. It is not opened. It becomes a protected path,
	// which starts at the project if it is relative. The directory of the first file of
	// FlagSettings is the anchor of that source's `/x` rules.
	Path string
	Data []byte
	// Used says that a rules file is given for the use lines of others, and counts only there.
	Used bool
}

func (s Settings) internal() settings.File {
	source := program.Source(cmp.Or(s.Source, ProjectSettings))
	path := cmp.Or(s.Path, string(source))
	return settings.File{Source: source, Path: path, Data: slices.Clone(s.Data), Used: s.Used}
}

// Load finds the rules files, and the settings files where Claude Code finds them, and compiles them.
// It waits a moment for a file that is being saved. Under Guard, one that has only just been emptied is an error.
func Load(options Options) (*Policy, error) {
	resolved, err := options.resolve()
	if err != nil {
		return nil, err
	}
	return newPolicy(engine.Load(resolved))
}

// Compile compiles the given files, and looks for no others. But if a rules file uses one that
// is not among them, that is read from the disk.
// Of two files of one source, the earlier has the higher precedence.
func Compile(options Options, files ...Settings) (*Policy, error) {
	resolved, err := options.resolve()
	if err != nil {
		return nil, err
	}
	all, err := resolved.WithUsed(convert(files, Settings.internal))
	if err != nil {
		return nil, publicError(err)
	}
	return newPolicy(engine.Compile(resolved, all))
}

// Problem is something wrong with settings, and where it is. Load and Compile return
// a *Problem if they cannot go on, and Policy.Warnings lists the lesser ones. For several
// faults in rules files, the error joins a *Problem for each, as errors.Join does.
type Problem struct {
	File         string
	Line, Column int // from 1; 0 if the problem is the whole file's
	Message      string
}

func (p *Problem) Error() string { return (*settings.Error)(p).Error() }

// publicError lets errors.As find a *Problem in any error about settings.
func publicError(err error) error {
	if faults := settings.Unjoin(err); len(faults) > 0 && isAllProblems(faults) {
		if len(faults) > 1 {
			return errors.Join(convert(faults, publicError)...)
		}
		err = faults[0]
	}
	cause, ok := errors.AsType[*settings.Error](err)
	switch {
	case !ok:
		return err
	case err == error(cause): //nolint:errorlint // it asks whether nothing wraps the cause
		return (*Problem)(cause)
	}
	return wrappedProblem{err, (*Problem)(cause)}
}

func isAllProblems(faults []error) bool {
	return !slices.ContainsFunc(faults, func(fault error) bool {
		_, isProblem := fault.(*settings.Error) //nolint:errorlint // a wrapped one has more to say
		return !isProblem
	})
}

type wrappedProblem struct {
	error
	problem *Problem
}

func (e wrappedProblem) Unwrap() []error { return []error{e.problem, e.error} }

// convert returns each item in another type, or nil for none.
func convert[From, To any](items []From, to func(From) To) []To {
	converted := slices.Grow([]To(nil), len(items))
	for _, item := range items {
		converted = append(converted, to(item))
	}
	return converted
}

// orEmpty keeps a list that callers may write as JSON from being null.
func orEmpty[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}
