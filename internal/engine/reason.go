package engine

import (
	"cmp"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// Reason says why a call got its verdict. permc.Reason documents the fields and the kinds.
type Reason struct {
	Kind  string
	Stage int
	// Rule is nil if no rule decided.
	Rule                     *program.Rule
	Subject, Detail, Message string
}

// The kinds of reason that do not stand for one flag.
const (
	ByRule         = "rule"
	ByPossibleRule = "possible-rule"
	ByNoRule       = "no-rule"
	ByMode         = "mode"
	ByError        = "error"
	ByUser         = "user"
	ByClassifier   = "classifier"
	BySubagent     = "subagent"
)

var (
	matchDetails = [program.Behaviors]string{
		program.Deny: "matches deny rule", program.Ask: "matches ask rule", program.Allow: "matches allow rule",
	}
	possibleDetails = [program.Behaviors]string{program.Deny: "could match deny rule", program.Ask: "could match ask rule"}
)

// report words the VM's result, given the text and the note of its atom. It does not allocate.
func (e *Engine) report(subject, note string, mode program.Mode, result *program.Result, decision *Decision) {
	decision.Outcome = result.Outcome
	reason := &decision.Reason
	reason.Stage, reason.Subject = int(result.Stage), subject
	switch result.Cause {
	case program.ByRule:
		reason.Rule = &e.Program.Rules[result.Rule]
		reason.Kind, reason.Detail = ByRule, matchDetails[reason.Rule.Behavior]
		reason.Message = reason.Rule.Message
	case program.ByPossible:
		reason.Rule = &e.Program.Rules[result.Rule]
		reason.Kind, reason.Detail = ByPossibleRule, possibleDetails[reason.Rule.Behavior]
		reason.Message = reason.Rule.Message
	case program.ByFlag:
		reason.Kind, reason.Detail = flagReason(result.Flag, note)
		if result.Flag == fact.Outside && result.Verdict == program.Allow {
			reason.Kind, reason.Detail = ByMode, "auto mode allows reads outside the working directories"
		}
	case program.ByMode:
		reason.Kind, reason.Subject, reason.Detail = ByMode, "", "bypassPermissions mode allows it"
		if mode == program.Auto {
			reason.Detail = "in auto mode the classifier judges it"
		}
	case program.ByNothing:
		reason.Kind, reason.Detail = ByNoRule, cmp.Or(note, "no allow rule covers it")
	}
}

// addHint adds a way round the deny or ask rule that has stopped an atom, if one is known.
func addHint(atom *fact.Atom, reason *Reason) {
	if reason.Rule == nil || reason.Rule.Behavior == program.Allow {
		return
	}
	hint := atom.Hint
	if reason.Kind == ByPossibleRule && atom.Kind == fact.Command && strings.ContainsAny(atom.Text, "$`") {
		hint = "A word is known only when the command runs: write it out, and the rule may not apply."
	}
	if reason.Message == "" || hint == "" {
		reason.Message += hint
	} else {
		reason.Message += " " + hint
	}
}

// flagReason words a flag. An atom's note tells why it is stopped, so it is not used for an allow.
func flagReason(flag fact.Flag, note string) (kind, detail string) {
	switch flag {
	case fact.ReadOnly:
		return "read-only", "needs no approval"
	case fact.Inside:
		return "working-directory", "lies in a working directory"
	case fact.Editable:
		return ByMode, "this mode accepts edits in the working directories"
	case fact.Sandboxed:
		return "sandbox", "runs in the sandbox"
	case fact.Mutating:
		return ByMode, "plan mode asks before any change"
	case fact.Outside:
		return "working-directory", "the settings block access outside the working directories"
	case fact.Protected:
		return "protected-path", cmp.Or(note, "is a protected path")
	case fact.Critical:
		return "critical-path", cmp.Or(note, "removes a critical path")
	case fact.Network:
		return "network-path", cmp.Or(note, "is a network path")
	case fact.Uncertain:
		return "uncertain", cmp.Or(note, "its text does not show what runs")
	case fact.Oversized:
		return "limit", cmp.Or(note, "is past a limit")
	}
	return "tool", cmp.Or(note, "the tool's own check stops it")
}
