package commands

import (
	"strings"
	"testing"
)

func TestHasNoEffectAgreesWithDescribeOnEveryRow(t *testing.T) {
	entries, found := index().list, 0
	for i := 1; i < len(entries); i++ {
		var names []string
		for e := &entries[i]; e.id != 0; e = &entries[e.parent] {
			names = append([]string{e.name}, names...)
		}
		tails := []string{"", " -- a", " a", " a b", " a/b c=d", " --help", " --version"}
		for _, o := range entries[i].grammar().options {
			tails = append(tails, " "+o.name, " "+o.name+" a b", " "+o.name+"=a")
		}
		own := strings.Join(append([]string{""}, names[1:]...), " ")
		for _, head := range []string{own, own + " a", " a" + own, " +a" + own, " a=b" + own} {
			for _, tail := range tails {
				if !HasNoEffect(names[0], head+tail) {
					continue
				}
				found++
				e := described(names[0] + head + tail)
				if e.ReadOnly || e.Edits || e.ExactOnly || e.NoRule ||
					e.RunsStdin || e.Uncertain != "" || len(e.Plain)+len(e.Operands)+len(e.Runs) > 0 {
					t.Errorf("%s%s%s has no effect, but is described as %+v", names[0], head, tail, e)
				}
			}
		}
	}
	if found == 0 {
		t.Error("no command with a row has no effect")
	}
}
