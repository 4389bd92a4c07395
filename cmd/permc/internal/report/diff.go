package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/compare"
	"github.com/permc/permc/internal/display"
)

// differenceJSON is a diff's report. Text and Markdown are written from it too.
type differenceJSON struct {
	Result  permc.Direction `json:"result"`
	Changes []changeJSON    `json:"changes"`
}

type changeJSON struct {
	Direction permc.Direction `json:"direction"`
	Profile   permc.Profile   `json:"profile,omitempty"`
	Mode      permc.Mode      `json:"mode,omitempty"`
	Call      *permc.Call     `json:"call,omitempty"`
	Old       permc.Verdict   `json:"old,omitempty"`
	New       permc.Verdict   `json:"new,omitempty"`
	Rules     []ruleJSON      `json:"rules"`
	Detail    string          `json:"detail"`
	Project   string          `json:"project,omitempty"`
	Where     string          `json:"where,omitempty"`
}

// Difference writes the changes of a diff, and their direction.
func (p *Printer) Difference(result permc.Direction, changes []compare.Change) {
	d := differenceJSON{result, each(changes, newChangeJSON)}
	switch p.Format {
	case "json":
		p.JSON(d)
	case "markdown":
		p.differenceMarkdown(d)
	default:
		p.differenceText(d)
	}
}

func newChangeJSON(change compare.Change) changeJSON {
	entry := changeJSON{
		Direction: change.Direction, Profile: change.Profile, Old: change.Old.Verdict, New: change.New.Verdict,
		Rules: each(change.Rules, newRuleJSON), Detail: change.Detail, Project: change.Project, Where: change.Where,
	}
	if change.Call != nil {
		entry.Call, entry.Mode = new(*change.Call), change.Call.Mode
		for _, rule := range change.Rules {
			entry.Call.Argument = display.MaskFrom(rule.Text, entry.Call.Argument)
			entry.Call.Argument = display.MaskFrom(rule.Clauses, entry.Call.Argument)
		}
	}
	return entry
}

func (d differenceJSON) summary() string {
	switch d.Result {
	case permc.Equivalent:
		return "every call keeps its verdict"
	case permc.Narrowed:
		return "no call gets a looser verdict"
	case permc.Widened:
		return "some calls get a looser verdict"
	}
	return "there is no proof that access did not widen, and no example that it did"
}

// example writes the call in one line.
func (c changeJSON) example() string {
	parts := []string{c.Call.Tool}
	if c.Call.Argument != "" {
		parts = append(parts, c.Call.Argument)
	}
	if len(c.Call.Input) > 0 {
		input, _ := json.Marshal(c.Call.Input) // it holds only scalars
		parts = append(parts, string(input))
	}
	if c.Call.Cwd != "" {
		parts = append(parts, "(from "+c.Call.Cwd+")")
	}
	if c.Call.Sandboxed {
		parts = append(parts, "(in the sandbox)")
	}
	return logLine(strings.Join(parts, " "))
}

func (c changeJSON) verdicts() string {
	mode := cmp.Or(string(c.Mode), "the settings' own")
	return fmt.Sprintf("was %s, now %s (%s, %s mode)", c.Old, c.New, c.Profile, mode)
}

func (r ruleJSON) place() string {
	if r.File == "" {
		return string(r.Source)
	}
	return logLine(fmt.Sprint(r.File, ":", r.Line))
}

func (p *Printer) differenceText(d differenceJSON) {
	p.rawf("%s: %s", d.Result, d.summary())
	for _, change := range d.Changes {
		p.rawf("\n%-8s  %s", change.Direction, logLine(change.Detail))
		if change.Project != "" {
			p.rawf("  project %s", logLine(change.Project))
		}
		if change.Where != "" {
			p.rawf("  only    %s", change.Where)
		}
		for _, rule := range change.Rules {
			p.rawf("  %-6s  %s  (%s)", rule.Behavior, logLine(rule.Rule), rule.place())
			for _, clause := range rule.Clauses {
				p.rawf("            %s", logLine(clause))
			}
		}
		if change.Call != nil {
			p.rawf("  call    %s\n          %s", change.example(), change.verdicts())
		}
	}
}

// differenceMarkdown puts all text from the settings in code spans, where it cannot become a link, a mention or markup.
func (p *Printer) differenceMarkdown(d differenceJSON) {
	const most, mostClauses = 50, 8 // a comment on a pull request has a size limit
	p.rawf("### Permissions: %s\n\nCompared with the old settings, %s.", d.Result, d.summary())
	for _, change := range first(d.Changes, most) {
		p.rawf("\n- **%s**: %s", change.Direction, markdownText(change.Detail))
		if change.Project != "" {
			p.rawf("  - in project %s", codeSpan(logLine(change.Project)))
		}
		if change.Where != "" {
			p.rawf("  - only %s", change.Where)
		}
		for _, rule := range change.Rules {
			p.rawf("  - %s %s at %s", rule.Behavior, codeSpan(rule.Rule), codeSpan(rule.place()))
			for _, clause := range first(rule.Clauses, mostClauses) {
				p.rawf("    - %s", codeSpan(logLine(clause)))
			}
		}
		if change.Call != nil {
			p.rawf("  - %s %s", codeSpan(change.example()), change.verdicts())
		}
	}
	if len(d.Changes) > most {
		p.rawf("\n%d more; `permc diff` lists them all.", len(d.Changes)-most)
	}
}

// markdownText leaves plain words as they are.
func markdownText(text string) string {
	isPlain := func(r rune) bool {
		return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || strings.ContainsRune(` ,"`, r)
	}
	if strings.TrimFunc(text, isPlain) == "" {
		return text
	}
	return codeSpan(text)
}

func codeSpan(text string) string {
	text, fence := display.Brief(text, 300), "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	if len(fence) > 1 {
		text = " " + text + " "
	}
	return fence + text + fence
}
