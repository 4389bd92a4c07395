package diff

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// specs compares users' specs as text. Every proof about commands takes both sides to read them alike.
func (c *comparison) specs() {
	strict, loose := c.strict.Program.Specs, c.loose.Program.Specs
	if slices.EqualFunc(strict, loose, sameSpec) {
		return
	}
	var calls []fact.Call
	for _, spec := range slices.Concat(loose, strict) {
		isSame := func(other program.Spec) bool { return sameSpec(spec, other) }
		if !slices.ContainsFunc(strict, isSame) || !slices.ContainsFunc(loose, isSame) {
			calls = append(calls, c.forSpec(spec)...)
		}
	}
	const detail = "the specs of programs change, and with them what commands and rules mean"
	if c.direction == Widened {
		c.report(detail, nil, calls)
	} else {
		c.reportIfShown(detail, nil, calls)
	}
}

func sameSpec(a, b program.Spec) bool { return slices.Equal(linesOf(a), linesOf(b)) }

// linesOf leaves out comments and empty lines.
func linesOf(spec program.Spec) (lines []string) {
	for line := range strings.Lines(spec.Text) {
		if text := strings.TrimSpace(line); text != "" && text[0] != '#' {
			lines = append(lines, strings.TrimRight(line, " \t\n"))
		}
	}
	return lines
}

// forSpec returns a spec's own examples, and calls of each command that either side knows of its program.
func (c *comparison) forSpec(spec program.Spec) (calls []fact.Call) {
	var commands []command
	for _, line := range linesOf(spec) {
		switch keyword, rest, _ := strings.Cut(strings.TrimSpace(line), " "); keyword {
		case "example":
			words, _, _ := strings.Cut(rest, " => ")
			calls = append(calls, bash(words))
		case "program":
			name, _, _ := strings.Cut(strings.TrimSpace(rest), "|")
			start := command{strings.TrimSuffix(firstField(name), ":")}
			commands = append(commands, start)
			for _, side := range []*engine.Engine{c.loose, c.strict} {
				commands = append(commands, withEachOption(side.Vocabulary, start)...)
			}
		}
	}
	return append(calls, callsOf(commands)...)
}

func firstField(text string) string {
	field, _, _ := strings.Cut(text, " ")
	return field
}

func withEachOption(known fact.Vocabulary, start command) (commands []command) {
	const most = 4000
	for _, sample := range known.Samples(start) {
		commands = append(commands, sample.Call)
	}
	for _, c := range commands {
		for _, option := range known.Survey(c).Options {
			commands = append(commands, c.with(option), c.with(option, "x"))
		}
		if len(commands) > most {
			break
		}
	}
	return commands
}

// usedFiles looks for a file that is no longer used, and so is no longer a protected path. The two sides may lie in
// two directories, so a file also counts as kept if it lies in the same place, seen from the rules files.
func (c *comparison) usedFiles() {
	if !c.strict.Program.Profile.Settings.ReadsRulesFiles || c.hasArtifact {
		return
	}
	for _, file := range c.strict.Files {
		isKept := func(other settings.File) bool {
			return placeOf(other, c.loose.Files) == placeOf(file, c.strict.Files)
		}
		if file.Used && !slices.ContainsFunc(c.loose.Files, isKept) {
			name := c.strict.World.Join(c.strict.World.Project, file.Path)
			detail := "a file is " + c.worded("no longer", "now") + " used, and so protected: " + c.strict.World.Native(name)
			c.reportIfShown(detail, nil, c.examples.touching(name, true))
		}
	}
}

// placeOf returns the way to a file from the first rules file of its side.
func placeOf(file settings.File, side []settings.File) string {
	first := slices.IndexFunc(side, func(other settings.File) bool { return other.IsRules() && !other.Used })
	if first < 0 {
		return file.Path
	}
	way, err := filepath.Rel(filepath.Dir(side[first].Path), file.Path)
	if err != nil {
		return file.Path
	}
	return way
}
