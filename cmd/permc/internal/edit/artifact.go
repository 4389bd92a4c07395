package edit

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/vm"
)

// Compile writes the policy's artifact to the output. With check, it only says whether that is stale.
func Compile(flags *input.Flags, paths []string, output string, check bool) (*report.Artifact, error) {
	policy, err := flags.Load(paths...)
	if err != nil {
		return nil, err
	}
	var failed []error
	for _, problem := range policy.FailedExamples() {
		failed = append(failed, problem)
	}
	if failed != nil {
		return nil, errors.Join(failed...)
	}
	data, err := policy.MarshalBinary()
	if errors.Is(err, permc.ErrSecret) {
		err = fmt.Errorf("%w; change the rule, or pass --embed-secrets", err)
	}
	if err != nil {
		return nil, err
	}
	prog, err := vm.Unmarshal(data)
	if err != nil {
		return nil, err
	}
	warnOfMovedAnchor(flags, paths, output, prog)
	artifact := &report.Artifact{
		File: output, Causes: []string{}, SHA256: fmt.Sprintf("%x", sha256.Sum256(data)), Bytes: len(data),
		Profile: prog.Profile.Name, Rules: len(prog.Rules), Sources: make([]report.Origin, len(prog.Origins)),
	}
	for i, o := range prog.Origins {
		artifact.Sources[i] = report.Origin{File: o.Name, Source: string(o.Source), SHA256: fmt.Sprintf("%x", o.Digest)}
	}
	old, err := settings.ReadAtMost(output, program.MaxArtifactSize)
	isMissing := errors.Is(err, fs.ErrNotExist)
	switch {
	case err != nil && !isMissing:
		return nil, err
	case bytes.Equal(old, data):
		artifact.Status = "up-to-date"
	case check && isMissing:
		artifact.Status, artifact.Causes = "stale", []string{"it does not exist"}
	case check:
		artifact.Status, artifact.Causes = "stale", staleCauses(old, prog)
	case len(old) > 0 && !program.IsArtifact(old):
		const format = "%s is not an artifact, so it is not replaced: remove it, or choose another name"
		return nil, fmt.Errorf(format, output)
	default:
		artifact.Status = "written"
		return artifact, settings.WriteAtomic(output, data)
	}
	return artifact, nil
}

// warnOfMovedAnchor speaks up if `/x` rules of flag settings will start from another directory.
func warnOfMovedAnchor(flags *input.Flags, paths []string, output string, prog *program.Program) {
	file := flags.SettingsFile
	if len(paths) > 0 {
		file = paths[0]
	}
	from, _ := filepath.Abs(filepath.Dir(file))
	to, _ := filepath.Abs(filepath.Dir(output))
	isAnchored := func(entry program.Entry) bool { return entry.Path != nil && entry.Path.Anchor == match.FlagDir }
	at := slices.IndexFunc(prog.Rules, func(r program.Rule) bool { return slices.ContainsFunc(r.Entries, isAnchored) })
	if at >= 0 && from != to {
		const format = "%s: in an artifact, the /paths of flag settings start from the artifact's directory"
		flags.Warn(format, prog.Rules[at].Place())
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
		isFile := func(o program.Origin) bool { return o.Name == file.Name && o.Source == file.Source }
		return slices.ContainsFunc(origins, isFile)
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
