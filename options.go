package permc

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/permc/permc/compiler"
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
	// ConfigDir holds the user's settings. The default is Home/.claude; if Home is not
	// given either, $CLAUDE_CONFIG_DIR comes first.
	ConfigDir string
	// OS says how paths are written, as a value of runtime.GOOS. The default is this system's.
	OS string
	// FS is where the paths of calls are looked up. The default is the disk.
	// Load reads settings from the disk in any case.
	FS FileSystem

	found bool // Load found the files, so a session can look again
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

// Tool is a tool of the embedder's. Rules match it by name and by `Name(parameter:value)`.
type Tool struct {
	// Name must not be that of a built-in tool.
	Name string
	// Check is the tool's own opinion of a call, with a reason in plain words. Deny and Ask
	// hold against any allow rule and mode; Allow yields to deny and ask rules; the empty
	// verdict is no opinion. It may be called concurrently, and more than once for a call.
	// It is not told the mode, so give Allow only to calls that plan mode may make too.
	Check func(Call) (Verdict, string)
}

const systems = "aix android darwin dragonfly freebsd illumos linux netbsd openbsd solaris windows"

// complete checks the options, fills in their defaults, and parts them from the caller's slices.
func (o *Options) complete() error {
	if profile.Named(string(o.Profile)) == nil {
		return fmt.Errorf("unknown profile %q: use guard or claude-code", o.Profile)
	}
	if _, err := parseMode(o.Mode); err != nil {
		return err
	}
	// A misspelt system would be judged as one whose paths keep their case and have no drives.
	if o.OS != "" && o.OS != runtime.GOOS && !slices.Contains(strings.Fields(systems), o.OS) {
		return fmt.Errorf("unknown OS %q: use a value of GOOS, such as linux, darwin or windows", o.OS)
	}
	for _, source := range o.SettingSources {
		if source != UserSettings && source != ProjectSettings && source != LocalSettings {
			return fmt.Errorf("setting source %q is not the user's, the project's or the local one", source)
		}
	}
	o.AllowedTools, o.DisallowedTools = slices.Clone(o.AllowedTools), slices.Clone(o.DisallowedTools)
	o.AddDirs, o.SettingSources, o.Tools = slices.Clone(o.AddDirs), slices.Clone(o.SettingSources), slices.Clone(o.Tools)
	places, err := o.places().WithDefaults()
	o.Project, o.Home, o.ConfigDir, o.OS = places.Project, places.Home, places.ConfigDir, places.OS
	o.SettingsFile, o.ManagedSettingsFile = places.Flag, places.Managed
	if err == nil && o.ArtifactFile != "" && o.OS == runtime.GOOS {
		o.ArtifactFile, err = filepath.Abs(o.ArtifactFile)
	}
	return err
}

// parseMode returns 0 for the empty mode.
func parseMode(mode Mode) (program.Mode, error) {
	if mode == "" {
		return 0, nil
	}
	if parsed := program.ParseMode(string(mode)); parsed != 0 {
		return parsed, nil
	}
	return 0, fmt.Errorf("unknown mode %q: use default, acceptEdits, plan, dontAsk, bypassPermissions or auto", mode)
}

func (o *Options) places() settings.Places {
	places := settings.Places{
		Project: o.Project, Home: o.Home, ConfigDir: o.ConfigDir, OS: o.OS,
		Managed: o.ManagedSettingsFile, Flag: o.SettingsFile,
	}
	if o.SettingSources != nil {
		places.Only = make([]program.Source, len(o.SettingSources))
		for i, source := range o.SettingSources {
			places.Only[i] = program.Source(source)
		}
	}
	return places
}

// input returns the compiler's input, without files.
func (o *Options) input() *compiler.Input {
	input := &compiler.Input{
		Profile: profile.Named(string(o.Profile)), Trusted: o.Trusted,
		ExtendDangerous: o.ExtendDangerous, SkipAnalysis: o.SkipAnalysis,
	}
	for behavior, lists := range [...][]string{program.Deny: o.DisallowedTools, program.Allow: o.AllowedTools} {
		for _, list := range lists {
			for _, text := range splitRules(list) {
				input.Rules = append(input.Rules, program.Rule{Text: text, Behavior: program.Behavior(behavior), Source: program.CLIArg})
			}
		}
	}
	for _, dir := range o.AddDirs {
		input.Directories = append(input.Directories, program.Directory{Path: dir, Source: program.CLIArg})
	}
	return input
}

// splitRules splits at the commas and spaces that are outside parentheses.
func splitRules(list string) []string {
	var rules []string
	depth, start := 0, 0
	for i := 0; i <= len(list); i++ {
		switch {
		case i >= len(list) || depth == 0 && strings.IndexByte(", \t\r\n", list[i]) >= 0:
			if start < i {
				rules = append(rules, list[start:i])
			}
			start = i + 1
		case list[i] == '\\' && i+1 < len(list):
			i++
		case list[i] == '(':
			depth++
		case list[i] == ')':
			depth = max(depth-1, 0)
		}
	}
	return rules
}
