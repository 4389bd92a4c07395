package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/style"
	"github.com/permc/permc/internal/display"
)

const (
	mostOfACheck = 5   // warnings or notes in one file, without --all
	mostRelated  = 3   // rules under a diagnostic
	widestSource = 160 // characters of a line or a rule
)

// sourceLine escapes a line that is already masked, and keeps its tabs.
func sourceLine(text string) string {
	parts := strings.Split(text, "\t")
	for i := range parts {
		parts[i] = withoutLogCommands(display.Escape(parts[i]))
	}
	return strings.Join(parts, "\t")
}

// writeText writes each file's errors last, where the eye falls.
func (l *linter) writeText() {
	palette := style.For(os.Stdout)
	for rest := l.diagnostics; len(rest) > 0; {
		end := slices.IndexFunc(rest, func(d permc.Diagnostic) bool { return d.File != rest[0].File })
		if end < 0 {
			end = len(rest)
		}
		l.writeFile(palette, slices.Clone(rest[:end]))
		rest = rest[end:]
	}
	fmt.Fprintln(l.out, l.summary())
}

func (l *linter) writeFile(palette style.Palette, diagnostics []permc.Diagnostic) {
	slices.SortStableFunc(diagnostics, func(a, b permc.Diagnostic) int { return gravity(a.Severity) - gravity(b.Severity) })
	file := diagnostics[0].File
	name := cmp.Or(relativePath(file), "command line")
	lines := strings.Split(strings.TrimPrefix(string(l.sources[file]), "\ufeff"), "\n")
	seen := map[string]int{}
	for _, d := range diagnostics {
		if d.Severity != permc.SeverityError && !l.all {
			if seen[d.Check]++; seen[d.Check] > mostOfACheck {
				continue
			}
		}
		l.writeDiagnostic(palette, name, lines, d)
	}
	for _, check := range lintCheckNames() {
		if more := seen[check] - mostOfACheck; more > 0 {
			fmt.Fprintf(l.out, "%s: %d more [%s]; --all shows them\n", fileLabel(name), more, check)
		}
	}
}

// fileLabel keeps a name that starts a line from being read as a CI command.
func fileLabel(name string) string {
	if strings.HasPrefix(strings.TrimSpace(name), "::") {
		name = "./" + name
	}
	return logLine(name)
}

func (l *linter) writeDiagnostic(palette style.Palette, name string, lines []string, d permc.Diagnostic) {
	paint := [...]func(string) string{palette.Bold, palette.Yellow, palette.Red}[gravity(d.Severity)]
	place := fileLabel(name)
	if d.Line > 0 {
		place += fmt.Sprintf(":%d:%d", d.Line, d.Column)
	}
	fmt.Fprintf(l.out, "%s: %s: %s %s\n", palette.Bold(place), paint(string(d.Severity)),
		logLine(display.Brief(d.Message, 2*widestSource)), palette.Dim("["+d.Check+"]"))
	number := fmt.Sprintf("%4d", d.Line)
	margin := strings.Repeat(" ", len(number))
	if before, fault, after := excerpt(lines, d); before+fault != "" {
		fmt.Fprintf(l.out, "%s | %s%s%s\n", number, before, fault, after)
		fmt.Fprintf(l.out, "%s | %s%s\n", margin, strings.Repeat(" ", len([]rune(before))), paint(strings.Repeat("^", max(len([]rune(fault)), 1))))
	}
	for _, rule := range d.Related[:min(len(d.Related), mostRelated)] {
		fmt.Fprintf(l.out, "%s = see: %s\n", margin, logLine(describeRelated(rule)))
	}
	if more := len(d.Related) - mostRelated; more > 0 {
		fmt.Fprintf(l.out, "%s = see: %d more\n", margin, more)
	}
	if d.Fix != "" {
		how := map[permc.FixKind]string{permc.FixSafe: " (--fix)", permc.FixUnsafe: " (--fix-unsafe)"}[d.Fixable]
		fmt.Fprintf(l.out, "%s = fix: %s%s\n", margin, logLine(display.Brief(d.Fix, widestSource)), palette.Dim(how))
	}
	fmt.Fprintln(l.out)
}

func describeRelated(rule permc.Rule) string {
	place := "the command line"
	if rule.File != "" {
		place = relativePath(rule.File) + ":" + strconv.Itoa(rule.Line)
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

func (l *linter) summary() string {
	severities, fixes := map[permc.Severity]int{}, map[permc.FixKind]int{}
	for _, d := range l.diagnostics {
		severities[d.Severity]++
		fixes[d.Fixable]++
	}
	if len(l.sources)+len(l.diagnostics) == 0 {
		return "no settings files found"
	} else if len(l.diagnostics) == 0 {
		return "no problems in " + amount(len(l.sources), "file")
	}
	summary := fmt.Sprintf("%s, %s and %s in %s", amount(severities[permc.SeverityError], "error"),
		amount(severities[permc.SeverityWarning], "warning"), amount(severities[permc.SeverityNote], "note"), amount(len(l.sources), "file"))
	if n := fixes[permc.FixSafe]; n > 0 {
		summary += fmt.Sprintf("; --fix mends %d", n)
	}
	if n := fixes[permc.FixUnsafe]; n > 0 {
		summary += fmt.Sprintf("; %d can be mended with --fix-unsafe", n)
	}
	return summary
}
