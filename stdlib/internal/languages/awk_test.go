package languages

import (
	"testing"

	"github.com/permc/permc/internal/fact"
)

var awkCases = []findingsCase{
	{"fields", `{ print $1, $NF }`, Findings{}},
	{"comparison", `$3 > 100 || NR >= 2 { n++ } END { print (n > 1) }`, Findings{}},
	{"comparison on a later line", "{ print $1\n if ($2 > 1) n++ }", Findings{}},
	{"operators in a string", `{ print $1 " -> " $2 " | system(x)" }`, Findings{}},
	{"operators in a regular expression", `/a|b>/ { gsub(/[[:space:]]|"/, ""); print "|" }`, Findings{}},
	{"divisions", `{ printf "%d|%d\n", $1/2, (a + b)/c[1]/3 }`, Findings{}},
	{"comment", "# print > \"a\"\n{ print }", Findings{}},
	{"standard error", `{ print > "/dev/stderr" }`, Findings{}},
	{"next line", `{ getline; if (a < b) print }`, Findings{}},

	{"written file", `{ print > "a"; printf("x") >> "b" }`, Findings{Writes: []string{"a", "b"}}},
	{"print over two lines", "{ print $1,\n $2 > \"a\" }", Findings{Writes: []string{"a"}}},
	{"computed file", `{ print > "gen/" $1 }`, Findings{Writes: []string{fact.Unknown}, Unknown: true}},
	{"connection", `{ print > "/inet/tcp/0/h/1" }`, Findings{Writes: []string{"/inet/tcp/0/h/1"}, Unknown: true}},
	{"read file", `BEGIN { while ((getline x < "a") > 0) print x }`, Findings{Reads: []string{"a"}}},
	{"nested getline", `{ getline a[(getline)] < "a" }`, Findings{Reads: []string{"a"}}},
	{"computed read", `{ getline < $1 }`, Findings{Reads: []string{fact.Unknown}, Unknown: true}},

	{"system", `{ system("rm \"a\"") }`, Findings{Effects: fact.Executes, Runs: []string{`rm "a"`}, ExactOnly: true}},
	{"computed system", `{ system("rm " $1) }`, Findings{Effects: fact.Executes, ExactOnly: true}},
	{"system after a number", `{ x = 1system("a") }`, Findings{Effects: fact.Executes, ExactOnly: true}},
	{"pipe out", `{ print "a" | "sort" }`, Findings{Effects: fact.Executes, Runs: []string{"sort"}}},
	{"pipe in", `BEGIN { "date" | getline d }`, Findings{Effects: fact.Executes, Runs: []string{"date"}}},
	{"joined command", `{ "rm " "a" | getline }`, Findings{Effects: fact.Executes, ExactOnly: true}},
	{"coprocess", `{ print |& "sh" }`, Findings{Effects: fact.Executes, ExactOnly: true}},

	{"environment", `BEGIN { print ENVIRON["A"] }`, Findings{Effects: fact.Reveals}},
	{"further operands", `BEGIN { ARGV[1] = "a" }`, Findings{Unknown: true}},
	{"indirect call", `BEGIN { f = "system"; @f("a") }`, Findings{Unknown: true}},
	{"half a program", `{ print 1,`, Findings{Unknown: true}},
	{"slash after a condition", `{ if (1) /"/; print > "a" } #"`, Findings{Unknown: true}},
	{"slash in a bracket", `/[/]"/ { print > "a" } #"`, Findings{Unknown: true}},
	{"harmless after a doubt", `/[^/]+/ { print $1 }`, Findings{}},
}

func TestAwk(t *testing.T) { checkFindings(t, Awk, awkCases) }
