package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/program"
)

// differenceJSON is a diff's report. Text and Markdown are written from it too.
type differenceJSON struct {
	Result  permc.Direction `json:"result"`
	Changes []changeJSON    `json:"changes"`
}

type changeJSON struct {
	Direction permc.Direction  `json:"direction"`
	Profile   permc.Profile    `json:"profile,omitempty"`
	Mode      permc.Mode       `json:"mode,omitempty"`
	Call      *permc.Call      `json:"call,omitempty"`
	Old       permc.Verdict    `json:"old,omitempty"`
	New       permc.Verdict    `json:"new,omitempty"`
	Rules     []rankedRuleJSON `json:"rules"`
	Detail    string           `json:"detail"`
	Project   string           `json:"project,omitempty"`
	Where     string           `json:"where,omitempty"`
}

func newDifferenceJSON(changes []placedChange) differenceJSON {
	report := differenceJSON{worst(changes), []changeJSON{}}
	for _, change := range changes {
		entry := changeJSON{
			Direction: change.Direction, Profile: change.Profile, Old: change.Old.Verdict, New: change.New.Verdict,
			Rules: newRankedRulesJSON(change.Rules), Detail: change.Detail, Project: change.project, Where: change.where,
		}
		if change.Call != nil {
			entry.Call, entry.Mode = new(*change.Call), change.Call.Mode
			for _, rule := range change.Rules {
				entry.Call.Argument = display.MaskFrom(rule.Text, entry.Call.Argument)
			}
		}
		report.Changes = append(report.Changes, entry)
	}
	return report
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
	parts := []string{c.Call.Tool, c.Call.Argument}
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
	if c.Call.Argument == "" {
		parts = append(parts[:1], parts[2:]...)
	}
	return logLine(strings.Join(parts, " "))
}

func (c changeJSON) verdicts() string {
	mode := cmp.Or(string(c.Mode), "the settings' own")
	return fmt.Sprintf("was %s, now %s (%s, %s mode)", c.Old, c.New, c.Profile, mode)
}

func (r rankedRuleJSON) place() string {
	return logLine((&program.Rule{Source: program.Source(r.Source), File: r.File, Line: r.Line}).Place())
}

func (d differenceJSON) writeText(out io.Writer) {
	fmt.Fprintf(out, "%s: %s\n", d.Result, d.summary())
	for _, change := range d.Changes {
		fmt.Fprintf(out, "\n%-8s  %s\n", change.Direction, logLine(change.Detail))
		if change.Project != "" {
			fmt.Fprintf(out, "  project %s\n", logLine(change.Project))
		}
		if change.Where != "" {
			fmt.Fprintf(out, "  only    %s\n", change.Where)
		}
		for _, rule := range change.Rules {
			fmt.Fprintf(out, "  %-6s  %s  (%s)\n", rule.Behavior, logLine(rule.Rule), rule.place())
		}
		if change.Call != nil {
			fmt.Fprintf(out, "  call    %s\n          %s\n", change.example(), change.verdicts())
		}
	}
}

// writeMarkdown puts all text from the settings in code spans, where it cannot become a link, a mention or markup.
func (d differenceJSON) writeMarkdown(out io.Writer) {
	const most = 50 // a comment on a pull request has a size limit
	fmt.Fprintf(out, "### Permissions: %s\n\nCompared with the old settings, %s.\n", d.Result, d.summary())
	for _, change := range d.Changes[:min(len(d.Changes), most)] {
		fmt.Fprintf(out, "\n- **%s**: %s\n", change.Direction, markdownText(change.Detail))
		if change.Project != "" {
			fmt.Fprintf(out, "  - in project %s\n", codeSpan(logLine(change.Project)))
		}
		if change.Where != "" {
			fmt.Fprintf(out, "  - only %s\n", change.Where)
		}
		for _, rule := range change.Rules {
			fmt.Fprintf(out, "  - %s %s at %s\n", rule.Behavior, codeSpan(rule.Rule), codeSpan(rule.place()))
		}
		if change.Call != nil {
			fmt.Fprintf(out, "  - %s %s\n", codeSpan(change.example()), change.verdicts())
		}
	}
	if len(d.Changes) > most {
		fmt.Fprintf(out, "\n%d more; `permc diff` lists them all.\n", len(d.Changes)-most)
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
