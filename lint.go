package permc

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/lint"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// Severity is how much a diagnostic matters.
type Severity string

// The severities.
const (
	SeverityError   Severity = "error"   // a file or a protection does not work, or a secret is exposed
	SeverityWarning Severity = "warning" // a rule does not do what it seems to
	SeverityNote    Severity = "note"    // advice
)

// LintCheck is a kind of fault that Lint looks for.
type LintCheck struct {
	Name string
	// Severity is that of a typical diagnostic. One about a deny or ask rule may be graver.
	Severity Severity
	Summary  string
}

// LintChecks lists the checks.
func LintChecks() []LintCheck {
	checks := make([]LintCheck, len(lint.Checks))
	for i, check := range lint.Checks {
		checks[i] = LintCheck{check.Name, Severity(check.Severity), check.Summary}
	}
	return checks
}

// Diagnostic is a fault in settings. Credentials are masked in all its texts.
type Diagnostic struct {
	Check    string
	Severity Severity
	// File is empty, and the numbers are 0, for a rule from Options. Columns count
	// characters from 1, and EndColumn is just past the fault.
	File                    string
	Line, Column, EndColumn int
	// Rule is the rule as written, or empty if the fault is not a rule's.
	Rule string
	// Message and Fix are for people, and their wording may change.
	Message, Fix string
	// Related are the rules that shadow, repeat or cover Rule.
	Related []Rule
	// Fixable says whether [Fix] can mend the fault. It is empty if a person has to.
	Fixable FixKind
}

// FixKind says what an edit can do to decisions.
type FixKind string

// The kinds of fix.
const (
	FixSafe   FixKind = "safe"   // no decision changes, in any mode or profile
	FixUnsafe FixKind = "unsafe" // decisions may change
)

// Lint reports the faults of the files, taken together, or with no files of those that
// Load finds. It speaks of both profiles and of a trusted project, whatever the options say.
// A file that does not parse gives a diagnostic; one past a limit, an error.
func Lint(options Options, files ...Settings) ([]Diagnostic, error) {
	config, err := lintConfig(options, files)
	if err != nil {
		return nil, err
	}
	findings, err := lint.Run(&config)
	if err != nil {
		return nil, publicError(err)
	}
	diagnostics := make([]Diagnostic, len(findings))
	for i := range findings {
		diagnostics[i] = publicDiagnostic(&findings[i])
	}
	return diagnostics, nil
}

// FixOptions say which edits Fix makes.
type FixOptions struct {
	// Unsafe adds the edits that can change decisions.
	Unsafe bool
	// Disable names the checks whose faults are left as they are.
	Disable []string
}

// Fix mends what Lint reports, keeping every other byte, and returns the files that changed
// with their new content. It writes nothing. With no files it works on those that Load
// finds, and leaves the managed ones alone.
func Fix(options Options, fix FixOptions, files ...Settings) ([]Settings, error) {
	for _, name := range fix.Disable {
		if !slices.ContainsFunc(lint.Checks, func(check lint.Check) bool { return check.Name == name }) {
			return nil, fmt.Errorf("unknown check %q", name)
		}
	}
	config, err := lintConfig(options, files)
	if err != nil {
		return nil, err
	}
	config.Disabled = fix.Disable
	fixed, err := lint.Fix(config, fix.Unsafe, func(file settings.File) bool {
		return len(files) > 0 || file.Source != program.PolicySettings && file.Path != settings.InlineName
	})
	var changed []Settings
	for i, file := range fixed {
		if !bytes.Equal(file.Data, config.Input.Files[i].Data) {
			changed = append(changed, Settings{Source(file.Source), file.Path, file.Data})
		}
	}
	return changed, publicError(err)
}

func lintConfig(options Options, given []Settings) (lint.Config, error) {
	if err := options.complete(); err != nil {
		return lint.Config{}, err
	}
	files, err := settingsFiles(given)
	if len(given) == 0 {
		files, err = settings.Find(options.places())
	}
	disk, read := FileSystem(paths.Disk{}), settings.Read
	if options.FS != nil {
		disk, read = options.FS, options.FS.ReadFile
	}
	holds := func(dir string) func(string) bool {
		return func(name string) bool {
			_, err := disk.Lstat(filepath.Join(dir, name))
			return err == nil
		}
	}
	config := lint.Config{
		Input: *options.input(), ProjectHas: holds(options.Project), ConfigHas: holds(options.ConfigDir),
		Load: func(input *compiler.Input) (*lint.Engine, error) { return lintEngine(options, files, input) },
		PackageJSON: func() []byte {
			data, _ := read(filepath.Join(options.Project, "package.json")) // many projects have none
			return data
		},
	}
	// A rule is known by its place, so no two files may share a name, and none may come twice.
	for _, file := range files {
		switch at := slices.IndexFunc(config.Input.Files, func(other settings.File) bool { return other.Path == file.Path }); {
		case at < 0:
			config.Input.Files = append(config.Input.Files, file)
		case !bytes.Equal(config.Input.Files[at].Data, file.Data):
			return config, fmt.Errorf("two settings files are named %s", file.Path)
		}
	}
	for _, tool := range options.Tools {
		config.Tools = append(config.Tools, tool.Name)
	}
	return config, err
}

func lintEngine(options Options, files []settings.File, input *compiler.Input) (*lint.Engine, error) {
	output, err := compiler.Compile(input)
	if err != nil {
		return nil, err
	}
	p, err := bind(options, files, output)
	if err != nil {
		return nil, err
	}
	engine := &lint.Engine{Runs: p.ruleBehavior}
	rules := p.program().Rules
	for _, finding := range p.unreachable {
		dead := lint.Dead{Rule: rules[finding.Rule], Check: lint.Shadowed}
		switch finding.Kind {
		case program.Duplicate, program.Redundant:
			dead.Check = string(finding.Kind)
		case program.IdleNegation:
			dead.Check = lint.IneffectiveNegation
		case program.Unchecked:
			dead.Check = lint.Incomplete
		}
		for _, rank := range finding.By {
			dead.By = append(dead.By, rules[rank])
		}
		for _, obstacle := range finding.Obstacles {
			dead.Obstacles = append(dead.Obstacles, lint.Obstacle{Rule: &rules[obstacle.Rule], Kind: obstacle.Kind})
		}
		engine.Dead = append(engine.Dead, dead)
	}
	return engine, nil
}

// ruleBehavior returns the behavior of the rule that stops a command, or Allow if none does.
func (p *Policy) ruleBehavior(command string) program.Behavior {
	switch p.Decide(Call{Tool: agent.Bash, Argument: command, Mode: ModeDefault}).Reason.Rule.Behavior {
	case Deny:
		return program.Deny
	case Ask:
		return program.Ask
	}
	return program.Allow
}

func publicDiagnostic(f *lint.Finding) Diagnostic {
	d := Diagnostic{
		Check: f.Check, Severity: Severity(f.Severity), File: f.Pos.File, Line: f.Pos.Line, Column: f.Pos.Column,
		EndColumn: f.EndColumn, Rule: f.Rule, Message: f.Message, Fix: f.Fix,
	}
	for i := range f.Related {
		d.Related = append(d.Related, publicRule(&f.Related[i]))
	}
	if f.Edit != nil {
		if d.Fixable = FixUnsafe; f.Edit.Safe {
			d.Fixable = FixSafe
		}
	}
	return d
}
