package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/display"
)

// stdinName stands for standard input where a file would be named.
const stdinName = "<stdin>"

// relativePath shortens a path below the current directory, which is also what CI services expect.
func relativePath(path string) string {
	cwd, _ := os.Getwd() // without one, the path stays whole
	return shortenBelow(cwd, ".", path)
}

// shortPath also shortens a path below home, which only people understand.
func shortPath(path string) string {
	home, _ := os.UserHomeDir()
	return shortenBelow(home, "~", relativePath(path))
}

func shortenBelow(dir, name, path string) string {
	if rest, err := filepath.Rel(dir, path); err == nil && filepath.IsAbs(path) && filepath.IsLocal(rest) {
		return filepath.Join(name, rest)
	}
	return path
}

// reasonText is a reason in one line, with its rule's file shortened.
func reasonText(reason permc.Reason) string {
	reason.Rule.File = shortPath(reason.Rule.File)
	return reason.String()
}

// ruleText is a rule and its place in one line.
func ruleText(rule permc.Rule) string { return strings.TrimSpace(reasonText(permc.Reason{Rule: rule})) }

// amount gives a number with its noun.
func amount(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

var logCommands = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer("##[", `#\x23[`, "##vso[", `#\x23vso[`)
})

// withoutLogCommands escapes ##[ and ##vso[, which start a command anywhere in a line of a CI log.
func withoutLogCommands(text string) string { return logCommands().Replace(text) }

// logLine makes text fit for a terminal and for a CI log.
func logLine(text string) string { return withoutLogCommands(display.Line(text)) }

// printLine writes a line without colour, whose arguments may be users' text.
func (a *app) printLine(format string, args ...any) {
	fmt.Fprintln(a.out, logLine(fmt.Sprintf(format, args...)))
}
