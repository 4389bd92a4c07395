package vm_test

import (
	"crypto/sha256"
	"slices"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/vm"
)

const storedFormat2 = "testdata/format2/policy.permc"

func TestTheEarliestFormatIsWritten(t *testing.T) {
	for _, tt := range []struct {
		name, path, text string
		want             byte
	}{
		{"settings", "a.json", `{"permissions":{"deny":["Read(a)"]}}`, 1},
		{"a rules file", "a.rules", "deny Read(a)", 2},
		{"a spec", "a.spec", "program a", 2},
	} {
		t.Run(tt.name, func(t *testing.T) {
			policy, err := permc.Compile(artifactMachine("a"), permc.Settings{Path: tt.path, Data: []byte(tt.text)})
			if err != nil {
				t.Fatal(err)
			}
			data, err := policy.MarshalBinary()
			if err != nil || data[len(program.ArtifactMagic)] != tt.want {
				t.Errorf("got %q and %v, want version %d", data[:14], err, tt.want)
			}
		})
	}
}

func TestARunRuleNeverCoversAWholeTool(t *testing.T) {
	policy, err := permc.Compile(artifactMachine("a"), permc.Settings{Path: "a.rules", Data: []byte("allow run make")})
	if err != nil {
		t.Fatal(err)
	}
	data, _ := policy.MarshalBinary()
	prog, err := vm.Unmarshal(data)
	if err != nil {
		t.Fatal(err)
	}
	for i := range prog.Code {
		if prog.Code[i].Op == program.Cover {
			prog.Code[i].Kinds |= fact.Tool | fact.Line
		}
	}
	data, _ = vm.Marshal(prog)
	tampered := loadedArtifact(t, artifactMachine("a"), data)
	if got := tampered.Decide(permc.Call{Tool: "Bash", Argument: "make && ./a"}); got.Verdict != permc.Ask {
		t.Errorf("got %s, want ask", got.Verdict)
	}
}

// Whoever can write an artifact can seal it, so a change of any byte must be refused or decided, and never crash.
func FuzzFormat2(f *testing.F) {
	stored := readFile(f, storedFormat2)
	for at := 18; at < len(stored)-sha256.Size; at += 3 {
		f.Add(at, stored[at]^1, at+1, stored[at+1]&^1)
	}
	f.Fuzz(func(t *testing.T, first int, a byte, second int, b byte) {
		data := slices.Clone(stored[:len(stored)-sha256.Size])
		data[uint(first)%uint(len(data))], data[uint(second)%uint(len(data))] = a, b
		sum := sha256.Sum256(data)
		policy, err := permc.LoadArtifact(artifactMachine("a"), append(data, sum[:]...))
		if err != nil {
			return
		}
		policy.Disassemble()
		for _, tool := range []string{"Bash", "Read", "Edit", "WebFetch"} {
			for _, argument := range []string{"sudo git push -f $X | npm test", "https://a.corp.example/.env"} {
				call := permc.Call{Tool: tool, Argument: argument}
				if decided, explained := policy.Decide(call), policy.Explain(call); decided.Verdict != explained.Verdict {
					t.Fatalf("%+v: %s, but explained as %s", call, decided.Verdict, explained.Verdict)
				}
			}
		}
	})
}
