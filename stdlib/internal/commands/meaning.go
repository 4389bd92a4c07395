package commands

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/argv"
	"github.com/permc/permc/stdlib/internal/spec"
)

// Program returns the main name of a program that is Known.
func (e *Effect) Program() string { return e.call.Path[0] }

// Mean fills an empty Meaning with the reading of a command that is Known.
// Sources, which may be nil, hold the words as they were written.
func (e *Effect) Mean(m *fact.Meaning, sources []string) {
	c := &e.call
	m.Path = append(m.Path, c.Path...)
	m.Shifted, m.Lost, m.Open = c.Unlisted > 0, c.Lost, c.Open
	m.Splits = c.Open && slices.ContainsFunc(c.Words, func(w Word) bool { return w.Splits })
	for i := range c.Options {
		option := &c.Options[i]
		meant := fact.Option{Name: option.Main, Negated: option.Negated, Implied: option.At < 0}
		if option.Count > 0 && !option.Usage.Values[0].TakesRest() { // a command is among the operands
			meant.Value, meant.HasValue = option.Values[0].Text, true
		}
		m.Options = append(m.Options, meant)
	}
	names := c.names
	for n, at := range c.Operands {
		slot := c.SlotOf(c.slots, n)
		if slot.Kind.TakesRest() {
			break
		}
		add := func(text string) {
			m.Operands = append(m.Operands, fact.Operand{Text: text, Position: n, Repeats: slot.Repeats})
		}
		add(plainOperand(c.Words[at].Text, slot.Kind))
		for ; len(names) > 0 && names[0].operand == n; names = names[1:] {
			add(names[0].text)
		}
		if sources != nil && strings.IndexAny(sources[at], "~$") == 0 { // a rule on ~ means the home directory
			add(plainOperand(sources[at], slot.Kind))
		}
		m.Count++
	}
	m.Own = m.Count
	for _, word := range c.rest {
		m.Operands = append(m.Operands, fact.Operand{Text: word.Text, Position: m.Count})
		m.Count++
	}
}

// plainOperand spells a path without "./" and a final slash.
func plainOperand(text string, kind spec.Kind) string {
	if kind.IsPath() && text != "" && !strings.Contains(text, "..") {
		return path.Clean(text)
	}
	return text
}

var scratch = sync.Pool{New: func() any { return &Effect{} }}

// Pattern returns what the literal words of a deny or ask rule mean, or nil if the spec cannot place them all.
func Pattern(table *spec.Table, texts []string, exact bool) *fact.Meaning {
	const mostWords = 64 // it bounds the nesting of wrappers too
	if len(texts) == 0 || len(texts) > mostWords || table.Program(texts[0]) == nil || slices.Contains(texts, "--") {
		return nil
	}
	effect := scratch.Get().(*Effect)
	defer scratch.Put(effect)
	Describe(table, Words(texts), Input{}, effect)
	c := &effect.call
	for n := range c.Operands {
		if c.SlotOf(c.slots, n).Kind == spec.None {
			return nil
		}
	}
	if c.Gap > 0 || len(c.Assigns) > 0 || slices.ContainsFunc(c.Options, runsWords) {
		return nil
	}
	pattern := &fact.Meaning{Exact: exact}
	effect.Mean(pattern, nil)
	pattern.Options = slices.DeleteFunc(pattern.Options, func(option fact.Option) bool { return option.Implied })
	pattern.Operands = c.byNames(pattern.Operands)
	if c.wraps && len(effect.Runs) == 1 && !effect.Runs[0].IsScript {
		c.findInner(pattern)
	}
	return pattern
}

// runsWords reports whether an option takes a command that ends before the line does, which no Meaning holds.
func runsWords(option argv.Option) bool {
	return option.Usage.Values[0] == spec.Exec && option.Count > 0
}

// byNames drops the text of each operand in which the program reads names, since those then stand for it.
func (c *call) byNames(operands []fact.Operand) []fact.Operand {
	var kept []fact.Operand
	for i, operand := range operands {
		isText := i == 0 || operands[i-1].Position != operand.Position
		hasNames := slices.ContainsFunc(c.names, func(n name) bool { return n.operand == operand.Position })
		if !isText || !hasNames {
			kept = append(kept, operand)
		}
	}
	return kept
}

// findInner lets a pattern match the command that it runs by meaning too, and not word by word.
func (c *call) findInner(pattern *fact.Meaning) {
	var texts []string
	for _, word := range c.rest {
		texts = append(texts, word.Text)
	}
	pattern.Inner = Pattern(c.table, texts, pattern.Exact)
	if pattern.Inner != nil {
		isInner := func(operand fact.Operand) bool { return operand.Position >= pattern.Own }
		pattern.Operands, pattern.Count = slices.DeleteFunc(pattern.Operands, isInner), pattern.Own
	}
}
