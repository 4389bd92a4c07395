package engine

import (
	"strings"

	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// Explanation is a decision with the mode that applied, and with each part of the call judged alone.
type Explanation struct {
	Decision
	Mode  program.Mode
	Parts []Part
}

// Part is one atom of a call, judged alone.
type Part struct {
	Kind    fact.Kind
	Text    string
	Verdict program.Behavior
	Reason  Reason
	// Nearest is the allow rule that came closest, if none covers the part.
	Nearest *program.Rule
	// Reading, Gap and Effects are for a command: see permc.Part.
	Reading, Gap string
	Effects      fact.Effects
}

// Explain is Decide for people.
func (e *Engine) Explain(call *fact.Call) Explanation {
	if e.hasParts(call) {
		return e.explainDeclared(*call)
	}
	return e.explainOne(call)
}

func (e *Engine) explainOne(call *fact.Call) Explanation {
	t, decision := e.Trace(call)
	defer t.Release()
	explanation := Explanation{Decision: decision}
	if decision.Err != nil {
		return explanation
	}
	explanation.Mode = t.Mode
	toolDecided := t.Result.Atom == 0 && t.Result.Cause != program.ByMode
	listed := map[Part]bool{}
	for i := range t.Set.Atoms {
		if i == 0 && len(t.Set.Atoms) > 1 && !toolDecided {
			continue
		}
		part, stopped := e.judgeAlone(t, i)
		if i > 0 && !t.Set.Atoms[i].NeedsApproval() && !stopped {
			continue // seen by deny and ask rules only, and none of them matches
		}
		if decision.Verdict == program.Allow && part.Verdict != program.Allow { // a rule for the whole line
			part.Verdict, part.Reason, part.Nearest = program.Allow, decision.Reason, nil
		}
		if int(t.Result.Atom) == i && decision.Reason.Kind == ByNoRule && part.Verdict == program.Allow {
			part.Verdict, part.Reason = decision.Verdict, decision.Reason // for the sake of a command that it runs
		}
		key := Part{Kind: part.Kind, Text: part.Text, Verdict: part.Verdict}
		if !listed[key] {
			listed[key] = true
			explanation.Parts = append(explanation.Parts, part)
		}
	}
	return explanation
}

// judgeAlone runs one atom of the call together with the Tool atom, and reports whether stage 1 stops that atom.
func (e *Engine) judgeAlone(t *Trace, at int) (part Part, stopped bool) {
	alone := t.Set.Part(at)
	var decision Decision
	var scratch program.Scratch
	result := e.Machine.Run(alone, t.Mode, &scratch)
	deciding := &alone.Atoms[result.Atom]
	e.report(deciding.Text, deciding.Note, t.Mode, &result, &decision)
	addHint(deciding, &decision.Reason)
	atom := &t.Set.Atoms[at]
	part = Part{Kind: atom.Kind, Text: atom.Text, Verdict: decision.Verdict, Reason: decision.Reason}
	part.Gap, part.Effects = atom.Gap, atom.Effects
	if atom.Meaning != nil && atom.Meaning.IsKnown {
		part.Reading = display.Command(atom.Meaning.Spelt())
	}
	if part.Reason.Kind == ByNoRule {
		part.Nearest = e.nearest(&t.Set, atom)
		if unnamed := unnamedEffects(part.Nearest, atom); unnamed != 0 {
			part.Reason.Detail = "it " + strings.Join(unnamed.Names(), " and ") + ", and no allow rule for it names that"
		}
		if t.Mode == program.Auto && e.Machine.Run(alone, program.Default, &scratch).Verdict == program.Allow {
			part.Reason.Detail = "auto mode suspends the broad rule that covers it"
		}
	}
	return part, result.Forced && (at == 0 || result.Atom != 0)
}
