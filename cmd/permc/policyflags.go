package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// policyFlags are the flags that say which policy a command works on.
type policyFlags struct {
	given     permc.Options
	sources   string
	untrusted bool
	as        *choice
	command   *cobra.Command

	artifact, artifactSum string
}

// addProjectFlag gives a command --project, and no other way to say which policy it works on.
func addProjectFlag(command *cobra.Command) *policyFlags {
	f := &policyFlags{command: command, as: &choice{}}
	command.Flags().StringVar(&f.given.Project, "project", "", "the project's `directory` (default: the current one)")
	return f
}

// addSettingsFlags gives a command the flags that say which settings files there are, and how they are read.
func addSettingsFlags(command *cobra.Command) *policyFlags {
	f, flags := addProjectFlag(command), command.Flags()
	flags.Var((*onceValue)(&f.given.SettingsFile), "settings", "a further settings `file`, or its JSON")
	flags.Var((*onceValue)(&f.given.ManagedSettingsFile), "managed-settings", "a `file` in place of the system's managed settings")
	flags.StringVar(&f.sources, "setting-sources", "", "load only this comma-separated `list` of user, project and local")
	flags.BoolVar(&f.untrusted, "untrusted", false, "withhold what the project's own settings grant")
	f.addProfile("the `profile`: guard (default) or claude-code")
	return f
}

// addPolicyFlags gives a command all the shared flags.
func addPolicyFlags(command *cobra.Command) *policyFlags {
	f, flags := addSettingsFlags(command), command.Flags()
	flags.Func("allowed-tools", "an allow `rule` (repeatable)", appendTo(&f.given.AllowedTools))
	flags.Func("disallowed-tools", "a deny `rule` (repeatable)", appendTo(&f.given.DisallowedTools))
	flags.Func("add-dir", "an additional working `directory` (repeatable)", appendTo(&f.given.AddDirs))
	flags.StringVar((*string)(&f.given.Mode), "mode", "", "the permission `mode` (default: from the settings)")
	completeWith(command, "mode", "default", "acceptEdits", "plan", "dontAsk", "bypassPermissions", "auto")
	return f
}

// appendTo makes a flag repeatable. pflag's own lists cost start-up time, to print a default that is empty.
func appendTo(list *[]string) func(string) error {
	return func(value string) error {
		*list = append(*list, value)
		return nil
	}
}

func (f *policyFlags) addProfile(usage string) {
	f.command.Flags().StringVar((*string)(&f.given.Profile), "profile", "", usage)
	completeWith(f.command, "profile", string(permc.Guard), string(permc.ClaudeCode))
}

// addAs gives --as to a command that takes settings files as arguments.
func (f *policyFlags) addAs() {
	f.as = addChoice(f.command, "as", "the `source` of the files given", "", "managed", "flag", "local", "project", "user")
}

// options returns the library's options for the flags, without the analysis that only lint needs.
func (f *policyFlags) options() (permc.Options, error) {
	options := f.given
	options.Trusted, options.SkipAnalysis = !f.untrusted, true
	if options.Mode == permc.ModeBubble {
		return options, fmt.Errorf("mode %s needs a parent session, so only the library has it", options.Mode)
	}
	if options.Project != "" {
		if info, err := os.Stat(options.Project); err != nil || !info.IsDir() {
			return options, fmt.Errorf("--project %s: no such directory", options.Project)
		}
	}
	if f.command.Flags().Changed("setting-sources") {
		options.SettingSources = []permc.Source{}
		for name := range strings.FieldsFuncSeq(f.sources, func(r rune) bool { return r == ',' || r == ' ' }) {
			source := choice{words: []string{"user", "project", "local"}}
			if err := source.Set(name); err != nil {
				return options, fmt.Errorf("--setting-sources %s: %w", name, err)
			}
			options.SettingSources = append(options.SettingSources, sourceNamed(source.word))
		}
	}
	return options, nil
}

// places says where the flags put the settings files.
func (f *policyFlags) places() (settings.Places, error) {
	options, err := f.options()
	if err != nil {
		return settings.Places{}, err
	}
	places := settings.Places{Project: options.Project, Managed: options.ManagedSettingsFile, Flag: options.SettingsFile}
	if options.SettingSources != nil {
		places.Only = []program.Source{}
		for _, source := range options.SettingSources {
			places.Only = append(places.Only, program.Source(source))
		}
	}
	return places.WithDefaults()
}

// readSettings reads a settings file that is given as an argument.
func (f *policyFlags) readSettings(path string) (permc.Settings, error) {
	data, err := settings.Read(path)
	if err != nil {
		return permc.Settings{}, err
	}
	if program.IsArtifact(data) {
		return permc.Settings{}, fmt.Errorf("%s is an artifact, not a settings file: it goes after --policy, where a command has that", path)
	}
	source, err := f.sourceOf(path)
	return permc.Settings{Source: source, Path: path, Data: data}, err
}

// sourceOf returns the source that --as gives a file, or else the one its name and place imply.
func (f *policyFlags) sourceOf(path string) (permc.Source, error) {
	if f.as.word != "" {
		return sourceNamed(f.as.word), nil
	}
	places, err := f.places()
	if err != nil {
		return "", err
	}
	absolute, err := filepath.Abs(path)
	return permc.Source(settings.SourceOf(absolute, places)), err
}

// compile builds the policy from --policy, from the files given or, if there are none, from those it finds.
func (f *policyFlags) compile(options permc.Options, paths []string) (*permc.Policy, error) {
	if f.usesArtifact() {
		return f.loadArtifact(options, paths)
	}
	if len(paths) == 0 {
		return permc.Load(options)
	}
	if options.SettingsFile != "" || options.ManagedSettingsFile != "" {
		// Ignoring them would drop their deny rules.
		return nil, fmt.Errorf("%s is compiled alone, so it cannot go with --settings or --managed-settings", paths[0])
	}
	files := make([]permc.Settings, len(paths))
	for i, path := range paths {
		var err error
		if files[i], err = f.readSettings(path); err != nil {
			return nil, err
		}
	}
	return permc.Compile(options, files...)
}

// load builds the policy that the flags and files describe, and prints its warnings.
func (a *app) load(f *policyFlags, paths ...string) (*permc.Policy, error) {
	options, err := f.options()
	if err != nil {
		return nil, err
	}
	loaded, err := f.compile(options, paths)
	if err != nil {
		return nil, err
	}
	a.warnOfProblems(loaded)
	return loaded, nil
}

func (a *app) warnOfProblems(loaded *permc.Policy) {
	const most = 10
	warnings := loaded.Warnings()
	for _, warning := range warnings[:min(len(warnings), most)] {
		a.warn("%v", warning)
	}
	if len(warnings) > most {
		a.warn("%d more; 'permc lint' lists them", len(warnings)-most)
	}
}
