package main

import (
	"fmt"
	"math"
)

// drawScaling draws each engine's time for a plain command against the number of rules, on log scales.
func drawScaling() []byte {
	x := func(size int) float64 { return 70 + 200*math.Log10(float64(size)/30) }
	y := func(s seconds) float64 { return 300 - 70*math.Log10(float64(s)/1e-7) }
	svg := []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 370" font-family="sans-serif" font-size="12">` +
		"\n<title>Time for one plain command, by number of rules</title>\n" + `<rect width="600" height="370" fill="white"/>` + "\n")
	for _, tick := range []seconds{1e-7, 1e-6, 1e-5, 1e-4, 1e-3} {
		svg = fmt.Appendf(svg, `<path d="M70 %.0f H470" stroke="#ddd"/><text x="62" y="%.0f" text-anchor="end">%s</text>`+"\n", y(tick), y(tick)+4, tick)
	}
	names := []string{"permc"}
	for _, p := range peers {
		names = append(names, p.name)
	}
	points, ends := make([]string, len(names)), make([]float64, len(names))
	for _, size := range []int{30, 100, 300, 1000, 3000} {
		commands := plainCommands(size)
		for i, took := range timeEach(rounds/2, len(commands), plainJobs(size, commands)...) {
			points[i] += fmt.Sprintf("%.0f,%.0f ", x(size), y(took))
			ends[i] = y(took)
		}
		svg = fmt.Appendf(svg, `<text x="%.0f" y="350" text-anchor="middle">%d rules</text>`+"\n", x(size), size)
	}
	for i, colour := range []string{"black", "#d55e00", "#0072b2", "#009e73", "#cc79a7", "#888"} {
		svg = fmt.Appendf(svg, `<polyline points="%s" fill="none" stroke="%s" stroke-width="2"/><text x="478" y="%.0f" fill="%[2]s">%[4]s</text>`+"\n",
			points[i], colour, ends[i]+4, names[i])
	}
	return append(svg, "</svg>\n"...)
}
