package commands

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/argv"
	"github.com/permc/permc/stdlib/internal/spec"
)

// find adds the default starting point, and what the actions of the expression work on.
func (c *call) find() {
	if len(c.roots) == 0 {
		c.touch(argv.Value{At: -1, Text: "."}, Lists)
		c.roots = append(c.roots, Operand{Word: -1, Path: "."})
	}
	// After a primary that the spec lacks, an action may have been taken for a value.
	if c.Gap > 0 && c.hidesFindAction() {
		c.marks |= spec.Uncertain
	}
	start := "" // what each found path starts with
	if root := c.roots[0]; len(c.roots) == 1 && (root.Word < 0 || !c.Words[root.Word].Glob) {
		start = strings.TrimSuffix(root.Path, "/") + "/"
	}
	if c.Has("-delete") {
		c.touch(argv.Value{At: -1, Text: start + fact.Unknown}, Removes|NoFollow)
	}
	c.selectByExpression()
	for i := range c.out.Runs {
		run := &c.out.Runs[i]
		c.feeds = true
		run.Words = handOver(run.Words, "{}", start)
		if c.Has("-execdir", "-okdir") {
			run.Dir = fact.Unknown
		}
	}
}

func (c *call) hidesFindAction() bool {
	runs := func(w Word) bool { return slices.Contains([]string{"-exec", "-execdir", "-ok", "-okdir"}, w.Text) }
	spelt := 0
	for _, word := range c.Words {
		if runs(word) {
			spelt++
		}
	}
	return spelt > len(c.out.Runs)
}

// selection is what is known of the files for which a part of an expression is reached, or is true.
type selection struct {
	names     []string // globs, of which one fits; nil for any name
	filesOnly bool
}

func either(a, b selection) selection {
	both := selection{filesOnly: a.filesOnly && b.filesOnly}
	if a.names != nil && b.names != nil {
		both.names = slices.Concat(a.names, b.names)
	}
	return both
}

// expression reads a find expression from left to right, and gathers the files that reach an action.
type expression struct {
	*call
	at, next int // the next word, and the next of the options
	acted    *selection
}

// selectByExpression narrows the search to the files that are printed, or handed to a command.
func (c *call) selectByExpression() {
	const mostWords = 256
	if len(c.Words) > mostWords || c.marks&spec.Unknown != 0 || c.Open {
		return
	}
	e := expression{call: c, at: 1}
	result := e.alternatives(selection{})
	if e.at < len(c.Words) { // a comma, or a parenthesis that closes nothing
		return
	}
	if e.acted != nil {
		result = *e.acted
	}
	c.out.Filter.Include = append(c.out.Filter.Include, result.names...)
	c.out.Filter.AnyCase = c.Has("-iname")
	c.filesOnly = result.filesOnly
}

func (e *expression) accept(texts ...string) bool {
	found := e.at < len(e.Words) && slices.Contains(texts, e.Words[e.at].Text)
	if found {
		e.at++
	}
	return found
}

func (e *expression) alternatives(reached selection) selection {
	result := e.sequence(reached)
	for e.accept("-o", "-or") {
		result = either(result, e.sequence(reached))
	}
	return result
}

func (e *expression) sequence(reached selection) selection {
	for e.at < len(e.Words) && !slices.Contains([]string{"-o", "-or", ")", ","}, e.Words[e.at].Text) {
		reached = e.term(reached)
	}
	return reached
}

func (e *expression) term(reached selection) selection {
	switch {
	case e.at == len(e.Words):
		return reached
	case e.accept("!", "-not"):
		e.term(reached)
		return reached
	case e.accept("("):
		reached = e.alternatives(reached)
		e.accept(")")
		return reached
	}
	for e.next < len(e.Options) && e.Options[e.next].At < e.at {
		e.next++
	}
	if e.next == len(e.Options) || e.Options[e.next].At > e.at { // a starting point
		e.at++
		return reached
	}
	primary := &e.Options[e.next]
	e.at = max(primary.At, primary.Values[0].At, primary.Values[1].At, primary.End) + 1
	return e.primary(primary, reached)
}

func (e *expression) primary(primary *argv.Option, reached selection) selection {
	value := primary.Values[0]
	switch primary.Main {
	case "-name", "-iname":
		if reached.names == nil && !e.WordOf(value).Glob && !strings.ContainsAny(value.Text, "{}") {
			reached.names = []string{value.Text}
		}
	case "-type":
		reached.filesOnly = reached.filesOnly || value.Text == "f"
	case "-print", "-print0", "-exec", "-execdir", "-ok", "-okdir":
		acted := reached
		if e.acted != nil {
			acted = either(*e.acted, reached)
		}
		e.acted = &acted
	}
	return reached
}
