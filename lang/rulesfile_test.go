package lang_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/permc/permc/lang"
)

func TestParseRulesFile(t *testing.T) {
	file, err := lang.ParseRulesFile("a", []byte("# é\n\ndeny  run é a*|'b c'\n\texcept Read(x)\n"))
	if err != nil {
		t.Fatal(err)
	}
	at := func(offset, line, column int) lang.Position {
		return lang.Position{File: "a", Offset: offset, Line: line, Column: column}
	}
	run := &lang.Pattern{Kind: "run", Words: []lang.Word{
		{Pos: at(16, 3, 11), Choices: [][]string{{"é"}}},
		{Pos: at(19, 3, 13), Choices: [][]string{{"a", ""}, {"b c"}}},
	}}
	read := &lang.Pattern{Rule: lang.Rule{Tool: "Read", Parens: true, Content: []lang.Token{{Kind: lang.Text, Text: "x"}}}}
	want := &lang.RulesFile{Statements: []lang.Statement{{
		Line:    lang.Line{Pos: at(6, 3, 1), Keyword: "deny", Text: "run é a*|'b c'", TextPos: at(12, 3, 7), Pattern: run},
		Clauses: []lang.Line{{Pos: at(29, 4, 2), Keyword: "except", Text: "Read(x)", TextPos: at(36, 4, 9), Pattern: read}},
	}}}
	if diff := cmp.Diff(want, file); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestRulesArePrintedInTheUsualLayout(t *testing.T) {
	for _, tt := range []struct{ name, text, want string }{
		{"as people save it", "\ufeff# a\r\n\r\n  use  a, b \r\nexcept\trun a   b\r\n", "use a, b\n    except run a b\n"},
		{"from a web page", "\u00a0deny\u00a0run\u00a0a\u00a0b\u00a0", "deny run a b\n"},
		{"a # in a message", "ask Edit\nbecause See #1.", "ask Edit\n    because See #1.\n"},
		{"quotes that are not needed", `deny run "a" 'b'c`, "deny run a bc\n"},
		{"quotes that are", `deny run "a*"* \| '' "it's" "\"\a"`, `deny run 'a*'* '|' '' 'it'\''s' '"\a'` + "\n"},
		{"stars that touch", "ask A\nwhen in a/**/b", "ask A\n    when in a/**/b\n"},
		{"a dash in quotes", `deny Bash(echo "a — b" '— *)`, `deny Bash(echo "a — b" '— *)` + "\n"},
		{"typography in a path", "deny Read(Bo’s – a\\\u202fb)", "deny Read(Bo’s – a\\\u202fb)\n"},
		{"a dash that only costs a prompt", "allow Bash(echo —)", "allow Bash(echo —)\n"},
		{"nothing", "", ""},
	} {
		t.Run(tt.name, func(t *testing.T) {
			file, err := lang.ParseRulesFile("a", []byte(tt.text))
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(tt.want, file.String()); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestRulesFaults(t *testing.T) {
	for _, tt := range []struct{ name, text, want string }{
		{"a slip", "alow run a\nwhen mode plan", `a:1:1: unknown keyword "alow": did you mean allow?`},
		{"a clause first", "because a", "a:1:1: because must follow a rule: allow, ask or deny"},
		{"a clause of use", "use a\nwhen mode plan", "a:2:1: when must follow a rule: only except can follow use"},
		{"a keyword alone", "deny", "a:1:1: something must follow deny"},
		{"a kind alone", "deny run", "a:1:6: something must follow run"},
		{"no kind", "deny git push", `a:1:6: unknown pattern "git": put run before a command`},
		{"a slip in the kind", "deny efect a", `a:1:6: unknown pattern "efect": did you mean effect?`},
		{"a rule string", "deny Read(a", "a:1:6: a malformed rule: it has no closing parenthesis"},
		{"several tools", "deny Write|Edit", "a:1:6: a rule string names one tool"},
		{"a list", "deny effect a, b", "a:1:16: effect takes one word"},
		{"an open quote", `deny run é "a`, "a:1:12: this quote is not closed"},
		{"an empty alternative", "deny run a|", "a:1:12: an alternative is empty"},
		{"a pipe", "deny run curl | sh", "a:1:15: a pattern is one command"},
		{"a comment after a rule", "deny run a # b", "a:1:12: only whole lines are comments"},
		{"a continued line", `deny run a \`, "a:1:12: a backslash ends the line"},
		{"a pasted dash", "deny run a –f", "a:1:12: U+2013 is invisible, or only looks like"},
		{"a space without width", "deny run a\u200bb", "a:1:11: U+200B is invisible"},
		{"UTF-16", "\xff\xfed\x00", "a:1:1: the file is UTF-16: save it as UTF-8"},
		{"Windows-1252", "deny Read(caf\xe9)", "a:1:14: the file holds a NUL, or a byte that is not UTF-8"},
		{"a pasted dash in a command", "deny Bash(npm publish —tag *)", "a:1:23: U+2014 is invisible"},
		{"curly quotes in a command", "ask Bash(git commit -m “wip”)", "a:1:24: U+201C is invisible"},
		{"a space that does not break in a command", "deny Bash(git 'a b'\u00a0c)", "a:1:20: U+00A0 is invisible"},
		{"a space without width in a path", "allow Read\nexcept Read(.env\u200b)", "a:2:17: U+200B is invisible"},
		{"a pasted dash in a tool", "deny mcp__a–b", "a:1:12: U+2013 is invisible"},
		{"a rule behind a carriage return", "# a\rdeny run a", "a:1:4: a line ends in a carriage return alone"},
		{"an escape sequence", "ask Edit\nbecause \x1b[2J", "a:2:9: the line holds the control character U+001B"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			_, err := lang.ParseRulesFile("a", []byte(tt.text))
			if err == nil || !strings.HasPrefix(err.Error(), tt.want) || strings.Contains(err.Error(), "\n") {
				t.Errorf("got %v, want only %s", err, tt.want)
			}
		})
	}
}

func TestRulesLimits(t *testing.T) {
	const rule = "ask A\n"
	for _, tt := range []struct{ name, text, want string }{
		{"the longest line", "ask run " + strings.Repeat("a", 64<<10-8), ""},
		{"a longer line", "ask run " + strings.Repeat("a", 64<<10-7), "64 KiB"},
		{"the largest file", strings.Repeat("\n", 2<<20), ""},
		{"a larger file", strings.Repeat("\n", 2<<20+1), "2 MiB"},
		{"too many lines", strings.Repeat(rule, 200_001), "200,000 lines"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			_, err := lang.ParseRulesFile("a", []byte(tt.text))
			fault, isFault := errors.AsType[*lang.Error](err)
			if isFault != (tt.want != "") || isFault && (!fault.Limit || !strings.Contains(fault.Message, tt.want)) {
				t.Errorf("got %v, want %q", err, tt.want)
			}
		})
	}
	_, err := lang.ParseRulesFile("a", []byte(strings.Repeat("x\n", 1000)))
	if got := strings.Count(err.Error(), "\n") + 1; got != 20 {
		t.Errorf("got %d faults, want 20", got)
	}
}

// Any bytes parse or give an error with a place. What parses is printed as text that parses alike.
func FuzzRulesRoundTrip(f *testing.F) {
	for _, seed := range []string{
		"use a, b\nexcept run a", "deny run a|b* 'c d' \"\\\"\" e\\ f ''\nbecause a # b", "allow Bash(a \\* b)\nwhen in 'a b'/*",
		"\ufeffask effect a|b\r\n\tmatches a\r\n", "deny run '#' '–' \\|", "deny run (a)",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := lang.ParseRulesFile("a", data)
		if fault, isFault := errors.AsType[*lang.Error](err); err != nil {
			if !isFault || fault.Pos.Line == 0 || fault.Pos.Column == 0 {
				t.Fatalf("%q: %v has no place", data, err)
			}
			return
		}
		again, err := lang.ParseRulesFile("a", []byte(file.String()))
		if err != nil && !strings.Contains(err.Error(), "limit") {
			t.Fatalf("%q is printed as %q: %v", data, file, err)
		}
		isLayout := cmp.Options{cmpopts.IgnoreTypes(lang.Position{}), cmpopts.IgnoreFields(lang.Line{}, "Text")}
		if err == nil && (!cmp.Equal(file, again, isLayout) || again.String() != file.String()) {
			t.Fatalf("%q is printed as %q, which differs:\n%s", data, file, cmp.Diff(file, again, isLayout))
		}
	})
}
