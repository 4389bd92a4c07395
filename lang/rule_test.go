package lang_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/lang"
)

func TestParseRule(t *testing.T) {
	star := lang.Token{Kind: lang.Star, Text: "*"}
	text := func(s string) lang.Token { return lang.Token{Kind: lang.Text, Text: s} }
	escaped := func(s string) lang.Token { return lang.Token{Kind: lang.Escaped, Text: s} }
	bash := func(content ...lang.Token) lang.Rule { return lang.Rule{Tool: "Bash", Parens: true, Content: content} }
	for written, want := range map[string]lang.Rule{
		"Bash":             {Tool: "Bash"},
		" Bash ":           {Tool: " Bash "},
		"mcp__a__*":        {Tool: "mcp__a__*"},
		"Bash()":           bash(),
		"Bash(**)":         bash(star, star),
		"Bash(npm:*)":      bash(text("npm:"), star),
		"Bash(git * é)":    bash(text("git "), star, text(" é")),
		"Bash(a)(b))":      bash(text("a)(b)")),
		"Bash(a\nb)":       bash(text("a\nb")),
		`Bash(a\nb)`:       bash(text(`a\nb`)),
		`Bash(\(\)\*)`:     bash(escaped("("), escaped(")"), escaped("*")),
		`Bash(\\*)`:        bash(escaped(`\`), star),
		`Bash(\\\*)`:       bash(escaped(`\`), escaped("*")),
		`Bash(ends in \\)`: bash(text("ends in "), escaped(`\`)),
	} {
		got, err := lang.ParseRule(written)
		if diff := cmp.Diff(want, got); err != nil || diff != "" || got.String() != written {
			t.Errorf("%q prints as %q: %v\n%s", written, got, err, diff)
		}
	}
}

func TestRuleErrors(t *testing.T) {
	for written, want := range map[string]string{
		"":              "it has no tool name",
		"(ls)":          "it has no tool name",
		"Bash)":         "it has a ) before any (",
		"Ba)sh(ls)":     "it has a ) before any (",
		`Read(C:\dir\)`: `its closing parenthesis is escaped; write a final backslash as \\`,
		`Bash(a\\\)`:    `its closing parenthesis is escaped; write a final backslash as \\`,
		"Bash(ls) ":     "there is text after its closing parenthesis",
		"Bash(":         "it has no closing parenthesis",
		"Bash(f(x) y":   "it has no closing parenthesis",
		"Bash(a\x00)":   "it holds a NUL, or a byte that is not UTF-8",
		"Bash(\xff)":    "it holds a NUL, or a byte that is not UTF-8",
	} {
		if _, err := lang.ParseRule(written); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", written, err, want)
		}
	}
}

func TestRuleLimit(t *testing.T) {
	longest := "Bash(" + strings.Repeat("(", 64<<10-len("Bash()")) + ")"
	if _, err := lang.ParseRule(longest); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	_, err := lang.ParseRule("x" + longest)
	if fault, ok := errors.AsType[*lang.Error](err); !ok || !fault.Limit || !strings.Contains(fault.Message, "64 KiB") {
		t.Errorf("past the limit: got %v", err)
	}
}

func TestEscape(t *testing.T) {
	if got, want := lang.Escape(`f(*) \n é`), `f\(\*\) \\n é`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
