package languages

import (
	"strings"
	"testing"

	"github.com/permc/permc/internal/fact"
)

var psCases = []findingsCase{
	{"no arguments", "", Findings{}},
	{"all processes", "-ef", Findings{}},
	{"columns", "-eo pid,etime,user --sort -etime --forest", Findings{}},
	{"BSD columns", "axo pid,etime", Findings{}},
	{"BSD options", "aux --sort=-%mem", Findings{}},
	{"user with an e", "-u node", Findings{}},
	{"user in a cluster", "-fu daemon", Findings{}},
	{"all and a user", "-e -u root", Findings{}},
	{"command with env", "-C envoy", Findings{}},
	{"process ids", "-p 1,2 3", Findings{}},

	{"BSD option", "auxe", Findings{Effects: fact.Reveals}},
	{"BSD option before a value", "ep1", Findings{Effects: fact.Reveals}},
	{"option of macOS", "-A -E", Findings{Effects: fact.Reveals}},
	{"option of macOS after its flag -C", "-C -E", Findings{Effects: fact.Reveals}},
	{"legacy style of macOS", "ax -Ae", Findings{Effects: fact.Reveals}},
	{"no such user", "-auwwe", Findings{Effects: fact.Reveals}},
	{"no such UNIX option", "-eh", Findings{Effects: fact.Reveals}},
	{"formats that conflict", "-ef -o pid,args", Findings{Effects: fact.Reveals}},
	{"long format that conflicts", "-ef --format args", Findings{Effects: fact.Reveals}},
	{"column", "-o pid,environ", Findings{Effects: fact.Reveals}},

	{"no such letter", "-B", Findings{Unknown: true}},
	{"no such long option", "--frob", Findings{Unknown: true}},
}

func psOfLine(line string) Findings { return PS(strings.Fields(line)) }

func TestPS(t *testing.T) { checkFindings(t, psOfLine, psCases) }

func TestPSTakesValue(t *testing.T) {
	for line, want := range map[string]bool{
		"-p": true, "-o pid= -p": true, "-fp": true, "--ppid": true, "-U": true,
		"": false, "-p 1": false, "-u": false, "-o": false, "--format": false, "-C -p": false, "-o -p": false,
	} {
		if got := PSTakesValue(strings.Fields(line)); got != want {
			t.Errorf("PSTakesValue(%q) = %v, want %v", line, got, want)
		}
	}
}
