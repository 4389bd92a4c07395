package program

import "github.com/permc/permc/internal/match"

// Settings holds what a policy says besides its rules, merged over all sources.
type Settings struct {
	DefaultMode Mode
	// Directories are the additional working directories, as written.
	Directories []Directory

	BypassDisabled     bool
	AutoDisabled       bool
	ManagedRulesOnly   bool
	BlockReadsOutside  bool
	BlockWritesOutside bool

	Sandbox Sandbox
	Auto    AutoMode
}

// Directory is an additional working directory.
type Directory struct {
	Path   string
	Source Source
}

// Sandbox holds the settings of the host's Bash sandbox that bear on permissions.
type Sandbox struct {
	Enabled          bool
	AutoAllow        bool
	AllowUnsandboxed bool
	// Excluded matches the commands that run outside the sandbox, words joined by spaces.
	Excluded []match.Glob
}

// AutoMode holds the autoMode settings. The lists are prose for the classifier.
type AutoMode struct {
	Environment, Allow, SoftDeny, HardDeny []string
	// ClassifyAllShell suspends every shell allow rule in auto mode.
	ClassifyAllShell bool
}
