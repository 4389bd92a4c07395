package spec

import (
	"cmp"
	"slices"
	"strings"

	"github.com/permc/permc/internal/match"
)

// mostLevels bounds the nesting of subcommands, and of sets.
const mostLevels = 8

// block is a command or a set as the file gives it.
type block struct {
	line int
	// names are as written: each is one or more names for a command, joined by "|".
	names           []string
	declared, isSet bool
	children        []*block
	command         Command

	options, shared, bsdOptions []option
	syntax, bsdSyntax           *Syntax
	uses                        []usedSet
	whens                       []when

	list *Options // of a set, which its users share
}

type usedSet struct {
	line int
	name string
}

type when struct {
	line int
	When
}

type alias struct {
	line   int
	words  []string
	target *Alias
}

// hasName reports whether the block has the first of some names for a command.
func (b *block) hasName(names string) bool {
	name, _, _ := strings.Cut(names, "|")
	return slices.ContainsFunc(b.names, func(own string) bool { return slices.Contains(strings.Split(own, "|"), name) })
}

// descend returns the block at a path below this one, and makes those that are missing.
func (b *block) descend(path []string, line int) *block {
	for _, name := range path {
		at := slices.IndexFunc(b.children, func(child *block) bool { return child.hasName(name) })
		if at < 0 {
			at = len(b.children)
			child := &block{line: line, names: []string{name}}
			child.command.Actions.Details = noDetails
			b.children = append(b.children, child)
		}
		b = b.children[at]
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
	p.root.command.Program = &p.program
	p.buildCommand(p.root, inherited{})
	for _, name := range p.root.listNames() {
		name.Name, name.Glob = strings.TrimSuffix(name.Name, "*"), nil
		name.Main = cmp.Or(name.Main, name.Name)
		file.Names = append(file.Names, name)
	}
	for _, a := range p.aliases {
		p.addAlias(a, file)
	}
	for _, a := range p.aliases {
		p.checkAlias(a, file)
	}
	if p.faults != nil {
		return nil
	}
	p.root.inheritFromPatterns()
	findProspects(&p.root.command, func(alias *Alias) *Command {
		command, _ := follow(file, alias.Words)
		return command
	})
	runners := p.runners(&p.root.command)
	for i := range file.Names {
		file.Names[i].Runners = runners
		if file.Names[i].Alias != nil {
			file.Names[i].Runners = AllRunners
		}
	}
	return file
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
	c.options = slices.Concat(own, from.shared)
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
	if p.line = b.line; c.Default != "" && (c.Subcommand(c.Default) == nil || len(c.Operands.Slots) > 0) {
		p.fail("a default must name a subcommand, of a command without operands")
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
		if p.faults != nil {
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
	if len(options) > 0 || b.bsdSyntax != nil {
		b.command.BSD = &Variant{*cmp.Or(b.bsdSyntax, &b.command.Syntax), p.list(options)}
	}
}

func (p *parser) addName(c *Command, name Name) {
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
func (b *block) inheritFromPatterns() {
	for _, child := range b.children {
		name, _, _ := strings.Cut(child.names[0], "|")
		for _, pattern := range b.command.Patterns {
			if pattern.command != &child.command && !strings.Contains(name, "*") && pattern.Glob.Match(name) {
				child.command.adopt(pattern.command)
			}
		}
		child.inheritFromPatterns()
	}
}

func (c *Command) adopt(other *Command) {
	for _, name := range other.Subcommands {
		if at, taken := slices.BinarySearchFunc(c.Subcommands, name.Name, compareName); !taken {
			c.Subcommands = slices.Insert(c.Subcommands, at, name)
		}
	}
	c.Patterns = append(c.Patterns, other.Patterns...)
}

// follow returns the command that the first words lead to, and the words that are left.
func follow(file *File, words []string) (*Command, []string) {
	at := slices.IndexFunc(file.Names, func(name Name) bool { return name.Name == words[0] })
	if at < 0 {
		return nil, nil
	}
	command, rest := file.Names[at].command, words[1:]
	for command != nil && len(rest) > 0 && !IsOption(rest[0]) {
		name := command.Subcommand(rest[0])
		if name == nil {
			return nil, nil
		}
		command, rest = name.command, rest[1:]
	}
	return command, rest
}

func (p *parser) addAlias(a alias, file *File) {
	p.line = a.line
	last := len(a.words) - 1
	for spelling := range strings.SplitSeq(a.words[last], "|") {
		name := Name{Name: spelling, Alias: a.target}
		if last == 0 {
			file.Names = append(file.Names, name)
			continue
		}
		parent, rest := follow(file, a.words[:last])
		if parent == nil || len(rest) > 0 {
			p.fail("there is no command %s", strings.Join(a.words[:last], " "))
			return
		}
		p.addName(parent, name)
	}
}

func (p *parser) checkAlias(a alias, file *File) {
	p.line = a.line
	command, options := follow(file, a.target.Words)
	if command == nil {
		p.fail("an alias must lead to a command of this spec, and not through another alias")
		return
	}
	p.checkImplied(implied(options), command.options)
}
