package spec

import (
	"cmp"
	"slices"
	"strings"

	"github.com/permc/permc/internal/match"
)

// block is a command or a set as the file gives it.
type block struct {
	line int
	// names are as written: each is one or more names for a command, joined by "|".
	names           []string
	declared, isSet bool
	parent          *block
	children        []*block
	byName          map[string]*block // of the children
	command         Command

	options, shared, bsdOptions []option
	syntax, bsdSyntax           *Syntax
	uses                        []mention
	whens                       []when
	// reading is the first line that says how words are read, such as 'operands' or 'syntax'.
	reading mention

	list *Options // of a set, which its users share
}

// mention is a word, with the line that holds it.
type mention struct {
	line int
	name string
}

type when struct {
	line int
	When
}

func newBlock(line int, names string) *block {
	b := &block{line: line, names: []string{names}}
	b.command.Actions.Details = noDetails
	return b
}

// index lets the block's parent find it by each of its names that no other block has.
func (b *block) index() {
	if b.parent == nil {
		return
	}
	for _, group := range b.names {
		for name := range strings.SplitSeq(group, "|") {
			b.parent.byName[name] = cmp.Or(b.parent.byName[name], b)
		}
	}
}

// descend returns the block at a path below this one, and makes those that are missing.
func (b *block) descend(path []string, line int) *block {
	for _, names := range path {
		first, _, _ := strings.Cut(names, "|")
		if b.byName == nil {
			b.byName = map[string]*block{}
		}
		if b.byName[first] == nil {
			child := newBlock(line, names)
			child.parent, b.children = b, append(b.children, child)
			child.index()
		}
		b = b.byName[first]
	}
	return b
}

// inherited is what a command gets from those above it.
type inherited struct {
	syntax Syntax
	marks  Mark
	shared []*Options
	// earlier are the options that can only stand before the command's name.
	earlier []*Options
}

func (p *parser) build() *File {
	file := &File{Path: p.path, Examples: p.examples}
	if p.base != nil {
		file.Names = p.extendProgram()
	} else {
		p.root.command.Program = &p.program
		p.buildCommand(p.root, inherited{})
		file.Names = p.root.programNames()
	}
	p.line = p.root.line
	for _, name := range file.Names {
		p.claim(name)
	}
	for _, a := range p.aliases {
		p.addAlias(a)
		for _, name := range a.programNames() {
			p.claim(name)
			file.Names = append(file.Names, name)
		}
	}
	if p.faults != nil {
		return nil
	}
	p.inheritFromPatterns(p.root)
	for _, a := range p.aliases {
		p.checkAlias(a)
	}
	p.checkDefaults(p.root)
	if p.faults == nil {
		p.finish(file)
	}
	return file
}

// claim records a name of a program, which no other may have.
func (p *parser) claim(name Name) {
	if len(p.names) == mostNames {
		p.fail("a program can have %d names", mostNames)
		return
	}
	_, isTaken := p.names[name.Name]
	if isTaken || name.Earlier == nil && p.earlier != nil && p.earlier.Program(name.Name) != nil {
		p.fail("%s is described already: to add to it, name it first in a 'program' line", name.Name)
	}
	p.names[name.Name] = name
}

// finish works out what follows from all of a program's commands.
func (p *parser) finish(file *File) {
	p.findProspects()
	runners := p.runners(&p.root.command)
	var spellings []string
	for i := range file.Names {
		name := &file.Names[i]
		spellings = append(spellings, name.Name)
		if name.Alias != nil {
			name.Runners = AllRunners
		} else if name.command == &p.root.command {
			name.Runners = runners
		}
	}
	p.program.names = strings.Join(spellings, " ")
	p.program.guarded += p.guarded.String()
}

func (b *block) programNames() []Name {
	names := b.listNames()
	for i := range names {
		name := &names[i]
		name.Name, name.Glob = strings.TrimSuffix(name.Name, "*"), nil
		name.Main = cmp.Or(name.Main, name.Name)
	}
	return names
}

func (b *block) listNames() []Name {
	var names []Name
	for _, group := range b.names {
		spellings := strings.Split(group, "|")
		for _, spelling := range spellings {
			name := Name{Name: spelling, Main: spellings[0], command: &b.command}
			if strings.Contains(spelling, "*") {
				name.Glob = match.NewGlob(strings.Split(spelling, "*")...)
			}
			if strings.Contains(name.Main, "*") {
				name.Main = ""
			}
			names = append(names, name)
		}
	}
	return names
}

func (p *parser) buildCommand(b *block, from inherited) {
	c := &b.command
	p.line = b.line
	if !p.spend(1) {
		return
	}
	from.syntax = *cmp.Or(b.syntax, &from.syntax)
	from.marks |= c.Actions.Marks & ObeysRepository
	c.Syntax = from.syntax
	c.Actions.Marks |= from.marks

	sets := p.setsOf(b, 0)
	c.options = p.appendList(nil, b.options)
	for _, set := range sets {
		if set.list == nil {
			set.list = p.list(set.options)
		}
		c.options = append(c.options, set.list)
	}
	own := c.options
	from.shared = append(p.appendList(nil, b.shared), from.shared...)
	c.options, c.sharedLists = slices.Concat(own, from.shared), len(from.shared)
	p.buildVariant(b, sets)
	p.resolve(b, sets, from.earlier)

	from.earlier = slices.Concat(own, from.earlier)
	for _, child := range b.children {
		p.buildCommand(child, from)
		p.line = child.line
		for _, name := range child.listNames() {
			p.addName(c, name)
		}
	}
}

// checkDefaults also refuses an alias, which could lead back to the command.
func (p *parser) checkDefaults(b *block) {
	c := &b.command
	if c.Default != "" {
		p.line = b.line
		name := c.Subcommand(c.Default)
		if name == nil || name.Alias != nil || len(c.Operands.Slots) > 0 {
			p.fail("a default must name a subcommand, of a command without operands")
		}
	}
	for _, child := range b.children {
		p.checkDefaults(child)
	}
}

// setsOf returns the sets that a block uses, and those that they use.
func (p *parser) setsOf(b *block, depth int) []*block {
	var sets []*block
	for _, use := range b.uses {
		p.line = use.line
		set := p.sets[use.name]
		if set == nil || depth == mostLevels {
			p.fail("there is no set %q, or it uses itself", use.name)
		}
		if len(sets) > mostSets {
			p.fail("a command can use %d sets", mostSets)
		}
		if !p.spend(mostSets) || p.faults != nil {
			return nil
		}
		for _, found := range append([]*block{set}, p.setsOf(set, depth+1)...) {
			if !slices.Contains(sets, found) {
				sets = append(sets, found)
			}
		}
	}
	return sets
}

func (p *parser) appendList(lists []*Options, options []option) []*Options {
	if len(options) == 0 {
		return lists
	}
	return append(lists, p.list(options))
}

func (p *parser) list(options []option) *Options {
	list, seen := &Options{}, map[string]bool{}
	for _, o := range options {
		if o.isPrefix {
			list.Prefixes = append(list.Prefixes, o.Option)
			continue
		}
		if p.line = o.line; seen[o.Name] {
			p.fail("%s is listed twice", o.Name)
		}
		seen[o.Name] = true
		list.Spellings = append(list.Spellings, o.Option)
	}
	slices.SortFunc(list.Spellings, func(a, b Option) int { return strings.Compare(a.Name, b.Name) })
	slices.SortStableFunc(list.Prefixes, func(a, b Option) int { return len(b.Name) - len(a.Name) })
	return list
}

func (p *parser) buildVariant(b *block, sets []*block) {
	options := slices.Clone(b.bsdOptions)
	for _, set := range sets {
		options = append(options, set.bsdOptions...)
	}
	p.spend(len(options))
	if len(options) > 0 || b.bsdSyntax != nil {
		b.command.BSD = &Variant{*cmp.Or(b.bsdSyntax, &b.command.Syntax), p.list(options)}
	}
}

func (p *parser) addName(c *Command, name Name) {
	if !p.spend(1 + len(c.Subcommands)/16) { // for moving the later ones
		return
	}
	if name.Glob != nil {
		c.Patterns = append(c.Patterns, name)
		return
	}
	at, taken := slices.BinarySearchFunc(c.Subcommands, name.Name, compareName)
	if taken {
		p.fail("there is a command %s already", name.Name)
	}
	c.Subcommands = slices.Insert(c.Subcommands, at, name)
}

func compareName(name Name, word string) int { return strings.Compare(name.Name, word) }

// inheritFromPatterns gives each plain name the subcommands of the patterns that it fits.
func (p *parser) inheritFromPatterns(b *block) {
	for _, child := range b.children {
		p.line = child.line
		if !p.spend(len(b.command.Patterns)) {
			return
		}
		name, _, _ := strings.Cut(child.names[0], "|")
		for _, pattern := range b.command.Patterns {
			// An earlier spec's patterns have been handed on already.
			fits := p.built[pattern.command] && !strings.Contains(name, "*") && pattern.Glob.Match(name)
			if fits && pattern.command != &child.command {
				p.adopt(&child.command, pattern.command)
			}
		}
		p.inheritFromPatterns(child)
	}
}

func (p *parser) adopt(c, other *Command) {
	if !p.spend(len(other.Subcommands) + len(other.Patterns)) {
		return
	}
	for _, name := range other.Subcommands {
		_, taken := slices.BinarySearchFunc(c.Subcommands, name.Name, compareName)
		if !taken {
			p.addName(c, name)
		}
	}
	c.Patterns = append(c.Patterns, other.Patterns...)
}
