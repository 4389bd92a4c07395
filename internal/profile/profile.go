// Package profile says how guard differs from the host, but for the reading of commands: see [Shell].
// Each file holds the traits that one stage reads, with both profiles' values side by
// side. Other packages test a trait, never a profile's name.
package profile

// Profile picks the pipeline to emit and the facts that count.
type Profile struct {
	Name     string
	Settings Settings
	Rules    Rules
	Pipeline Pipeline
	Tools    Tools
	Shell    Shell
}

// Shell picks a way to read commands. The traits of each are in stdlib/internal/predict, beside the code they steer.
type Shell uint8

// The ways to read commands.
const (
	OwnShell Shell = iota
	HostShell
)

// Guard is the three-stage design on top of the host's rule language.
var Guard = &Profile{
	Name: "guard", Settings: guardSettings, Rules: guardRules, Pipeline: guardPipeline,
	Tools: guardTools, Shell: OwnShell,
}

// Host predicts Claude Code 2.1.358, quirks included.
var Host = &Profile{
	Name: "claude-code", Settings: hostSettings, Rules: hostRules, Pipeline: hostPipeline,
	Tools: hostTools, Shell: HostShell,
}

// All lists the profiles, the default first.
var All = []*Profile{Guard, Host}

// Named returns the profile with that name, or nil. The empty name is the default.
func Named(name string) *Profile {
	for _, p := range All {
		if p.Name == name || name == "" {
			return p
		}
	}
	return nil
}

// HostVersion is the version of Claude Code that Host predicts.
const HostVersion = "2.1.358"
