package languages

import "testing"

var sedCases = []findingsCase{
	{"lines", `1,5p;$!d`, Findings{}},
	{"letters of commands in a substitution", `s/w/e/g`, Findings{}},
	{"block and label", `/a/I,+2{:x;N;bx}`, Findings{}},
	{"delimiter in a bracket", `s/[/]/w a/`, Findings{}},
	{"appended text", "a\\\nw a", Findings{}},
	{"read file", `r a`, Findings{Reads: []string{"a"}}},
	{"written file", `s/a/b/w c`, Findings{Writes: []string{"c"}, ExactOnly: true}},
	{"command after a label", `:a;w b`, Findings{Writes: []string{"b"}, ExactOnly: true}},
	{"command", `1e touch c`, Findings{Runs: []string{"touch c"}, ExactOnly: true}},
	{"edited text as a command", `s/a/b/e`, Findings{RunsData: true, ExactOnly: true}},
	{"unfinished", `s/a/b`, Findings{Unknown: true}},
	{"no such command", `k`, Findings{Unknown: true}},
}

func TestSed(t *testing.T) { checkFindings(t, Sed, sedCases) }
