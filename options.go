package permc

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// Options say how to build a policy. The zero value is the guard profile, for an
// untrusted project in the current directory.
type Options struct {
	// Project is the directory that the agent starts in. The default is the current one.
	Project string
	// Trusted lets the project's own settings grant access. Its deny and ask rules always apply.
	Trusted bool
	// Profile says whose judgement the policy gives. The default is Guard.
	Profile Profile
	// Mode is for calls that name none. The default is the settings' defaultMode.
	Mode Mode

	// AllowedTools and DisallowedTools are allow and deny rules, as on Claude Code's
	// command line: one string may hold several, between commas or spaces.
	AllowedTools, DisallowedTools []string
	// AddDirs are additional working directories.
	AddDirs []string

	// SettingsFile is a further settings file, or its JSON, for Load.
	SettingsFile string
	// ManagedSettingsFile takes the place of the system's managed-settings.json, for Load.
	ManagedSettingsFile string
	// SettingSources limits Load to some of UserSettings, ProjectSettings and LocalSettings.
	// Nil means all three. Managed settings always load.
	SettingSources []Source

	// ArtifactFile is where the data given to LoadArtifact lies, if on disk. It is not opened.
	// It becomes a protected path, and its directory is the anchor of `/x` rules of FlagSettings.
	ArtifactFile string
	// EmbedSecrets lets Policy.MarshalBinary write rules that seem to hold a secret.
	EmbedSecrets bool

	// Tools are the embedder's own.
	Tools []Tool
	// SettingsDir takes the place of ".claude", in the project and in Home, for Load and for saved approvals.
	// It is a name such as ".acme", or an absolute directory for this project's files. It is a protected path.
	SettingsDir string
	// ProtectedPaths are further files and directories that are protected as .git is: no rule lets them be written
	// unasked, though auto mode asks its classifier. They are no patterns. Each is absolute, starts with ~/, or starts at the project.
	ProtectedPaths []string
	// ExtendDangerous makes auto mode suspend broad allow rules for gh, curl, wget, git,
	// kubectl and aws, besides those that let any code run.
	ExtendDangerous bool
	// SkipAnalysis leaves out the search for unreachable rules. It changes no decision.
	SkipAnalysis bool
	// SkipIndexes makes loading quicker and deciding slower, for a process that decides only
	// a call or two. It changes no decision.
	SkipIndexes bool

	// Home is the user's home directory. The default is the current user's.
	Home string
	// ConfigDir holds the user's settings. The default is Home/.claude, or SettingsDir in Home.
	// If neither Home nor SettingsDir is given, $CLAUDE_CONFIG_DIR comes first.
	ConfigDir string
	// OS says how paths are written, as a value of runtime.GOOS. The default is this system's.
	OS string
	// FS is where the paths of calls are looked up. The default is the disk.
	// Load reads settings from the disk in any case.
	FS FileSystem
}

// FileSystem is what permc reads to judge a path. Names are absolute, as the operating
// system writes them. The methods act like those of package os, and may be called concurrently.
// The interface will gain no methods.
type FileSystem interface {
	Lstat(name string) (fs.FileInfo, error)
	Readlink(name string) (string, error)
	ReadDir(name string) ([]fs.DirEntry, error)
	ReadFile(name string) ([]byte, error)
}

// resolve checks the options, and fills in their defaults. The result shares no slice with the caller.
func (o *Options) resolve() (engine.Options, error) {
	resolved := engine.Options{
		FS: o.FS, Tools: convert(o.Tools, Tool.internal), ArtifactFile: o.ArtifactFile,
		EmbedSecrets: o.EmbedSecrets, SkipIndexes: o.SkipIndexes, ProtectedPaths: slices.Clone(o.ProtectedPaths),
	}
	var inputErr, modeErr, placesErr error
	resolved.Input, inputErr = o.input()
	resolved.Mode, modeErr = program.ModeNamed(string(o.Mode))
	resolved.Places, placesErr = o.places()
	err := cmp.Or(inputErr, modeErr, placesErr, checkProtected(o.ProtectedPaths, resolved.Places.Home))
	if err == nil && o.ArtifactFile != "" && resolved.Places.OS == runtime.GOOS {
		resolved.ArtifactFile, err = filepath.Abs(o.ArtifactFile)
	}
	return resolved, err
}

// checkProtected refuses what would protect nothing, or not what was meant.
func checkProtected(paths []string, home string) error {
	for _, path := range paths {
		switch {
		case path == "" || strings.ContainsAny(path, "*?\x00"):
			return fmt.Errorf("protected path %q must name one file or directory; for a pattern, use an ask rule", path)
		case path[0] == '~' && home == "":
			return fmt.Errorf("protected path %q needs a home directory", path)
		}
	}
	return nil
}

func (o *Options) input() (compiler.Input, error) {
	input := compiler.Input{Trusted: o.Trusted, ExtendDangerous: o.ExtendDangerous, SkipAnalysis: o.SkipAnalysis}
	input.SkipExamples = o.SkipIndexes
	if o.Profile != "" {
		input.Profile = profile.Named(string(o.Profile))
		if input.Profile == nil {
			return input, fmt.Errorf("unknown profile %q: use guard or claude-code", o.Profile)
		}
	}
	for _, text := range agent.SplitRules(o.DisallowedTools) {
		input.Rules = append(input.Rules, program.Rule{Text: text, Behavior: program.Deny, Source: program.CLIArg})
	}
	for _, text := range agent.SplitRules(o.AllowedTools) {
		input.Rules = append(input.Rules, program.Rule{Text: text, Behavior: program.Allow, Source: program.CLIArg})
	}
	for _, dir := range o.AddDirs {
		input.Directories = append(input.Directories, program.Directory{Path: dir, Source: program.CLIArg})
	}
	return input, nil
}

const systems = "aix android darwin dragonfly freebsd illumos linux netbsd openbsd solaris windows"

func (o *Options) places() (settings.Places, error) {
	places := settings.Places{
		Project: o.Project, Home: o.Home, ConfigDir: o.ConfigDir, OS: o.OS,
		Managed: o.ManagedSettingsFile, Flag: o.SettingsFile, SettingsDir: o.SettingsDir,
	}
	// A misspelt system would be judged as one whose paths keep their case and have no drives.
	if o.OS != "" && o.OS != runtime.GOOS && !slices.Contains(strings.Fields(systems), o.OS) {
		return places, fmt.Errorf("unknown OS %q: use a value of GOOS, such as linux, darwin or windows", o.OS)
	}
	if o.SettingSources != nil {
		places.Only = []program.Source{} // nil would mean all
	}
	for _, source := range o.SettingSources {
		if source != UserSettings && source != ProjectSettings && source != LocalSettings {
			return places, fmt.Errorf("setting source %q is not the user's, the project's or the local one", source)
		}
		places.Only = append(places.Only, program.Source(source))
	}
	return places.WithDefaults()
}
