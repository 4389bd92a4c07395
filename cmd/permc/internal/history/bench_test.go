package history

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/permc/permc"
)

// generated yields a transcript of calls that all differ, but fall into a few hundred patterns.
type generated struct {
	next, calls int
	rest        strings.Reader
}

func (g *generated) Read(buffer []byte) (int, error) {
	if g.rest.Len() == 0 {
		if g.next == g.calls {
			return 0, io.EOF
		}
		forms := []string{
			"make task%d N=%d", "go test -count %d ./pkg%d 2>&1 | tail", "git add f%d && git commit -m 'Change %d'",
			"git log -%d -- f%d", "rm -rf out%d/%d", "npm run script%d -- %d", "python3 -c 'print(%d, %d)'",
		}
		id := fmt.Sprint(g.next)
		g.rest.Reset(toolUse(id, fmt.Sprintf(forms[g.next%len(forms)], g.next%200, g.next)) + toolResult(id, "", ""))
		g.next++
	}
	return g.rest.Read(buffer)
}

// atEachSize times a run over 18,000 and 180,000 calls, and reports the heap that its result keeps alive.
func atEachSize(b *testing.B, run func(options permc.Options, policy *permc.Policy, input io.Reader) (any, error)) {
	options := permc.Options{
		Home: b.TempDir(), Project: b.TempDir(), ManagedSettingsFile: filepath.Join(b.TempDir(), "managed.json"),
		AllowedTools: []string{"Bash(make task1 *)"}, SkipAnalysis: true,
	}
	if err := os.WriteFile(options.ManagedSettingsFile, []byte("{}"), 0o644); err != nil {
		b.Fatal(err)
	}
	policy, err := permc.Load(options)
	if err != nil {
		b.Fatal(err)
	}
	for _, calls := range []int{18_000, 180_000} {
		b.Run(fmt.Sprint(calls), func(b *testing.B) {
			var state any
			for b.Loop() {
				if state, err = run(options, policy, &generated{calls: calls}); err != nil {
					b.Fatal(err)
				}
			}
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			runtime.KeepAlive(state)
			b.ReportMetric(float64(memory.HeapAlloc)/1024, "live-KiB")
		})
	}
}

func BenchmarkReplay(b *testing.B) {
	atEachSize(b, func(_ permc.Options, policy *permc.Policy, input io.Reader) (any, error) {
		replay := NewReplay(policy, nil)
		return replay, (&Reader{Progress: noProgress, Visit: replay.Add}).read("generated", input)
	})
}

func BenchmarkSuggest(b *testing.B) {
	atEachSize(b, func(options permc.Options, policy *permc.Policy, input io.Reader) (any, error) {
		learner, err := NewLearner(policy, &Destination{Options: options})
		if err != nil {
			return nil, err
		}
		defer learner.Close()
		if err := (&Reader{Progress: noProgress, Visit: learner.Add}).read("generated", input); err != nil {
			return nil, err
		}
		_, err = learner.Advise(20, 0)
		return learner, err
	})
}
