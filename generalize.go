package permc

import (
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/suggest"
)

// Generalization is one cause of a prompt, as a rule for all calls of its kind.
type Generalization struct {
	// Rule is an allow rule, such as "Bash(go test *)".
	Rule string
	// Subject is the part of the call that it comes from.
	Subject string
	// Withheld says why Rule must not be offered, for people. If it is set, Rule
	// only names the kind of call, and may be far too broad.
	Withheld string
}

// Generalize returns the causes of a call's prompt, or none if the call is allowed or denied.
// Where Suggest fits one call, these rules are meant for all calls like it. They are not
// tried: to know what they would allow, compile them.
func (p *Policy) Generalize(call Call) []Generalization {
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	var decision Decision
	result := p.decide(w, &call, true, &decision)
	if decision.Verdict != Ask {
		return nil
	}
	var causes []Generalization
	add := func(atom int, obstacle string) {
		rule, withheld := suggest.General(&w.set, atom)
		if obstacle != "" {
			withheld = obstacle
		}
		if !slices.ContainsFunc(causes, func(cause Generalization) bool { return cause.Rule == rule }) {
			causes = append(causes, Generalization{rule, w.set.Atoms[atom].Text, withheld})
		}
	}
	if result.Forced || result.Cause != program.ByNothing {
		add(int(result.Atom), obstacleOf(decision.Reason))
		return causes
	}
	const mostParts = 64 // it keeps the work linear
	open := openAtoms(&w.set, w.scratch.Covers)
	for _, atom := range open[:min(len(open), mostParts)] {
		if w.set.Atoms[atom].Flags&fact.Uncertain != 0 {
			add(atom, "its text does not show what runs or what it touches")
		} else {
			add(atom, "")
		}
	}
	return causes
}

// obstacleOf words a reason that no allow rule overcomes.
func obstacleOf(reason Reason) string {
	if reason.Rule.Text != "" {
		return reason.Detail + " " + reason.Rule.Text
	}
	return reason.Detail
}
