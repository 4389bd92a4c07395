package diff

import (
	"strings"

	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
)

// variable finds the names of the variables that a line expands.
var variable = lazyPattern(`\$\{?([A-Za-z_]\w*)`)

// otherForms returns the calls in which a rule matters though its plain command is decided without it: mostly since
// that is read-only, and these are not. The likeliest come first.
func (m maker) otherForms(entry *program.Entry) (calls []fact.Call) {
	line := entry.Line(m.AsWords, "x")
	word, rest, _ := strings.Cut(line, " ")
	var lines []string
	if !entry.Glob.Exact() {
		for _, filler := range []string{"$TOKEN", "--unknown-option", "-o x", "*", "x/*", "- x", "-Unknown"} {
			lines = append(lines, entry.Line(false, filler))
		}
	}
	lines = append(lines,
		"nice "+line, "xargs "+line, "cd .. && "+line, "cd sub && "+line, word+" $ARGS",
		withAssignments(line), line+" <<< $TOKEN", "x=1; "+line, line+" # x",
		display.Quote(word)+" "+rest, // a keyword of the shell is a program's name if it is quoted
	)
	for _, line := range lines {
		calls = append(calls, fact.Call{Tool: entry.Tool(), Argument: strings.ReplaceAll(line, fact.InnerSpace, `\ `)})
	}
	// From another repository git is not read-only, and from below a path that starts with .. may be inside.
	for _, dir := range []string{"/srv/elsewhere", m.World.Project + "/sub", m.World.Project + "/sub/sub"} {
		calls = append(calls, fact.Call{Tool: entry.Tool(), Argument: line, Cwd: m.World.Native(dir)})
	}
	return calls
}

// withAssignments sets the variables of a line first, so that the paths in it are known.
func withAssignments(line string) string {
	var assignments strings.Builder
	for _, found := range variable().FindAllStringSubmatch(line, mostCombined) {
		assignments.WriteString(found[1] + "=x; ")
	}
	return assignments.String() + line
}
