package shell

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/scan"
)

var analyzers = sync.OnceValue(func() []*Analyzer {
	limited := Options{
		Limits:   Limits{Ignores: EveryDetail, CdMayFail: true, DevicesAreFiles: true, ListingReads: true},
		BySource: true, Judge: showRecord,
	}
	all := []*Analyzer{analyzer(Options{}), analyzer(limited), analyzer(Options{})}
	all[2].needs = everyNeed{butRuns: true}.Needs()
	return all
})

// showRecord adds the record as an atom, so that it is compared too. It leaves out the words that the scanner may.
func showRecord(seen *Record, out *fact.Set) Ruling {
	shown := *seen
	shown.Events = slices.DeleteFunc(slices.Clone(seen.Events), func(event Event) bool {
		isOdd := func(r rune) bool { return r != ' ' && !scan.ArePlainWords(" a"+string(r)) }
		return event.Kind == WordStart && !strings.ContainsFunc(event.Text, isOdd)
	})
	out.Add(fact.Param, fmt.Sprintf("%+v", shown), 0)
	return Ruling{}
}

func checkScanner(t *testing.T, line string) {
	t.Helper()
	for _, a := range analyzers() {
		if parsed, scanned := lowered(a, line, false), lowered(a, line, true); !reflect.DeepEqual(parsed, scanned) {
			t.Errorf("%q (-parser +scanner):\n%s", line, cmp.Diff(parsed, scanned, cmp.AllowUnexported(fact.Set{}, fact.Atom{}, fact.Start{})))
		}
	}
}

func TestScannerKeepsTheLimitOnRedirects(t *testing.T) {
	for _, redirect := range []string{">/dev/null", "> /dev/null", "2>/dev/null", "2>&1"} {
		for _, count := range []int{8, 9, 3000} {
			t.Run(fmt.Sprintf("%d times %s", count, redirect), func(t *testing.T) {
				checkScanner(t, "ls"+strings.Repeat(" "+redirect, count))
			})
		}
	}
}

func FuzzScannerAgreesWithParser(f *testing.F) {
	for _, line := range []string{
		"npm run build", "git commit -m a", "git log", "tool a=b /c", "go env GOOS", "ls src/*.go 'é'\nls a?", " go  test ./... 2>&1 | tail -n 5 ", `grep -rn "a\|b" 'c d' src >/dev/null`, "cd src && cat a.go; ls || exit; ls",
		"a | cd src | b && cat a.go", "exit && a || b; c", "timeout 5 sudo rm -rf /usr", `bash -c 'a && b' | sh`, "a 2>&1 b", "a ;", `a "" =b`,
		"git commit -m \"$(cat <<'EOF'\nFix a\n\n# b) 'c\nEOF\n)\" && git push", "a | sh -c \"$(cat <<'EOF'\nrm a\nEOF\n  )\"b",
		"read HOME; cat ~/a ~ a~ ~b/c ~'d'", "echo \"a\\\"\\$b\n#c\" '[a]'*", "~/bin/a* ?",
		"cd src\ncat a.g[o] \\\n  b\\ c \\\n && find \\( ~/[a]\n",
	} {
		f.Add(line)
	}
	f.Fuzz(checkScanner)
}

// FuzzScannerOnTokens gets further into the scanner than mutated text does: each byte picks a token.
func FuzzScannerOnTokens(f *testing.F) {
	const messageStart = `"$(cat <<'EOF'` + "\n"
	tokens := []string{
		" ", " ", " ", " ", " ", " ", " && ", " || ", " | ", "; ", "\n", " \\\n", " 2>&1", " >/dev/null", "2", "=", "-", "/", "..", "#", "é",
		"cd ", "cat ", "rm -r ", "sh -c ", "eval ", "exit", "read HOME", "xargs ", "sudo ", "set -x", "exec ", "sh", "cp ", "git ", "in", "if",
		"src", "a.go", "a", "*", "?", "[", "]", "!", "^", "~", "~/", `\`, `\ `, `\[`, `\"`, `\\`, `\$`, "'", `"`, "''", `""`, "'a b'", `"a\"b"`, "'\n#'",
		"\t", "EOF", messageStart, "\nEOF\n)\"", messageStart + "a\nEOF\n)\"", ")", "$", "`",
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		picks := make([]byte, 2+random.IntN(10))
		for i := range picks {
			picks[i] = byte(random.IntN(len(tokens)))
		}
		f.Add(picks)
	}
	f.Fuzz(func(t *testing.T, picks []byte) {
		var line strings.Builder
		for _, pick := range picks {
			line.WriteString(tokens[int(pick)%len(tokens)])
		}
		checkScanner(t, line.String())
	})
}
