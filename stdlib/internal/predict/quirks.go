// Package predict is the one place that knows how the host, Claude Code, reads a command.
//
// The walks of Bash and PowerShell record what they see, and this package judges the record: it takes back approvals
// that the host would not give, and drops checks that it does not make. Each command's description is amended as the
// walk meets it, since that decides where the walk goes next.
//
// Each habit is one field of Quirks, and changes nothing else. The zero Quirks leaves every walk as it is.
package predict

import (
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/stdlib/internal/commands"
	"github.com/permc/permc/stdlib/internal/powershell"
	"github.com/permc/permc/stdlib/internal/shell"
)

// Quirks are the ways in which an agent reads commands otherwise than permc does.
type Quirks struct {
	// Limits are what the agent does not look at, or looks at more warily.
	shell.Limits

	// MaxLength makes a line of more than 10,000 characters uncertain.
	MaxLength bool
	// Opaque constructs keep every rule with a star from allowing the line's commands.
	Opaque shell.Construct
	// Unplain constructs take away the commands' own allow: read-only, and acceptEdits.
	Unplain shell.Construct
	// Unnameable constructs keep even an exact rule from allowing the line.
	Unnameable shell.Construct
	// Unchecked constructs hide the line's paths from rules and safety checks, but for critical removals.
	Unchecked shell.Construct
	// Unsandboxed constructs take away the sandbox's auto-allow.
	Unsandboxed shell.Construct
	// ExcludesWholeLines takes a line out of the sandbox only if all its commands are excluded, not if one is.
	ExcludesWholeLines bool
	// TrustsClearLines takes no line for uncertain unless it is opaque.
	TrustsClearLines bool

	// AsksBuiltins wants a rule for `set -e`, `exit`, `[[` and every other builtin but cd.
	AsksBuiltins bool
	// AskedCmdlets only read, but need a rule all the same.
	AskedCmdlets match.List
	// DistrustsCd asks about a cd together with git, a write or another cd; in PowerShell, together with anything.
	DistrustsCd bool
	// SkipsIdleCd wants no approval for a cd that stays put.
	SkipsIdleCd bool
	// Steering, if set, are the only variables that may not be assigned unasked.
	Steering match.List
	// AllowsPrintedSecrets does not mind that a trace or an error message prints a secret.
	AllowsPrintedSecrets bool

	// OwnPrograms replaces what package commands says of a program with its row in programs.go.
	OwnPrograms bool
	// PlainValues skips a harmless variable only if its value is one plain word.
	PlainValues bool
	// DistrustsOddPaths asks about a path with a $ or a leading ~, and a redirect to one with ~, a glob or "..".
	DistrustsOddPaths bool
}

const opaque = shell.Subshell | shell.Background | shell.Group | shell.Case | shell.Function | shell.CountingLoop |
	shell.ProcessSubstitution | shell.BareSubstitution | shell.Braces | shell.ANSIQuote | shell.EscapedBlank |
	shell.QuotedComment | shell.LiteralVariable | shell.OtherVariable | shell.UnquotedHeredoc | shell.PipedHeredoc |
	shell.OddRedirect | shell.ExactOnly | shell.Unreadable | suspect

var host = Quirks{
	Limits:    shell.Limits{Ignores: shell.EveryDetail, CdMayFail: true, DevicesAreFiles: true, ListingReads: true},
	MaxLength: true,
	Opaque:    opaque,
	Unplain: opaque | shell.Control | shell.Substitution | shell.Arithmetic | shell.Tilde | shell.SimpleVariable |
		shell.Assignment | shell.Heredoc | shell.Decoration,
	Unnameable: shell.Subshell | shell.Background,
	Unchecked: opaque &^ (shell.Subshell | shell.Background | shell.LiteralVariable | shell.ExactOnly |
		shell.Unreadable),
	Unsandboxed: shell.Group | shell.Case | shell.Function | shell.CountingLoop | shell.EscapedBlank | shell.ExactOnly |
		shell.ShellVariable | shell.Unreadable | suspect,
	AskedCmdlets: "get-command", Steering: "PATH,IFS",
	ExcludesWholeLines: true, TrustsClearLines: true, AsksBuiltins: true, DistrustsCd: true, SkipsIdleCd: true,
	AllowsPrintedSecrets: true, OwnPrograms: true, PlainValues: true, DistrustsOddPaths: true,
}

// For returns the quirks that a profile asks for.
func For(reading profile.Shell) *Quirks {
	return [...]*Quirks{profile.OwnShell: {}, profile.HostShell: &host}[reading]
}

// Bash returns the options with which the walk of Bash serves the quirks.
func (q *Quirks) Bash(needs fact.Needs) shell.Options {
	options := shell.Options{Limits: q.Limits}
	if *q != (Quirks{}) {
		options.Judge = q.judge
	}
	if q.OwnPrograms {
		options.Amend = func(words []commands.Word, effect *commands.Effect) { amend(words, needs.Reads, effect) }
	}
	if q.PlainValues {
		options.DistrustsValue = isOddValue
	}
	if q.DistrustsOddPaths {
		options.DistrustsPath = isOddPath
	}
	return options
}

// PowerShell returns the same for PowerShell.
func (q *Quirks) PowerShell(needs fact.Needs) powershell.Options {
	return powershell.Options{Amend: q.Bash(needs).Amend, Judge: q.judgeCmdlet}
}
