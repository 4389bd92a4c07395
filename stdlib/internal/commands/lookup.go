package commands

import (
	"strings"
	"sync"
)

// programs is a hash table on a name's length and ends, which costs a third of a map
// to search or to fill. A row's notation is parsed when it is first needed.
type programs [1024]*entry

var index = sync.OnceValue(func() *programs {
	p := &programs{}
	for _, table := range tables() {
		for i := range table {
			p.add(&table[i])
		}
	}
	return p
})

// slot returns the place where a program's entry is, or would be.
func (p *programs) slot(name string) **entry {
	slot := &p[0]
	if name != "" {
		slot = &p[(uint(name[0])*31+uint(name[len(name)-1])*173+uint(len(name))*619)%uint(len(p))]
	}
	for *slot != nil && (*slot).name != name {
		slot = &(*slot).next
	}
	return slot
}

func entryOf(program string) *entry { return *index().slot(program) }

func tables() [][]row {
	return [][]row{readers, searchers, writers, system, tools, gitRows, wrappers}
}

// group is the row of a command that only has subcommands.
var group = row{is: closed}

func (p *programs) add(r *row) {
	var parent *entry
	own := r.names
	if parents, rest, ok := strings.Cut(r.names, ": "); ok {
		own = rest
		for name := range strings.FieldsSeq(parents) {
			parent = p.child(parent, name)
		}
	}
	for name := range strings.FieldsSeq(own) {
		p.child(parent, name).row = r
	}
}

// child returns the entry of a subcommand, or without a parent of a program, and makes it if there is none.
func (p *programs) child(parent *entry, name string) *entry {
	if parent == nil {
		slot := p.slot(name)
		if *slot == nil {
			*slot = &entry{row: &group, name: name}
		}
		return *slot
	}
	if parent.subcommands == nil {
		parent.subcommands = map[string]*entry{}
	}
	if parent.subcommands[name] == nil {
		parent.subcommands[name] = &entry{row: &group}
	}
	return parent.subcommands[name]
}

// Knows reports whether a program has a row.
func Knows(program string) bool { return entryOf(program) != nil }
