package commands

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/argv"
	"github.com/permc/permc/stdlib/internal/languages"
	"github.com/permc/permc/stdlib/internal/spec"
)

// analyse runs the analyser that the spec names. Analysers know options by their main spellings.
func (c *call) analyse() {
	c.roots = append(c.roots, c.ownPaths()...)
	switch c.Command.Analyser {
	case "sed":
		c.sed()
	case "find":
		c.find()
	case "grep":
		c.grep()
	case "rg":
		c.ripgrep()
	case "fd":
		c.fd()
	case "git-diff":
		c.gitDiff()
	case "git-grep":
		c.gitGrep()
	case "git-paths":
		c.gitPaths()
	case "xargs":
		c.xargs()
	case "ps":
		c.ps()
	case "test":
		c.test()
	case "su":
		c.switchUser()
	case "trap":
		c.trap()
	}
}

// values yields the values of the options with these main spellings.
func (c *call) values(names ...string) func(func(argv.Value) bool) {
	return func(yield func(argv.Value) bool) {
		for i := range c.Options {
			if option := &c.Options[i]; option.Is(names...) && option.Count > 0 && !yield(option.Values[0]) {
				return
			}
		}
	}
}

func (c *call) operandValue(n int) argv.Value {
	return argv.Value{At: c.Operands[n], Text: c.Words[c.Operands[n]].Text}
}

// dropEmptyPaths removes the paths of operands that an analyser has emptied.
func (c *call) dropEmptyPaths() {
	before := len(c.out.Operands)
	c.out.Operands = slices.DeleteFunc(c.out.Operands, func(o Operand) bool { return o.Path == "" })
	c.lastOperand -= before - len(c.out.Operands)
}

// sed reads the script, and adds the copies that an edit in place keeps.
func (c *call) sed() {
	var expressions []string
	for value := range c.values("--expression") {
		expressions = append(expressions, value.Text)
		c.doubtIf(c.WordOf(value).Glob, c.WordOf(value))
	}
	script := strings.Join(expressions, "\n")
	suffix := ""
	for value := range c.values("--in-place") {
		suffix = value.Text
	}
	if !c.Has("--expression", "--file") && len(c.Operands) > 0 {
		first := c.sedScriptOperand(suffix)
		script = first.Text
		c.doubtIf(c.Words[first.At].Glob, c.Words[first.At])
	}
	if isComputed(script) {
		c.OfComputed |= c.Command.Analyser.Prospect()
	}
	c.takeLanguage(languages.Sed, argv.Value{At: -1, Text: script})
	switch {
	case strings.ContainsAny(suffix, "*/"): // it can put the copy anywhere
		c.touch(argv.Value{At: -1, Text: fact.Unknown}, Writes)
	case suffix != "":
		for _, edited := range c.ownPaths() {
			c.touch(argv.Value{At: -1, Text: edited.Path + suffix}, Writes)
		}
	}
}

// sedScriptOperand returns the operand that is the script. BSD's -i takes the next word as its suffix.
func (c *call) sedScriptOperand(suffix string) argv.Value {
	first := c.operandValue(0)
	if !c.Has("--in-place") || suffix != "" || len(c.Operands) < 2 {
		return first
	}
	second := c.operandValue(1)
	found := languages.Sed(second.Text)
	if first.Text != "" {
		if len(c.Operands) > 2 { // to BSD sed the script is a suffix, and the first file is the script
			c.addFindings(languages.Findings{Writes: found.Writes}, second.Text)
		}
		return first
	}
	// To GNU sed the script after -i '' is a file, which it would empty.
	paths, isScript := c.ownPaths(), !found.Unknown || isComputed(second.Text)
	if isScript && len(paths) > 1 && paths[0].Word == second.At {
		paths[0].Role |= IfExists
	}
	return second
}

func (c *call) ps() {
	arguments := make([]string, 0, 8)
	for _, word := range c.Words[1:] {
		if word.IsComputed() || word.Glob {
			c.doubtIf(word.Splits || word.Glob || !languages.PSTakesValue(arguments), word)
		}
		arguments = append(arguments, strings.ReplaceAll(word.Text, fact.Unknown, "1"))
	}
	c.addFindings(languages.PS(arguments), "its options")
}

// test distrusts the forms that evaluate a subscript, and with it a substitution.
func (c *call) test() {
	for _, word := range c.Words[1:] {
		if word.Text == "-v" || word.Text == "-R" {
			c.distrust(word.Text)
		}
	}
}

// switchUser follows su to the shell, which may be any program and gets the words after the user.
func (c *call) switchUser() {
	arguments := c.Operands
	if len(arguments) > 0 && c.Words[arguments[0]].Text == "-" {
		arguments = arguments[1:]
	}
	if len(c.out.Runs) > 0 {
		return
	}
	if !c.Has("--shell") && len(arguments) < 2 {
		c.inputKind = spec.Script
		return
	}
	words := []Word{{Text: "sh"}}
	for shell := range c.values("--shell") {
		words[0].Text = shell.Text
	}
	for _, at := range arguments[min(1, len(arguments)):] {
		words = append(words, c.Words[at])
	}
	c.out.Runs = append(c.out.Runs, Run{Words: words})
}

// trap runs its first operand, unless that is a signal or resets one.
func (c *call) trap() {
	if len(c.Operands) == 0 {
		return
	}
	if action := c.Words[c.Operands[0]]; action.Splits || len(c.Operands) > 1 && action.Text != "-" {
		c.runScript(action.Text)
	}
}

// xargs adds the words from its input to the command, at the end or in place of a placeholder.
func (c *call) xargs() {
	if len(c.out.Runs) != 1 || c.out.Runs[0].IsScript {
		return
	}
	run := &c.out.Runs[0]
	c.feeds, c.isOpaque = true, len(run.Words) != len(c.Words)-1
	run.Found, run.MoreWords = c.foundByInput(), true
	var placeholders []string
	for _, option := range c.Options {
		if option.Is("-I", "-J", "--replace") && option.Count > 0 {
			placeholders = append(placeholders, option.Values[0].Text)
		} else if option.Is("--replace") {
			placeholders = append(placeholders, "{}")
		}
	}
	if len(placeholders) == 0 {
		return
	}
	appending, placeholder := *run, placeholders[0]
	switch run.MoreWords = false; {
	case len(placeholders) > 1 || placeholder == "" || isComputed(placeholder):
		c.marks |= spec.Uncertain
	case run.Found != nil:
		run.Words = handOver(run.Words, placeholder, "")
	default:
		run.Words = Replaced(run.Words, placeholder, fact.Unknown)
	}
	// A count can cancel -I, and -J appends if it finds no placeholder.
	if c.Has("-L", "-J", "--max-lines", "--max-args") {
		c.out.Runs = append(c.out.Runs, appending)
	}
}

// foundByInput returns the search whose results xargs reads, or nil.
func (c *call) foundByInput() *Search {
	if c.input.Found == nil || c.Has("--arg-file") {
		return nil
	}
	search := *c.input.Found
	search.Split = !c.Has("--null", "--delimiter")
	for delimiter := range c.values("--delimiter") {
		if !match.List(`\n,\0`).Has(delimiter.Text) && delimiter.Text != "\n" {
			return nil
		}
	}
	return &search
}
