package report

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/display"
)

// RelativePath shortens a path below the current directory, which is also what CI services expect.
func RelativePath(path string) string {
	cwd, _ := os.Getwd() // without one, the path stays whole
	return shortenBelow(cwd, ".", path)
}

// ShortPath also shortens a path below home, which only people understand.
func ShortPath(path string) string {
	home, _ := os.UserHomeDir()
	return shortenBelow(home, "~", RelativePath(path))
}

func shortenBelow(dir, name, path string) string {
	rest, err := filepath.Rel(dir, path)
	if err == nil && filepath.IsAbs(path) && filepath.IsLocal(rest) {
		return filepath.Join(name, rest)
	}
	return path
}

// ReasonText is a reason in one line, with its rule's file shortened.
func ReasonText(reason permc.Reason) string {
	reason.Rule.File = ShortPath(reason.Rule.File)
	return reason.String()
}

// ruleText is a rule and its place in one line.
func ruleText(rule permc.Rule) string { return strings.TrimSpace(ReasonText(permc.Reason{Rule: rule})) }

// Amount gives a number with its noun.
func Amount(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// withoutLogCommands escapes ##[ and ##vso[, which start a command anywhere in a line of a CI log.
func withoutLogCommands(text string) string {
	text = strings.ReplaceAll(text, "##[", `#\x23[`)
	return strings.ReplaceAll(text, "##vso[", `#\x23vso[`)
}

// logLine makes text fit for a terminal and for a CI log.
func logLine(text string) string { return withoutLogCommands(display.Line(text)) }

func first[T any](items []T, n int) []T { return items[:min(len(items), n)] }

// list keeps an empty list from becoming null in JSON.
func list[T any](items []T) []T { return append([]T{}, items...) }

// each converts each item. Like list, it never returns nil.
func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// object is a JSON object whose keys are written in alphabetical order.
type object = map[string]any
