package compiler

import (
	"cmp"
	"slices"

	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// mergeFiles pools the rules of the files. Of other values, the highest source wins.
func mergeFiles(layers []*settings.Layer, trusted bool, output *Output) {
	traits, merged := &output.Program.Profile.Settings, &output.Program.Settings
	lock := lockOf(layers)
	merged.ManagedRulesOnly = lock != unlocked
	var sandboxLayers []*settings.Layer
	for _, l := range layers {
		untrusted := !trusted && l.Source.NeedsTrust(traits)
		if l.IsSpec() {
			mergeSpec(l, untrusted, lock, output)
			continue
		}
		mergeRules(l, untrusted, lock, output)
		mergeLimits(l, merged)
		withheld := untrusted && traits.DistrustsModes
		if !withheld {
			sandboxLayers = append(sandboxLayers, l)
		}
		if merged.DefaultMode == 0 && (!withheld || l.DefaultMode != program.AcceptEdits) {
			merged.DefaultMode = defaultMode(l)
		}
	}
	merged.Sandbox = mergeSandbox(sandboxLayers)
}

// ruleLock says what allowManagedPermissionRulesOnly takes from the files that are not managed.
type ruleLock uint8

const (
	unlocked ruleLock = iota
	// allowsLocked is the lock of an overridden file. The host keeps other files' deny rules then, so they stay.
	allowsLocked
	rulesLocked
)

func lockOf(layers []*settings.Layer) ruleLock {
	lock := unlocked
	for _, l := range layers {
		if l.Source != program.PolicySettings || !l.ManagedRulesOnly {
			continue
		}
		if !l.Overridden {
			return rulesLocked
		}
		lock = allowsLocked
	}
	return lock
}

func mergeRules(l *settings.Layer, untrusted bool, lock ruleLock, output *Output) {
	prog := output.Program
	withheld := untrusted && len(l.Directories) > 0
	if !untrusted {
		prog.Settings.Directories = append(prog.Settings.Directories, l.Directories...)
	}
	if l.Source == program.PolicySettings {
		lock = unlocked
	}
	if lock == rulesLocked {
		if len(l.Rules) > 0 {
			output.warn(l.Path, "its rules are ignored: managed settings have allowManagedPermissionRulesOnly")
		}
		return
	}
	prog.Rules = slices.Grow(prog.Rules, len(l.Rules))
	for _, rule := range l.Rules {
		if untrusted && rule.Behavior == program.Allow {
			withheld = true
			continue
		}
		if lock == allowsLocked && rule.Behavior == program.Allow {
			continue // the warning on the overridden file covers it
		}
		prog.Rules = append(prog.Rules, rule)
	}
	if withheld && l.IsRules() {
		output.warn(l.Path, "its allow rules are ignored: the project is not trusted")
	} else if withheld {
		output.warn(l.Path, "its allow rules and directories are ignored: the project is not trusted")
	}
}

// mergeSpec takes a spec only from where an allow rule would count, since it can make a command read-only.
func mergeSpec(l *settings.Layer, untrusted bool, lock ruleLock, output *Output) {
	switch {
	case untrusted:
		output.warn(l.Path, "this spec is ignored: the project is not trusted")
	case lock != unlocked && l.Source != program.PolicySettings:
		output.warn(l.Path, "this spec is ignored: managed settings have allowManagedPermissionRulesOnly")
	default:
		spec := program.Spec{Source: l.Source, File: l.Path, Text: l.PlainText()}
		output.Program.Specs = append(output.Program.Specs, spec)
	}
}

// mergeLimits merges the settings that any one file can turn on, and none can turn off.
func mergeLimits(l *settings.Layer, merged *program.Settings) {
	merged.BypassDisabled = merged.BypassDisabled || l.BypassDisabled
	merged.AutoDisabled = merged.AutoDisabled || l.AutoDisabled
	merged.BlockReadsOutside = merged.BlockReadsOutside || l.BlockReadsOutside
	merged.BlockWritesOutside = merged.BlockWritesOutside || l.BlockWritesOutside
	if l.Source.InProject() {
		return // a repository must not instruct the classifier that judges work on it
	}
	auto := &merged.Auto
	auto.Environment = append(auto.Environment, l.Auto.Environment...)
	auto.Allow = append(auto.Allow, l.Auto.Allow...)
	auto.SoftDeny = append(auto.SoftDeny, l.Auto.SoftDeny...)
	auto.HardDeny = append(auto.HardDeny, l.Auto.HardDeny...)
	auto.ClassifyAllShell = auto.ClassifyAllShell || l.Auto.ClassifyAllShell
}

// defaultMode returns the mode that a file chooses, or 0. A project cannot choose bypass
// or auto, and its auto hides the user's choice.
func defaultMode(l *settings.Layer) program.Mode {
	switch {
	case l.Source.InProject() && l.DefaultMode == program.Bypass:
		return 0
	case l.Source.InProject() && l.DefaultMode == program.Auto:
		return program.Default
	}
	return l.DefaultMode
}

func mergeSandbox(layers []*settings.Layer) program.Sandbox {
	var sandbox program.Sandbox
	var enabled, autoAllow, allowUnsandboxed *bool
	for _, l := range layers {
		enabled = cmp.Or(enabled, l.SandboxEnabled)
		autoAllow = cmp.Or(autoAllow, l.SandboxAutoAllow)
		allowUnsandboxed = cmp.Or(allowUnsandboxed, l.AllowUnsandboxed)
		for _, text := range l.SandboxExcluded {
			sandbox.Excluded = append(sandbox.Excluded, excludedGlobs(text)...)
		}
	}
	sandbox.Enabled = enabled != nil && *enabled
	sandbox.AutoAllow = autoAllow != nil && *autoAllow // the host's docs say on by default, but the client asks
	sandbox.AllowUnsandboxed = allowUnsandboxed == nil || *allowUnsandboxed
	return sandbox
}

// mergeUnfiled adds what comes from no file, and ranks all the rules.
func mergeUnfiled(input *Input, output *Output) {
	prog := output.Program
	prog.Settings.Directories = append(prog.Settings.Directories, input.Directories...)
	for _, rule := range input.Rules {
		if prog.Settings.ManagedRulesOnly && rule.Behavior == program.Allow {
			output.warn("", "an allow rule from "+string(rule.Source)+
				" is ignored: managed settings have allowManagedPermissionRulesOnly")
			continue
		}
		prog.Rules = append(prog.Rules, rule)
	}
	byRank := func(a, b program.Rule) int {
		if a.Behavior != b.Behavior || a.Source == b.Source {
			return cmp.Compare(a.Behavior, b.Behavior)
		}
		return a.Source.Order() - b.Source.Order()
	}
	if !slices.IsSortedFunc(prog.Rules, byRank) {
		slices.SortStableFunc(prog.Rules, byRank)
	}
}
