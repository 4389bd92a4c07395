package shell

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/commands"
)

var nestings = []struct{ name, line string }{
	{"subshell", "( a )"},
	{"group with input", "{ a; } <<< b"},
	{"pipe", "a | b"},
	{"redirect from a process", "a < <(b)"},
	{"process substitution", "a >(b)"},
	{"command substitution", `a "$(b <<< c)"`},
	{"commit message", "a \"$(cat <<'E'\nb\nE\n)\""},
	{"expansions", `: ${a:-$((1 + (2 * 3)))}; [[ ! ( a ) ]]`},
	{"arithmetic", "((1 + 2))"},
	{"loop", "while a; do b && break; done <<< c"},
	{"function", "f() { a | b; }; f"},
	{"recursion", "f() { f; }; f"},
	{"wrappers", "sudo nice a"},
	{"script", "sh -c 'a | b'"},
	{"script on standard input", "sh <<< a"},
	{"script in a variable", "PAGER=a b"},
	{"script that does not parse", "eval 'a )'"},
	{"trap", "trap a EXIT"},
}

// framesAround walks a line between two probes, from a depth, and returns the frame that each probe stood in.
func framesAround(line string, depth int) (frames []frame) {
	var w walker
	amend := func(words []commands.Word, effect *commands.Effect) {
		if words[0].Text == "probe" {
			frames = append(frames, w.frame)
		}
		for i := range effect.Runs { // so that a script's scope differs in this too
			effect.Runs[i].Unchecked = commands.EveryCheck
		}
	}
	line = "probe; " + line + "; probe"
	w.begin(analyzer(Options{Amend: amend}), line, &fact.Set{Start: fact.Start{Dir: "/h/app"}})
	w.scope = scope{depth: depth, stdin: input{text: "outer"}}
	w.script(line, state{dirs: w.start[:]})
	return frames
}

func TestANestedScopeDoesNotLeak(t *testing.T) {
	for _, test := range nestings {
		t.Run(test.name, func(t *testing.T) {
			// Near the limit of nesting, the walk leaves its scopes early.
			for _, depth := range []int{0, maxNesting - 2, maxNesting - 1, maxNesting} {
				frames := framesAround(test.line, depth)
				before, after := frames[0], frames[1]
				after.afterPipe = nil // it belongs to the frame, which has not been left
				if diff := cmp.Diff(before, after, cmp.AllowUnexported(frame{}, scope{}, input{})); diff != "" {
					t.Errorf("from depth %d (-before +after):\n%s", depth, diff)
				}
			}
		})
	}
}

func TestTheRecordOfALine(t *testing.T) {
	for _, test := range []struct {
		name, line string
		want       Record
	}{
		{"syntax", "(a) &", Record{Constructs: Subshell | Background}},
		{"a script's syntax is left out", "sh -c '(a $B) &'", Record{}},
		{"but not its uncertainty", "sh -c '$A'", Record{Uncertain: "the name of a program is computed"}},
		{"a commit message is only a substitution", "a \"$(cat <<'E'\nb\nE\n)\"", Record{Constructs: Substitution}},
		{"a variable in quoted text", `a "b $C"`,
			Record{Constructs: SimpleVariable, Events: []Event{{QuotedVariable, "C", 0}}}},
		{"a steering variable", "read PATH", Record{
			Constructs: ShellVariable | SteeringVariable, Events: []Event{{Steers, "PATH", 1}, {Builtin, "read", 2}},
		}},
		{"a cd", "cd -P src", Record{Cds: 1, Events: []Event{{Cd, "src", 0}, {LongCd, "", 0}, {Builtin, "cd", 1}}}},
		{"an idle cd", "cd .", Record{Events: []Event{{Cd, ".", 0}, {IdleCd, "cd .", 1}, {Builtin, "cd", 1}}}},
		{"git, a write and a redirect", "git log < a; touch b",
			Record{UsesRepository: true, WritesOperand: true, Redirects: true}},
	} {
		t.Run(test.name, func(t *testing.T) {
			var got Record
			lowered(analyzer(Options{Judge: func(seen *Record, _ *fact.Set) Ruling {
				got = *seen
				got.Text, got.Events = "", nil
				for _, event := range seen.Events {
					if event.Kind != WordStart {
						got.Events = append(got.Events, event)
					}
				}
				return Ruling{}
			}}), test.line, true)
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}
