package diff

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/program"
)

// How many commands one pattern gives: readings of its words, and samples of an effect.
const (
	mostReadings = 48
	mostOfEffect = 24
)

// command is the words of an example, without quotes.
type command []string

func (c command) with(words ...string) command { return slices.Concat(c, words) }

func (c command) line() string { return display.Command(c) }

// commandOf fills the stars of a reading.
func commandOf(reading *fact.Pattern, filler string) command {
	words := slices.Clone(reading.Words)
	if reading.IsKnown {
		words = slices.Concat(words, reading.Plain, reading.Spelt)
	}
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, fact.Star, filler)
	}
	return words
}

// commandsFor returns commands that the head or a clause of a rule is about. Hosts and directories give none.
func (m maker) commandsFor(pattern *program.Rule) (commands []command) {
	switch test := pattern.Test(); {
	case test == nil:
		for _, entry := range pattern.Entries {
			if entry.Space == program.Commands {
				commands = append(commands, strings.Fields(entry.Line(false, "x")))
			}
		}
	case test.Words != nil:
		for _, reading := range atMost(test.Readings(), mostReadings) {
			commands = append(commands, commandOf(reading, "x"))
		}
	case test.Effects != 0:
		commands = withEffects(m.samples(), test.Effects)
	}
	return slices.DeleteFunc(commands, func(c command) bool { return len(c) == 0 })
}

// withEffects picks, for each effect, samples that have only that one, and some that have others too.
func withEffects(samples []fact.Sample, effects fact.Effects) (commands []command) {
	type kind struct {
		program string
		effects fact.Effects
	}
	seen, counts := map[kind]bool{}, map[fact.Effects]int{}
	var mixed []command
	for _, sample := range samples {
		k := kind{sample.Call[0], sample.Effects}
		isPure := sample.Effects&(sample.Effects-1) == 0
		hasEnough := counts[k.effects] == mostOfEffect || !isPure && counts[k.effects] == 2
		if sample.Effects&effects == 0 || seen[k] || hasEnough {
			continue
		}
		seen[k] = true
		counts[k.effects]++
		if isPure {
			commands = append(commands, sample.Call)
		} else {
			mixed = append(mixed, sample.Call)
		}
	}
	return append(commands, mixed...)
}

// longer returns commands that start like one and do more: its subcommands, and its forms with a guarded effect.
func (m maker) longer(start command) (commands []command) {
	for _, risk := range m.Vocabulary.Risks([]string{strings.Join(start, " ") + " ", ""}, nil) {
		commands = append(commands, risk.Call)
	}
	seen := map[fact.Effects]int{}
	for _, sample := range m.Vocabulary.Samples(start) {
		seen[sample.Effects]++
		if seen[sample.Effects] <= 4 {
			commands = append(commands, sample.Call)
		}
	}
	return commands
}

// urlsFor returns a URL for each host of a pattern.
func urlsFor(pattern *program.Rule) (urls []string) {
	for _, entry := range pattern.Entries {
		if entry.Space == program.Domains {
			urls = append(urls, "https://"+match.HostName(entry.Path.Sample("x", ""))+"/")
		}
	}
	return urls
}

// dirsFor returns a directory for each path of an in pattern.
func (m maker) dirsFor(pattern *program.Rule) (dirs []string) {
	if test := pattern.Test(); test != nil {
		for _, dir := range test.Dirs {
			dirs = append(dirs, m.World.Native(path.Join(m.anchorOf(dir), dir.Sample("x", ""))))
		}
	}
	return dirs
}

func callsOf(commands []command) []fact.Call {
	calls := make([]fact.Call, len(commands))
	for i, c := range commands {
		calls[i] = bash(c.line())
	}
	return calls
}

func atMost[T any](items []T, most int) []T { return slices.Clip(items[:min(len(items), most)]) }
