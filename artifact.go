package permc

import "github.com/permc/permc/internal/engine"

// ErrSecret is wrapped by the error of MarshalBinary for a rule that seems to hold a secret.
var ErrSecret = engine.ErrSecret

// MarshalBinary writes the policy as an artifact for [LoadArtifact]. The same settings give
// the same bytes on any machine: directories, Options.Mode and Options.Tools are left out.
// A rule that seems to hold a secret, in autoMode and sandbox too, is an error, unless
// Options.EmbedSecrets is set.
func (p *Policy) MarshalBinary() ([]byte, error) {
	return p.engine.Marshal()
}

// Hash names the policy in logs. It is the SHA-256 of its artifact, in hex: that of the data given to
// LoadArtifact if no option added to it, and else that of what MarshalBinary would write.
func (p *Policy) Hash() string { return p.engine.Hash() }

// LoadArtifact verifies an artifact from [Policy.MarshalBinary], and binds it to the options'
// directories. It reads no settings file.
//
// The profile and the project's trust were settled when the artifact was compiled:
// Options.Profile must be empty or agree, and Options.Trusted is not used. The rules and
// directories of the options are added to the artifact's.
func LoadArtifact(options Options, data []byte) (*Policy, error) {
	resolved, err := options.resolve()
	if err != nil {
		return nil, err
	}
	return newPolicy(engine.Unmarshal(resolved, data))
}
