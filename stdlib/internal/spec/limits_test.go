package spec

import (
	"fmt"
	"strings"
	"testing"
)

func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(strings.ReplaceAll(format, "N", fmt.Sprint(i)))
	}
	return text.String()
}

// Without its limit or its memory, each of these would take minutes, or for ever.
func TestCostlySpecsEndQuickly(t *testing.T) {
	const tooMany = "too many commands, options and forms"
	var doubling, manyNames strings.Builder
	for level := range mostLevels - 1 {
		fmt.Fprintf(&doubling, "set s%d\nuse %s\n", level, strings.Repeat(fmt.Sprintf("s%d ", level+1), 100))
		fmt.Fprintf(&manyNames, "command %sa%s\n", strings.Repeat("a ", level), numbered("|bN", 100))
	}
	for _, c := range []struct{ name, text, want string }{
		{"a long line", "options " + strings.Repeat("-a", longestLine), "over the limit"},
		{"kinds", numbered("kind kN\n", 300), "200 kinds"},
		{"forms", "kind k\n" + numbered("form aN\n", 5000), "4000 forms"},
		{"examples", numbered("example p N => destroys\n", 2000), "1000 examples"},
		{"conditions", numbered("when operand aN: changes\n", 300), "200 'when' lines"},
		{"names", numbered("alias qN = p\n", 300), "200 names"},
		{"implied options", "options -a: implies" + strings.Repeat(" -a", 20), "16 options"},
		{"commands", numbered("command cN\n", 20000), tooMany},
		{"shared options", numbered("shared-options --oN\n", 5000) + numbered("command cN\n", 1000), tooMany},
		{"sets that multiply", "use s0\n" + doubling.String() + "set s7", tooMany},
		{"patterns that multiply", numbered("command a *N*\ncommand *N* *\ncommand bN\n", 3000), tooMany},
		{"names that multiply", manyNames.String(), ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := Parse("p.spec", []byte(start+c.text))
			if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
				t.Errorf("the error is %v, want %q", err, c.want)
			}
		})
	}
}
