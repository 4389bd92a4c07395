package commands

import (
	"strings"
	"sync"
)

// entries is a hash table on a name's length and ends. Beside nested maps it is small and quick
// to fill, which the hook does for every call. A row's notation is parsed when it is first needed.
type entries struct {
	slots [4096]entryID
	list  []entry
}

// entryID is an index in the list. 0 is no entry, and the parent of programs.
type entryID uint16

var (
	indexed  entries
	indexing sync.Once
)

// index is not a sync.OnceValue, which cannot be inlined.
func index() *entries {
	indexing.Do(fillIndex)
	return &indexed
}

func fillIndex() {
	all := &indexed
	all.list = make([]entry, 1, 1024)
	for _, table := range tables() {
		for i := range table {
			all.add(&table[i])
		}
	}
	for name := range strings.FieldsSeq(gnuNames) {
		gnu := all.child(0, name)
		gnu.row, gnu.isGNU = all.find(0, name[len("g"):]).row, true
	}
}

// slot returns the place where the id of an entry is, or would be.
func (all *entries) slot(parent entryID, name string) *entryID {
	hash := uint(parent) + uint(len(name))*619
	if name != "" {
		hash += uint(name[0])*31 + uint(name[len(name)-1])*173
	}
	slot := &all.slots[hash%uint(len(all.slots))]
	for *slot != 0 && (all.list[*slot].parent != parent || all.list[*slot].name != name) {
		slot = &all.list[*slot].next
	}
	return slot
}

func (all *entries) find(parent entryID, name string) *entry {
	if id := *all.slot(parent, name); id != 0 {
		return &all.list[id]
	}
	return nil
}

func entryOf(program string) *entry { return index().find(0, program) }

func (e *entry) subcommand(name string) *entry { return index().find(e.id, name) }

func tables() [][]row {
	return [][]row{readers, searchers, writers, system, tools, gitRows, wrappers, watchedRows}
}

// group is the row of a command that only has subcommands.
var group = row{is: closed}

func (all *entries) add(r *row) {
	var parent entryID
	own := r.names
	if parents, rest, ok := strings.Cut(r.names, ": "); ok {
		own = rest
		for name := range strings.FieldsSeq(parents) {
			parent = all.child(parent, name).id
		}
	}
	for name := range strings.FieldsSeq(own) {
		all.child(parent, name).row = r
	}
}

// child returns an entry, and makes it if there is none.
func (all *entries) child(parent entryID, name string) *entry {
	slot := all.slot(parent, name)
	id := *slot
	if id == 0 {
		id = entryID(len(all.list))
		*slot, all.list[parent].hasSubcommands = id, true
		all.list = append(all.list, entry{row: &group, name: name, id: id, parent: parent})
	}
	return &all.list[id]
}

// Knows reports whether a program has a row.
func Knows(program string) bool { return entryOf(program) != nil }
