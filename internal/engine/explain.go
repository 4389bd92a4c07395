package engine

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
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
		if t.Mode == program.Auto && e.Machine.Run(alone, program.Default, &scratch).Verdict == program.Allow {
			part.Reason.Detail = "auto mode suspends the broad rule that covers it"
		}
	}
	return part, result.Forced && (at == 0 || result.Atom != 0)
}

// nearest returns the allow rule that shares the longest start with the atom, if that is a whole word or name.
func (e *Engine) nearest(set *fact.Set, atom *fact.Atom) *program.Rule {
	text := atom.Text
	if spellings := set.Spellings(atom); len(spellings) > 0 && atom.Kind != fact.Command {
		text = spellings[0].Text
	}
	var spaces []program.Space
	for _, lookup := range program.Lookups(set.Family, program.Allow, &e.Program.Profile.Pipeline) {
		if lookup.Kinds&atom.Kind != 0 {
			spaces = append(spaces, lookup.Space)
		}
	}
	var nearest *program.Rule
	best := 0
	for rank := range e.Program.Rules {
		rule := &e.Program.Rules[rank]
		for _, entry := range rule.Entries {
			if rule.Behavior != program.Allow || !slices.Contains(spaces, entry.Space) {
				continue
			}
			if shared := e.closeness(&entry, text); shared > best {
				nearest, best = rule, shared
			}
		}
	}
	return nearest
}

// closeness is how many bytes an entry and a text start with alike, or 0 if that is too few to tell.
func (e *Engine) closeness(entry *program.Entry, text string) int {
	var start string
	var enough int
	switch {
	case entry.Test != nil:
		return closenessOfWords(entry.Test.Words, text)
	case entry.Space == program.Domains:
		start, enough = "/"+strings.Join(entry.Path.Segments, "/"), nthIndex(text, "/", 3)
	case entry.Space.HoldsPaths():
		if dirs := e.Binding.Anchors[entry.Path.Anchor]; len(dirs) > 0 {
			start = dirs[0]
		}
		enough = nthIndex(text, "/", strings.Count(start, "/")+2)
		start += "/" + strings.Join(entry.Path.Segments, "/")
	case entry.Space == program.ToolNames:
		start, enough = entry.Glob[0], nthIndex(text, "__", 2)
	default:
		start, enough = entry.Glob[0], nthIndex(text, " ", 1)
	}
	start, text = match.Fold(start), match.Fold(text)
	shared := 0
	for shared < min(len(start), len(text)) && start[shared] == text[shared] {
		shared++
	}
	if shared < enough {
		return 0
	}
	return shared
}

// closenessOfWords is closeness for a run pattern: the size of the first words of a command that are among its choices.
func closenessOfWords(choices [][]string, text string) (shared int) {
	for i, word := range strings.Fields(text) {
		if i == len(choices) || !slices.ContainsFunc(choices[i], func(wanted string) bool { return match.Like(wanted, word) }) {
			break
		}
		shared += len(word) + 1
	}
	return shared
}

// nthIndex returns where the nth separator starts, or the length of the text.
func nthIndex(text, separator string, n int) int {
	parts := strings.SplitN(text, separator, n+1)
	if len(parts) <= n {
		return len(text)
	}
	return len(text) - len(parts[n]) - len(separator)
}
