package commands

import (
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/argv"
	"github.com/permc/permc/stdlib/internal/languages"
	"github.com/permc/permc/stdlib/internal/spec"
)

// takeValue is take for the value of an option.
func (c *call) takeValue(option *argv.Option, kind spec.Kind, value argv.Value) {
	switch {
	case kind == spec.Exec:
		c.runOnFound(value, option.End)
	case kind.TakesRest():
		c.runRest(kind, value)
	default:
		c.take(kind, value)
		c.spillGlob(kind, value)
	}
}

// take records what an operand or a value of some kind does.
func (c *call) take(kind spec.Kind, value argv.Value) {
	if own := c.Program.Own(kind); own != nil {
		c.takeForm(own, value)
		return
	}
	if kind.IsPath() {
		c.takePath(kind, value)
		return
	}
	filter := &c.out.Filter
	switch kind {
	case spec.Named:
		c.addName(value.Text)
	case spec.Host:
		c.takeHost(value.Text)
	case spec.Argument, spec.Target:
		if value.At > 0 {
			c.out.Mentions = append(c.out.Mentions, value.At)
		}
	case spec.Discard:
		c.out.Discards = append(c.out.Discards, value.Text)
	case spec.Directory:
		c.out.Dir = within(c.out.Dir, value.Text)
	case spec.OperandDirectory:
		c.addOperandDir(value)
	case spec.Include:
		filter.Include = append(filter.Include, value.Text)
	case spec.Exclude:
		filter.Exclude = append(filter.Exclude, value.Text)
	case spec.ExcludeDirectory:
		filter.ExcludeDirs = append(filter.ExcludeDirs, value.Text)
	default:
		c.takeCode(kind, value)
	}
}

// takeCode is take for the kinds that hold code, or name it.
func (c *call) takeCode(kind spec.Kind, value argv.Value) {
	if kind != spec.Text && isComputed(value.Text) {
		c.OfComputed |= kind.Prospect(c.Command)
	}
	if (kind == spec.ShellFile || kind == spec.CodeFile) && c.operand >= 0 {
		c.out.ScriptAt = value.At
	}
	switch kind {
	case spec.Script:
		c.runScript(value.Text)
	case spec.Executable:
		c.runExecutable(value)
	case spec.ShellFile:
		c.runShellFile(value)
	case spec.Code:
		c.certain |= fact.Executes
	case spec.CodeFile:
		c.certain |= fact.Executes
		if !isComputed(value.Text) { // under any Read rule it would ask, and a script is seldom a secret
			c.touch(value, Reads)
		}
	case spec.Task:
		c.certain |= fact.Builds
	case spec.Awk:
		c.takeLanguage(languages.Awk, value)
	case spec.JQ:
		c.takeLanguage(languages.JQ, value)
	case spec.YQ:
		c.takeLanguage(languages.YQ, value)
	case spec.SQL:
		c.takeLanguage(languages.SQL, value)
	case spec.GraphQL:
		c.takeLanguage(languages.GraphQL, value)
	case spec.Printf:
		if languages.PrintfAssigns(value.Text) {
			c.distrust(value.Text)
		}
	case spec.Date:
		if !languages.DateIsOneWord(value.Text) {
			c.out.Prints = spec.PrintsAnything
		}
	}
}

func (c *call) takeLanguage(read func(string) languages.Findings, value argv.Value) {
	if word := c.WordOf(value); isComputed(value.Text) || word.Glob && word.StartsUnknown() {
		c.distrust(value.Text)
	}
	// What the literal parts do still counts.
	c.addFindings(read(strings.ReplaceAll(value.Text, fact.Unknown, "x")), value.Text)
}

// addFindings adds what an analyser has found in some text.
func (c *call) addFindings(found languages.Findings, text string) {
	effects := found.Effects
	if asksService := (c.Command.Actions.Adds|c.added)&fact.Inspects != 0; asksService && effects&fact.Changes != 0 {
		effects = effects&^fact.Changes | fact.Publishes
	}
	c.certain |= effects
	c.out.ExactOnly = c.out.ExactOnly || found.ExactOnly
	if found.Unknown {
		c.distrust(text)
	}
	if found.RunsData {
		c.certain |= fact.Executes
		c.marks |= spec.Uncertain
	}
	for _, path := range found.Reads {
		c.touch(argv.Value{At: -1, Text: path}, Reads)
	}
	for _, path := range found.Writes {
		c.touch(argv.Value{At: -1, Text: path}, Writes)
	}
	for _, script := range found.Runs {
		c.runScript(script)
	}
}

// takeInput records what the command does with its standard input.
func (c *call) takeInput() {
	switch c.inputKind {
	case spec.Script:
		c.certain |= fact.Executes
		c.out.RunsStdin = true
	case spec.Code:
		c.certain |= fact.Executes
	case spec.RemoteCommand:
		c.runRemote([]Word{{Text: "sh"}})
	case spec.SQL:
		if c.input.Text == "" {
			c.distrust("its input")
		}
		c.take(spec.SQL, argv.Value{At: -1, Text: c.input.Text})
	}
}

func (c *call) addName(text string) {
	if c.operand >= 0 {
		c.names = append(c.names, name{c.operand, text})
	}
}

// takeForm applies the first form of a kind that a word fits.
func (c *call) takeForm(kind *spec.OwnKind, value argv.Value) {
	// A kind may hold itself, or add a word of its own kind.
	const perWord, perCommand = 8, 256
	c.forms++
	if c.forms > perCommand+perWord*len(c.Words) {
		c.distrust(value.Text)
		return
	}
	text, word := value.Text, c.WordOf(value)
	if kind.AnyCase {
		text = lowerASCII(text)
	}
	for i := range kind.Forms {
		form := &kind.Forms[i]
		spans, fits := form.Match(text)
		if !fits {
			if word.MayFit(text, form.Literals[0], form.Literals[len(form.Kinds)]) {
				c.mayHaveForm(form)
			}
			continue
		}
		if form.Actions.Name != "" {
			c.addName(form.Actions.Name)
		}
		c.apply(&form.Actions, value)
		c.imply(&form.Actions, max(0, value.At))
		for j, part := range form.Kinds {
			if j > 0 && isComputed(text[:spans[j].From]) { // the part may begin within the computed text
				c.mayHaveKind(part)
			}
			c.take(part, argv.Value{At: value.At, Text: value.Text[spans[j].From:spans[j].To]})
		}
		return
	}
	c.distrust(value.Text)
}

// lowerASCII keeps the length of the text, and its bytes that are not UTF-8.
func lowerASCII(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return 'A' <= r && r <= 'Z' }) {
		return text
	}
	lowered := []byte(text)
	for i, b := range lowered {
		if 'A' <= b && b <= 'Z' {
			lowered[i] = b - 'A' + 'a'
		}
	}
	return string(lowered)
}
