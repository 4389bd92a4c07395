package spec

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Table finds programs by name. A policy has one. It is safe for concurrent use.
type Table struct {
	// The names in parsed files hide those in the image.
	parsed map[string]*Name
	image  *image
}

// NewTable indexes the programs of some files. It fails if two claim one name.
func NewTable(files []*File) (*Table, error) {
	t := &Table{parsed: map[string]*Name{}}
	owners := map[string]string{}
	for _, file := range files {
		for i, name := range file.Names {
			if owner, taken := owners[name.Name]; taken {
				return nil, fmt.Errorf("%s: %s describes %s too", file.Path, owner, name.Name)
			}
			owners[name.Name], t.parsed[name.Name] = file.Path, &file.Names[i]
		}
	}
	return t, nil
}

// With returns a table that also holds a user's spec, and the examples in that; or else its faults.
// If the table has the program already, the spec adds to what is known of it.
func (t *Table) With(path, text string) (*Table, []Example, []Error) {
	file, faults := parse(path, text, t)
	if faults != nil {
		return nil, nil, faults
	}
	extended := &Table{parsed: map[string]*Name{}, image: t.image}
	maps.Copy(extended.parsed, t.parsed)
	for i, name := range file.Names {
		extended.parsed[name.Name] = &file.Names[i]
	}
	return extended, file.Examples, nil
}

// Program returns the name of a program, or nil if it has no spec.
func (t *Table) Program(name string) *Name {
	found := t.find(name)
	if dot := strings.IndexByte(name, '.'); found == nil && dot > 0 {
		return t.find(name[:dot+1]) // as python3.* is stored
	}
	return found
}

func (t *Table) find(name string) *Name {
	if len(t.parsed) > 0 { // even a lookup in an empty map shows in the time for a plain command
		if found := t.parsed[name]; found != nil {
			return found
		}
	}
	if t.image == nil {
		return nil
	}
	return t.image.program(name)
}

// Names lists all the programs' names, in order.
func (t *Table) Names() []*Name {
	names := slices.Collect(maps.Values(t.parsed))
	if t.image != nil {
		isHidden := func(name *Name) bool { return t.parsed[name.Name] != nil }
		names = append(names, slices.DeleteFunc(t.image.allPrograms(), isHidden)...)
	}
	slices.SortFunc(names, func(a, b *Name) int { return strings.Compare(a.Name, b.Name) })
	return names
}
