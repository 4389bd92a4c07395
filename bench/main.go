// Command bench measures permc beside its peers, prints each ratio against its target,
// and exits 1 on a miss. Run it as `go -C bench run .`.
//
// PERMC_CORPUS may name a directory with calls.jsonl and settings/009.json, whose real
// calls and rules then take the place of generated ones.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"time"
)

func main() {
	plot := flag.String("plot", "", "also draw cost against rule count in this SVG `file`")
	earlier := flag.String("against", "", "also compare eval and replay on the corpus with those of this permc `program`")
	flag.Parse()
	log.SetFlags(0)
	dir := must(os.MkdirTemp("", "permc-bench"))
	r := &report{}
	fmt.Printf("%s, %s/%s, %d CPUs\n\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	fmt.Println("| Measure | permc | Against | Ratio | Target | |\n|---|--:|--:|--:|---|---|")
	load, corpus := generatedWorkload(), os.Getenv("PERMC_CORPUS")
	if corpus != "" {
		load = realWorkload(corpus)
	}
	r.calls(load)
	r.scaling(load)
	buildPrograms(dir)
	r.hook(load, dir)
	if *earlier != "" && corpus != "" {
		r.streams(corpus, dir, *earlier)
	}
	r.peers()
	r.plainSharing()
	r.wildcards()
	r.disk(dir)
	r.compiling()
	check(os.RemoveAll(dir))
	if *plot != "" {
		check(os.WriteFile(*plot, drawScaling(), 0o644))
	}
	if r.missed {
		os.Exit(1)
	}
}

func check(err error) {
	if err != nil {
		log.Print(err)
		os.Exit(2)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// report prints the rows of a Markdown table.
type report struct{ missed bool }

func (r *report) row(name, ours, theirs, ratio, target string, met bool) {
	result := "met"
	if !met {
		result, r.missed = "**missed**", true
	}
	fmt.Printf("| %s | %s | %s | %s | %s | %s |\n", name, ours, theirs, ratio, target, result)
}

// note prints a row that has no target.
func (*report) note(name string, ours, theirs seconds) {
	fmt.Printf("| %s | %s | %s | %.2f× the time | | |\n", name, ours, theirs, float64(ours/theirs))
}

// atMost takes permc's time, then the other.
func (r *report) atMost(name string, times []seconds, target float64) {
	ratio := float64(times[0] / times[1])
	r.row(name, times[0].String(), times[1].String(), fmt.Sprintf("%.2f× the time", ratio), fmt.Sprintf("at most %g×", target), ratio <= target)
}

func (r *report) faster(name string, ours, theirs seconds, target float64) {
	ratio := float64(theirs / ours)
	r.row(name, ours.String(), theirs.String(), fmt.Sprintf("%.3g× as fast", ratio), fmt.Sprintf("at least %g×", target), ratio >= target)
}

type seconds float64

func (s seconds) String() string {
	switch {
	case s < 999e-9:
		return fmt.Sprintf("%.0f ns", s*1e9)
	case s < 999e-6:
		return fmt.Sprintf("%.3g µs", s*1e6)
	case s < 0.999:
		return fmt.Sprintf("%.3g ms", s*1e3)
	}
	return fmt.Sprintf("%.3g s", float64(s))
}

// timeEach returns each job's mean time for one of count steps. The jobs take turns at a pass over
// all the steps, and each short batch counts with its quickest round, so that other load matters little.
func timeEach(rounds, count int, jobs ...func(step int)) []seconds {
	const batch = 100
	best := make([][]time.Duration, len(jobs))
	for round := range rounds {
		for j, job := range jobs {
			runtime.GC() // so that no job pays for another's garbage
			for from := 0; from < count; from += batch {
				start := time.Now()
				for step := from; step < min(from+batch, count); step++ {
					job(step)
				}
				if took := time.Since(start); round == 0 {
					best[j] = append(best[j], took)
				} else {
					best[j][from/batch] = min(best[j][from/batch], took)
				}
			}
		}
	}
	means := make([]seconds, len(jobs))
	for j := range jobs {
		for _, took := range best[j] {
			means[j] += seconds(took.Seconds() / float64(count))
		}
	}
	return means
}

// timeWhole is timeEach with garbage collection: each job counts with its median pass over all the steps.
func timeWhole(rounds, count int, jobs ...func(step int)) []seconds {
	passes := make([][]time.Duration, len(jobs))
	for range rounds {
		for j, job := range jobs {
			runtime.GC()
			start := time.Now()
			for step := range count {
				job(step)
			}
			passes[j] = append(passes[j], time.Since(start))
		}
	}
	means := make([]seconds, len(jobs))
	for j := range jobs {
		means[j] = median(passes[j]) / seconds(count)
	}
	return means
}

func median(times []time.Duration) seconds {
	slices.Sort(times)
	return seconds(times[len(times)/2].Seconds())
}
