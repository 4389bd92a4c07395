package permc

import (
	"cmp"
	"strings"

	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// Reason says why a call got its verdict.
type Reason struct {
	Kind ReasonKind
	// Stage is where the verdict was settled: 1, rules and safety; 2, mode and allow;
	// 3, what became of an ask. When stage 3 denies, the other fields tell why it was an ask.
	Stage int
	// Rule is the rule that decided. Its Text is empty if none did.
	Rule Rule
	// Subject is the part of the call that decided: a command, a path, a host or a name.
	Subject string
	// Detail is for people, and its wording may change.
	Detail string
}

// ReasonKind sorts reasons. Later releases may add kinds.
type ReasonKind string

// The kinds of reason.
const (
	ReasonRule             ReasonKind = "rule"              // Rule matches
	ReasonPossibleRule     ReasonKind = "possible-rule"     // Rule could match, once the command runs
	ReasonNoRule           ReasonKind = "no-rule"           // nothing approves Subject
	ReasonMode             ReasonKind = "mode"              // the permission mode
	ReasonReadOnly         ReasonKind = "read-only"         // a command or tool that needs no approval
	ReasonWorkingDirectory ReasonKind = "working-directory" // a path inside one, or outside all
	ReasonSandbox          ReasonKind = "sandbox"           // the sandbox's auto-allow
	ReasonProtectedPath    ReasonKind = "protected-path"    // a write to .git, .claude and the like
	ReasonCriticalPath     ReasonKind = "critical-path"     // removal of /, home, the project and the like
	ReasonNetworkPath      ReasonKind = "network-path"      // a path on another machine
	ReasonUncertain        ReasonKind = "uncertain"         // the text does not show what runs
	ReasonLimit            ReasonKind = "limit"             // a path or URL past a limit
	ReasonTool             ReasonKind = "tool"              // the tool's own deny or ask
	ReasonError            ReasonKind = "error"             // the call could not be judged
)

// String gives the reason in one line that is safe to print, with what looks like a secret masked.
func (r Reason) String() string {
	var text strings.Builder
	if r.Subject != "" {
		text.WriteString(display.Brief(r.Subject, 120) + ": ")
	}
	text.WriteString(display.Line(r.Detail))
	if r.Rule.Text != "" {
		place := program.Rule{Source: program.Source(r.Rule.Source), File: r.Rule.File, Line: r.Rule.Line}
		text.WriteString(" " + display.Brief(r.Rule.Text, 200) + " (" + display.Line(place.Place()) + ")")
	}
	return text.String()
}

var (
	matchDetails    = [program.Behaviors]string{"matches deny rule", "matches ask rule", "matches allow rule"}
	possibleDetails = [program.Behaviors]string{"could match deny rule", "could match ask rule"}
)

// report words the VM's result, given the text and the note of its atom. It does not allocate.
func (p *Policy) report(subject, note string, mode program.Mode, result *program.Result, decision *Decision) {
	decision.Verdict, decision.Forced = verdicts[result.Verdict], result.Forced
	reason := &decision.Reason
	reason.Stage, reason.Subject = int(result.Stage), subject
	switch result.Cause {
	case program.ByRule:
		rule := &p.program().Rules[result.Rule]
		reason.Kind, reason.Detail = ReasonRule, matchDetails[rule.Behavior]
		reason.Rule.set(rule)
	case program.ByPossible:
		rule := &p.program().Rules[result.Rule]
		reason.Kind, reason.Detail = ReasonPossibleRule, possibleDetails[rule.Behavior]
		reason.Rule.set(rule)
	case program.ByFlag:
		reason.Kind, reason.Detail = flagReason(result.Flag, note)
		if result.Flag == fact.Outside && result.Verdict == program.Allow {
			reason.Kind, reason.Detail = ReasonMode, "auto mode allows reads outside the working directories"
		}
	case program.ByMode:
		reason.Kind, reason.Subject, reason.Detail = ReasonMode, "", "bypassPermissions mode allows it"
		if mode == program.Auto {
			reason.Detail = "in auto mode the classifier judges it"
		}
	case program.ByNothing:
		reason.Kind, reason.Detail = ReasonNoRule, cmp.Or(note, "no allow rule covers it")
	}
}

// flagReason words a flag. An atom's note tells why it is stopped, so it is not used for an allow.
func flagReason(flag fact.Flag, note string) (ReasonKind, string) {
	switch flag {
	case fact.ReadOnly:
		return ReasonReadOnly, "needs no approval"
	case fact.Inside:
		return ReasonWorkingDirectory, "lies in a working directory"
	case fact.Editable:
		return ReasonMode, "this mode accepts edits in the working directories"
	case fact.Sandboxed:
		return ReasonSandbox, "runs in the sandbox"
	case fact.Mutating:
		return ReasonMode, "plan mode asks before any change"
	case fact.Outside:
		return ReasonWorkingDirectory, "the settings block access outside the working directories"
	case fact.Protected:
		return ReasonProtectedPath, cmp.Or(note, "is a protected path")
	case fact.Critical:
		return ReasonCriticalPath, cmp.Or(note, "removes a critical path")
	case fact.Network:
		return ReasonNetworkPath, cmp.Or(note, "is a network path")
	case fact.Uncertain:
		return ReasonUncertain, cmp.Or(note, "its text does not show what runs")
	case fact.Oversized:
		return ReasonLimit, cmp.Or(note, "is past a limit")
	}
	return ReasonTool, cmp.Or(note, "the tool's own check stops it")
}
