package report

import (
	"fmt"
	"strings"
	"time"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/history"
	"github.com/permc/permc/internal/display"
)

type replayJSON struct {
	Calls     int                   `json:"calls"`
	Allow     int                   `json:"allow"`
	Ask       int                   `json:"ask"`
	Deny      int                   `json:"deny"`
	Damaged   int                   `json:"damaged_lines"`
	Before    map[permc.Verdict]int `json:"before,omitempty"`
	Changes   []history.Change      `json:"changes"`
	Causes    []*history.Cause      `json:"causes"`
	Used      []useJSON             `json:"rules"`
	Unused    []useJSON             `json:"unused_rules"`
	Enforcing *enforcingJSON        `json:"enforcing,omitempty"`
}

type enforcingJSON struct {
	Calls   int                     `json:"calls"`
	LogOnly int                     `json:"log_only"`
	Changed int                     `json:"changed"`
	Changes []*history.AnswerChange `json:"changes"`
}

func newEnforcingJSON(e *history.Enforcing) *enforcingJSON {
	if e.Calls == 0 && e.Changed == 0 {
		return nil
	}
	return &enforcingJSON{e.Calls, e.LogOnly, e.Changed, list(e.Changes())}
}

type useJSON struct {
	ruleJSON
	Calls int `json:"calls"`
}

// Replay writes what a policy says of past calls. Text has at most top rows in a list.
func (p *Printer) Replay(replay *history.Replay, damaged, top int) {
	changes, causes := replay.Changes(), replay.Causes()
	used, unused := replay.Rules()
	enforcing := newEnforcingJSON(&replay.Enforcing)
	if p.IsJSON() {
		use := func(rule permc.Rule) useJSON { return useJSON{newRuleJSON(rule), replay.Uses[rule]} }
		p.JSON(replayJSON{
			Calls: replay.Calls, Damaged: damaged, Before: replay.Before,
			Allow: replay.Verdicts[permc.Allow], Ask: replay.Verdicts[permc.Ask], Deny: replay.Verdicts[permc.Deny],
			Changes: list(changes), Causes: list(causes), Used: each(used, use), Unused: each(unused, use),
			Enforcing: enforcing,
		})
		return
	}
	p.rawf("%s", p.paint(bold, Amount(replay.Calls, "call")))
	if replay.Calls == 0 {
		p.enforcing(enforcing, top)
		return
	}
	for _, verdict := range []permc.Verdict{permc.Allow, permc.Ask, permc.Deny} {
		p.share(replay, verdict)
	}
	p.enforcing(enforcing, top)
	if replay.Before != nil && len(changes) == 0 {
		p.rawf("\nNo verdict would change.")
	}
	writeRows(p, "What would change", changes, len(changes), func(change history.Change) {
		p.rawf("%6d  %s -> %s", change.Calls, change.Old, p.verdict(change.New))
		p.examples(change.Examples)
	})
	writeRows(p, "Commonest causes of prompts", causes, top, func(cause *history.Cause) {
		p.rawf("%6d  %s", cause.Prompts, display.Brief(cause.Pattern, 100))
		p.examples(cause.Examples[:1])
	})
	writeRows(p, "Busiest rules", used, top, func(rule permc.Rule) {
		p.rawf("%6d  %-5s  %s", replay.Uses[rule], rule.Behavior, ruleText(rule))
	})
	writeRows(p, "Rules never used", unused, top, func(rule permc.Rule) {
		p.rawf("%8s%-5s  %s", "", rule.Behavior, ruleText(rule))
	})
}

// enforcing writes how the hook's answers would differ from those in its log, if one was read.
func (p *Printer) enforcing(e *enforcingJSON, top int) {
	if e == nil {
		return
	}
	logged := fmt.Sprintf("%s, %d of them not enforced", Amount(e.Calls, "logged call"), e.LogOnly)
	if e.Changed == 0 {
		p.rawf("\nEnforcing would change no answer of the hook (%s).", logged)
	}
	title := fmt.Sprintf("Enforcing would change %s of the hook (%s)", Amount(e.Changed, "answer"), logged)
	writeRows(p, title, e.Changes, top, func(change *history.AnswerChange) {
		answer := string(change.New)
		if change.New != history.NoAnswer {
			answer = p.verdict(change.New)
		}
		p.rawf("%6d  %s -> %s: %s", change.Calls, change.Old, answer, withoutLogCommands(change.Cause))
		p.examples(change.Examples)
	})
}

// share draws a verdict's share of the calls. One that is not zero gets at least one cell.
func (p *Printer) share(replay *history.Replay, verdict permc.Verdict) {
	const width = 30
	calls, total := replay.Verdicts[verdict], replay.Calls
	cells := max((calls*width+total/2)/total, min(calls, 1))
	bar := p.paint(colourOf(verdict), strings.Repeat("█", cells)) + p.paint(dim, strings.Repeat("·", width-cells))
	gain := ""
	if replay.Before != nil {
		gain = fmt.Sprintf("  (%+d)", calls-replay.Before[verdict])
	}
	p.rawf("  %-5s %s %5.1f%% %6d%s", verdict, bar, 100*float64(calls)/float64(total), calls, gain)
}

// Advice writes suggestions as text, for a person who may then agree to save them.
func (p *Printer) Advice(advice *history.Advice) {
	rules, outcome := len(advice.Suggestions), "No rule to suggest."
	if rules > 0 {
		percent := 100 * advice.Saved / advice.Prompts
		outcome = fmt.Sprintf("%s would have saved %d (%d%%).", Amount(rules, "rule"), advice.Saved, percent)
	}
	p.rawf("%s, %s. %s", Amount(advice.Calls, "call"), Amount(advice.Prompts, "prompt"), outcome)
	if advice.NeedsApprove > 0 {
		p.rawf("%d of those need permc's hook to approve calls: 'permc hook install --approve'.", advice.NeedsApprove)
	}
	title := "Rules to allow, by prompts saved"
	if advice.RulesFile != "" {
		title = "Lines for " + display.Line(ShortPath(advice.RulesFile)) + ", by prompts saved"
	}
	writeRows(p, title, advice.Suggestions, rules, func(s history.Suggestion) {
		head, clause, hasClause := strings.Cut(s.Rule, "\n")
		note := ""
		if s.NeedsApprove > 0 && advice.NeedsApprove < advice.Saved {
			note = fmt.Sprintf("  (%d with --approve only)", s.NeedsApprove)
		}
		p.rawf("%6d  %s%s", s.Saved, p.paint(green, display.Line(head)), note)
		if hasClause {
			p.rawf("%8s%s", "", p.paint(green, display.Line(clause)))
		}
		p.examples(s.Examples)
	})
	const mostLeft = 10
	writeRows(p, "Prompts left on purpose", advice.Left, mostLeft, func(cause *history.Cause) {
		p.rawf("%6d  %s: %s", cause.Prompts, display.Brief(cause.Pattern, 100), display.Brief(cause.Reason, 200))
	})
}

// writeRows writes a titled list, unless it is empty.
func writeRows[T any](p *Printer, title string, rows []T, most int, write func(T)) {
	if len(rows) > 0 {
		p.rawf("\n%s", p.paint(bold, title))
	}
	for _, row := range first(rows, most) {
		write(row)
	}
	if len(rows) > most {
		p.rawf("%8sand %d more; --format json lists them", "", len(rows)-most)
	}
}

func (p *Printer) examples(examples []string) {
	for _, example := range examples {
		p.rawf("%10s%s", "", p.paint(dim, withoutLogCommands(example)))
	}
}

// Progress returns a function that keeps one line on a terminal up to date while history is read.
func (p *Printer) Progress() func(calls, file, files int) {
	isShown, last := IsTerminal(p.Stderr), time.Now()
	return func(calls, file, files int) {
		if isShown && time.Since(last) > 100*time.Millisecond {
			last = time.Now()
			fmt.Fprintf(p.Stderr, "\r%s, file %d of %d", Amount(calls, "call"), file, files)
		}
	}
}

// EndProgress takes that line away, and warns of what could not be read.
func (p *Printer) EndProgress(reader *history.Reader) {
	if IsTerminal(p.Stderr) {
		fmt.Fprintf(p.Stderr, "\r%50s\r", "")
	}
	for _, problem := range reader.Problems {
		p.Warn("%s", problem)
	}
	if reader.Damaged > 0 {
		p.Warn("skipped %s", Amount(reader.Damaged, "damaged line"))
	}
}
