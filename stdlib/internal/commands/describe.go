package commands

import (
	"slices"
	"strings"
)

// Describe resets out and fills it with what the command does. The result shares memory
// with words and with earlier results in out.
func Describe(words []Word, out *Effect) {
	out.reset()
	if len(words) == 0 {
		return
	}
	program := words[0].Text
	slash := strings.LastIndexByte(program, '/')
	if e := entryOf(program[slash+1:]); e != nil {
		out.Known = true
		out.call.describe(e, words, out)
	}
	if slash >= 0 {
		// A program of the same name elsewhere may do anything, but deny rules assume the usual.
		trusted := isSystemDir(program[:slash])
		out.ReadOnly = out.ReadOnly && trusted
		out.Edits = out.Edits && trusted
		for i := range out.Runs {
			out.Runs[i].Transparent = false
		}
	}
}

// HasNoEffect reports whether Describe would find nothing in a command of plain words: it is not
// read-only, and has no operands and runs nothing that the tables know of.
func HasNoEffect(program, arguments string) bool {
	e := entryOf(program)
	if e == nil {
		return true
	}
	first, _, _ := strings.Cut(strings.TrimPrefix(arguments, " "), " ")
	takesNothing := e.operands == "" && e.is&(readOnly|edits) == 0 && (e.is&inOrder != 0 || e.hasSubcommands)
	return takesNothing && first != "" && first[0] != '-' && e.subcommand(first) == nil
}

func (e *Effect) reset() {
	e.Known, e.ReadOnly, e.Edits, e.ExactOnly = false, false, false, false
	e.NoRule, e.CriticalCheck, e.RunsStdin, e.UsesRepository = false, false, false, false
	e.Uncertain, e.Dir, e.Plain = "", "", nil
	e.Operands, e.Runs = e.Operands[:0], e.Runs[:0]
	e.Filter = Filter{Include: e.Filter.Include[:0]}
}

// Writes reports whether the command changes one of its operands.
func (e *Effect) Writes() bool {
	return slices.ContainsFunc(e.Operands, func(o Operand) bool { return o.Role&(Writes|Removes) != 0 })
}

func isSystemDir(dir string) bool {
	return dir == "/bin" || dir == "/usr/bin" || dir == "/sbin" || dir == "/usr/sbin"
}

// describe follows subcommands down to the row that describes the command, and applies it.
func (c *call) describe(e *entry, words []Word, out *Effect) {
	*c = call{words: words, out: out, operands: c.operands[:0], values: c.values[:0]}
	start := 1
	for {
		c.is, c.grammar = e.is, e.grammar()
		out.UsesRepository = out.UsesRepository || e.is&repository != 0
		if !e.hasSubcommands {
			break
		}
		at := c.scan(start, true)
		if at == len(words) {
			start = at
			break
		}
		sub := e.subcommand(words[at].Text)
		if sub == nil && at == c.mayBeValue && len(c.grammar.operands) == 0 && e.is&repository == 0 {
			start = at + 1 // as in pnpm --filter x exec
			continue
		}
		if e.then != nil {
			c.operands = append(c.operands, at)
			e.then(c)
		}
		if sub == nil && len(c.grammar.operands) > 0 {
			start = at // not a subcommand, but the first operand
			c.operands = c.operands[:0]
			break
		}
		out.Dir = c.dir
		if sub == nil {
			return
		}
		if words[at-1].Text == "--" { // git stash -- list stashes a file of that name
			c.marks |= unsafe
		}
		e, start = sub, at+1
		c.marks &= unsafe | opaque
		c.operands, c.values, c.unlisted = c.operands[:0], c.values[:0], false
	}
	c.apply(e, start)
	if e.is&watched != 0 || e.isGNU {
		out.onlyWatch()
	}
}

func (c *call) apply(e *entry, start int) {
	out := c.out
	rest := c.scan(start, false)
	out.ReadOnly = c.is&readOnly != 0 || c.marks&query != 0
	out.ExactOnly = c.is&exactOnly != 0
	out.CriticalCheck = c.is&critical != 0
	if c.grammar.wraps() {
		c.wrap(rest)
		c.wrapPastValues(rest)
	} else {
		c.bind()
	}
	if e.then != nil {
		e.then(c)
	}
	out.Dir = c.dir
	if c.marks&opaque != 0 && out.Uncertain == "" {
		out.Uncertain = "the options of " + c.words[0].Text + " hide what it runs"
	}
	safe := c.marks&(unsafe|opaque) == 0
	out.ReadOnly = out.ReadOnly && safe && !out.Writes()
	out.Edits = c.is&edits != 0 && safe
}
