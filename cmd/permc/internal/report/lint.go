package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/program"
)

const (
	mostOfACheck = 5   // warnings or notes in one file, without --all
	mostRelated  = 3   // rules under a diagnostic
	widestSource = 160 // characters of a line or a rule
)

// Lint is what lint has found.
type Lint struct {
	Diagnostics []permc.Diagnostic
	// Sources holds the content of each file, as it is when its diagnostics are made.
	Sources map[string][]byte
	// All shows every warning and note in text, not just the first few of a check.
	All bool
}

// Rank orders severities, and the values of --fail-on.
func Rank[S ~string](severity S) int {
	return slices.Index([]S{"note", "warning", "error", "never"}, severity)
}

// CheckNames lists lint's checks.
func CheckNames() []string {
	return each(permc.LintChecks(), func(check permc.LintCheck) string { return check.Name })
}

// Lint writes diagnostics.
func (p *Printer) Lint(lint *Lint) {
	switch p.Format {
	case "json":
		p.JSON(object{"diagnostics": each(lint.Diagnostics, newDiagnosticJSON)})
	case "sarif":
		p.JSON(newSARIF(lintChecks(), each(lint.Diagnostics, lintFinding)))
	case "github":
		p.annotations(each(lint.Diagnostics, lintFinding))
	default:
		p.lintText(lint)
	}
}

func (p *Printer) lintText(lint *Lint) {
	for rest := lint.Diagnostics; len(rest) > 0; {
		end := slices.IndexFunc(rest, func(d permc.Diagnostic) bool { return d.File != rest[0].File })
		if end < 0 {
			end = len(rest)
		}
		p.lintFile(lint, slices.Clone(rest[:end]))
		rest = rest[end:]
	}
	p.rawf("%s", lint.summary())
}

// lintFile writes one file's diagnostics. The errors come last, where the eye falls.
func (p *Printer) lintFile(lint *Lint, diagnostics []permc.Diagnostic) {
	slices.SortStableFunc(diagnostics, func(a, b permc.Diagnostic) int { return Rank(a.Severity) - Rank(b.Severity) })
	file := diagnostics[0].File
	label := fileLabel(file)
	lines := strings.Split(strings.TrimPrefix(string(lint.Sources[file]), "\ufeff"), "\n")
	seen := map[string]int{}
	for _, d := range diagnostics {
		isLimited := d.Severity != permc.SeverityError && !lint.All
		if isLimited {
			seen[d.Check]++
		}
		if !isLimited || seen[d.Check] <= mostOfACheck {
			p.diagnostic(label, lines, d)
		}
	}
	for _, check := range CheckNames() {
		if more := seen[check] - mostOfACheck; more > 0 {
			p.rawf("%s: %d more [%s]; --all shows them", label, more, check)
		}
	}
}

// fileLabel names a file at the start of a line, where the name must not be read as a CI command.
func fileLabel(file string) string {
	name := cmp.Or(RelativePath(file), "command line")
	if strings.HasPrefix(strings.TrimSpace(name), "::") {
		name = "./" + name
	}
	return logLine(name)
}

func (p *Printer) diagnostic(place string, lines []string, d permc.Diagnostic) {
	tint := [...]colour{bold, yellow, red}[Rank(d.Severity)]
	if d.Line > 0 {
		place += fmt.Sprintf(":%d:%d", d.Line, d.Column)
	}
	p.rawf("%s: %s: %s %s", p.paint(bold, place), p.paint(tint, string(d.Severity)),
		logLine(display.Brief(d.Message, 2*widestSource)), p.paint(dim, "["+d.Check+"]"))
	number := fmt.Sprintf("%4d", d.Line)
	margin := strings.Repeat(" ", len(number))
	if before, fault, after := excerpt(lines, d); before+fault != "" {
		carets := strings.Repeat("^", max(len([]rune(fault)), 1))
		p.rawf("%s | %s%s%s", number, before, fault, after)
		p.rawf("%s | %s%s", margin, strings.Repeat(" ", len([]rune(before))), p.paint(tint, carets))
	}
	for _, rule := range first(d.Related, mostRelated) {
		p.rawf("%s = see: %s", margin, logLine(describeRelated(rule)))
	}
	if more := len(d.Related) - mostRelated; more > 0 {
		p.rawf("%s = see: %d more", margin, more)
	}
	if d.Fix != "" {
		how := map[permc.FixKind]string{permc.FixSafe: " (--fix)", permc.FixUnsafe: " (--fix-unsafe)"}[d.Fixable]
		p.rawf("%s = fix: %s%s", margin, logLine(display.Brief(d.Fix, widestSource)), p.paint(dim, how))
	}
	p.rawf("")
}

func describeRelated(rule permc.Rule) string {
	place := "the command line"
	if strings.HasPrefix(rule.File, program.PackPrefix) {
		place = fmt.Sprint(rule.File, ":", rule.Line)
	} else if rule.File != "" {
		place = fmt.Sprint(RelativePath(rule.File), ":", rule.Line)
	}
	return fmt.Sprintf("%s %s at %s", rule.Behavior, display.Brief(rule.Text, widestSource), place)
}

// excerpt cuts the source line around the fault. Of a line that is long or holds a
// credential, it shows only the rule.
func excerpt(lines []string, d permc.Diagnostic) (before, fault, after string) {
	if d.Line > 0 && d.Line <= len(lines) && len(lines[d.Line-1]) <= widestSource {
		text := strings.ReplaceAll(strings.TrimRight(lines[d.Line-1], "\r"), "\t", " ")
		if _, found := display.MaskJSON(text); !found {
			line := []rune(text)
			start, end := min(d.Column-1, len(line)), min(d.EndColumn-1, len(line))
			return logLine(string(line[:start])), logLine(string(line[start:end])), logLine(string(line[end:]))
		}
	}
	return "", logLine(display.Brief(d.Rule, widestSource)), ""
}

func (l *Lint) summary() string {
	files := Amount(len(l.Sources), "file")
	switch {
	case len(l.Diagnostics) == 0 && len(l.Sources) == 0:
		return "no settings files found"
	case len(l.Diagnostics) == 0:
		return "no problems in " + files
	}
	severities, fixes := map[permc.Severity]int{}, map[permc.FixKind]int{}
	for _, d := range l.Diagnostics {
		severities[d.Severity]++
		fixes[d.Fixable]++
	}
	count := func(severity permc.Severity) string { return Amount(severities[severity], string(severity)) }
	summary := fmt.Sprintf("%s, %s and %s in %s",
		count(permc.SeverityError), count(permc.SeverityWarning), count(permc.SeverityNote), files)
	if n := fixes[permc.FixSafe]; n > 0 {
		summary += fmt.Sprintf("; --fix fixes %d", n)
	}
	if n := fixes[permc.FixUnsafe]; n > 0 {
		summary += fmt.Sprintf("; %d can be fixed with --fix-unsafe", n)
	}
	return summary
}
