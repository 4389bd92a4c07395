package spec

import (
	"slices"
	"strings"
)

// This file builds a spec that adds to an earlier one. The commands that it touches are copies; the others are shared.
//
// It refuses each line that would take something away. That gives the author a clear fault, but lines can work
// together in too many ways for it to be the guarantee: package commands also reads each command by the earlier spec.

// findBase looks for the earlier spec of the program that a line names.
func (p *parser) findBase(names string) {
	first, _, _ := strings.Cut(names, "|")
	p.base = p.earlier.Program(strings.TrimSuffix(strings.TrimRight(first, ",:"), "*"))
	if p.base == nil || p.refusesAlias(p.base) {
		p.base = nil
		return
	}
	p.program = *p.base.Command().Program
	p.program.kinds = slices.Clone(p.program.kinds)
	p.baseKinds = len(p.program.kinds)
}

func (p *parser) refusesAlias(name *Name) bool {
	if name.Alias != nil {
		p.fail("%s is another name for '%s', so add to that", name.Name, strings.Join(name.Alias.Words, " "))
	}
	return name.Alias != nil
}

// extendProgram returns the names of the earlier spec, and those that this one adds.
func (p *parser) extendProgram() []Name {
	p.line = p.root.line
	if len(p.root.names) > 1 {
		p.fail("a spec can add to one program only")
	}
	for _, a := range p.aliases { // the command that gets an alias must be a copy
		if len(a.words) > 1 && p.hasCommand(a.words[1:len(a.words)-1]) {
			p.root.descend(a.words[1:len(a.words)-1], a.line)
		}
	}
	p.extendCommand(p.root, p.base.Command(), nil, nil)
	p.root.command.Program = &p.program
	for _, kind := range p.program.kinds[p.baseKinds:] {
		p.checkFormsOnlyAdd(&kind)
	}

	p.line = p.root.line
	var names []Name
	for spelling := range strings.FieldsSeq(p.program.names) {
		name := *p.earlier.find(spelling)
		name.Earlier = p.earlier
		if name.Alias == nil && name.Main == p.base.Main {
			name.command, name.stored = &p.root.command, reference{}
		}
		names = append(names, name)
	}
	for _, name := range p.root.programNames() {
		known := p.earlier.Program(name.Name)
		if known == nil || known.Main != p.base.Main {
			name.Main = p.base.Main
			names = append(names, name)
		}
	}
	return names
}

// hasCommand reports whether the earlier spec has a subcommand.
func (p *parser) hasCommand(path []string) bool {
	command := p.base.Command()
	for _, word := range path {
		name := command.Subcommand(word)
		if name == nil || name.Alias != nil {
			return false
		}
		command = name.Command()
	}
	return true
}

// extendCommand makes a block's command from the earlier one, and what the block adds.
// Shared are the options that the blocks above it share, and before those that stand before the command's name.
func (p *parser) extendCommand(b *block, base *Command, shared []option, before []*Options) {
	p.line = b.line
	c, lists := &b.command, base.Options()
	if !p.spend(sizeOf(lists) + len(base.Subcommands) + len(base.Patterns) + len(shared)) {
		return
	}
	sets := p.setsOf(b, 0)
	p.checkOnlyAdds(b, sets, base)
	actions := joined(base.Actions, c.Actions)
	*c = *base
	p.extended[c] = true
	c.Actions, c.stored = actions, reference{}
	c.Whens, c.Subcommands, c.Patterns = slices.Clone(c.Whens), slices.Clone(c.Subcommands), slices.Clone(c.Patterns)

	own := slices.Clone(b.options)
	for _, set := range sets {
		own = append(own, set.options...)
	}
	shared = slices.Concat(b.shared, shared)
	split := len(lists) - base.sharedLists
	ownLists := slices.Concat(p.amended(slices.Concat(own, shared), base), lists[:split])
	sharedLists := slices.Concat(p.amended(shared, &Command{options: lists[split:]}), lists[split:])
	c.options, c.sharedLists = slices.Concat(ownLists, sharedLists), len(sharedLists)
	p.resolve(b, sets, before)

	from := inherited{c.Syntax, c.Actions.Marks & ObeysRepository, sharedLists, slices.Concat(ownLists, before)}
	p.extendChildren(b, base, shared, from)
}

func (p *parser) extendChildren(b *block, base *Command, shared []option, from inherited) {
	c := &b.command
	b.children = p.separated(b.children, base)
	for _, child := range b.children {
		p.line = child.line
		known := base.named(child.names[0])
		switch {
		case known == nil:
			p.buildCommand(child, from)
			p.line = child.line
			for _, name := range child.listNames() {
				p.addNewName(c, name)
			}
		case !p.refusesAlias(known):
			p.extendCommand(child, known.Command(), shared, from.earlier)
			p.line = child.line
			p.replace(c, known, child)
		}
	}
	if len(shared) == 0 {
		return
	}
	copies := map[*Command]*Command{}
	for _, names := range [][]Name{c.Subcommands, c.Patterns} {
		for i := range names {
			old := names[i].Command()
			if old == nil || p.built[old] {
				continue
			}
			if copies[old] == nil {
				child := newBlock(b.line, "")
				p.extendCommand(child, old, shared, from.earlier)
				copies[old] = &child.command
			}
			names[i].command, names[i].stored = copies[old], reference{}
		}
	}
}

// named returns the subcommand that the first of some names leads to, or the pattern that is spelt so.
func (c *Command) named(names string) *Name {
	first, _, _ := strings.Cut(names, "|")
	if !strings.Contains(first, "*") {
		return c.Subcommand(first)
	}
	at := slices.IndexFunc(c.Patterns, func(pattern Name) bool { return pattern.Name == first })
	if at < 0 {
		return nil
	}
	return &c.Patterns[at]
}

// separated gives each name of a block a block of its own, if one of them has an earlier command to add to.
func (p *parser) separated(blocks []*block, base *Command) []*block {
	var all []*block
	for _, b := range blocks {
		p.line = b.line
		isKnown := func(names string) bool { return base.named(names) != nil }
		if !p.spend(len(b.names)*len(base.Patterns)) || len(b.names) == 1 || !slices.ContainsFunc(b.names, isKnown) {
			all = append(all, b)
			continue
		}
		if len(b.children) > 0 {
			p.fail("these commands are described already, so each needs its own line to have subcommands")
			continue
		}
		for i := range b.names {
			single := *b
			single.names = b.names[i : i+1]
			all = append(all, &single)
		}
	}
	return all
}

// replace makes each name of an earlier subcommand lead to a block's command, and adds the block's new names.
func (p *parser) replace(c *Command, known *Name, b *block) {
	p.spend(len(c.Subcommands) + len(c.Patterns))
	own := b.listNames()
	// A plain name that only fits a pattern leaves the pattern's other words as they are.
	onlyFits := known.Glob != nil && own[0].Glob == nil
	for _, names := range [][]Name{c.Subcommands, c.Patterns} {
		for i := range names {
			isSame := names[i].Name == known.Name || known.Main != "" && names[i].Main == known.Main
			if !isSame || onlyFits {
				continue
			}
			if p.built[names[i].command] && names[i].command != &b.command {
				p.fail("%s has a block already, under another name", own[0].Name)
			}
			names[i].command, names[i].stored = &b.command, reference{}
		}
	}
	for i, name := range own {
		name.Main = known.Main
		other := c.named(name.Name)
		switch {
		case i == 0 && onlyFits:
			p.addName(c, name)
		case other != nil && other.command == &b.command:
		case known.Main == "":
			p.fail("%s needs a line of its own, since a pattern has no other names", name.Name)
		default:
			p.addNewName(c, name)
		}
	}
}

// addNewName is addName for a command of an earlier spec, which must have no other use for the word.
func (p *parser) addNewName(c *Command, name Name) {
	hasOperands := func(when When) bool { return when.Actions.Operands != nil }
	takesOperands := c.Operands.Slots != nil || c.Default != "" || slices.ContainsFunc(c.Whens, hasOperands)
	earlier := c.named(name.Name)
	switch {
	case takesOperands:
		p.fail("%s is an operand in the spec that this one adds to: write 'when operand %[1]s: …'", name.Name)
	case earlier != nil:
		p.fail("there is a command %s already", name.Name)
	default:
		p.addName(c, name)
	}
}
