package input

import (
	"fmt"
	"slices"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// LoadWithCandidate returns the policy of the flags, and one that would take its place: settings files, or an artifact.
// Both have one profile unless both are artifacts.
func (f *Flags) LoadWithCandidate(paths []string) (current, candidate *permc.Policy, err error) {
	artifact, err := artifactAmong(paths)
	if err != nil {
		return nil, nil, err
	}
	// The flags that name settings or an artifact describe the current policy, and --as the candidate.
	given := f.IsGiven
	alone := *f
	alone.SettingsFile, alone.ManagedSettingsFile, alone.Artifact, alone.Pins = "", "", artifact, nil
	alone.IsGiven = func(flag string) bool { return flag == "as" && given(flag) }
	f.IsGiven = func(flag string) bool { return flag != "as" && given(flag) }
	if artifact != "" {
		candidate, err = alone.Load()
		if err != nil {
			return nil, nil, err
		}
		if !f.UsesArtifact() {
			f.Profile = candidate.Profile()
		}
	}
	current, err = f.Load()
	if err == nil && artifact == "" {
		alone.Profile = current.Profile()
		candidate, err = alone.Load(paths...)
	}
	return current, candidate, err
}

// artifactAmong returns the path that is an artifact, if one is. It must be the only one.
func artifactAmong(paths []string) (string, error) {
	at := slices.IndexFunc(paths, func(path string) bool {
		data, _ := settings.ReadAtMost(path, program.MaxArtifactSize) // loading it names the fault
		return program.IsArtifact(data)
	})
	switch {
	case at < 0:
		return "", nil
	case len(paths) > 1:
		return "", fmt.Errorf("%s is an artifact, which is a whole policy: give no other file with it", paths[at])
	}
	return paths[at], nil
}
