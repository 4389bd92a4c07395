package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/compare"
	"github.com/permc/permc/internal/diff"
	"github.com/permc/permc/internal/display"
)

// differenceJSON is a diff's report. The other formats are written from it too.
type differenceJSON struct {
	Result  permc.Direction `json:"result"`
	Changes []changeJSON    `json:"changes"`

	scope permc.DiffScope
}

type changeJSON struct {
	Direction  permc.Direction `json:"direction"`
	Profile    permc.Profile   `json:"profile,omitempty"`
	Mode       permc.Mode      `json:"mode,omitempty"`
	Call       *permc.Call     `json:"call,omitempty"`
	Old        permc.Verdict   `json:"old,omitempty"`
	New        permc.Verdict   `json:"new,omitempty"`
	Rules      []ruleJSON      `json:"rules"`
	Detail     string          `json:"detail"`
	Project    string          `json:"project,omitempty"`
	Where      string          `json:"where,omitempty"`
	Cause      causeJSON       `json:"cause"`
	Risk       diff.Risk       `json:"risk,omitempty"`
	Effects    permc.Effects   `json:"effects,omitempty"`
	SideEffect bool            `json:"side_effect,omitempty"`

	undo []permc.TextEdit
}

type causeJSON struct {
	Text string `json:"text"`
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
}

// Difference writes the changes of a diff, and their direction. They are in the order that compare.Conclude gives.
func (p *Printer) Difference(result permc.Direction, changes []compare.Change, scope permc.DiffScope) {
	d := differenceJSON{result, each(changes, newChangeJSON), scope}
	switch p.Format {
	case "json":
		p.JSON(d)
	case "markdown":
		p.differenceMarkdown(d)
	case "github":
		p.annotations(each(d.groups(), group.finding))
	case "sarif":
		p.JSON(newSARIF(diffChecks, each(d.groups(), group.finding)))
	default:
		p.differenceText(d)
	}
}

func newChangeJSON(change compare.Change) changeJSON {
	entry := changeJSON{
		Direction: change.Direction, Profile: change.Profile, Old: change.Old.Verdict, New: change.New.Verdict,
		Rules: each(change.Rules, newRuleJSON), Detail: change.Detail, Project: change.Project, Where: change.Where,
		Cause: causeJSON(change.Cause), Risk: diff.Risk(change.Risk), Effects: change.Effects,
		SideEffect: change.SideEffect, undo: change.Undo,
	}
	entry.Cause.Text = cmp.Or(entry.Cause.Text, change.Detail)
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

// limits says what the result is limited to, a line for each. With name, the caller writes the name of a file.
func (d differenceJSON) limits(name func(string) string) (lines []string) {
	if len(d.scope.Modes) > 0 {
		modes := each(d.scope.Modes, func(mode permc.Mode) string { return string(mode) })
		lines = append(lines, "only in the settings' own mode, and in "+strings.Join(modes, ", "))
	}
	if len(d.scope.Managed) > 0 {
		files := each(d.scope.Managed, func(file permc.Settings) string { return name(file.Path) })
		lines = append(lines, "only under the managed "+strings.Join(files, ", "))
	}
	return lines
}

// sideEffect is the kind of a widening that is listed apart. Any other change's kind is its direction.
const sideEffect = "side-effect"

func (c changeJSON) kind() string {
	if c.SideEffect {
		return sideEffect
	}
	return string(c.Direction)
}

// tally counts changes by their kind: "2 widenings, 1 unknown".
func tally(changes []changeJSON) string {
	counts := map[string]int{}
	for _, change := range changes {
		counts[change.kind()]++
	}
	var parts []string
	for _, check := range diffChecks {
		noun := map[string]string{"widened": "widening", sideEffect: "side effect", "narrowed": "narrowing"}[check.name]
		if n := counts[check.name]; n > 0 && noun != "" {
			parts = append(parts, Amount(n, noun))
		} else if n > 0 {
			parts = append(parts, fmt.Sprint(n, " unknown"))
		}
	}
	return strings.Join(parts, ", ")
}

func (c changeJSON) example() string { return callText(c.Call) }

// callText writes a call in one line.
func callText(call *permc.Call) string {
	parts := []string{call.Tool}
	if call.Argument != "" {
		parts = append(parts, call.Argument)
	}
	if len(call.Input) > 0 {
		input, _ := json.Marshal(call.Input) // it holds only scalars
		parts = append(parts, string(input))
	}
	if call.Cwd != "" {
		parts = append(parts, "(from "+call.Cwd+")")
	}
	if call.Sandboxed {
		parts = append(parts, "(in the sandbox)")
	}
	return logLine(strings.Join(parts, " "))
}

func (c changeJSON) verdicts() string {
	mode := cmp.Or(string(c.Mode), "the settings' own")
	return fmt.Sprintf("was %s, now %s (%s, %s mode)", c.Old, c.New, c.Profile, mode)
}

// harm says what the example does, and which guarded effects other calls have.
func (c changeJSON) harm() string {
	isLesser := func(name string) bool { return diff.Risk(name) == c.Risk || !diff.Risk(name).IsGuarded() }
	others := slices.DeleteFunc(c.Effects.Names(), isLesser)
	slices.SortFunc(others, func(a, b string) int { return diff.Risk(b).Rank() - diff.Risk(a).Rank() })
	if len(others) == 0 {
		return c.Risk.Harm()
	}
	return c.Risk.Harm() + "; also " + strings.Join(others, ", ")
}

// needsDetail reports whether the detail says more than the cause and the example do.
func (c changeJSON) needsDetail() bool {
	isAboutRule := len(c.Rules) > 0 && c.Cause.Text != "" && strings.Contains(c.Detail, " rule ")
	return c.Detail != c.Cause.Text && (c.SideEffect || c.Direction == permc.Unknown || !isAboutRule)
}

// otherRules leaves out the rule that the cause names with its place.
func (c changeJSON) otherRules() []ruleJSON {
	return slices.DeleteFunc(slices.Clone(c.Rules), func(rule ruleJSON) bool {
		isThere := rule.File == c.Cause.File && rule.Line == c.Cause.Line
		return isThere && len(rule.Clauses) == 0 && strings.Contains(c.Cause.Text, display.Line(rule.Rule))
	})
}

func (r ruleJSON) place() string {
	return cmp.Or(placeIn(r.File, r.Line), string(r.Source))
}

func (c causeJSON) place() string { return placeIn(c.File, c.Line) }

func placeIn(file string, line int) string {
	if line == 0 || file == "" {
		return logLine(file)
	}
	return logLine(fmt.Sprint(file, ":", line))
}
