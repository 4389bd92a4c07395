package shell

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
)

// outline is the line as rules for more than one command see it.
type outline struct {
	topLevel int    // how many commands stand there
	first    string // the first of them
	rest     []byte // the others and the operators, without redirects and comments
	listed   bool   // they are more than one pipeline
	runs     *runs
}

// Ruling is what a Judge finds about a line as a whole. The zero value changes nothing.
type Ruling struct {
	// Objection, if not empty, says why only a rule for the whole line allows it.
	Objection string
	// Opaque lets such a rule name the line only as it is written, and not beat an ask rule on a part.
	Opaque bool
	// Unnameable lets no such rule allow it.
	Unnameable bool
	// Certain keeps the line from being marked uncertain.
	Certain bool
}

func (w *walker) noteTopLevel(text string) {
	if w.nested {
		return
	}
	w.topLevel++
	if w.topLevel == 1 {
		w.first = text
	} else {
		w.rest = append(w.rest, text...)
	}
}

func (w *walker) operator(op string) {
	w.runs.operator(op)
	if w.nested {
		return
	}
	w.listed = w.listed || op != "|"
	if op != ";" {
		w.rest = append(w.rest, ' ')
	}
	w.rest = append(append(w.rest, op...), ' ')
}

// finish adds what holds for the line as a whole.
func (w *walker) finish() {
	var ruling Ruling
	out, seen := w.out, &w.seen
	if w.Judge != nil {
		ruling = w.Judge(seen, out)
	}
	switch {
	case seen.Uncertain != "" && !ruling.Certain:
		out.Mark(out.Add(fact.Command, seen.Text, 0), fact.Uncertain, seen.Uncertain)
	case ruling.Objection != "":
		out.Mark(out.Add(fact.Command, seen.Text, 0), 0, ruling.Objection)
	case !slices.ContainsFunc(out.Atoms, func(atom fact.Atom) bool { return atom.NeedsApproval() }):
		out.Mark(0, fact.ReadOnly, "")
	}
	const ofCommands = ExactOnly | ShellVariable | UnsafeVariable | SteeringVariable
	isPlain := seen.Constructs&^ofCommands == 0 && !ruling.Opaque // only words, operators and ordinary redirects
	isMoreThanCommand := w.topLevel > 1 || !isPlain
	// The command's own spellings leave out its redirects, which a rule such as `make 2>&1` names.
	if w.needs.Verbatim && !w.BySource && w.topLevel == 1 && w.first != strings.TrimSpace(seen.Text) {
		isMoreThanCommand = true
	}
	if isMoreThanCommand || w.runs != nil {
		// A line that is there only for the sake of a deny rule must not give allow rules more to match.
		ruling.Unnameable = ruling.Unnameable || !isMoreThanCommand
		w.addLine(isPlain, ruling)
	}
}

// addLine adds the atom that rules for a whole line see, unless the policy has no use for it.
func (w *walker) addLine(isPlain bool, ruling Ruling) {
	isPipeline := w.topLevel > 1 && !w.listed && w.needs.Commands
	wantsText := isPipeline || w.needs.Verbatim || w.BySource
	if !wantsText && w.runs == nil && w.seen.Uncertain == "" {
		return
	}
	line := strings.TrimSpace(w.seen.Text)
	w.out.Add(fact.Line, line, 0)
	grant := fact.Verbatim | fact.Exact
	if w.BySource {
		grant |= fact.Grant
	}
	nameable := !ruling.Unnameable && !w.seen.WritesOperand
	if nameable {
		w.out.Spell(line, grant)
	}
	if w.seen.Uncertain != "" {
		w.out.Spell(line, fact.Restrict)
	}
	if w.topLevel > 1 && wantsText {
		w.spelling = append(append(w.spelling[:0], w.first...), w.rest...)
		flat := w.out.Texts.Copy(w.spelling)
		if isPipeline { // each deny rule is also held against a whole pipeline
			w.out.Spell(flat, fact.Restrict)
		}
		if w.BySource {
			w.out.Spell(flat, fact.Run)
		}
		if nameable && isPlain && !strings.Contains(line, "!") {
			w.out.Spell(flat, grant)
		}
	}
	w.runs.spell(w.out)
	if ruling.Opaque {
		w.spellLineAsItsCommands()
	}
}

// spellLineAsItsCommands shows deny and ask rules each command as a spelling of the line, which is the last atom.
func (w *walker) spellLineAsItsCommands() {
	for i := range w.out.Atoms {
		atom := &w.out.Atoms[i]
		for _, spelling := range w.out.Spellings(atom) {
			if atom.Kind == fact.Command && spelling.Use&fact.Restrict != 0 {
				w.out.Spell(spelling.Text, fact.Restrict)
			}
		}
	}
}
