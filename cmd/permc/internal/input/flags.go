// Package input turns what a command is given into the library's values: the shared flags into a
// policy, and text into lines, calls and updates.
//
// Anything given may hold a deny rule, so what cannot be used is an error, and is never ignored.
package input

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// Flags are the values of the shared flags, which say what policy a command works on.
type Flags struct {
	permc.Options
	Sources    string   // --setting-sources
	As         string   // a name for SourceNamed
	Artifact   string   // --policy
	Pins       []string // --policy-sha256
	Classifier string   // a program for auto mode
	Untrusted  bool

	// IsGiven reports whether the command line has a flag, whatever its value.
	IsGiven func(flag string) bool
	// Stdin is what the path "-" stands for.
	Stdin *bufio.Reader
	Warn  func(format string, args ...any)
	// Places says where the settings files lie. Complete sets it.
	Places settings.Places
}

// SourceNamed returns the source that has this short name, or "".
func SourceNamed(word string) permc.Source {
	return map[string]permc.Source{
		"managed": permc.PolicySettings, "flag": permc.FlagSettings,
		"local": permc.LocalSettings, "project": permc.ProjectSettings, "user": permc.UserSettings,
	}[word]
}

// Complete checks the flags, and fills in the options and the places that follow from them.
func (f *Flags) Complete() (err error) {
	if f.Mode == permc.ModeBubble {
		return fmt.Errorf("mode %s needs a parent session, so only the library has it", f.Mode)
	}
	if f.Project != "" {
		if info, err := os.Stat(f.Project); err != nil || !info.IsDir() {
			return fmt.Errorf("--project %s: no such directory", f.Project)
		}
	}
	f.Trusted = !f.Untrusted
	places := settings.Places{Project: f.Project, Managed: f.ManagedSettingsFile, Flag: f.SettingsFile}
	if f.IsGiven("setting-sources") {
		f.SettingSources, places.Only = []permc.Source{}, []program.Source{} // nil would mean all
	}
	for name := range strings.FieldsFuncSeq(f.Sources, func(r rune) bool { return r == ',' || r == ' ' }) {
		source := cmp.Or(SourceNamed(name), permc.Source(name))
		if source != permc.UserSettings && source != permc.ProjectSettings && source != permc.LocalSettings {
			return fmt.Errorf("--setting-sources %s: use user, project or local", name)
		}
		f.SettingSources = append(f.SettingSources, source)
		places.Only = append(places.Only, program.Source(source))
	}
	f.Places, err = places.WithDefaults()
	return err
}

// Load completes the flags, compiles their policy, and warns of its problems.
func (f *Flags) Load(paths ...string) (*permc.Policy, error) {
	if err := f.Complete(); err != nil {
		return nil, err
	}
	if len(paths) == 0 {
		f.WarnOfRulesAbove()
	}
	policy, err := f.Compile(paths...)
	if err != nil {
		return nil, err
	}
	const most = 10
	warnings := policy.Warnings()
	for _, warning := range warnings[:min(len(warnings), most)] {
		f.Warn("%v", warning)
	}
	if len(warnings) > most {
		f.Warn("%d more; 'permc lint' lists them", len(warnings)-most)
	}
	return policy, nil
}

// Compile builds the policy from --policy, from the files given or, if there are none, from those it finds.
func (f *Flags) Compile(paths ...string) (*permc.Policy, error) {
	switch {
	case f.UsesArtifact():
		return f.loadArtifact(paths)
	case len(paths) == 0:
		return permc.Load(f.Options)
	case f.NamesSettings():
		return nil, fmt.Errorf("%s is compiled alone, so it cannot go with --settings or --managed-settings", paths[0])
	}
	var files []permc.Settings
	for _, path := range paths {
		file, err := f.ReadSettings(path)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	files, err := WithCompanions(files)
	if err != nil {
		return nil, err
	}
	return permc.Compile(f.Options, files...)
}

// WithCompanions adds what goes with the rules files that are given as arguments: the specs beside them,
// and the files that they use.
func WithCompanions(given []permc.Settings) ([]permc.Settings, error) {
	var files []settings.File
	for _, file := range given {
		files = append(files, settings.File{Source: program.Source(file.Source), Path: file.Path, Data: file.Data})
	}
	var err error
	for i := 0; i < len(given) && err == nil; i++ {
		files, err = settings.WithSpecs(files, files[i])
	}
	if err == nil {
		files, err = settings.WithUsed(files, settings.ReadIfAny)
	}
	if err != nil {
		return nil, err
	}
	for _, file := range files[len(given):] {
		source := permc.Source(file.Source)
		given = append(given, permc.Settings{Source: source, Path: file.Path, Data: file.Data, Used: file.Used})
	}
	return given, nil
}

// OtherProfile compiles the same settings in the profile that the policy does not have, or returns nil.
func (f *Flags) OtherProfile(policy *permc.Policy) *permc.Policy {
	if f.UsesArtifact() {
		return nil // an artifact has one profile
	}
	options := f.Options
	options.Profile = permc.Guard
	if policy.Profile() == permc.Guard {
		options.Profile = permc.ClaudeCode
	}
	other, _ := permc.Load(options) // if it fails, the policy's warnings have said why
	return other
}

// NamesSettings reports whether --settings or --managed-settings is given.
func (f *Flags) NamesSettings() bool { return f.SettingsFile != "" || f.ManagedSettingsFile != "" }

// ReadSettings reads a settings file that is given as an argument.
func (f *Flags) ReadSettings(path string) (permc.Settings, error) {
	data, err := settings.Read(path)
	if err != nil {
		return permc.Settings{}, err
	}
	if program.IsArtifact(data) {
		const format = "%s is an artifact, not a settings file: it goes after --policy, where a command has that"
		return permc.Settings{}, fmt.Errorf(format, path)
	}
	source, err := f.SourceOf(path)
	return permc.Settings{Source: source, Path: path, Data: data}, err
}

// SourceOf returns the source that --as gives a file, or else the one that its name and place imply.
func (f *Flags) SourceOf(path string) (permc.Source, error) {
	if f.As != "" {
		return SourceNamed(f.As), nil
	}
	absolute, err := filepath.Abs(path)
	return permc.Source(settings.SourceOf(absolute, f.Places)), err
}

// UsesArtifact reports whether an artifact takes the place of all settings files.
func (f *Flags) UsesArtifact() bool { return f.Artifact != "" || len(f.Pins) > 0 }

func (f *Flags) loadArtifact(paths []string) (*permc.Policy, error) {
	if f.Artifact == "" {
		return nil, errors.New("--policy-sha256 needs --policy")
	}
	if len(paths) > 0 {
		return nil, errors.New("give settings files or --policy, not both")
	}
	for _, name := range []string{"settings", "managed-settings", "setting-sources", "untrusted", "as"} {
		if f.IsGiven(name) {
			const format = "--%s cannot change an artifact: give it to 'permc compile', not with --policy"
			return nil, fmt.Errorf(format, name)
		}
	}
	data, err := settings.ReadAtMost(f.Artifact, program.MaxArtifactSize)
	if err != nil {
		return nil, err
	}
	if err := f.checkPins(data); err != nil {
		return nil, err
	}
	options := f.Options
	options.ArtifactFile, err = filepath.Abs(f.Artifact)
	if err != nil {
		return nil, err
	}
	policy, err := permc.LoadArtifact(options, data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.Artifact, err)
	}
	return policy, nil
}

// checkPins accepts an artifact that has any of the pins, so that it and its pin need not change at the same instant.
func (f *Flags) checkPins(data []byte) error {
	if len(f.Pins) == 0 {
		return nil
	}
	sum := fmt.Sprintf("%x", sha256.Sum256(data))
	var missed []string
	for _, pin := range f.Pins {
		if strings.EqualFold(sum, pin) {
			return nil
		}
		missed = append(missed, strconv.Quote(pin))
	}
	return fmt.Errorf("%s: its SHA-256 is %s, but --policy-sha256 is %s", f.Artifact, sum, strings.Join(missed, " or "))
}
