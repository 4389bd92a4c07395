package predict

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/powershell"
	"github.com/permc/permc/stdlib/internal/shell"
)

// suspect marks text that the host distrusts: =word, a bare $, /proc/*/environ, or an unusual cd.
const suspect = shell.FirstUnused

const maxLength = 10_000

// judge changes the atoms of a Bash line to suit the quirks, and rules on the line as a whole.
func (q *Quirks) judge(seen *shell.Record, out *fact.Set) shell.Ruling {
	q.judgeText(seen)
	q.judgeEvents(seen, out)
	isOpaque := seen.Constructs&q.Opaque != 0
	if seen.Constructs&q.Unchecked != 0 {
		hidePaths(out)
	}
	if seen.Constructs&q.Unplain != 0 && !isOpaque {
		withdrawOwnAllows(out)
	}
	doesMore := seen.Cds > 1 || seen.UsesRepository || seen.WritesOperand || seen.Redirects
	cdConflicts := q.DistrustsCd && seen.Cds > 0 && doesMore
	ruling := shell.Ruling{
		Opaque:     isOpaque,
		Certain:    q.TrustsClearLines && !isOpaque,
		Unnameable: cdConflicts || seen.Constructs&q.Unnameable != 0,
	}
	if isOpaque {
		ruling.Objection = "Claude Code lets no rule with a star allow a line with this syntax"
	} else if cdConflicts {
		ruling.Objection = "Claude Code asks about a cd together with git, a write or another cd"
	}
	return ruling
}

func (q *Quirks) judgeText(seen *shell.Record) {
	tooLong := len(seen.Text) > maxLength && utf8.RuneCountInString(seen.Text) > maxLength
	if q.MaxLength && tooLong && seen.Constructs != shell.Anything {
		seen.Uncertain = "the command is over the limit of 10,000 characters"
		seen.Constructs |= shell.Unreadable
	}
	if strings.Contains(seen.Text, "/environ") && strings.Contains(seen.Text, "/proc/") {
		seen.Constructs |= suspect
	}
}

// judgeEvents adds the constructs that the host finds in the events, and changes or drops their atoms.
func (q *Quirks) judgeEvents(seen *shell.Record, out *fact.Set) {
	seen.Constructs &^= shell.SteeringVariable // some may not count
	for _, event := range seen.Events {
		seen.Constructs |= constructsOf(event)
		switch atom := &out.Atoms[event.Atom]; {
		case event.Kind == shell.Steers && (q.Steering == "" || q.Steering.Has(event.Text)):
			seen.Constructs |= shell.SteeringVariable
		case event.Kind == shell.Steers, event.Kind == shell.PrintsSecret && q.AllowsPrintedSecrets:
			atom.Kind = dropped
		case event.Kind == shell.Builtin && q.AsksBuiltins && event.Text != "cd":
			atom.Flags &^= fact.ReadOnly
		case event.Kind == shell.IdleCd && q.SkipsIdleCd:
			waiveApproval(atom, event.Text, out)
		}
	}
	out.Atoms = slices.DeleteFunc(out.Atoms, func(atom fact.Atom) bool { return atom.Kind == dropped })
}

// dropped marks an atom until the events, which know atoms by their places, have all been read.
const dropped fact.Kind = 0

// waiveApproval leaves of a command's atom only what deny and ask rules see, which may be nothing.
func waiveApproval(atom *fact.Atom, text string, out *fact.Set) {
	atom.Kind, atom.Text, atom.Note, atom.Flags = dropped, text, "", fact.Hidden
	out.Flags |= fact.Hidden
	spellings := out.Spellings(atom)
	for i := range spellings {
		spellings[i].Use &= fact.Restrict | fact.Possible
		if spellings[i].Use == 0 {
			spellings[i].Text = ""
		} else {
			atom.Kind = fact.Command
		}
	}
}

func hidePaths(out *fact.Set) {
	for i := range out.Atoms {
		if atom := &out.Atoms[i]; atom.Kind&(fact.Read|fact.Write) != 0 && atom.Flags&fact.Critical == 0 {
			atom.Flags = fact.Hidden
			clear(out.Spellings(atom))
		}
	}
}

func withdrawOwnAllows(out *fact.Set) {
	const ownAllows = fact.ReadOnly | fact.Editable
	for i := range out.Atoms {
		if atom := &out.Atoms[i]; atom.Kind == fact.Command && atom.Flags&ownAllows != 0 {
			atom.Flags &^= ownAllows
			atom.Note = "Claude Code lets this run unasked only in a line of plain words"
		}
	}
}

func (q *Quirks) judgeCmdlet(seen powershell.Cmdlet, out *fact.Set) {
	if q.AskedCmdlets.Has(seen.Name) {
		out.Atoms[seen.Atom].Flags &^= fact.ReadOnly
	}
	if q.DistrustsCd && seen.ChangesDir && !seen.Alone {
		const why = "Claude Code asks about a change of directory together with another command"
		out.Mark(out.Add(fact.Command, out.Atoms[seen.Atom].Text, 0), 0, why)
	}
}
