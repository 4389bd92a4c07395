package report

import (
	"fmt"
	"strings"

	"github.com/permc/permc"
)

const (
	mostProjects = 5
	mostClauses  = 8
)

// row is a line under a cause. Its text is fit to print.
type row struct{ label, text string }

// rows explains the first change of a group, and sums up the others.
func (g group) rows() (rows []row) {
	lead := g[0]
	add := func(label, text string) { rows = append(rows, row{label, text}) }
	if lead.Risk != "" {
		add("risk", string(lead.Risk)+": "+lead.harm())
	}
	if lead.Call != nil {
		add("call", lead.example())
		add("", lead.verdicts())
	}
	if lead.needsDetail() {
		add("why", logLine(lead.Detail))
	}
	for _, project := range first(g.projects(), mostProjects) {
		add("project", logLine(project))
	}
	if more := len(g.projects()) - mostProjects; more > 0 {
		add("", fmt.Sprintf("and %d more", more))
	}
	if lead.Where != "" {
		add("only", lead.Where)
	}
	for _, rule := range lead.otherRules() {
		add(string(rule.Behavior), fmt.Sprintf("%s  (%s)", logLine(rule.Rule), rule.place()))
		for _, clause := range rule.Clauses {
			add("", "  "+logLine(clause))
		}
	}
	shown, rest := g.others()
	for _, change := range shown {
		add("also", change.gist())
	}
	if len(rest) > 0 {
		add("more", tally(rest))
	}
	return rows
}

func (p *Printer) differenceText(d differenceJSON) {
	groups := d.groups()
	p.rawf("%s: %s", d.Result, d.summary())
	for _, limit := range d.limits(logLine) {
		p.rawf("compared %s", limit)
	}
	if len(groups) > 1 {
		p.rawf("%s", overview(groups))
	}
	if p.ListsAll {
		groups = each(d.Changes, func(change changeJSON) group { return group{change} })
	}
	for i, g := range groups {
		lead := g[0]
		if lead.SideEffect && (i == 0 || !groups[i-1][0].SideEffect) {
			p.rawf("\nSide effects, which widen access too:")
		}
		tint := map[permc.Direction]colour{permc.Widened: red, permc.Unknown: yellow, permc.Narrowed: green}
		heading := p.paint(tint[lead.Direction], fmt.Sprintf("%-8s", lead.Direction)) + "  " + logLine(lead.Cause.Text)
		p.rawf("\n%s", strings.TrimSuffix(heading+"  ("+lead.Cause.place()+")", "  ()"))
		for _, row := range g.rows() {
			p.rawf("  %-7s %s", row.label, row.text)
		}
	}
}
