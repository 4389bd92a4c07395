package report

import (
	"cmp"
	"strings"

	"github.com/permc/permc/internal/display"
)

// differenceMarkdown puts all text from the settings in code spans, where it cannot become a link, a mention or markup.
func (p *Printer) differenceMarkdown(d differenceJSON) {
	const most = 50 // a comment on a pull request has a size limit
	groups := d.groups()
	p.rawf("### Permissions: %s\n\nCompared with the old settings, %s.", d.Result, d.summary())
	for _, limit := range d.limits(codeSpan) {
		p.rawf("\nCompared %s.", limit)
	}
	if len(groups) > 1 {
		p.rawf("\n%s.", overview(groups))
	}
	for i, g := range first(groups, most) {
		if kind := g[0].kind(); i > 0 && kind != groups[i-1][0].kind() || i == 0 && kind == sideEffect {
			titles := map[string]string{"unknown": "Unknown", "narrowed": "Narrowings"}
			p.rawf("\n#### %s", cmp.Or(titles[kind], "Side effects, which widen access too"))
		}
		p.groupMarkdown(g)
	}
	if len(groups) > most {
		p.rawf("\n%d more; `permc diff` lists them all.", len(groups)-most)
	}
}

func (p *Printer) groupMarkdown(g group) {
	lead := g[0]
	heading := lead.causeMarkdown()
	if lead.Cause.File != "" {
		heading += " at " + codeSpan(lead.Cause.place())
	}
	p.rawf("\n- **%s**: %s", lead.Direction, heading)
	if lead.Risk != "" {
		p.rawf("  - **%s**: %s", lead.Risk, lead.harm())
	}
	if lead.Call != nil {
		p.rawf("  - %s %s", codeSpan(lead.example()), lead.verdicts())
	}
	if lead.needsDetail() {
		p.rawf("  - %s", markdownText(lead.Detail))
	}
	for _, project := range first(g.projects(), mostProjects) {
		p.rawf("  - in project %s", codeSpan(project))
	}
	if lead.Where != "" {
		p.rawf("  - only %s", lead.Where)
	}
	for _, rule := range lead.otherRules() {
		p.rawf("  - %s %s at %s", rule.Behavior, codeSpan(rule.Rule), codeSpan(rule.place()))
		for _, clause := range first(rule.Clauses, mostClauses) {
			p.rawf("    - %s", codeSpan(clause))
		}
	}
	shown, rest := g.others()
	for _, change := range shown {
		p.rawf("  - also %s", codeSpan(change.gist()))
	}
	if len(rest) > 0 {
		p.rawf("  - more: %s", tally(rest))
	}
}

// causeMarkdown gives a rule that the cause quotes a code span of its own.
func (c changeJSON) causeMarkdown() string {
	for _, rule := range c.Rules {
		if before, after, isQuoted := strings.Cut(c.Cause.Text, display.Line(rule.Rule)+" "); isQuoted {
			words := []string{markdownText(strings.TrimSpace(before)), codeSpan(rule.Rule), markdownText(after)}
			return strings.TrimSpace(strings.Join(words, " "))
		}
	}
	return markdownText(c.Cause.Text)
}

// markdownText leaves plain words as they are.
func markdownText(text string) string {
	isPlain := func(r rune) bool {
		return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || strings.ContainsRune(` ,;"`, r)
	}
	if strings.TrimFunc(text, isPlain) == "" {
		return text
	}
	return codeSpan(text)
}

func codeSpan(text string) string {
	text, fence := withoutLogCommands(display.Brief(text, 300)), "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	if len(fence) > 1 {
		text = " " + text + " "
	}
	return fence + text + fence
}
