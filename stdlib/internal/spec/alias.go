package spec

import "strings"

// alias is an 'alias' line.
type alias struct {
	line   int
	words  []string
	target *Alias
}

// names returns the names that the last word gives.
func (a alias) names() []Name {
	var names []Name
	for spelling := range strings.SplitSeq(a.words[len(a.words)-1], "|") {
		names = append(names, Name{Name: spelling, Alias: a.target})
	}
	return names
}

// programNames returns the names, if they are those of programs.
func (a alias) programNames() []Name {
	if len(a.words) > 1 {
		return nil
	}
	return a.names()
}

// follow returns the command that the first words lead to, and the words that are left.
func (p *parser) follow(words []string) (*Command, []string) {
	program := p.names[words[0]]
	command, rest := program.Command(), words[1:]
	for command != nil && len(rest) > 0 && !IsOption(rest[0]) {
		name := command.Subcommand(rest[0])
		if name == nil || !p.spend(len(command.Patterns)) {
			return nil, nil
		}
		command, rest = name.Command(), rest[1:]
	}
	return command, rest
}

// addAlias adds an alias that is a subcommand.
func (p *parser) addAlias(a alias) {
	p.line = a.line
	path := a.words[:len(a.words)-1]
	if len(path) == 0 {
		return
	}
	parent, rest := p.follow(path)
	if parent == nil || len(rest) > 0 || !p.built[parent] {
		p.fail("there is no command %s", strings.Join(path, " "))
		return
	}
	for _, name := range a.names() {
		if p.extended[parent] {
			p.addNewName(parent, name)
		} else {
			p.addName(parent, name)
		}
	}
}

func (p *parser) checkAlias(a alias) {
	p.line = a.line
	command, options := p.follow(a.target.Words)
	if command == nil {
		p.fail("an alias must lead to a command of this spec, and not through another alias")
		return
	}
	p.checkImplied(implied(options), command.Options())
	if p.extended[command] || !p.built[command] {
		p.checkActions(&a.target.Actions, command)
	}
}
