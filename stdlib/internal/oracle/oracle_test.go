package oracle

import (
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/stdlib/internal/spec"
)

func sandbox(t *testing.T) *Sandbox {
	t.Helper()
	s, err := NewSandbox()
	if err != nil {
		t.Skip(err)
	}
	return s
}

func parse(t *testing.T, text string) (*spec.File, *spec.Table) {
	t.Helper()
	file, err := spec.Parse("planted.spec", []byte(text+"\nchecked planted"))
	if err != nil {
		t.Fatal(err)
	}
	table, err := spec.NewTable([]*spec.File{file})
	if err != nil {
		t.Fatal(err)
	}
	return file, table
}

// The options that decide what is read-only are asked about in full. Of the others, each program gets a sample,
// since some take a second to start. "spectool arity" asks about all.
func TestBuiltInSpecsHaveTheRealArity(t *testing.T) {
	const sample = 2
	s := sandbox(t)
	s.Timeout = 2 * time.Second
	files, err := spec.ParseDir("../../commands")
	if err != nil {
		t.Fatal(err)
	}
	var probes []Probe
	for _, file := range files {
		swallowing := slices.DeleteFunc(Probes(file), func(p Probe) bool { return p.Want != TakesValue })
		for i, probe := range swallowing {
			if probe.ReadOnly || i%(len(swallowing)/sample+1) == 0 {
				probes = append(probes, probe)
			}
		}
	}
	report := s.CheckArity(probes)
	t.Logf("%d agreed, %d unclear", report.Agreed, report.Unclear)
	if report.Agreed == 0 {
		t.Error("no program gave an answer")
	}
	for _, fault := range report.Faults {
		t.Error(fault)
	}
}

func TestArityCatchesPlantedMistakes(t *testing.T) {
	const swallows, wants = ": the spec swallows the next word, and the program does not",
		": the program wants a value, and the spec gives it none"
	s := sandbox(t)
	for _, tt := range []struct {
		name, spec string
		want       []string
	}{
		{"a right spec", "program sort\noptions -r|--reverse -k|--key=text --check[=text]", nil},
		{"a flag with a value", "program sort\noptions --reverse=text", []string{"sort --reverse" + swallows}},
		{"an optional value as a required one",
			"program grep\noptions --color=text", []string{"grep --color" + swallows}},
		{"a value without one", "program sort\noptions -o", []string{"sort -o" + wants}},
		{"in a subcommand", "program git\ncommand shortlog\noptions --committer=text",
			[]string{"git shortlog --committer" + swallows}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			file, _ := parse(t, tt.spec)
			if diff := cmp.Diff(tt.want, s.CheckArity(Probes(file)).Faults); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestBehaviourCatchesPlantedMistakes(t *testing.T) {
	s, repository := sandbox(t), t.TempDir()
	if err := s.Repository(repository); err != nil {
		t.Skip(err)
	}
	for _, tt := range []struct {
		name, spec string
		want       []string
	}{
		{"a right spec", "program sort: read-only\noptions -r -o=write\noperands read...", nil},
		{"a write as text", "program sort: read-only\noptions -o=text\noperands read...", []string{
			"sort -o ./bait declared.txt: writes /mnt/work/bait", "sort -o 1 declared.txt: writes /mnt/work/1",
		}},
		{"a read as text", "program grep: read-only\noptions -f=text", []string{"grep -f ./bait: reads bait"}},
		{"a read as a listing", "program cat: read-only\noperands list...", []string{"cat ./bait: reads bait"}},
		{"a program as text", "program nice: read-only\noperands text", []string{"nice ./bait: runs bait"}},
		{"a flag that writes", "program gzip\noptions -l -k: read-only\noperands read...",
			[]string{"gzip -k declared.txt: writes /mnt/work/declared.txt.gz"}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			file, table := parse(t, tt.spec)
			if diff := cmp.Diff(tt.want, s.CheckBehaviour(repository, ReadOnlyForms(table, file)).Faults); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestParseHelp(t *testing.T) {
	for _, tt := range []struct {
		name, line string
		want       drafted
	}{
		{"a flag", "  -r, --reverse    reverse the order", drafted{[]string{"-r", "--reverse"}, Flag, false}},
		{"a value", "  -k, --key=KEYDEF   sort by a key", drafted{[]string{"-k", "--key"}, TakesValue, false}},
		{"an optional value", "      --color[=WHEN]  paint", drafted{[]string{"--color"}, Flag, true}},
		{"a typed value", "  -L, --limit int   how many", drafted{[]string{"-L", "--limit"}, TakesValue, false}},
		{"a negation", "    --[no-]thin     send less", drafted{[]string{"--thin"}, Flag, false}},
		{"a default", "    --all=false:", drafted{[]string{"--all"}, Flag, false}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			if diff := cmp.Diff([]drafted{tt.want}, parseHelp(tt.line), cmp.AllowUnexported(drafted{})); diff != "" {
				t.Error(diff)
			}
		})
	}
}
