package languages

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// This file holds what the tests of sed, awk, jq, yq and ps share.

type findingsCase struct {
	name, text string
	want       Findings
}

func checkFindings(t *testing.T, read func(string) Findings, cases []findingsCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, read(c.text), cmpopts.EquateEmpty()); diff != "" {
				t.Errorf("%s (-want +got):\n%s", c.text, diff)
			}
		})
	}
}

func TestHarmlessFiltersDoNotAllocate(t *testing.T) {
	arguments := []string{"-eo", "pid,etime", "--sort=-etime"}
	allocations := testing.AllocsPerRun(10, func() {
		Sed(`1,5p;s/a/b/g`)
		Awk(`/a|b/ { printf "%d\n", $1/2 }`)
		JQ(`.[] | {env: "\(.a)"}`)
		YQ(`.a[] | select(.b == "c")`)
		PS(arguments)
		PrintfAssigns(`%d%%\n`)
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func FuzzFilters(f *testing.F) {
	for _, c := range slices.Concat(sedCases, awkCases, jqCases, yqCases, psCases) {
		f.Add(c.text)
	}
	f.Fuzz(func(_ *testing.T, text string) {
		Sed(text)
		Awk(text)
		JQ(text)
		YQ(text)
		PS(strings.Split(text, " "))
		PSTakesValue(strings.Split(text, " "))
		PrintfAssigns(text)
		DateIsOneWord(text)
	})
}
