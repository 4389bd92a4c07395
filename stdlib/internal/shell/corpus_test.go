package shell_test

import (
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
	"github.com/permc/permc/stdlib/internal/scan"
)

// BenchmarkScannedLines counts what deciding allocates for the real lines that the scanner reads.
func BenchmarkScannedLines(b *testing.B) {
	policy, all := testkit.RealWorkload(b)
	var lines []string
	for _, line := range all {
		if new(scan.Line).Read(line) {
			lines = append(lines, line)
		}
	}
	decide := func(line string) { policy.Decide(permc.Call{Tool: "Bash", Argument: line}) }
	pass := func() {
		for _, line := range lines {
			decide(line)
		}
	}
	for b.Loop() {
		pass()
	}
	free := 0
	for _, line := range lines {
		if testing.AllocsPerRun(20, func() { decide(line) }) == 0 {
			free++
		}
	}
	count := float64(len(lines))
	b.ReportMetric(100*count/float64(len(all)), "%scanned")
	b.ReportMetric(testing.AllocsPerRun(1, pass)/count, "allocs/line")
	b.ReportMetric(100*float64(free)/count, "%under-one-alloc")
}
