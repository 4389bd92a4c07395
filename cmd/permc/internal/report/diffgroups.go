package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/diff"
)

// group is the changes that one edit causes, the gravest first. The first stands for all.
type group []changeJSON

// groups returns them in the order of their first changes.
func (d differenceJSON) groups() (groups []group) {
	places := map[causeJSON]int{}
	for _, change := range d.Changes {
		at, isKnown := places[change.Cause]
		if !isKnown {
			at, places[change.Cause] = len(groups), len(groups)
			groups = append(groups, nil)
		}
		groups[at] = append(groups[at], change)
	}
	return groups
}

// overview counts the edits by their kind, and names the worst risk.
func overview(groups []group) string {
	leads := each(groups, func(g group) changeJSON { return g[0] })
	text := tally(leads)
	worst := diff.Risk("")
	for _, lead := range leads {
		if lead.Risk.Rank() > worst.Rank() { // it may be a side effect
			worst = lead.Risk
		}
	}
	if worst != "" {
		text += "; the worst call " + worst.Harm()
	}
	return text
}

func (g group) projects() (projects []string) {
	for _, change := range g {
		if change.Project != "" && !slices.Contains(projects, change.Project) {
			projects = append(projects, change.Project)
		}
	}
	return projects
}

// others picks a few more changes that a reviewer should see, and returns the rest apart.
// Those are the next widenings, and the first that are unknown, which could be worse than any.
func (g group) others() (shown, rest []changeJSON) {
	const mostOfAKind = 2
	counts := map[permc.Direction]int{}
	seen := map[string]bool{g[0].gist(): true}
	for _, change := range g[1:] {
		isNew := change.Direction != permc.Narrowed && !seen[change.gist()]
		if isNew && counts[change.Direction] < mostOfAKind {
			counts[change.Direction]++
			seen[change.gist()] = true
			shown = append(shown, change)
		} else {
			rest = append(rest, change)
		}
	}
	return shown, rest
}

// gist is a change in one line that is fit to print.
func (c changeJSON) gist() string {
	switch {
	case c.Call != nil:
		return fmt.Sprintf("%s: was %s, now %s", c.example(), c.Old, c.New)
	case len(c.Rules) > 0:
		return logLine(fmt.Sprintf("%s %s: %s", c.Rules[0].Behavior, c.Rules[0].Rule, c.Detail))
	}
	return logLine(c.Detail)
}

// diffChecks are the kinds of change, the gravest first.
var diffChecks = []check{
	{
		name: string(permc.Widened), level: permc.SeverityError,
		summary: "An edit gives some call a looser verdict.",
		help: "The example was decided by the old policy and by the new one. It shows the worst effect that was " +
			"found among the calls that the edit lets in. Narrow the edit, or have someone accept the risk.",
	},
	{
		name: sideEffect, level: permc.SeverityError,
		summary: "An edit gives some call a looser verdict, in a way that it does not spell out.",
		help: "The example was decided by the old policy and by the new one, and the message says how it comes " +
			"about. If it needs a mode that your team does not use, name those that it does with --modes.",
	},
	{
		name: string(permc.Unknown), level: permc.SeverityWarning,
		summary: "There is no proof that an edit grants nothing new, and no example that it does.",
		help:    "permc cannot tell what a hook, a variable or a key that it does not know will do. Read the edit.",
	},
	{
		name: string(permc.Narrowed), level: permc.SeverityNote,
		summary: "An edit gives no call a looser verdict, and may give some a stricter one.",
		help:    "This needs no review for safety. Check that the work which your team relies on is still allowed.",
	},
}

// finding words a group for a CI service.
func (g group) finding() finding {
	lead := g[0]
	lines := []string{logLine(lead.Cause.Text)}
	for _, row := range g.rows() {
		lines = append(lines, strings.TrimPrefix(row.label+": ", ": ")+strings.TrimSpace(row.text))
	}
	at := slices.IndexFunc(diffChecks, func(c check) bool { return c.name == lead.kind() })
	f := finding{
		check: lead.kind(), level: diffChecks[at].level, message: strings.Join(lines, "\n"),
		place: place{file: lead.Cause.File, line: lead.Cause.Line}, identity: lead.Cause.Text,
		fix: "undo the edit", edits: lead.undo,
	}
	if lead.Risk != "" {
		f.title, f.properties = string(lead.Risk), object{"risk": lead.Risk, "effects": lead.Effects}
	}
	return f
}
