package permc

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// Explanation is a decision with all that went into it.
type Explanation struct {
	Decision
	// Mode is the mode that applied.
	Mode  Mode
	Parts []Part
}

// Part is one part of a call, judged alone.
type Part struct {
	// Kind is "command", "line", "read", "write", "host", "name", "param" or "tool".
	Kind    string
	Text    string
	Verdict Verdict
	Reason  Reason
	// Nearest is the allow rule that came closest, if none covers the part. Its Text may be empty.
	Nearest Rule
}

// Explain is Decide for people: it also judges each part of the call alone. It is slower.
func (p *Policy) Explain(call Call) Explanation {
	var w workspace
	var explanation Explanation
	result := p.decide(&w, &call, true, &explanation.Decision)
	if explanation.Err != nil {
		return explanation
	}
	explanation.Mode = Mode(w.mode.String())
	listed := map[[2]string]bool{}
	for i := range w.set.Atoms {
		atom := &w.set.Atoms[i]
		if i == 0 && len(w.set.Atoms) > 1 && (result.Atom != 0 || result.Cause == program.ByMode) {
			continue
		}
		part := p.judgeAlone(&w, i)
		if i > 0 && !atom.NeedsApproval() && !part.forced {
			continue // seen by deny and ask rules only, and none of them matches
		}
		if result.Verdict == program.Allow && part.Verdict != Allow {
			part.Verdict, part.Reason, part.Nearest = Allow, explanation.Reason, Rule{} // a rule for the whole line
		}
		if key := [2]string{part.Kind, part.Text + string(part.Verdict)}; !listed[key] {
			listed[key] = true
			explanation.Parts = append(explanation.Parts, part.Part)
		}
	}
	return explanation
}

type judgedPart struct {
	Part
	forced bool
}

// judgeAlone runs one atom of the call together with the Tool atom.
func (p *Policy) judgeAlone(w *workspace, at int) judgedPart {
	alone := fact.Set{Family: w.set.Family, Start: w.set.Start}
	for _, i := range slices.Compact([]int{0, at}) {
		atom := &w.set.Atoms[i]
		alone.Mark(alone.Add(atom.Kind, atom.Text, atom.Flags), 0, atom.Note)
		for _, spelling := range w.set.Spellings(atom) {
			alone.Spell(spelling.Text, spelling.Use)
		}
	}
	var decision Decision
	result := p.machine.Run(&alone, w.mode, &program.Scratch{})
	p.report(alone.Atoms[result.Atom].Text, alone.Atoms[result.Atom].Note, w.mode, &result, &decision)
	atom := &w.set.Atoms[at]
	part := Part{Kind: atom.Kind.String(), Text: atom.Text, Verdict: decision.Verdict, Reason: decision.Reason}
	if decision.Reason.Kind == ReasonNoRule {
		part.Nearest = p.nearest(&w.set, atom)
		if w.mode == program.Auto && p.machine.Run(&alone, program.Default, &program.Scratch{}).Verdict == program.Allow {
			part.Reason.Detail = "auto mode suspends the broad rule that covers it"
		}
	}
	return judgedPart{part, result.Forced && (at == 0 || result.Atom != 0)}
}

// nearest returns the allow rule that shares the longest start with the atom, if that is a whole word or name.
func (p *Policy) nearest(set *fact.Set, atom *fact.Atom) Rule {
	text := atom.Text
	if spellings := set.Spellings(atom); len(spellings) > 0 && atom.Kind != fact.Command {
		text = spellings[0].Text
	}
	var spaces []program.Space
	for _, lookup := range program.Lookups(set.Family, program.Allow, &p.program().Profile.Pipeline) {
		if lookup.Kinds&atom.Kind != 0 {
			spaces = append(spaces, lookup.Space)
		}
	}
	var nearest Rule
	best := 0
	for rank := range p.program().Rules {
		rule := &p.program().Rules[rank]
		for _, entry := range rule.Entries {
			if rule.Behavior != program.Allow || !slices.Contains(spaces, entry.Space) {
				continue
			}
			if shared := p.closeness(&entry, text); shared > best {
				nearest, best = publicRule(rule), shared
			}
		}
	}
	return nearest
}

// closeness is how many bytes an entry and a text start with alike, or 0 if that is too few to tell.
func (p *Policy) closeness(entry *program.Entry, text string) int {
	var start string
	var enough int
	switch {
	case entry.Space == program.Domains:
		start, enough = "/"+strings.Join(entry.Path.Segments, "/"), nthIndex(text, "/", 3)
	case entry.Space.HoldsPaths():
		if dirs := p.binding.Anchors[entry.Path.Anchor]; len(dirs) > 0 {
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

// nthIndex returns where the nth separator starts, or the length of the text.
func nthIndex(text, separator string, n int) int {
	parts := strings.SplitN(text, separator, n+1)
	if len(parts) <= n {
		return len(text)
	}
	return len(text) - len(parts[n]) - len(separator)
}
