package spec

import (
	"fmt"
	"strings"
)

// Table finds programs by name. A policy has one.
type Table struct {
	Names []Name
	// Slots is a hash table with open addressing, whose size is a power of two.
	// A slot holds a place in Names plus one, or 0 if it is free.
	Slots []uint16
}

// NewTable indexes the programs of some files. It fails if two claim one name.
func NewTable(files []*File) (*Table, error) {
	t := &Table{}
	owners := map[string]string{}
	for _, file := range files {
		for _, name := range file.Names {
			if owner, taken := owners[name.Name]; taken {
				return nil, fmt.Errorf("%s: %s describes %s too", file.Path, owner, name.Name)
			}
			owners[name.Name] = file.Path
			t.Names = append(t.Names, name)
		}
	}
	const mostNames = 1 << 14
	if len(t.Names) > mostNames {
		return nil, fmt.Errorf("the specs name more than %d programs", mostNames)
	}
	size := 1
	for size < 4*len(t.Names) { // most lookups are of unknown programs, and should end at once
		size *= 2
	}
	t.Slots = make([]uint16, size)
	for i := range t.Names {
		*t.slot(t.Names[i].Name) = uint16(i + 1)
	}
	return t, nil
}

// slot returns the place where a name is, or would be.
func (t *Table) slot(name string) *uint16 {
	hash := uint32(len(name))
	for i := range len(name) {
		hash = hash*31 + uint32(name[i])
	}
	for ; ; hash++ {
		slot := &t.Slots[hash&uint32(len(t.Slots)-1)]
		if *slot == 0 || t.Names[*slot-1].Name == name {
			return slot
		}
	}
}

// Program returns the name of a program, or nil if it has no spec.
func (t *Table) Program(name string) *Name {
	at := *t.slot(name)
	if dot := strings.IndexByte(name, '.'); at == 0 && dot > 0 {
		at = *t.slot(name[:dot+1]) // as python3.* is stored
	}
	if at == 0 {
		return nil
	}
	return &t.Names[at-1]
}
