package lint_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

func TestFixKeepsARuleWhoseOnlyCoverIsRisky(t *testing.T) {
	settings := func(text string) permc.Settings { return splitRules(text).Settings() }
	for name, c := range map[string]struct {
		file       func(string) permc.Settings
		text, want string // want is empty if nothing changes
	}{
		"a risky cover": {settings, "allow Bash(docker:*); allow Bash(docker compose:*)", ""},
		"a chain of them": {
			settings, "allow Bash(docker:*); allow Bash(docker compose:*); allow Bash(docker compose ps)", "",
		},
		"a whole shell":       {settings, "allow Bash; allow Bash(python3 *)", ""},
		"in a rules file":     {testkit.RulesFile, "allow Bash(git *); allow Bash(git add a)", ""},
		"a broad run pattern": {testkit.RulesFile, "allow run npm install; allow run npm install a", ""},
		"a sound cover":       {settings, "allow Bash(t *); allow Bash(t a)", "allow Bash(t *)"},
		"a sound cover too": {
			settings, "allow Bash(git *); allow Bash(git add a); allow Bash(git add *)",
			"allow Bash(git *); allow Bash(git add *)",
		},
		"a repeat of the risky rule": {settings, "allow Bash(docker:*); allow Bash(docker *)", "allow Bash(docker:*)"},
		"a repeat under it": {
			settings, "allow Bash(git *); allow Bash(git add:*); allow Bash(git add *)",
			"allow Bash(git *); allow Bash(git add:*)",
		},
	} {
		t.Run(name, func(t *testing.T) {
			for _, unsafe := range []bool{false, true} {
				fixed, err := permc.Fix(lintOptions(), permc.FixOptions{Unsafe: unsafe}, c.file(c.text))
				got, want := "", ""
				if len(fixed) > 0 {
					got = string(fixed[0].Data)
				}
				if c.want != "" {
					want = string(c.file(c.want).Data)
				}
				if diff := cmp.Diff(want, got); diff != "" || err != nil {
					t.Errorf("unsafe %v: error %v (-want +got):\n%s", unsafe, err, diff)
				}
			}
		})
	}
}

func TestLintNotesAsksThatDeny(t *testing.T) {
	dontAsk := splitRules("defaultMode dontAsk").Settings()
	for name, c := range map[string]struct {
		files []permc.Settings
		want  string
	}{
		"in one file": {
			[]permc.Settings{splitRules("defaultMode dontAsk; ask WebSearch; ask Skill").Settings()}, "note ask-denies",
		},
		"in another mode":  {[]permc.Settings{splitRules("defaultMode plan; ask WebSearch").Settings()}, ""},
		"with no ask rule": {[]permc.Settings{dontAsk}, ""},
		"those of a pack":  {[]permc.Settings{dontAsk, testkit.RulesFile("use safety")}, "note ask-denies"},
		"one that is spared": {
			[]permc.Settings{dontAsk, testkit.RulesFile("ask run git push; except mode dontAsk")}, "",
		},
		"one for that mode": {
			[]permc.Settings{testkit.RulesFile("ask run git push; when mode dontAsk")}, "note ask-denies",
		},
	} {
		t.Run(name, func(t *testing.T) {
			if got := lintSummary(t, c.files...); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestEditsOfADiagnosticDoWhatFixDoes(t *testing.T) {
	json := func(text string) permc.Settings { return permc.Settings{Data: []byte(text)} }
	for name, file := range map[string]permc.Settings{
		"a removal":           json(`{"permissions": {"allow": ["Bash(é)", "Bash(é)"]}}`),
		"a replacement":       json("\ufeff" + `{"permissions": {"deny": ["Read(😀)", "Write(a)"]}}`),
		"comments":            json("{\r\n// a\r\n\"permissions\": {} // b\r\n}"),
		"an insertion":        json(`{"permissions": {"deny": ["Read(*.a)"], "allow": ["Read(b.a)"]}}`),
		"a rule with clauses": testkit.RulesFile("deny run git; deny run git push; when in /a; use go"),
	} {
		t.Run(name, func(t *testing.T) {
			found, lintErr := permc.Lint(lintOptions(), file)
			fixed, fixErr := permc.Fix(lintOptions(), permc.FixOptions{Unsafe: true}, file)
			if lintErr != nil || fixErr != nil || len(found) != 1 || len(fixed) != 1 {
				t.Fatal(lintErr, fixErr, found)
			}
			if diff := cmp.Diff(string(fixed[0].Data), string(testkit.Edited(file.Data, found[0].Edits))); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestEditsHoldNoSecret(t *testing.T) {
	found, err := permc.Lint(lintOptions(), splitRules("deny bash(PGPASSWORD=letmein psql *)").Settings())
	if err != nil || len(found) == 0 || found[0].Fixable == "" || found[0].Edits != nil {
		t.Errorf("error %v: %+v", err, found)
	}
}
