package settings

import (
	"errors"
	"slices"
	"strings"

	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/lang"
)

// Layer is the content of one settings file. Values that have a problem are left out.
type Layer struct {
	File
	// Document is nil if the file does not parse.
	Document *lang.Document
	Rules    []program.Rule
	// RuleValues holds the JSON string of each rule.
	RuleValues []*lang.Value
	Problems   []Problem
	// Overridden says that the host ignores this managed file, because a server delivers managed settings.
	Overridden bool

	DefaultMode program.Mode
	Directories []program.Directory

	BypassDisabled, AutoDisabled          bool
	ManagedRulesOnly                      bool
	BlockReadsOutside, BlockWritesOutside bool

	// The pointers are nil where the file is silent.
	SandboxEnabled, SandboxAutoAllow, AllowUnsandboxed *bool
	SandboxExcluded                                    []string
	Auto                                               program.AutoMode
}

// Fault is a kind of problem.
type Fault uint8

// The faults.
const (
	OverLimit     Fault = iota // the file is too large or too deep
	BadJSON                    // it does not parse
	LooseJSON                  // it has a comment or a trailing comma
	BadPermission              // a key about permissions has a bad value
	BadOtherKey                // another key has a value that the host rejects
	DuplicateKey               // a key about permissions is given twice; the last wins
	NotARule                   // an entry of a rule list is no string
)

// Problem is something wrong with a file.
type Problem struct {
	Fault   Fault
	Pos     lang.Position
	Message string
}

// IsMalformed reports whether the file is not strict JSON.
func (p Problem) IsMalformed() bool { return p.Fault == BadJSON || p.Fault == LooseJSON }

// HostRefuses reports whether Claude Code does not load the layer's file for one of its problems.
func (l *Layer) HostRefuses(p Problem) bool {
	isBadValue := p.Fault == BadPermission || p.Fault == BadOtherKey
	return p.IsMalformed() || isBadValue && l.Source != program.PolicySettings
}

// Looseness says why a comment or a trailing comma is a problem.
func Looseness(extra lang.Extra) string {
	if extra.Kind == lang.Comment {
		return "a comment is not strict JSON"
	}
	return "a trailing comma is not strict JSON"
}

// Decode reads a file.
func Decode(file File) *Layer {
	l := &Layer{File: file}
	document, err := lang.ParseSettings(file.Path, file.Data)
	if err != nil {
		problem := Problem{BadJSON, lang.Position{File: file.Path}, err.Error()}
		if syntax, ok := errors.AsType[*lang.Error](err); ok {
			problem.Pos, problem.Message = syntax.Pos, syntax.Message
			if syntax.Limit {
				problem.Fault = OverLimit
			}
		}
		l.Problems = append(l.Problems, problem)
		return l
	}
	l.Document = document
	for _, extra := range document.Extras {
		l.report(LooseJSON, extra.Pos, "%s", Looseness(extra))
	}
	if document.Root != nil {
		l.decodeRoot(document.Root)
	}
	return l
}

// DecodeAll reads the settings among files that load together, and marks the managed ones that a server's override.
func DecodeAll(files []File) []*Layer {
	var layers []*Layer
	for _, file := range files {
		if file.IsJSON() {
			layers = append(layers, Decode(file))
		}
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

// Restricts reports whether the layer has a deny or ask rule, bans a mode, or blocks paths.
func (l *Layer) Restricts() bool {
	bans := l.BypassDisabled || l.AutoDisabled || l.BlockReadsOutside || l.BlockWritesOutside
	return bans || len(l.Restrictions().Rules) > 0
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
