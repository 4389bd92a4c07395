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

// Program returns the main name of the command's program, or its last name if it has no spec.
func (e *Effect) Program() string {
	if e.Known {
		return e.call.Path[0]
	}
	_, name := path.Split(e.words[0].Text)
	return name
}

// Mean fills an empty Meaning with the reading of the words that were described.
// Sources, which may be nil, hold them as they were written.
func (e *Effect) Mean(m *fact.Meaning, sources []string) {
	words := e.words
	for _, word := range words {
		m.Words = append(m.Words, word.Text)
		m.Splits = m.Splits || word.Splits
	}
	m.Dir, _ = path.Split(words[0].Text)
	m.IsKnown = e.Known
	if !e.Known {
		m.Path, m.Unread = append(m.Path, e.Program()), 1
		m.Open = slices.ContainsFunc(words[1:], func(word Word) bool { return word.IsComputed() && word.MayBeOption() })
		return
	}
	c := &e.call
	m.Path, m.Unread = append(m.Path, c.Path...), c.Unread
	m.Shifted, m.Lost, m.Open, m.Spills = c.Unlisted > 0, c.Lost, c.Open, c.Spills
	m.Splits = m.Splits && c.Open
	for i := range c.Options {
		option := &c.Options[i]
		meant := fact.Option{Name: option.Main, Negated: option.Negated, Implied: option.At < 0}
		meant.Executes = slices.Contains(c.executing, i)
		if option.Count > 0 && !option.Usage.Values[0].TakesRest() { // a command is among the operands
			meant.Value, meant.HasValue = option.Values[0].Text, true
		}
		m.Options = append(m.Options, meant)
	}
	c.meanOperands(m, sources)
}

func (c *call) meanOperands(m *fact.Meaning, sources []string) {
	names := c.names
	for n, at := range c.Operands {
		slot := c.SlotOf(c.slots, n)
		if slot.Kind.TakesRest() {
			break
		}
		operand := operandOf(c.Words[at], n)
		operand.Repeats, operand.InOrder = slot.Repeats, slot.Kind == spec.Argument
		operand.Kind, operand.IsPath = uint8(slot.Kind), isPath(slot.Kind)
		add := func(text string, isName bool) {
			operand.Text, operand.IsName = text, isName
			m.Operands = append(m.Operands, operand)
		}
		add(plainOperand(c.Words[at].Text, slot.Kind), false)
		for ; len(names) > 0 && names[0].operand == n; names = names[1:] {
			add(names[0].text, true)
		}
		if sources != nil && startsWithExpansion(sources[at]) { // a rule on ~ means the home directory
			add(plainOperand(sources[at], slot.Kind), false)
		}
		m.Count++
	}
	m.Own = m.Count
	for _, word := range c.rest {
		operand := operandOf(word, m.Count)
		operand.ForShell = !c.runsRest
		m.Operands = append(m.Operands, operand)
		m.Count++
	}
}

func startsWithExpansion(source string) bool {
	return strings.HasPrefix(source, "~") || strings.HasPrefix(source, "$")
}

func operandOf(word Word, position int) fact.Operand {
	varies := word.Splits || word.Glob || word.Varies
	return fact.Operand{Text: word.Text, Position: position, Varies: varies, Splits: word.Splits || word.Varies}
}

func isPath(kind spec.Kind) bool {
	return kind.IsPath() || kind == spec.CodeFile || kind == spec.ShellFile
}

// plainOperand spells a path without "./" and a final slash.
func plainOperand(text string, kind spec.Kind) string {
	if !isPath(kind) {
		return text
	}
	// Most paths are clean, which is quicker to see than to make sure.
	mayBeUnclean := strings.HasSuffix(text, "/") || strings.HasSuffix(text, ".") || ContainsAny(text, "./", "//")
	if mayBeUnclean && !strings.Contains(text, "..") {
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
	effect.meanPattern(pattern)
	if c.runsRest {
		c.findInner(pattern)
	}
	return pattern
}

// meanPattern is Mean for the words of a rule.
func (e *Effect) meanPattern(pattern *fact.Meaning) {
	e.Mean(pattern, nil)
	pattern.Options = slices.DeleteFunc(pattern.Options, func(option fact.Option) bool { return option.Implied })
	pattern.Operands = e.call.byNames(pattern.Operands)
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
	pattern.Inner = Pattern(c.table, textsOf(c.rest), pattern.Exact)
	if pattern.Inner != nil {
		dropInnerWords(pattern)
	}
}

func dropInnerWords(pattern *fact.Meaning) {
	isInner := func(operand fact.Operand) bool { return operand.Position >= pattern.Own }
	pattern.Operands, pattern.Count = slices.DeleteFunc(pattern.Operands, isInner), pattern.Own
}

func textsOf(words []Word) []string {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = word.Text
	}
	return texts
}
