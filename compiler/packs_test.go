package compiler

import (
	"bytes"
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/stdlib"
	"github.com/permc/permc/vm"
)

var update = flag.Bool("update", false, "write the linked packs anew")

func marshal(t *testing.T, prog *program.Program) []byte {
	data, err := vm.Marshal(prog)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func using(text string) []settings.File {
	return []settings.File{{Source: program.UserSettings, Path: "a.rules", Data: []byte("use " + text)}}
}

func TestLinkedPacksAreUpToDate(t *testing.T) {
	for _, name := range stdlib.PackNames() {
		layers, err := link(&Input{Files: using(name)}, &Output{})
		if err != nil {
			t.Fatal(err)
		}
		code := []program.Instruction{{Op: program.Return, Modes: program.AllModes}} // the format needs some
		want := marshal(t, &program.Program{Profile: profile.Guard, Rules: layers[0].Rules, Code: code})
		if *update {
			if err := os.WriteFile(linkedName(name), want, 0o644); err != nil {
				t.Fatal(err)
			}
		} else if got, _ := linkedPacks.ReadFile(linkedName(name)); !bytes.Equal(got, want) {
			t.Errorf("the pack %s has changed: run go test ./compiler -run LinkedPacksAre -update", name)
		}
	}
}

func TestLinkedPacksGiveTheSameProgram(t *testing.T) {
	files := using(strings.Join(stdlib.PackNames(), ", ") + "\n except Read(/fixtures/**)\n except run git stash drop")
	files[0].Source = program.PolicySettings
	var artifacts [][]byte
	for _, skipsExamples := range []bool{false, true} {
		output, err := Compile(&Input{Files: files, SkipExamples: skipsExamples})
		if err != nil {
			t.Fatal(err)
		}
		artifacts = append(artifacts, marshal(t, output.Program))
	}
	if !bytes.Equal(artifacts[0], artifacts[1]) {
		t.Error("the programs differ")
	}
}
