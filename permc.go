// Package permc decides whether a coding agent may make a tool call.
//
// It compiles Claude Code's permission settings once, with [Load] or [Compile], into a
// [Policy]. [Policy.Decide] then answers allow, ask or deny for each call, with the reason.
//
// A [Session] adds what a running agent needs: modes, prompts, approvals and reloads.
// [Lint], [Fix], [Diff] and [Save] work on the settings themselves, and
// [Policy.MarshalBinary] and [LoadArtifact] ship them compiled.
//
// Later releases may add fields to any struct, so write literals with field names. They may
// add constants to any set but the verdicts. Let a call run only if its verdict is [Allow].
//
// permc judges the text of a call. It is no sandbox, and it is independent of Anthropic.
package permc

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// Settings is the content of one settings file.
type Settings struct {
	// Source is where the file stands among the others. The default is ProjectSettings,
	// whose grants are withheld unless Options.Trusted is set.
	Source Source
	// Path names the file in reasons and errors. It is not opened. It becomes a protected path,
	// which starts at the project if it is relative. The directory of the first file of
	// FlagSettings is the anchor of that source's `/x` rules.
	Path string
	Data []byte
}

// Load finds the settings files where Claude Code finds them, and compiles them. It waits a
// moment for a file that is being saved. Under Guard, one that has only just been emptied is an error.
func Load(options Options) (*Policy, error) {
	if err := options.complete(); err != nil {
		return nil, err
	}
	options.found = true
	places := options.places()
	places.TakesEmptied = profile.Named(string(options.Profile)).Settings.DropsBadFiles
	files, err := settings.Find(places)
	if err != nil {
		return nil, err
	}
	return compile(options, files)
}

// Compile compiles the given settings, and looks for no others.
// Of two files of one source, the earlier has the higher precedence.
func Compile(options Options, files ...Settings) (*Policy, error) {
	if err := options.complete(); err != nil {
		return nil, err
	}
	given, err := settingsFiles(files)
	if err != nil {
		return nil, err
	}
	return compile(options, given)
}

func settingsFiles(files []Settings) ([]settings.File, error) {
	given := make([]settings.File, len(files))
	for i, file := range files {
		given[i] = settings.File{Source: program.Source(file.Source), Path: file.Path, Data: slices.Clone(file.Data)}
		if file.Source == "" {
			given[i].Source = program.ProjectSettings
		}
		if given[i].Source.Order() < 0 {
			return nil, fmt.Errorf("unknown source %q", file.Source)
		}
		if file.Path == "" {
			given[i].Path = string(given[i].Source)
		}
	}
	return given, nil
}

// compile takes options that are complete.
func compile(options Options, files []settings.File) (*Policy, error) {
	input := options.input()
	input.Files = files
	output, err := compiler.Compile(input)
	if err != nil {
		return nil, publicError(err)
	}
	return bind(options, files, output)
}

// flagDir returns the anchor of `/x` rules in flag settings.
func flagDir(options *Options, files []settings.File) string {
	at := slices.IndexFunc(files, func(file settings.File) bool { return file.Source == program.FlagSettings })
	switch {
	case at < 0 && options.ArtifactFile != "":
		return filepath.Dir(options.ArtifactFile)
	case at < 0:
		return options.Project
	}
	return filepath.Dir(files[at].Path)
}

// Problem is something wrong with settings, and where it is. Load and Compile return
// a *Problem if they cannot go on, and Policy.Warnings lists the lesser ones.
type Problem struct {
	File         string
	Line, Column int // from 1; 0 if the problem is the whole file's
	Message      string
}

func (p *Problem) Error() string {
	switch {
	case p.File == "":
		return p.Message
	case p.Line == 0:
		return p.File + ": " + p.Message
	}
	return fmt.Sprintf("%s:%d:%d: %s", p.File, p.Line, p.Column, p.Message)
}

func publicProblem(d *compiler.Diagnostic) *Problem {
	return &Problem{File: d.Pos.File, Line: d.Pos.Line, Column: d.Pos.Column, Message: d.Message}
}

func publicError(err error) error {
	if diagnostic, ok := errors.AsType[*compiler.Diagnostic](err); ok {
		return publicProblem(diagnostic)
	}
	return err
}
