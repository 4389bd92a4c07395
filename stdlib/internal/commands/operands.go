package commands

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
)

// role returns what is done to an argument of this kind, or 0 if it is not a path.
func (k kind) role() Role { return roles[k] }

var roles = [len(kindNames)]Role{
	read: Reads, names: Reads, peek: Reads | Unchecked, revision: Reads | Unchecked, list: Lists,
	write: Writes, poke: Writes | Unchecked, remove: Removes | NoFollow, dest: Writes | Destination,
}

// take records an operand or an option's value.
func (c *call) take(k kind, arg argument) {
	filter := &c.out.Filter
	switch k {
	case dir:
		c.dir = within(c.dir, arg.text)
	case include:
		filter.Include = append(filter.Include, arg.text)
	case exclude:
		filter.Exclude = append(filter.Exclude, arg.text)
	case excludeDir:
		filter.ExcludeDirs = append(filter.ExcludeDirs, arg.text)
	case fileType:
		c.includeGlob(typeGlob(arg.text))
	case script:
		c.runScript(arg.text)
	case value:
		c.values = append(c.values, arg)
	case revision:
		c.takeRevision(arg)
	case poke:
		if !unknown(arg.text) { // under any path rule it would ask
			c.touch(arg, k.role())
		}
	case names:
		c.spills = true
		c.touch(arg, Reads)
	default:
		c.hasDest = c.hasDest || k == dest
		c.touch(arg, k.role())
	}
}

// within returns the directory reached by changing to next from dir.
func within(dir, next string) string {
	if dir == "" || strings.HasPrefix(next, "/") {
		return next
	}
	return dir + "/" + next
}

func (c *call) touch(arg argument, role Role) {
	const changes = Writes | Removes
	if role == 0 || arg.text == "" || arg.text == "-" && role&changes == 0 {
		return
	}
	if role&changes != 0 {
		c.out.ReadOnly = false
	}
	c.out.Operands = append(c.out.Operands, Operand{arg.at, arg.text, role})
}

func (c *call) runScript(script string) {
	c.marks |= unsafe
	c.out.Runs = append(c.out.Runs, Run{Script: script, IsScript: true})
}

// fileKind returns the kind of the operands that repeat.
func (g *grammar) fileKind() kind {
	if g.repeats < 0 {
		return noValue
	}
	return g.operands[g.repeats]
}

// spillGlob takes a glob that stands where no file is expected as files too: all its
// matches but the first become operands.
func (c *call) spillGlob(k kind, at int) {
	if c.words[at].Glob && k.role() == 0 {
		c.touch(argument{at, c.words[at].Text}, c.grammar.fileKind().role())
	}
}

// bind gives each operand its kind.
func (c *call) bind() {
	kinds, repeats := c.grammar.operands, c.grammar.repeats
	if c.marks&given != 0 {
		kinds, repeats = kinds[1:], repeats-1
	}
	if n := len(kinds); n > 0 && kinds[n-1] == dest && (c.hasDest || len(c.operands) == 1) {
		kinds = kinds[:n-1]
	}
	first, files := len(c.out.Operands), 0
	for n, at := range c.operands {
		k := kindAt(kinds, repeats, n, len(c.operands))
		w := c.words[at]
		if k == noValue || repeats < 0 && (w.Splits || w.Glob) {
			c.marks |= unsafe
		}
		if k == noValue && c.unlisted && len(kinds) > 0 { // an earlier operand may be an option's value
			k = kinds[len(kinds)-1]
		}
		if k.role() != 0 {
			files++
		} else if w.Splits {
			c.spills = true
		}
		c.take(k, argument{at, w.Text})
		c.spillGlob(k, at)
	}
	c.implyOperands(files)
	c.deepen(c.out.Operands[first:])
}

// skipOperands binds the operands again, without the first n.
func (c *call) skipOperands(n int) {
	c.operands = slices.Delete(c.operands, 0, n)
	c.values, c.out.Operands = c.values[:0], c.out.Operands[:0]
	c.bind()
}

// kindAt returns the kind of operand n of count, or noValue if there are too many.
func kindAt(kinds []kind, repeats, n, count int) kind {
	if repeats >= 0 && n >= repeats {
		n = max(repeats, len(kinds)-(count-n))
	}
	if n >= len(kinds) {
		return noValue
	}
	return kinds[n]
}

func (c *call) implyOperands(files int) {
	kinds, k := c.grammar.operands, c.grammar.fileKind()
	if c.spills {
		c.touch(argument{-1, fact.Unknown}, k.role())
	}
	switch {
	case files == 0 && (c.is&here != 0 || c.marks&tree != 0 && k == read):
		c.take(k, argument{-1, "."})
	case files == 1 && !c.hasDest && kinds[len(kinds)-1] == dest:
		c.take(dest, argument{-1, "."})
	}
}

// deepen applies the marks that widen what is done to the operands.
func (c *call) deepen(operands []Operand) {
	for i := range operands {
		o := &operands[i]
		if (c.marks&tree != 0 || c.is&recursive != 0) && o.Role&(Destination|Lists) == 0 {
			o.Role |= Tree
		}
		if c.marks&inPlace != 0 {
			o.Role |= Writes
			c.out.ReadOnly = false
			c.backUp(*o)
		}
	}
	filter := &c.out.Filter
	filter.FollowLinks = c.marks&follow != 0
	filter.SkipHidden = c.is&skipsHidden != 0 && c.marks&hidden == 0
	filter.SkipIgnored = c.is&skipsHidden != 0 && c.marks&ignored == 0
}

// backUp adds the copy that an edit in place keeps. A suffix with a star or a slash can put it anywhere.
func (c *call) backUp(edited Operand) {
	switch {
	case strings.ContainsAny(c.suffix, "*/"):
		c.touch(argument{-1, fact.Unknown}, Writes)
	case c.suffix != "":
		c.touch(argument{-1, edited.Path + c.suffix}, Writes)
	}
}
