// Package program defines a compiled policy: what the compiler writes and the VM runs.
//
// A Program is ranked Rules and a little Code. The code expresses only the pipeline. The rules stay
// out of it, in Tables that an instruction looks atoms up in, so that a decision costs about the same
// under 30 rules and under 30,000. A program names no directory until it is given a Binding.
package program

import (
	"slices"
	"strconv"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/profile"
)

// Behavior is what a rule says about the calls it matches. Lesser is stricter.
type Behavior uint8

// The behaviors, in order of precedence.
const (
	Deny Behavior = iota
	Ask
	Allow
	Behaviors // how many there are
)

func (b Behavior) String() string { return [...]string{"deny", "ask", "allow"}[b] }

// Source is where a rule comes from.
type Source string

// The sources.
const (
	PolicySettings  Source = "policySettings"
	FlagSettings    Source = "flagSettings"
	CLIArg          Source = "cliArg"
	LocalSettings   Source = "localSettings"
	ProjectSettings Source = "projectSettings"
	UserSettings    Source = "userSettings"
	Command         Source = "command"
	Session         Source = "session"
)

// Sources lists the sources in the order that picks which match to report.
var Sources = []Source{
	PolicySettings, FlagSettings, CLIArg, LocalSettings, ProjectSettings, UserSettings, Command, Session,
}

// Order is the source's place in Sources, or -1 if it is none.
func (s Source) Order() int { return slices.Index(Sources, s) }

// InProject reports whether the source is one of a project's two files.
func (s Source) InProject() bool { return s == ProjectSettings || s == LocalSettings }

// NeedsTrust reports whether the source's grants are withheld in a project that is not trusted.
func (s Source) NeedsTrust(traits *profile.Settings) bool {
	return s == ProjectSettings || s == LocalSettings && traits.DistrustsLocalFile
}

// Rule is one rule of a policy. Its rank is its index in the list of all rules,
// which is sorted by behavior, source and position.
type Rule struct {
	Text         string // as written
	Source       Source
	File         string
	Line, Column int
	Behavior     Behavior
	// Dangerous marks an allow rule that auto mode suspends.
	Dangerous bool
	// Entries are the rule's normal form: it matches what any of them matches.
	// A rule without entries matches nothing.
	Entries []Entry
	// Program is set, to its main name, for a deny or ask rule of literal words whose program has a spec.
	Program string
	// Pattern is set with it. It works out the rule's Meaning, once, since a hook needs few of them.
	Pattern func() *fact.Meaning

	// InRulesFile says that Text is a pattern of a rules file. Only such a rule has the fields below.
	InRulesFile bool
	Clauses     []Clause
	// ClauseText is what JoinClauses gives, kept here so that deciding need not allocate.
	ClauseText string
	// Message is what its because lines say.
	Message  string
	Examples []Example
}

// Meaning returns the pattern by which the rule also matches the commands that its program reads alike, or nil.
func (r *Rule) Meaning() *fact.Meaning {
	if r.Pattern == nil {
		return nil
	}
	return r.Pattern()
}

// RuleKey tells a rule from all others, in whichever program it was compiled.
type RuleKey struct {
	Text, File   string
	Clauses      string // a pack or a file may be used twice, with other excepts
	Source       Source
	Line, Column int
	Behavior     Behavior
}

// Key returns the rule's key.
func (r *Rule) Key() RuleKey {
	return RuleKey{r.Text, r.File, r.ClauseText, r.Source, r.Line, r.Column, r.Behavior}
}

// Place says where the rule is written: file:line, or its source if it has no file.
func (r *Rule) Place() string {
	if r.File == "" {
		return string(r.Source)
	}
	return r.File + ":" + strconv.Itoa(r.Line)
}

// Space says which text an entry is matched against.
type Space uint8

// The spaces.
const (
	ToolNames  Space = iota
	Params           // tool, fact.Boundary, name, fact.Boundary, value
	Commands         // Bash commands
	Verbatim         // Bash commands as written; allow rules only
	Runs             // runs of Bash commands; deny and ask rules only
	PowerShell       // PowerShell commands, folded
	Agents
	Skills
	Meanings // the run, effect and host patterns of rules files; the earlier spaces hold globs
	Reads    // this space and the later ones hold paths
	Edits
	Domains
	Spaces // how many there are
)

var spaceNames = [Spaces]string{
	"tool", "param", "command", "verbatim", "run", "powershell", "agent", "skill", "meaning", "read", "edit", "domain",
}

func (s Space) String() string { return spaceNames[s] }

// Kinds returns the atoms that the space's entries can match.
func (s Space) Kinds() fact.Kind {
	switch s {
	case ToolNames:
		return fact.Tool
	case Params:
		return fact.Param
	case Agents, Skills:
		return fact.Name
	case Reads, Edits:
		return fact.Read | fact.Write
	case Domains:
		return fact.Host
	}
	return fact.Line | fact.Command
}

// HoldsPaths reports whether the space's entries use Path and not Glob.
func (s Space) HoldsPaths() bool { return s >= Reads }

// Entry is one pattern of a rule. Bare `x *` gives two: `x` and `x *`.
//
// Paths of deny and ask rules ignore case. Those of allow rules do so only where the
// file system or the profile does.
type Entry struct {
	Space Space
	Glob  match.Glob
	Path  *match.Path
	Test  *CommandTest
}
