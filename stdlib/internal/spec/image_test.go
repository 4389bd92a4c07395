package spec

import (
	"bytes"
	"os"
	"reflect"
	"testing"
)

func builtInTable(t *testing.T) *Table {
	t.Helper()
	files, err := ParseDir("../../commands")
	if err != nil {
		t.Fatal(err)
	}
	table, err := NewTable(files)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func TestBuiltInImageIsCurrent(t *testing.T) {
	got, err := os.ReadFile("../builtin/specs.image")
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(got, builtInTable(t).Image()) {
		t.Error("the built-in specs have changed: run 'go run ./stdlib/internal/spectool generate'")
	}
}

// The comparison goes by reflection, so it notices a field that the codec lacks.
func TestAnImageLosesNothing(t *testing.T) {
	parsed := builtInTable(t)
	opened := OpenImage(string(parsed.Image()))
	if got, want := len(opened.Names()), len(parsed.Names()); got != want {
		t.Errorf("the image has %d programs, want %d", got, want)
	}
	for _, want := range parsed.Names() {
		got := opened.Program(want.Name)
		if decodeAll(got); !reflect.DeepEqual(got, want) {
			t.Errorf("%s differs", want.Name)
		}
	}
	if opened.Program("no-such-program") != nil {
		t.Error("the image has a program that no spec names")
	}
}

func TestAddingASpecDecodesOnlyItsProgram(t *testing.T) {
	data, err := os.ReadFile("../builtin/specs.image")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name, text string
		most       int
	}{
		{"a new program", "program shipit: publishes", 0},
		{"a new subcommand", "program helm\ncommand diff: inspects", 100},
	} {
		t.Run(c.name, func(t *testing.T) {
			table := OpenImage(string(data))
			if _, _, faults := table.With("a.spec", c.text); faults != nil {
				t.Fatal(faults)
			}
			count := 0
			for i := range table.image.commands {
				if table.image.commands[i].Load() != nil {
					count++
				}
			}
			if count > c.most {
				t.Errorf("%d commands were decoded, want at most %d", count, c.most)
			}
		})
	}
}

// decodeAll turns what an image holds into what a parsed file does.
func decodeAll(name *Name) {
	if name.stored.image == nil {
		return
	}
	name.command, name.stored = name.Command(), reference{}
	name.command.options, name.command.stored = name.command.Options(), reference{}
	for _, names := range [][]Name{name.command.Subcommands, name.command.Patterns} {
		for i := range names {
			decodeAll(&names[i])
		}
	}
	if program := name.command.Program; program != nil {
		for i := range program.storedKinds {
			program.kinds = append(program.kinds, *program.Own(FirstOwnKind + Kind(i)))
		}
		program.storedKinds = nil
	}
}
