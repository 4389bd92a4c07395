package report

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/profile"
)

// Version writes permc's version, and that of the Claude Code which it predicts.
func (p *Printer) Version() {
	if p.IsJSON() {
		p.JSON(object{"version": BuildVersion(), "claude_code": profile.HostVersion, "go": runtime.Version()})
		return
	}
	p.rawf("permc %s (predicts Claude Code %s; %s)", BuildVersion(), profile.HostVersion, runtime.Version())
}

// BuildVersion returns the tag or commit that the Go toolchain stamped into the binary.
func BuildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

type listingJSON struct {
	Profile permc.Profile `json:"profile"`
	Rules   []ruleJSON    `json:"rules"`
	Listing []string      `json:"listing"`
}

// Listing writes a policy's compiled program.
func (p *Printer) Listing(policy *permc.Policy) {
	if !p.IsJSON() {
		fmt.Fprint(p, policy.Disassemble())
		return
	}
	lines := strings.Split(strings.TrimSpace(policy.Disassemble()), "\n")
	p.JSON(listingJSON{policy.Profile(), each(policy.Rules(), newRuleJSON), lines})
}

// Artifact describes the artifact that some settings compile to.
type Artifact struct {
	File    string   `json:"file"`
	Status  string   `json:"status"`
	Causes  []string `json:"causes"` // why the file is stale, if it is
	SHA256  string   `json:"sha256"`
	Bytes   int      `json:"bytes"`
	Profile string   `json:"profile"`
	Rules   int      `json:"rules"`
	Sources []Origin `json:"sources"`
}

// Origin is a settings file that went into an artifact.
type Origin struct {
	File   string `json:"file"`
	Source string `json:"source"`
	SHA256 string `json:"sha256"`
}

// Artifact writes what came of compiling.
func (p *Printer) Artifact(artifact *Artifact) {
	if len(artifact.Sources) == 0 && artifact.Rules == 0 {
		p.Warn("no settings were found, so the artifact has no rules")
	}
	if p.IsJSON() {
		p.JSON(artifact)
		return
	}
	p.Linef("%s: %s", artifact.File, artifact.Status)
	if len(artifact.Causes) > 0 {
		for _, cause := range artifact.Causes {
			p.Linef("  %s", cause)
		}
		p.Linef("Run the same command without --check to write it.")
		return
	}
	p.Linef("  profile  %s", artifact.Profile)
	p.Linef("  rules    %d", artifact.Rules)
	for _, source := range artifact.Sources {
		p.Linef("  source   %s (%s)", source.File, source.Source)
	}
	p.Linef("  sha256   %s", artifact.SHA256)
}
