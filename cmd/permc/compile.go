package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/vm"
)

type compileFlags struct {
	*policyFlags
	format *format
	output string
	check  bool
}

func (a *app) compileCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "compile [FILE...] -o OUT",
		Short: "Compile settings to an artifact that can be shipped",
		Long: `Compile writes the policy as one file, for --policy and for the library's LoadArtifact.
The same settings give the same bytes on any machine and in any directory.
With no FILE it compiles all the settings that it finds, your user settings too.

Exit status: 0 written or up to date, 1 stale (with --check), 2 error.`,
		Example: `  permc compile .claude/settings.json -o policy.permc
  permc compile .claude/settings.json -o policy.permc --check
  permc check --policy policy.permc Bash 'git push'`,
	}
	flags := compileFlags{policyFlags: addPolicyFlags(command), format: addFormat(command)}
	flags.addAs()
	command.Flags().StringVarP(&flags.output, "output", "o", "", "the artifact's `file`")
	command.Flags().BoolVar(&flags.check, "check", false, "write nothing, and fail if the artifact is not what would be written")
	command.Flags().BoolVar(&flags.given.EmbedSecrets, "embed-secrets", false, "compile rules even if they seem to hold a secret")
	_ = command.Flags().MarkHidden("mode") // it exists, so this cannot fail
	command.RunE = func(_ *cobra.Command, paths []string) error { return a.compile(&flags, paths) }
	return command
}

func (a *app) compile(flags *compileFlags, paths []string) error {
	data, err := a.buildArtifact(flags, paths)
	if err != nil {
		return err
	}
	prog, err := vm.Unmarshal(data)
	if err != nil {
		return err
	}
	a.warnOfMovedAnchor(flags, paths, prog)
	report := newCompileReport(flags.output, data, prog)
	old, err := settings.ReadAtMost(flags.output, program.MaxArtifactSize)
	switch {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return err
	case bytes.Equal(old, data):
		report.Status = "up-to-date"
	case flags.check && err != nil:
		report.Status, report.Causes = "stale", []string{"it does not exist"}
	case flags.check:
		report.Status, report.Causes = "stale", staleCauses(old, prog)
	case len(old) > 0 && !program.IsArtifact(old):
		return fmt.Errorf("%s is not an artifact, so it is not replaced: remove it, or choose another name", flags.output)
	default:
		report.Status = "written"
		if err := settings.WriteAtomic(flags.output, data); err != nil {
			return err
		}
	}
	return a.writeCompileReport(report, flags.format)
}

func (a *app) buildArtifact(flags *compileFlags, paths []string) ([]byte, error) {
	switch {
	case flags.output == "" || flags.output == "-":
		return nil, errors.New("compile needs -o and a file for the artifact, such as -o policy.permc")
	case flags.given.Mode != "":
		return nil, errors.New("an artifact serves every mode: give --mode where it is used, or set defaultMode")
	}
	loaded, err := a.load(flags.policyFlags, paths...)
	if err != nil {
		return nil, err
	}
	data, err := loaded.MarshalBinary()
	if errors.Is(err, permc.ErrSecret) {
		return nil, fmt.Errorf("%w; change the rule, or pass --embed-secrets", err)
	}
	return data, err
}

// warnOfMovedAnchor speaks up if `/x` rules of flag settings will start from another directory.
func (a *app) warnOfMovedAnchor(flags *compileFlags, paths []string, prog *program.Program) {
	file := flags.given.SettingsFile
	if len(paths) > 0 {
		file = paths[0]
	}
	from, _ := filepath.Abs(filepath.Dir(file))
	to, _ := filepath.Abs(filepath.Dir(flags.output))
	anchored := func(entry program.Entry) bool { return entry.Path != nil && entry.Path.Anchor == match.FlagDir }
	at := slices.IndexFunc(prog.Rules, func(rule program.Rule) bool { return slices.ContainsFunc(rule.Entries, anchored) })
	if at >= 0 && from != to {
		a.warn("%s: in an artifact, the /paths of flag settings start from the artifact's directory", prog.Rules[at].Place())
	}
}

// staleCauses says how an artifact differs from the program that it should hold.
func staleCauses(old []byte, want *program.Program) []string {
	have, err := vm.Unmarshal(old)
	if err != nil {
		return []string{err.Error()}
	}
	var causes []string
	if have.Profile != want.Profile {
		causes = append(causes, fmt.Sprintf("its profile is %s, not %s", have.Profile.Name, want.Profile.Name))
	}
	lists := func(origins []program.Origin, file program.Origin) bool {
		return slices.ContainsFunc(origins, func(o program.Origin) bool { return o.Name == file.Name && o.Source == file.Source })
	}
	for _, origin := range want.Origins {
		if !lists(have.Origins, origin) {
			causes = append(causes, fmt.Sprintf("it lacks %s (%s)", origin.Name, origin.Source))
		} else if !slices.Contains(have.Origins, origin) {
			causes = append(causes, origin.Name+" has changed")
		}
	}
	for _, origin := range have.Origins {
		if !lists(want.Origins, origin) {
			causes = append(causes, fmt.Sprintf("it also holds %s (%s)", origin.Name, origin.Source))
		}
	}
	if causes == nil {
		return []string{"it was compiled with other flags, or by another version of permc"}
	}
	return causes
}

// compileReport describes the artifact that the settings compile to.
type compileReport struct {
	File    string       `json:"file"`
	Status  string       `json:"status"`
	Causes  []string     `json:"causes"`
	SHA256  string       `json:"sha256"`
	Bytes   int          `json:"bytes"`
	Profile string       `json:"profile"`
	Rules   int          `json:"rules"`
	Sources []originJSON `json:"sources"`
}

type originJSON struct {
	File   string         `json:"file"`
	Source program.Source `json:"source"`
	SHA256 string         `json:"sha256"`
}

func newCompileReport(file string, data []byte, prog *program.Program) *compileReport {
	report := &compileReport{
		File: file, Causes: []string{}, SHA256: sha256Hex(data), Bytes: len(data),
		Profile: prog.Profile.Name, Rules: len(prog.Rules), Sources: []originJSON{},
	}
	for _, origin := range prog.Origins {
		report.Sources = append(report.Sources, originJSON{origin.Name, origin.Source, fmt.Sprintf("%x", origin.Digest)})
	}
	return report
}

func (a *app) writeCompileReport(report *compileReport, format *format) error {
	if len(report.Sources) == 0 && report.Rules == 0 {
		a.warn("no settings were found, so the artifact has no rules")
	}
	switch {
	case format.isJSON():
		if err := a.writeJSON(report); err != nil {
			return err
		}
	case len(report.Causes) > 0:
		a.printLine("%s: stale", report.File)
		for _, cause := range report.Causes {
			a.printLine("  %s", cause)
		}
		a.printLine("Run the same command without --check to write it.")
	default:
		a.printLine("%s: %s", report.File, report.Status)
		a.printLine("  profile  %s", report.Profile)
		a.printLine("  rules    %d", report.Rules)
		for _, source := range report.Sources {
			a.printLine("  source   %s (%s)", source.File, source.Source)
		}
		a.printLine("  sha256   %s", report.SHA256)
	}
	if len(report.Causes) > 0 {
		return statusFailed
	}
	return nil
}
