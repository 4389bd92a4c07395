package vm_test

import (
	"bytes"
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/vm"
)

func readFile(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func unmarshaled(t *testing.T, data []byte) *program.Program {
	t.Helper()
	prog, err := vm.Unmarshal(data)
	if err != nil {
		t.Fatal(err)
	}
	return prog
}

func storedArtifacts(t *testing.T) []string {
	t.Helper()
	files, err := filepath.Glob("testdata/format1/*.permc")
	if err != nil || len(files) == 0 {
		t.Fatalf("no stored artifacts: %v", err)
	}
	return files
}

// Every release must pass this with the same files.
func TestStoredArtifactsKeepTheirMeaning(t *testing.T) {
	for _, file := range append(storedArtifacts(t), storedFormat2) {
		name := strings.TrimSuffix(file, ".permc")
		t.Run(filepath.Base(name), func(t *testing.T) {
			data := readFile(t, file)
			if diff := cmp.Diff(string(readFile(t, name+".txt")), record(t, data)); diff != "" {
				t.Errorf("(-recorded +now)\n%s", diff)
			}
			if !bytes.Equal(marshaled(t, unmarshaled(t, data)), data) {
				t.Error("it is written back as other bytes")
			}
		})
	}
}

func TestStoredArtifactsUseEveryNumber(t *testing.T) {
	used := map[any]bool{}
	for _, file := range storedArtifacts(t) {
		prog := unmarshaled(t, readFile(t, file))
		used[prog.Settings.DefaultMode] = true
		for _, rule := range prog.Rules {
			used[rule.Source], used[rule.Behavior] = true, true
			for _, entry := range rule.Entries {
				used[entry.Space] = true
				if entry.Path != nil {
					used[entry.Path.Anchor] = true
				}
			}
		}
		for _, in := range prog.Code {
			used[in.Op], used[in.Stage] = true, true
			if in.Looks() {
				used[in.Table.Tier()] = true
			}
			for bit := range 32 {
				used[in.Flags&(fact.Flag(1)<<bit)] = true
				if in.Looks() {
					used[in.Kinds&(fact.Kind(1)<<bit)] = true
				}
			}
		}
	}
	for _, value := range vm.Format1() {
		if !used[value] {
			t.Errorf("no stored artifact uses the %T %[1]v", value)
		}
	}
}

// field is a part of a body. Its number runs up to the last that the format has.
type field struct {
	name   string
	before string // the bytes between the previous field and this one
	last   uint64
}

func TestStoredNumbersEndWhereTheFormatSays(t *testing.T) {
	const deny = "\x08\x7f\x00\x00\x00\x00\x00\x00\x00" // an instruction
	fields := []field{
		{"origin's source", "\x05guard\x01", 7},
		{"default mode", "\x00" + strings.Repeat("\x00", 32), 32},
		{"switches", "", 511},
		{"directory's source", "\x01", 7},
		{"behavior", "\x00" + "\x00\x00\x00\x00\x00" + "\x01\x00" + "\x01\x00", 2},
		{"rule's source", "", 7},
		{"file", "", 0},
		{"dangerous", "\x00\x00", 1},
		{"space", "\x01", 10},
		{"anchor", "", 5},
		{"path's switches", "", 7},
		{"op", "\x00\x03", 8},
		{"modes", "", 127},
		{"kinds", "", 255},
		{"unused table", "", 43},
		{"flags", "", 1<<14 - 1},
		{"target", "", 4095},
		{"stage", "", 3},
		{"verdict", "", 2},
		{"outcome's switches", "", 7},
		{"table", "\x00\x00\x00", 43},
		{"unused verdict", "\x00\x00\x00", 2},
		{"start", "\x00" + deny + strings.Repeat("\x00", 8), 2},
	}
	// artifact gives each field its last number, and one of them the number after that.
	artifact := func(past int) []byte {
		var body []byte
		for i, f := range fields {
			if i == past {
				f.last++
			}
			body = binary.AppendUvarint(append(body, f.before...), f.last)
		}
		return sealed(body)
	}
	unmarshaled(t, artifact(-1))
	for i, f := range fields {
		t.Run(f.name, func(t *testing.T) {
			if _, err := vm.Unmarshal(artifact(i)); err == nil {
				t.Errorf("the number %d loads", f.last+1)
			}
		})
	}
}

func TestStoredArtifactDeniesWhatIsNewerThanItsFormat(t *testing.T) {
	data := readFile(t, "testdata/format1/bypass.guard.permc")
	newer := unmarshaled(t, data)
	decide := func(family fact.Family, mode program.Mode) program.Behavior {
		machine, err := vm.New(unmarshaled(t, data), &program.Binding{})
		if err != nil {
			t.Fatal(err)
		}
		set := fact.Set{Family: family}
		set.Add(fact.Tool, "Tool", fact.ReadOnly)
		return machine.Run(&set, mode, &program.Scratch{}).Verdict
	}
	verdicts := func() []program.Behavior {
		return []program.Behavior{
			decide(fact.SkillFamily, program.Bypass),
			decide(fact.BashFamily, program.Bubble),
			decide(fact.BashFamily, program.Bypass),
		}
	}
	if diff := cmp.Diff(slices.Repeat([]program.Behavior{program.Allow}, 3), verdicts()); diff != "" {
		t.Fatalf("with numbers for all:\n%s", diff)
	}

	vm.UnlistSkillsAndBubble(t)
	if diff := cmp.Diff([]program.Behavior{program.Deny, program.Deny, program.Allow}, verdicts()); diff != "" {
		t.Error(diff)
	}
	policy := loadedArtifact(t, artifactMachine("a"), data)
	if got := policy.Decide(permc.Call{Tool: "Skill", Argument: "review"}); got.Verdict != permc.Deny {
		t.Errorf("a skill gets %s: %s", got.Verdict, got.Reason)
	}
	if _, err := policy.MarshalBinary(); err != nil {
		t.Errorf("what was loaded cannot be written back: %v", err)
	}
	if _, err := vm.Marshal(newer); err == nil || !strings.Contains(err.Error(), "no number for program.Mode") {
		t.Errorf("writing code for the mode: got %v", err)
	}
	withBlock := unmarshaled(t, data)
	withBlock.Blocks = newer.Blocks
	if _, err := vm.Marshal(withBlock); err == nil || !strings.Contains(err.Error(), "no block for the family skill") {
		t.Errorf("writing a block for the family: got %v", err)
	}
}
