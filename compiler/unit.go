package compiler

import (
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// Input is everything that a program depends on.
type Input struct {
	// Base, if it is set, takes the place of Profile and Files: the rest is added to what it holds.
	Base    *program.Program
	Profile *profile.Profile
	// Files of one source are in order of precedence, the highest first.
	Files []settings.File
	// Rules and Directories come from no file: from flags, a command or the session.
	Rules       []program.Rule
	Directories []program.Directory
	Trusted     bool
	// ExtendDangerous makes auto mode suspend broad rules for gh, curl, wget, git, kubectl and aws too.
	ExtendDangerous bool
	// SkipAnalysis leaves out the passes that only report.
	SkipAnalysis bool
}

// Output is a program, and what the passes noticed.
type Output struct {
	Program  *program.Program
	Layers   []*settings.Layer
	Warnings []Diagnostic
	// Unreachable is what the shadow pass found.
	Unreachable []program.Finding
}

// Diagnostic is a warning, or the error that stopped the compiler.
type Diagnostic struct {
	Pos     lang.Position
	Message string
}

func (d *Diagnostic) Error() string { return d.Message }

// Warn adds a warning.
func (o *Output) Warn(pos lang.Position, message string) {
	o.Warnings = append(o.Warnings, Diagnostic{pos, message})
}
