package commands

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/argv"
	"github.com/permc/permc/stdlib/internal/spec"
)

func (c *call) runScript(script string) {
	c.certain |= fact.Executes
	c.out.Runs = append(c.out.Runs, Run{Script: script, IsScript: true})
}

func (c *call) runExecutable(name argv.Value) {
	c.certain |= fact.Executes
	word := c.WordOf(name)
	word.Text = name.Text
	c.out.Runs = append(c.out.Runs, Run{Words: []Word{word}, IsTool: true})
}

func (c *call) runShellFile(file argv.Value) {
	c.certain |= fact.Executes
	c.out.RunsStdin = true
	c.touch(file, Reads|IsScript)
	word := c.WordOf(file)
	mayTakeText := word.Splits || word.Text == fact.Unknown && !word.Plain && file.At+1 < len(c.Words)
	if mayTakeText && c.Open && c.Command.Risky { // it may be -c
		c.marks |= spec.Uncertain
	}
}

// wordsFrom returns the words from a value on, up to an index.
func (c *call) wordsFrom(first argv.Value, end int) []Word {
	words := c.Words[first.At:end]
	if len(words) > 0 && words[0].Text != first.Text { // it is attached to its option, or has lost a version
		words = slices.Clone(words)
		words[0].Text = first.Text
	}
	return words
}

// runRest records the command that begins at a word, and takes all after it.
func (c *call) runRest(kind spec.Kind, first argv.Value) {
	if first.At < 0 {
		return
	}
	if kind == spec.Package {
		first.Text = WithoutVersion(first.Text)
	}
	c.rest = c.wordsFrom(first, len(c.Words))
	if kind == spec.RemoteCommand {
		c.runRemote(c.rest)
		return
	}
	c.wraps = true
	if kind == spec.ShellWords {
		c.runScript(Join(c.rest))
		return
	}
	run := Run{Words: c.rest}
	for _, at := range c.Assigns {
		if c.Words[at].Text != "-" {
			run.Assigns = append(run.Assigns, c.Words[at])
		}
	}
	c.out.Runs = append(c.out.Runs, run)
}

// WithoutVersion returns the program that a package stands for: prisma for npm:prisma@6, ruff for ruff==0.9.
func WithoutVersion(name string) string {
	name = strings.TrimPrefix(name, "npm:")
	if end := strings.IndexAny(name[min(1, len(name)):], "@=<>~!["); end >= 0 {
		return name[:1+end]
	}
	return name
}

// runOnFound records a command that is run on what a search finds. The analyser fills in those paths.
func (c *call) runOnFound(first argv.Value, end int) {
	if words := c.wordsFrom(first, end); len(words) > 0 {
		c.out.Runs = append(c.out.Runs, Run{Words: words})
	}
}
