package vm_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/stdlib"
	"github.com/permc/permc/vm"
)

const artifactHeader = "\x89PERMC\r\n\n\x00\x01\x00\x00\x00"

// sealed wraps a body as the documentation says, without the codec's help.
func sealed(body []byte) []byte {
	data := append(binary.LittleEndian.AppendUint32([]byte(artifactHeader), uint32(len(body))), body...)
	sum := sha256.Sum256(data)
	return append(data, sum[:]...)
}

func bodyOf(artifact []byte) []byte {
	return artifact[len(artifactHeader)+4 : len(artifact)-sha256.Size]
}

func sampleProgram(tb testing.TB, p *profile.Profile) *program.Program {
	tb.Helper()
	data := readFile(tb, "../testdata/artifact/v1.json")
	output, err := compiler.Compile(&compiler.Input{Profile: p, Files: []settings.File{{Source: program.PolicySettings, Path: "v1.json", Data: data}}})
	if err != nil {
		tb.Fatal(err)
	}
	output.Program.Origins = []program.Origin{{Source: program.PolicySettings, Name: "v1.json", Digest: sha256.Sum256(data)}}
	return output.Program
}

func marshaled(tb testing.TB, prog *program.Program) []byte {
	tb.Helper()
	data, err := vm.Marshal(prog)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func checkRoundTrip(t *testing.T, prog *program.Program) {
	t.Helper()
	got, err := vm.Unmarshal(marshaled(t, prog))
	if err != nil {
		t.Fatal(err)
	}
	compiler.AddMeanings(got, stdlib.Vocabulary()) // they follow from the rules, and are not written
	sameMeaning := cmp.Transformer("Meaning", func(pattern func() *fact.Meaning) *fact.Meaning {
		return (&program.Rule{Pattern: pattern}).Meaning()
	})
	sameProfile := cmp.Comparer(func(a, b *profile.Profile) bool { return a == b })
	if diff := cmp.Diff(prog, got, sameProfile, sameMeaning, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("(-written +read)\n%s", diff)
	}
}

func TestArtifactRoundTrip(t *testing.T) {
	for _, p := range profile.All {
		prog := sampleProgram(t, p)
		checkRoundTrip(t, prog)
		if data := marshaled(t, prog); !bytes.Equal(data, sealed(bodyOf(data))) {
			t.Errorf("%s: the header or checksum is not as documented", p.Name)
		}
	}
}

// A field that the codec does not know would be lost in silence, and it could be a ban.
func TestArtifactCodecKnowsEveryField(t *testing.T) {
	for _, tt := range []struct {
		value  any
		fields int
	}{
		{program.Program{}, 7}, {program.Instruction{}, 9}, {program.Outcome{}, 3}, {program.Rule{}, 15}, {program.Entry{}, 4},
		{program.Clause{}, 4}, {program.CommandTest{}, 6}, {program.Spec{}, 3},
		{match.Path{}, 5}, {program.Settings{}, 9}, {program.Directory{}, 2}, {program.Sandbox{}, 4}, {program.AutoMode{}, 5},
	} {
		if got := reflect.TypeOf(tt.value).NumField(); got != tt.fields {
			t.Errorf("%T has %d fields, and the codec knows %d", tt.value, got, tt.fields)
		}
	}
}

func TestUnmarshalNamesTheFault(t *testing.T) {
	good := marshaled(t, sampleProgram(t, profile.Guard))
	for _, tt := range []struct {
		name string
		data []byte
		want string
	}{
		{"empty", nil, "cut short"},
		{"settings", []byte(`{"permissions":{"allow":["Read"]}}`), "not a permc artifact"},
		{"to LF", bytes.ReplaceAll(good, []byte("\r\n"), []byte("\n")), "line endings"},
		{"to CRLF", bytes.ReplaceAll(good, []byte("\n"), []byte("\r\n")), "line endings"},
		{"newer", slices.Concat(good[:10], []byte{3}, good[11:]), "format version 3"},
		{"edited", bytes.Replace(good, []byte("push"), []byte("pull"), 1), "checksum"},
		{"appended to", append(slices.Clone(good), '\n'), "checksum"},
		{"too large", make([]byte, program.MaxArtifactSize+1), "limit of 64 MiB"},
		{"long list", sealed([]byte("\x05guard\xff\xff\xff\x7f")), "a list is longer than the file"},
		{"long text", sealed([]byte("\xff\xff\x7f")), "a text is longer than the file"},
		{"endless number", sealed(bytes.Repeat([]byte{0xff}, 20)), "out of range"},
		{"too many items", sealed(append([]byte("\x05guard\x00\x00\x00\x00\x00\x81\x80\x80\x02"), make([]byte, 1<<22+1)...)), "4,194,304 list items"},
		{"profile", sealed([]byte("\x03lax")), `unknown profile "lax"`},
		{"long body", sealed(append(slices.Clone(bodyOf(good)), 0)), "bytes follow"},
		{"two modes", sealed([]byte("\x05guard\x00\x14")), "several default modes"},
		{"empty glob", sealed([]byte("\x05guard\x00\x00\x00\x00\x01\x00\x00")), "excluded command is empty"},
	} {
		if _, err := vm.Unmarshal(tt.data); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%s: got %v, want an error with %q", tt.name, err, tt.want)
		}
	}
}

func TestUnmarshalRefusesAnyCutOrChangedByte(t *testing.T) {
	good := marshaled(t, sampleProgram(t, profile.Guard))
	for i := range good {
		if _, err := vm.Unmarshal(good[:i]); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Fatalf("cut at %d: got %v", i, err)
		}
		changed := slices.Clone(good)
		changed[i] ^= 1
		if _, err := vm.Unmarshal(changed); err == nil {
			t.Fatalf("a change to byte %d loads", i)
		}
	}
	for i := range bodyOf(good) {
		if _, err := vm.Unmarshal(sealed(bodyOf(good)[:i])); err == nil {
			t.Fatalf("a body cut at %d loads", i)
		}
	}
}

func TestMarshalRefusesWhatCouldNotBeLoaded(t *testing.T) {
	type prog = *program.Program
	pathEntry := func(space program.Space, anchor match.Anchor) program.Entry {
		return program.Entry{Space: space, Path: &match.Path{Anchor: anchor}}
	}
	for _, tt := range []struct {
		name, want string
		change     func(p prog)
	}{
		{"size", "limit of 64 MiB", func(p prog) { p.Rules[0].Text = strings.Repeat("x", 64<<20) }},
		{"items", "4,194,304 list items", func(p prog) { p.Settings.Auto.Allow = make([]string, 1<<22) }},
		{"no profile", "unknown profile", func(p prog) { p.Profile = nil }},
		{"two modes", "several default", func(p prog) { p.Settings.DefaultMode = program.Plan | program.Auto }},
		{"empty glob", "is empty", func(p prog) { p.Settings.Sandbox.Excluded[0] = nil }},
		{"negative line", "out of range", func(p prog) { p.Rules[0].Line = -1 }},
		{"far jump", "out of range", func(p prog) { p.Code[0].Target = 5000 }},
		{"block past the end", "out of range", func(p prog) { p.Blocks[fact.BashFamily] = 4000 }},
		{"default mode", "for program.Mode", func(p prog) { p.Settings.DefaultMode = program.Bubble }},
		{"source", "for program.Source", func(p prog) { p.Rules[0].Source = "plugin" }},
		{"behavior", "for program.Behavior", func(p prog) { p.Rules[0].Behavior = program.Behaviors }},
		{"anchor", "for match.Anchor", func(p prog) { p.Rules[0].Entries[0] = pathEntry(program.Reads, match.Anchors) }},
		{"space", "for program.Space", func(p prog) { p.Rules[0].Entries[0] = pathEntry(program.Spaces, match.Root) }},
		{"opcode", "for program.Op", func(p prog) { p.Code[0].Op = program.Ops }},
		{"mode", "for program.Mode", func(p prog) { p.Code[0].Modes = ^program.Mode(0) }},
		{"flag", "for fact.Flag", func(p prog) { p.Code[0].Flags = ^fact.Flag(0) }},
		{"table", "for program.Table", func(p prog) { inBash(p, program.Find).Table = program.Tables }},
		{"stage", "for uint8", func(p prog) { p.Code[0].Stage = 4 }},
		{"verdict", "for program.Behavior", func(p prog) { inBash(p, program.Return).Outcome.Verdict = program.Behaviors }},
	} {
		t.Run(tt.name, func(t *testing.T) {
			changed := sampleProgram(t, profile.Guard)
			tt.change(changed)
			if data, err := vm.Marshal(changed); data != nil || err == nil || !strings.Contains(err.Error(), tt.want) {
				t.Errorf("got %v, want an error with %q", err, tt.want)
			}
		})
	}
}

// FuzzArtifact changes the body and seals it again, so that the checksum does not stop it.
// What loads must survive a round trip, and what also verifies must run.
func FuzzArtifact(f *testing.F) {
	for _, p := range profile.All {
		f.Add(bodyOf(marshaled(f, sampleProgram(f, p))))
	}
	binding := &program.Binding{Aliases: func(path string) []string { return []string{path} }}
	for anchor := range binding.Anchors {
		binding.Anchors[anchor] = []string{"/p"}
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		prog, err := vm.Unmarshal(sealed(body))
		if err != nil {
			return
		}
		data := marshaled(t, prog)
		if again, err := vm.Unmarshal(data); err != nil || !bytes.Equal(marshaled(t, again), data) {
			t.Fatalf("it does not survive a round trip: %v", err)
		}
		if machine, err := vm.New(prog, binding); err == nil {
			vm.Disassemble(prog)
			runEveryBlock(t, machine)
		}
	})
}

func runEveryBlock(t *testing.T, machine *vm.Machine) {
	for family := range fact.Families {
		for kind := fact.Kind(1); kind != 0; kind <<= 1 {
			set := fact.Set{Family: family, Start: fact.Start{Dir: "/p"}}
			set.Add(fact.Tool, "Tool", 0)
			set.Add(kind, "text", 0)
			for _, text := range []string{"git push x", "npm test", "/p/.env", "/dev/go/pkg"} {
				set.Spell(text, ^fact.Exact)
			}
			for _, mode := range []program.Mode{0, program.Plan, program.Auto, program.DontAsk} {
				result := machine.Run(&set, machine.Mode(mode), &program.Scratch{})
				if byRule := result.Cause == program.ByRule || result.Cause == program.ByPossible; byRule && int(result.Rule) >= len(machine.Program().Rules) {
					t.Fatalf("the reason is rule %d, which does not exist", result.Rule)
				}
			}
		}
	}
}
