package report

import (
	"fmt"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/program"
)

type packJSON struct {
	Name    string `json:"name"`
	Summary string `json:"summary"`
	Text    string `json:"text"`
}

// Packs lists the built-in packs.
func (p *Printer) Packs(packs []permc.Pack) {
	if p.IsJSON() {
		p.JSON(object{"packs": each(packs, func(pack permc.Pack) packJSON { return packJSON(pack) })})
		return
	}
	for _, pack := range packs {
		p.Linef("%-8s %s", pack.Name, pack.Summary)
	}
}

// Pack prints a built-in pack.
func (p *Printer) Pack(pack permc.Pack) {
	if p.IsJSON() {
		p.JSON(packJSON(pack))
		return
	}
	fmt.Fprint(p, pack.Text)
}

type listedRuleJSON struct {
	ruleJSON
	Message string `json:"message,omitempty"`
}

// Rules lists the rules in force, each with its source.
func (p *Printer) Rules(rules []permc.Rule) {
	if p.IsJSON() {
		listed := func(rule permc.Rule) listedRuleJSON { return listedRuleJSON{newRuleJSON(rule), rule.Message} }
		p.JSON(object{"rules": each(rules, listed)})
		return
	}
	if len(rules) == 0 {
		p.Linef("No rules are in force.")
	}
	for _, rule := range rules {
		origin := string(rule.Source)
		if rule.File != "" {
			origin += ", " + (&program.Rule{File: ShortPath(rule.File), Line: rule.Line}).Place()
		}
		behavior := p.paint(colourOf(rule.Behavior), fmt.Sprintf("%-5s", rule.Behavior))
		p.rawf("%s %s  %s", behavior, logLine(rule.Text), p.paint(dim, "("+logLine(origin)+")"))
		for _, clause := range clausesOf(rule) {
			p.Linef("        %s", clause)
		}
		if rule.Message != "" {
			p.Linef("        because %s", rule.Message)
		}
	}
}

func clausesOf(rule permc.Rule) []string {
	if rule.Clauses == "" {
		return nil
	}
	return strings.Split(rule.Clauses, "\n")
}
