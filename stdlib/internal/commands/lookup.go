package commands

import (
	"strings"
	"sync"
)

// entries is a hash table on a name's length and ends. Beside nested maps it is quick to fill,
// which the hook does for every call. A row's notation is parsed when it is first needed.
type entries struct {
	slots [512]*entry
	spare []entry
}

var index = sync.OnceValue(func() *entries {
	all := &entries{}
	for _, table := range tables() {
		for i := range table {
			all.add(&table[i])
		}
	}
	return all
})

// slot returns the place where the entry of a subcommand, or without a parent of a program, is or would be.
func (all *entries) slot(parent *entry, name string) **entry {
	slot := &all.slots[0]
	if name != "" {
		slot = &all.slots[(uint(name[0])*31+uint(name[len(name)-1])*173+uint(len(name))*619)%uint(len(all.slots))]
	}
	for *slot != nil && ((*slot).parent != parent || (*slot).name != name) {
		slot = &(*slot).next
	}
	return slot
}

func entryOf(program string) *entry { return *index().slot(nil, program) }

func (e *entry) subcommand(name string) *entry { return *index().slot(e, name) }

func tables() [][]row {
	return [][]row{readers, searchers, writers, system, tools, gitRows, wrappers}
}

// group is the row of a command that only has subcommands.
var group = row{is: closed}

func (all *entries) add(r *row) {
	var parent *entry
	own := r.names
	if parents, rest, ok := strings.Cut(r.names, ": "); ok {
		own = rest
		for name := range strings.FieldsSeq(parents) {
			parent = all.child(parent, name)
		}
	}
	for name := range strings.FieldsSeq(own) {
		all.child(parent, name).row = r
	}
}

// child returns the entry in a slot, and makes it if there is none.
func (all *entries) child(parent *entry, name string) *entry {
	slot := all.slot(parent, name)
	if *slot == nil {
		if len(all.spare) == 0 {
			all.spare = make([]entry, 128)
		}
		*slot, all.spare = &all.spare[0], all.spare[1:]
		(*slot).row, (*slot).name, (*slot).parent = &group, name, parent
	}
	if parent != nil {
		parent.hasSubcommands = true
	}
	return *slot
}

// Knows reports whether a program has a row.
func Knows(program string) bool { return entryOf(program) != nil }
