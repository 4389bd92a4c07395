package stdlib_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/stdlib"
)

// needs is a policy that can use some facts, and restricts no path.
type needs fact.Needs

func (n needs) Needs() fact.Needs                                  { return fact.Needs(n) }
func (needs) Restricts(fact.Kind, *fact.Start, string) bool        { return false }
func (needs) Reaches(fact.Kind, *fact.Start, string) bool          { return false }
func (needs) Anchored(fact.Kind, *fact.Start, string) []fact.Named { return nil }

type input = map[string]any

// atom is a fact.Atom with the spellings that allow rules see, and those that deny and ask rules see.
type atom struct {
	Kind               fact.Kind
	Flags              fact.Flag
	Grants, Restricted []string
}

func both(kind fact.Kind, flags fact.Flag, spelling string) atom {
	return atom{kind, flags, []string{spelling}, []string{spelling}}
}

func restricted(kind fact.Kind, flags fact.Flag, spellings ...string) atom {
	return atom{Kind: kind, Flags: flags, Restricted: spellings}
}

// lower lowers a call in the project /h/app. The config needs only what differs from guard with no rules.
func lower(config stdlib.Config, call fact.Call) (*fact.Set, error) {
	if config.Profile == nil {
		config.Profile = profile.Guard
	}
	if config.Rules == nil {
		config.Rules = needs{}
	}
	files := paths.NewMemFS(map[string]string{
		"/h/app/src/a.go":                      "",
		"/h/app/.claude/skills/plain/SKILL.md": "---\nname: plain\n---\nallowed-tools: only prose",
		"/h/app/.claude/skills/wide/SKILL.md":  "---\n\"allowed-tools\": Bash\n---",
		"/h/app/.claude/commands/a/b.md":       "---\nhooks : {}\n---",
	})
	config.World = paths.NewWorld(paths.Config{
		FS: files, OS: "linux", Home: "/h", Project: "/h/app", Traits: &config.Profile.Tools,
	})
	var set fact.Set
	return &set, stdlib.New(config).Lower(&call, &set)
}

type atomCase struct {
	name string
	call fact.Call
	want []atom // after the tool's own
}

func checkAtoms(t *testing.T, config stdlib.Config, cases []atomCase) {
	t.Helper()
	for _, test := range cases {
		t.Run(test.name, func(t *testing.T) {
			set, err := lower(config, test.call)
			if err != nil {
				t.Fatal(err)
			}
			var got []atom
			for _, lowered := range set.Atoms[1:] {
				a := atom{Kind: lowered.Kind, Flags: lowered.Flags}
				for _, spelling := range set.Spellings(&lowered) {
					if spelling.Use&fact.Grant != 0 {
						a.Grants = append(a.Grants, spelling.Text)
					}
					if spelling.Use&fact.Restrict != 0 {
						a.Restricted = append(a.Restricted, spelling.Text)
					}
				}
				got = append(got, a)
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func call(tool, argument string) fact.Call { return fact.Call{Tool: tool, Argument: argument} }

func TestFileTools(t *testing.T) {
	project := both(fact.Read, fact.Inside, "/h/app/")
	glob := func(pattern string) fact.Call { return fact.Call{Tool: "Glob", Input: input{"pattern": pattern}} }
	checkAtoms(t, stdlib.Config{}, []atomCase{
		{"a read in the project", call("Read", "src/a.go"), []atom{both(fact.Read, fact.Inside, "/h/app/src/a.go")}},
		{"a tilde is home", call("Read", "~/a"), []atom{both(fact.Read, fact.Outside, "/h/a")}},
		{"a path starts at the call's directory", fact.Call{Tool: "Read", Argument: "a.go", Cwd: "/h/app/src"},
			[]atom{both(fact.Read, fact.Inside, "/h/app/src/a.go")}},
		{"a write in the project", call("Write", "b"),
			[]atom{both(fact.Write, fact.Editable|fact.Mutating, "/h/app/b")}},
		{"a name is judged with and without its blanks", call("Read", "b "),
			[]atom{both(fact.Read, fact.Inside, "/h/app/b"), both(fact.Read, fact.Inside, "/h/app/b ")}},
		{"a name that might expand is not granted", call("Read", "$X/b"),
			[]atom{restricted(fact.Read, 0, "/h/app/$X/b")}},
		{"nor is a glob in a write", call("Write", "*.go"),
			[]atom{restricted(fact.Write, fact.Mutating, "/h/app/*.go")}},
		{"a search starts in the project", call("Grep", ""), []atom{project}},
		{"the fixed head of a pattern is read", glob("/etc/*.conf"),
			[]atom{project, both(fact.Read, fact.Outside, "/etc")}},
		{"dots after a wildcard may lead anywhere", glob("*/../../a"),
			[]atom{project, restricted(fact.Read, 0, "/h/app/")}},
	})
	checkAtoms(t, stdlib.Config{Profile: profile.Host}, []atomCase{
		{"the host takes $X for a name", call("Read", "$X/b"), []atom{both(fact.Read, fact.Inside, "/h/app/$X/b")}},
	})
}

func TestURLs(t *testing.T) {
	fetch := func(url string) fact.Call { return call("WebFetch", url) }
	example, mapped := match.HostPath("example.com"), match.HostPath("[::ffff:c000:201]")
	checkAtoms(t, stdlib.Config{}, []atomCase{
		{"only the host counts", fetch("https://a@EXAMPLE.com:8443/b"), []atom{both(fact.Host, 0, example)}},
		{"another scheme is uncertain", fetch("ftp://example.com"),
			[]atom{restricted(fact.Host, fact.Uncertain, example)}},
		{"text without a host is uncertain", fetch("example"), []atom{restricted(fact.Host, fact.Uncertain)}},
		{"a long URL can still be denied", fetch("https://example.com/" + strings.Repeat("a", match.MaxURLSize)),
			[]atom{restricted(fact.Host, fact.Oversized, example)}},
		{"a mapped address is denied as its IPv4 form too", fetch("http://[::ffff:192.0.2.1]"),
			[]atom{{fact.Host, 0, []string{mapped}, []string{mapped, match.HostPath("192.0.2.1")}}}},
	})
}

func TestParams(t *testing.T) {
	with := func(value any) fact.Call { return fact.Call{Tool: "T", Input: input{"p": value}} }
	param := func(spellings ...string) []atom {
		for i := range spellings {
			spellings[i] = "T" + fact.Boundary + "p" + fact.Boundary + spellings[i]
		}
		return []atom{restricted(fact.Param, 0, spellings...)}
	}
	checkAtoms(t, stdlib.Config{Rules: needs{Params: true}}, []atomCase{
		{"a string", with("a"), param("a")},
		{"a boolean", with(true), param("true")},
		{"a number has no exponent", with(1e6), param("1000000")},
		{"a long number keeps its digits", with(int64(1<<53 + 1)), param("9007199254740992", "9007199254740993")},
		{"raw JSON is decoded", with(json.RawMessage(`"a"`)), param("a")},
		{"a value with a name has both spellings", with(time.Microsecond), param("1000", "1µs")},
		{"a list is no scalar", with([]any{"a"}), nil},
	})
	checkAtoms(t, stdlib.Config{}, []atomCase{{"none is added unless a rule names one", with("a"), nil}})
}

func TestSentFiles(t *testing.T) {
	send := func(files any) fact.Call { return fact.Call{Tool: "SendUserFile", Input: input{"files": files}} }
	checkAtoms(t, stdlib.Config{}, []atomCase{
		{"each file is a read", send([]string{"b", "/etc/c"}),
			[]atom{both(fact.Read, fact.Inside, "/h/app/b"), both(fact.Read, fact.Outside, "/etc/c")}},
		{"one file needs no list", send("b"), []atom{both(fact.Read, fact.Inside, "/h/app/b")}},
		{"beside what is no path, a file approves nothing", send([]any{"b", 1}),
			[]atom{both(fact.Read, fact.Hidden, "/h/app/b")}},
	})
	checkAtoms(t, stdlib.Config{Profile: profile.Host}, []atomCase{
		{"the host asks about no file", send("/etc/c"), []atom{both(fact.Read, fact.Hidden, "/etc/c")}},
	})
}

func TestSkillsAndAgents(t *testing.T) {
	checkAtoms(t, stdlib.Config{}, []atomCase{
		{"a skill that grants nothing is free", call("Skill", " /plain"),
			[]atom{both(fact.Name, fact.ReadOnly, "plain")}},
		{"a skill with tools is not", call("Skill", "wide"), []atom{both(fact.Name, 0, "wide")}},
		{"nor is a command with hooks", call("Skill", "a:b"), []atom{both(fact.Name, 0, "a:b")}},
		{"nor is a missing skill", call("Skill", "Gone"), []atom{both(fact.Name, 0, "gone")}},
		{"nor one named by a path", call("Skill", "../skills/plain"), []atom{both(fact.Name, 0, "../skills/plain")}},
		{"an agent has a default type", call("Agent", ""), []atom{both(fact.Name, fact.ReadOnly, "general-purpose")}},
	})
}

func TestBadInputIsAnError(t *testing.T) {
	for _, test := range []struct {
		name string
		call fact.Call
		want string
	}{
		{"no tool", fact.Call{}, "the call names no tool"},
		{"no argument", call("Read", ""), `Read needs "file_path"`},
		{"an argument that is no string", fact.Call{Tool: "Bash", Input: input{"command": 1}},
			`"command" of Bash must be a string`},
		{"two arguments", fact.Call{Tool: "Bash", Argument: "a", Input: input{"command": "b"}},
			`the argument and "command" of Bash differ`},
		{"a NUL in a path", call("Read", "a\x00"), `"file_path" of Read is empty or holds a NUL`},
		{"a NUL in a sent file", fact.Call{Tool: "SendUserFile", Input: input{"files": "a\x00"}},
			"a path of SendUserFile holds a NUL"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if _, err := lower(stdlib.Config{}, test.call); err == nil || err.Error() != test.want {
				t.Errorf("got %v, want %s", err, test.want)
			}
		})
	}
}

func TestWhatStaysInTheSandbox(t *testing.T) {
	sandbox := program.Sandbox{Enabled: true, AutoAllow: true, AllowUnsandboxed: true,
		Excluded: []match.Glob{{"docker ", ""}}}
	type stays struct{ Guard, Host bool }
	for _, test := range []struct {
		name  string
		input input
		want  stays
	}{
		{"a plain line", input{"command": "make > log"}, stays{true, true}},
		{"a line that asks to leave", input{"command": "make", "dangerouslyDisableSandbox": true}, stays{}},
		{"an excluded command", input{"command": "docker build ."}, stays{}},
		{"an excluded part", input{"command": "make && docker build ."}, stays{Host: true}},
		{"an unsafe variable", input{"command": "LD_PRELOAD=a make"}, stays{}},
		{"a changed PATH", input{"command": "export PATH; make"}, stays{}},
		{"a loop", input{"command": "for t in a b; do make $t; done"}, stays{Guard: true}},
		{"an uncertain line", input{"command": "$X"}, stays{}},
	} {
		t.Run(test.name, func(t *testing.T) {
			staysUnder := func(p *profile.Profile) bool {
				call := fact.Call{Tool: "Bash", Input: test.input, Sandboxed: true}
				set, err := lower(stdlib.Config{Profile: p, Sandbox: sandbox}, call)
				return err == nil && set.Atoms[0].Flags&fact.Sandboxed != 0
			}
			if diff := cmp.Diff(test.want, stays{staysUnder(profile.Guard), staysUnder(profile.Host)}); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestGuardDistrustsBracesThatLeaveTheProject(t *testing.T) {
	policy := compile(t, permc.Options{}, shellFiles, "")
	for _, test := range []struct {
		name     string
		want     permc.Verdict
		patterns []string
	}{
		{"a choice that starts at home", ask, []string{"{a,~}/*", "{~,a}/*", "{a,{b,$HOME}}/*"}},
		{"a choice that starts at the root", ask, []string{"{,a}/etc/*", "{a,/etc}/*"}},
		{"choices that join two dots", ask, []string{".{.,a}/*", "{.,a}./*", "src/{a,.}{.,b}/*"}},
		{"choices that stay inside", allow, []string{
			"{src,gen}/*", "**/*.{ts,tsx}", "src/a{,_test}.go", "{.env,.git}*", "**/.{a,b}rc",
		}},
	} {
		t.Run(test.name, func(t *testing.T) {
			for _, pattern := range test.patterns {
				got := policy.Decide(permc.Call{Tool: "Glob", Input: map[string]any{"pattern": pattern}})
				if got.Verdict != test.want {
					t.Errorf("%s: got %s, want %s (%s)", pattern, got.Verdict, test.want, got.Reason)
				}
			}
		})
	}
}
