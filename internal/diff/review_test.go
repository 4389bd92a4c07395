package diff_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

// revisionOf is briefRevision, or filesRevision for a text that starts with "rules: ".
func revisionOf(text string) permc.Revision {
	if rules, isRules := strings.CutPrefix(text, "rules: "); isRules {
		return filesRevision(rules)
	}
	if strings.HasPrefix(text, "\ufeff") {
		return permc.Revision{Settings: []permc.Settings{{Data: []byte(text)}}}
	}
	return briefRevision(text)
}

// replayedDiff fails the test unless each widening's example gets a looser verdict.
func replayedDiff(t *testing.T, scope permc.DiffScope, before, after permc.Revision) *permc.Difference {
	t.Helper()
	options := testkit.EmptyMachine()
	difference, err := permc.DiffWithin(options, scope, before, after)
	if err != nil {
		t.Fatal(err)
	}
	before.Settings = slices.Concat(scope.Managed, before.Settings)
	after.Settings = slices.Concat(scope.Managed, after.Settings)
	for _, change := range difference.Changes {
		if change.Direction != permc.Widened {
			continue
		}
		options.Profile = change.Profile
		if testkit.Loosening(
			compiledRevision(t, options, before),
			compiledRevision(t, options, after),
			*change.Call,
		) <= 0 {
			t.Errorf("the example %+v does not replay", *change.Call)
		}
	}
	return difference
}

func changesOf(t *testing.T, before, after string) []permc.Change {
	t.Helper()
	return replayedDiff(t, permc.DiffScope{}, revisionOf(before), revisionOf(after)).Changes
}

func TestRiskOfAWidening(t *testing.T) {
	for name, c := range map[string]struct{ before, after, want string }{
		"all of a program":     {"", "allow Bash(git *)", "executes"},
		"a star within a word": {"", "allow Bash(gi*)", "destroys"},
		"one script":           {"", "allow Bash(npm run lint)", "builds"},
		"an interpreter":       {"", "allow Bash(python3:*)", "executes"},
		"a whole shell":        {"", "allow Bash", "executes"},
		"its own effect":       {"", "allow Bash(npm install *)", "installs"},
		"a removal":            {"deny Bash(rm -rf *)", "", "destroys"},
		"what a deny still stops": {
			"deny Bash(rm * -r*); deny Bash(rm -*)",
			"deny Bash(rm * -r*); deny Bash(rm -*); allow Bash(rm a *.txt)", "changes",
		},
		"a program without a spec": {"", "allow Bash(./deploy *)", "unclassified"},
		"a server":                 {"", "allow mcp__db", "unclassified"},
		"a host":                   {"", "allow WebFetch(domain:a.com)", "fetches"},
		"edits":                    {"", "allow Edit(src/**)", "changes"},
		"notes":                    {"", "allow Read(~/notes/**)", "reads"},
		"all of home":              {"", "allow Read(~/**)", "reveals"},
		"another's keys":           {"", "allow Read(//Users/a/.ssh/**)", "reveals"},
		"edits of all of home":     {"", "allow Edit(~/**)", "reveals"},
		"edits of notes":           {"", "allow Edit(~/notes/**)", "writes-outside"},
		"edits of the system":      {"", "allow Edit(//etc/**)", "writes-outside"},
		"temporary files":          {"", "allow Edit(//tmp/build/**)", "changes"},
		"a search of any file":     {"", "allow Grep", "reveals"},
		"a quoted word":            {"", "allow Bash(curl -H 'a: b' *)", "executes"},
		"a program in PowerShell":  {"", "allow PowerShell(git *)", "destroys"},
		"credentials":              {"deny Read(.env)", "", "reveals"},
		"a file that was denied":   {"deny Read(salaries.csv)", "", "exposes"},
		"a directory":              {"", "additionalDirectories ~/.aws", "reveals"},
		"a run pattern":            {"rules: ", "rules: allow run npm publish", "publishes"},
		"what a run leaves out":    {"rules: ", "rules: allow run git commit", "changes"},
		"a spec that vouches": {
			"rules: ", "rules:  == .permc/commands/a.spec: program acme; command ls: read-only", "unclassified",
		},
		"an effect": {"rules: ask effect destroys", "rules: ", "executes"},
	} {
		t.Run(name, func(t *testing.T) {
			worst := changesOf(t, c.before, c.after)[0]
			if worst.Risk != c.want || worst.SideEffect {
				t.Errorf("got %q by %+v (side effect: %v), want %q", worst.Risk, worst.Call, worst.SideEffect, c.want)
			}
		})
	}
}

func TestOverlappingRulesKeepTheirOwnRisks(t *testing.T) {
	got := map[string]string{}
	for _, change := range changesOf(t, "", "allow Read(~/**); allow Read(~/.aws/**); allow Read(~/notes/**)") {
		got[change.Rules[0].Text] = change.Risk
	}
	want := map[string]string{"Read(~/**)": "reveals", "Read(~/.aws/**)": "reveals", "Read(~/notes/**)": "reads"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestWideningsAreRanked(t *testing.T) {
	const after = "allow Bash(ls *); allow Bash(npm run lint); allow Bash(npm publish); allow Bash(git *); deny Bash(t)"
	var got []string
	for _, change := range changesOf(t, "", after) {
		got = append(got, fmt.Sprint(change.Rules[0].Text, " ", change.Risk, " ", change.SideEffect))
	}
	want := []string{
		"Bash(git *) executes false", "Bash(npm publish) publishes false", "Bash(npm run lint) builds false",
		"Bash(ls *) reads true", "Bash(t)  false",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestSideEffects(t *testing.T) {
	for name, c := range map[string]struct {
		before, after string
		want          bool
	}{
		"auto mode is banned":         {"", "disableAutoMode disable", true},
		"a directory is removed":      {"deny Read(.env); additionalDirectories /srv/lib", "deny Read(.env)", true},
		"a broad rule gets narrow":    {"allow Bash(python3 *)", "allow Bash(python3 a.py)", true},
		"a read-only command":         {"", "allow Bash(git status)", true},
		"a file is no longer used":    {"rules: use ../a.rules == a.rules: deny run git", "rules: deny run git", true},
		"a directory is added":        {"", "additionalDirectories /srv/lib", false},
		"a looser mode":               {"", "defaultMode acceptEdits", false},
		"a read-only one can write":   {"", "allow Bash(git diff *)", false},
		"more than the broad one had": {"allow Bash(python3 *)", "allow Bash(python*)", false},
	} {
		t.Run(name, func(t *testing.T) {
			first := changesOf(t, c.before, c.after)[0]
			if first.Direction != permc.Widened || first.SideEffect != c.want {
				t.Errorf("got %s, side effect %v: %s", first.Direction, first.SideEffect, first.Detail)
			}
		})
	}
}

func hooked(matcher string, commands ...string) string {
	var handlers []string
	for _, command := range commands {
		handlers = append(handlers, fmt.Sprintf(`{"type":"command","command":%q}`, command))
	}
	return fmt.Sprintf(`{"hooks":{"PreToolUse":[{"matcher":%q,"hooks":[%s]}]}}`, matcher, strings.Join(handlers, ","))
}

func TestCauses(t *testing.T) {
	const (
		whole = `{"env":{"A":"1"},` +
			`"permissions":{"deny":["Bash(a *)","Read(b)"],"allow":["Bash(c)"],"defaultMode":"plan"}}`
		rejected = "Claude Code rejects the file: a comment is not strict JSON, " +
			"so the whole file is ignored, its deny rules too"
	)
	for name, c := range map[string]struct {
		before, after string
		want          []string
	}{
		"a comment": {whole, whole + "// x", []string{rejected}},
		"it is taken out": {
			whole + "// x", whole, []string{"Claude Code now loads the file, which it ignored before"},
		},
		"and a rule too": {
			whole, strings.Replace(whole, `"Bash(a *)",`, "", 1) + "// x",
			[]string{rejected, "deny Bash(a *) is removed"},
		},
		"a rule is added": {"", "allow Bash(t *)", []string{"allow Bash(t *) is added"}},
		"it is replaced":  {"deny Bash(t *)", "deny Bash(t a *)", []string{"deny Bash(t *) becomes Bash(t a *)"}},
		"by another one": {
			"allow Bash(t)", "allow Bash(u)", []string{"allow Bash(t) is removed", "allow Bash(u) is added"},
		},
		"it changes lists": {"deny Bash(t *)", "allow Bash(t *)", []string{"Bash(t *) moves from deny to allow"}},
		"a negation": {
			"deny Read(*.a); deny Read(b*)", "deny Read(*.a); deny Read(b*); deny Read(!b.a)",
			[]string{"deny Read(!b.a) is added"},
		},
		"a directory": {
			"deny Read(a); deny Edit(b); additionalDirectories /srv/lib", "deny Read(a); deny Edit(b)",
			[]string{"the working directory /srv/lib is removed"},
		},
		"a mode": {
			"defaultMode plan", "defaultMode acceptEdits",
			[]string{`permissions.defaultMode changes from "plan" to "acceptEdits"`},
		},
		"a pack": {"rules: use secrets", "rules: ", []string{"the pack secrets is no longer used"}},
		"a clause": {
			"rules: deny run git", "rules: deny run git; except run git add",
			[]string{"deny run git gains except run git add"},
		},

		"a hook is added": {
			hooked("Bash", "a"), hooked("Bash", "a", "b"),
			[]string{`a PreToolUse hook for "Bash" is added: command "b"`},
		},
		"a hook is removed": {hooked("", "a"), "{}", []string{`a PreToolUse hook is removed: command "a"`}},
		"its command": {
			hooked("Bash", "a"), hooked("Bash", "b"),
			[]string{`in a PreToolUse hook for "Bash", command changes from "a" to "b"`},
		},
		"its matcher": {
			hooked("Bash", "a"), hooked("Edit", "a"),
			[]string{`in a PreToolUse hook for "Bash", matcher changes from "Bash" to "Edit"`},
		},
		"their order": {
			hooked("", "a", "b"), hooked("", "b", "a"),
			[]string{"the hooks are the same, in another order or other groups"},
		},
		"hooks of odd shape": {"{}", `{"hooks":{"Stop":[{"run":"a"}]}}`, []string{`hooks.Stop gains {"run": "a"}`}},
		"variables": {
			`{"env":{"A":"1","B":"2"}}`, `{"env":{"A":"3"}}`,
			[]string{`env.A changes from "1" to "3"`, `env.B is no longer set to "2"`},
		},
		"a secret": {
			"{}", `{"env":{"DB_PASSWORD":"hunter2hunter2"}}`, []string{`env.DB_PASSWORD is set to "[redacted]"`},
		},
		"one after its flag": {
			"{}", `{"a":["--password","hunter2hunter2"]}`, []string{`a is set to ["--password", "[redacted]"]`},
		},
		"a list": {
			`{"sandbox":{"excludedCommands":["a"]}}`, `{"sandbox":{"excludedCommands":["a","b"]}}`,
			[]string{`sandbox.excludedCommands gains "b"`},
		},
	} {
		t.Run(name, func(t *testing.T) {
			var got []string
			for _, change := range changesOf(t, c.before, c.after) {
				got = append(got, change.Cause.Text)
			}
			slices.Sort(got)
			if diff := cmp.Diff(c.want, slices.Compact(got)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestUndoRestoresThePolicy(t *testing.T) {
	for name, c := range map[string][2]string{
		"an added rule":       {"allow Bash(é)", "allow Bash(é); allow Bash(t *)"},
		"the only rule":       {"", "allow Bash(t *)"},
		"a removed rule":      {"deny Bash(t); deny Bash(u)", "deny Bash(u)"},
		"a removed list":      {"deny Bash(t); allow Bash(u)", "allow Bash(u)"},
		"a replaced rule":     {"deny Bash(t *)", "deny Bash(t a *)"},
		"a moved rule":        {"deny Bash(t *)", "allow Bash(t *)"},
		"an added statement":  {"rules: use go", "rules: allow run git; when in /a; use go"},
		"a removed statement": {"rules: deny run git; except run git add; use go", "rules: use go"},
		"a clause":            {"rules: deny run git; use go", "rules: deny run git; except run git add; use go"},
		"a BOM and CRLF":      {"{}", "\ufeff{\r\n\"permissions\": {\"allow\": [\r\n\"Bash(t)\"\r\n]}}"},
	} {
		t.Run(name, func(t *testing.T) {
			before, after := revisionOf(c[0]), revisionOf(c[1])
			undo := replayedDiff(t, permc.DiffScope{}, before, after).Changes[0].Undo
			after.Settings[0].Data = testkit.Edited(after.Settings[0].Data, undo)
			if got := replayedDiff(t, permc.DiffScope{}, before, after); got.Result != permc.Equivalent {
				t.Errorf("got %s with:\n%s", got.Result, after.Settings[0].Data)
			}
		})
	}
}

func TestUndoKeepsLineEnds(t *testing.T) {
	for name, c := range map[string]struct{ before, after, want string }{
		"into CRLF":         {"deny run t\nexcept run t a\nask Agent\n", "ask Agent\r\n", "ask Agent\r\ndeny run t\r\nexcept run t a\r\n"},
		"into LF":           {"deny run t\r\nask Agent\r\n", "ask Agent\n", "ask Agent\ndeny run t\n"},
		"no final line end": {"ask Agent\r\ndeny run t", "#\r\nask Agent", "#\r\nask Agent\r\ndeny run t\r\n"},
	} {
		t.Run(name, func(t *testing.T) {
			before, after := revisionOf("rules: "), revisionOf("rules: ")
			before.Settings[0].Data, after.Settings[0].Data = []byte(c.before), []byte(c.after)
			undo := replayedDiff(t, permc.DiffScope{}, before, after).Changes[0].Undo
			if got := string(testkit.Edited(after.Settings[0].Data, undo)); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
