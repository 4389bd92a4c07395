package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// addArtifact gives --policy and --policy-sha256 to a command that can work on an artifact.
func (f *policyFlags) addArtifact() *policyFlags {
	flags := f.command.Flags()
	flags.Var((*onceValue)(&f.artifact), "policy", "an `artifact` from 'permc compile', in place of all settings files")
	flags.Var((*onceValue)(&f.artifactSum), "policy-sha256", "refuse the artifact unless its SHA-256 is this `hex`")
	return f
}

func (f *policyFlags) usesArtifact() bool { return f.artifact != "" || f.artifactSum != "" }

// loadArtifact builds the policy of --policy.
func (f *policyFlags) loadArtifact(options permc.Options, paths []string) (*permc.Policy, error) {
	if err := f.checkArtifactFlags(paths); err != nil {
		return nil, err
	}
	data, err := settings.ReadAtMost(f.artifact, program.MaxArtifactSize)
	if err != nil {
		return nil, err
	}
	if f.artifactSum != "" {
		if sum := sha256Hex(data); !strings.EqualFold(sum, f.artifactSum) {
			return nil, fmt.Errorf("%s: its SHA-256 is %s, but --policy-sha256 is %q", f.artifact, sum, f.artifactSum)
		}
	}
	if options.ArtifactFile, err = filepath.Abs(f.artifact); err != nil {
		return nil, err
	}
	policy, err := permc.LoadArtifact(options, data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.artifact, err)
	}
	return policy, nil
}

// checkArtifactFlags refuses what would otherwise be ignored: it may hold deny rules.
func (f *policyFlags) checkArtifactFlags(paths []string) error {
	if f.artifact == "" {
		return errors.New("--policy-sha256 needs --policy")
	}
	if len(paths) > 0 {
		return errors.New("give settings files or --policy, not both")
	}
	for _, name := range []string{"settings", "managed-settings", "setting-sources", "untrusted", "as"} {
		if f.command.Flags().Changed(name) {
			return fmt.Errorf("--%s cannot change an artifact: give it to 'permc compile', not with --policy", name)
		}
	}
	return nil
}

func sha256Hex(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }
