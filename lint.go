package permc

import (
	"fmt"
	"slices"

	"github.com/permc/permc/internal/lint"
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
	// Help says why the fault matters, and what to do about it.
	Help string `json:",omitempty"`
}

// LintChecks lists the checks.
func LintChecks() []LintCheck {
	public := func(c lint.Check) LintCheck { return LintCheck{c.Name, Severity(c.Severity), c.Summary, c.Help} }
	return convert(lint.Checks, public)
}

// Diagnostic is a fault in settings, a rules file or a spec. Credentials are masked in all its texts.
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
	// Fixable says whether [Fix] can correct the fault. It is empty if a person has to.
	Fixable FixKind
	// Edits correct this fault alone, for an editor or a CI service.
	// Only the first 1,000 fixable faults have them, and none whose edits would write a credential.
	Edits []TextEdit `json:",omitempty"`
}

// TextEdit replaces a stretch of a file. Lines and columns count from 1, the columns in characters and
// without a byte order mark. The end is just past the stretch. The edits of one list do not overlap.
type TextEdit struct {
	File                             string
	Line, Column, EndLine, EndColumn int
	Text                             string
}

func publicTextEdit(edit settings.TextEdit) TextEdit { return TextEdit(edit) }

// FixKind says what an edit can do to decisions.
type FixKind string

// The kinds of fix.
const (
	FixSafe   FixKind = "safe"   // no decision changes, in any mode or profile
	FixUnsafe FixKind = "unsafe" // decisions may change
)

// Lint reports the faults of the files, taken together, or with no files of those that
// Load finds. Like Compile, it reads a file that a rules file uses, unless that is given.
// It speaks of both profiles and of a trusted project, whatever the options say.
// A file that does not parse gives a diagnostic; one past a limit, an error.
func Lint(options Options, files ...Settings) ([]Diagnostic, error) {
	resolved, err := options.resolve()
	if err != nil {
		return nil, err
	}
	findings, err := lint.Run(lint.Config{Options: resolved, Files: convert(files, Settings.internal)})
	if err != nil {
		return nil, publicError(err)
	}
	return orEmpty(convert(findings, publicDiagnostic)), nil
}

func publicDiagnostic(f lint.Finding) Diagnostic {
	d := Diagnostic{
		Check: f.Check, Severity: Severity(f.Severity), Rule: f.Rule, Message: f.Message, Fix: f.Fix,
		File: f.Pos.File, Line: f.Pos.Line, Column: f.Pos.Column, EndColumn: f.EndColumn,
		Related: convert(f.Related, publicRule), Edits: convert(f.TextEdits, publicTextEdit),
	}
	if f.Edit != nil && f.Edit.Safe {
		d.Fixable = FixSafe
	} else if f.Edit != nil {
		d.Fixable = FixUnsafe
	}
	return d
}

// FixOptions say which edits Fix makes.
type FixOptions struct {
	// Unsafe adds the edits that can change decisions.
	Unsafe bool
	// Disable names the checks whose faults are left as they are.
	Disable []string
}

// Fix corrects what Lint reports, keeping every other byte, and returns the files that changed
// with their new content. It writes nothing. With no files it works on those that Load
// finds, and leaves the managed ones alone.
func Fix(options Options, fix FixOptions, files ...Settings) ([]Settings, error) {
	for _, name := range fix.Disable {
		if !slices.ContainsFunc(lint.Checks, func(check lint.Check) bool { return check.Name == name }) {
			return nil, fmt.Errorf("unknown check %q", name)
		}
	}
	resolved, err := options.resolve()
	if err != nil {
		return nil, err
	}
	config := lint.Config{Options: resolved, Files: convert(files, Settings.internal), Disabled: fix.Disable}
	changed, err := lint.Fix(config, fix.Unsafe)
	public := func(file settings.File) Settings {
		return Settings{Source(file.Source), file.Path, file.Data, file.Used}
	}
	return convert(changed, public), publicError(err)
}
