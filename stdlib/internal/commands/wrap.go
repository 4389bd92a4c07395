package commands

import (
	"cmp"
	"strings"
)

func (g *grammar) wraps() bool {
	n := len(g.operands)
	return n > 0 && (g.operands[n-1] == command || g.operands[n-1] == joined)
}

// wrap records that the words from rest on are run.
func (c *call) wrap(rest int) {
	out, inner := c.out, c.words[rest:]
	run := Run{Words: inner, Dir: c.dir}
	c.dir = ""
	if c.marks&query != 0 {
		return
	}
	for _, at := range c.operands {
		w := c.words[at]
		if c.grammar.operands[0] == poke {
			c.take(poke, argument{at, w.Text})
		}
		c.spills = c.spills || w.Splits || w.Glob && c.is&assigns == 0
		if c.is&assigns != 0 && w.Text != "-" {
			run.Assigns = append(run.Assigns, w)
		}
	}
	if len(inner) == 0 {
		out.RunsStdin = c.is&opensShell != 0 && len(out.Runs) == 0
		return
	}
	if c.spills || c.unlisted && c.is&closed != 0 {
		c.marks |= opaque
	}
	run.Transparent = c.is&transparent != 0 && c.marks&(unsafe|opaque) == 0
	if kinds := c.grammar.operands; kinds[len(kinds)-1] == joined && c.marks&special == 0 {
		run.Words, run.Script, run.IsScript = nil, Join(inner), true
	}
	out.ReadOnly = false
	out.Runs = append(out.Runs, run)
}

// wrapPastValues adds the other reading of an option that the row does not list: that the
// word after it is its value, and the command comes later.
func (c *call) wrapPastValues(rest int) {
	const mostReadings, mostForks = 8, 6
	for c.is&closed == 0 && len(c.out.Runs) > 0 && c.mayStartLater(rest) {
		if len(c.out.Runs) == mostReadings || countForks(c.words[rest:]) > mostForks {
			c.marks |= opaque
			return
		}
		c.mayBeValue = 0
		rest = c.scan(rest+1, false)
		if run := c.out.Runs[len(c.out.Runs)-1]; rest < len(c.words) && !run.IsScript {
			run.Words, run.Dir = c.words[rest:], cmp.Or(c.dir, run.Dir)
			c.out.Runs = append(c.out.Runs, run)
		}
	}
}

// mayStartLater reports whether the word at rest may be no command: an unlisted option may
// take it as its value, or take the operand before it, whose place it then has.
func (c *call) mayStartLater(rest int) bool {
	n := len(c.operands)
	return rest < len(c.words) && (rest == c.mayBeValue || n > 0 && c.operands[n-1] == c.mayBeValue)
}

// countForks counts the words that may be wrappers with several readings, which would multiply.
func countForks(words []Word) (n int) {
	for _, w := range words {
		e := entryOf(w.Text[strings.LastIndexByte(w.Text, '/')+1:])
		if e != nil && (e.hasSubcommands || e.is&closed == 0 && e.grammar().wraps()) {
			n++
		}
	}
	return n
}
