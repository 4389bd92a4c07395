package settings

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/lang"
)

// DecodeAll reads files that load together, and marks the managed ones that a server's settings override.
func DecodeAll(files []File) []*Layer {
	layers := make([]*Layer, len(files))
	for i, file := range files {
		layers[i] = Decode(file)
	}
	if !slices.ContainsFunc(layers, (*Layer).overridesFiles) {
		return layers
	}
	for _, l := range layers {
		l.Overridden = l.Source == program.PolicySettings && !l.FromServer() && l.hasPolicyKey()
	}
	return layers
}

// overridesFiles reports whether the host uses this layer alone, in place of the managed files.
func (l *Layer) overridesFiles() bool {
	if !l.FromServer() || !l.hasPolicyKey() {
		return false
	}
	behavior := l.Document.Root.Get("managedSourcesBehavior")
	return behavior == nil || behavior.Text != "merge"
}

// hasPolicyKey reports whether the layer sets anything, beyond how managed sources combine.
func (l *Layer) hasPolicyKey() bool {
	if l.Document == nil || l.Document.Root == nil {
		return false
	}
	return slices.ContainsFunc(l.Document.Root.Members, func(member lang.Member) bool {
		isControl := member.Key == "managedSourcesBehavior" || member.Key == "wslInheritsWindowsSettings"
		return !isControl && !strings.HasPrefix(member.Key, "$") && member.Value.Kind != lang.Null
	})
}

// Restrictions returns the layer with only what restricts.
func (l *Layer) Restrictions() *Layer {
	isAllow := func(rule program.Rule) bool { return rule.Behavior == program.Allow }
	kept := &Layer{
		File:               l.File,
		Overridden:         l.Overridden,
		Rules:              slices.DeleteFunc(slices.Clone(l.Rules), isAllow),
		BypassDisabled:     l.BypassDisabled,
		AutoDisabled:       l.AutoDisabled,
		ManagedRulesOnly:   l.ManagedRulesOnly,
		BlockReadsOutside:  l.BlockReadsOutside,
		BlockWritesOutside: l.BlockWritesOutside,
		SandboxExcluded:    l.SandboxExcluded,
		Auto:               l.Auto,
	}
	kept.Auto.Environment, kept.Auto.Allow = nil, nil
	if l.SandboxAutoAllow != nil && !*l.SandboxAutoAllow {
		kept.SandboxAutoAllow = l.SandboxAutoAllow
	}
	return kept
}
