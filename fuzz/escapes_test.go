package fuzz

import (
	"path"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/permc/permc"
	"github.com/permc/permc/lang"
)

var awkwardTexts = []string{"a", "*", `\`, `\\`, `\*`, "a*b", "(", ")", `\)`, "a b", "a  b", "a:*", "a *", "$x", `"`, "'", "é", "[a]", "{a,b}", "?", "!a", "#a", "a "}

// addPairs seeds a target with each text beside each other.
func addPairs(f *testing.F) {
	for _, a := range awkwardTexts {
		for _, b := range awkwardTexts {
			f.Add(a, b)
		}
	}
}

func isPlainText(text string) bool {
	return text != "" && len(text) < 200 && utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl)
}

func FuzzRuleRoundTrip(f *testing.F) {
	for _, text := range awkwardTexts {
		f.Add(text)
		f.Add("Bash(" + text + ")")
	}
	f.Fuzz(func(t *testing.T, text string) {
		if rule, err := lang.ParseRule(text); err == nil && rule.String() != text {
			t.Fatalf("%q prints as %q", text, rule)
		}
		if !isPlainText(text) {
			return
		}
		rule, err := lang.ParseRule("Bash(" + lang.Escape(text) + ")")
		var read strings.Builder
		for _, token := range rule.Content {
			if token.Kind != lang.Star {
				read.WriteString(token.Text)
			}
		}
		if err != nil || read.String() != text {
			t.Fatalf("%q is read back as %q: %v", text, read.String(), err)
		}
	})
}

func shellQuoted(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

// A rule made from a command allows that command, and none with another argument.
func FuzzLiteralCommand(f *testing.F) {
	addPairs(f)
	f.Fuzz(func(t *testing.T, argument, other string) {
		if !isPlainText(argument) || !isPlainText(other) {
			return
		}
		command := "x " + shellQuoted(argument)
		rule := "Bash(" + lang.Escape(command) + ")"
		if got := (rules{permc.Deny: {rule}}).compile(t, permc.Guard).Decide(bash(command, "")); got.Verdict != permc.Deny {
			t.Fatalf("%s does not deny %s: %s", rule, command, got.Reason)
		}
		policy := rules{permc.Allow: {rule}}.compile(t, permc.Guard)
		for _, given := range []string{argument, other} {
			got := policy.Decide(bash("x "+shellQuoted(given), ""))
			if !got.Forced && (got.Verdict == permc.Allow) != (given == argument) {
				t.Fatalf("%s on the argument %q: got %s: %s", rule, given, got.Verdict, got.Reason)
			}
		}
	})
}

// The rule that is suggested for a file allows that file, and no file outside its directory.
func FuzzSuggestedPath(f *testing.F) {
	addPairs(f)
	empty := rules{}.compile(f, permc.Guard)
	f.Fuzz(func(t *testing.T, dir, other string) {
		read := func(dir string) permc.Call { return permc.Call{Tool: "Read", Argument: "/data/" + dir + "/f"} }
		if !isPlainText(dir) || !isPlainText(other) || strings.Contains(dir+other, "/") || path.Join("/", dir) == "/" {
			return
		}
		suggested := slices.Clone(empty.Suggest(read(dir)))
		if len(suggested) == 0 {
			return
		}
		policy := rules{permc.Allow: suggested}.compile(t, permc.Guard)
		for _, given := range []string{dir, other} {
			if got := policy.Decide(read(given)); (got.Verdict == permc.Allow) != (given == dir) {
				t.Fatalf("%q, suggested for %q, on %q: got %s: %s", suggested, dir, given, got.Verdict, got.Reason)
			}
		}
	})
}

func FuzzPrefixFormsAgree(f *testing.F) {
	fuzzChoices(f, 200, func(t *testing.T, c *choices) {
		behavior, prefix := pick(c, behaviors...), c.command()
		colon := rules{behavior: {"Bash(" + prefix + ":*)"}}.compile(t, permc.Guard)
		space := rules{behavior: {"Bash(" + prefix + " *)"}}.compile(t, permc.Guard)
		for _, line := range []string{prefix, prefix + "b", prefix + " b", c.anyLine(), c.anyLine()} {
			if a, b := colon.Decide(bash(line, "")), space.Decide(bash(line, "")); a.Verdict != b.Verdict {
				t.Fatalf("%s %q on %q: %s with a colon, %s with a space", behavior, prefix, line, a.Verdict, b.Verdict)
			}
		}
	})
}
