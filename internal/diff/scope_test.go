package diff_test

import (
	"cmp"
	"math/rand/v2"
	"path"
	"slices"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

func inModes(modes ...permc.Mode) permc.DiffScope { return permc.DiffScope{Modes: modes} }

func under(managed string) permc.DiffScope {
	files := revisionOf(managed).Settings
	for i := range files {
		files[i].Source = permc.PolicySettings
		files[i].Path = "/etc/org/managed" + cmp.Or(path.Ext(files[i].Path), ".json")
	}
	return permc.DiffScope{Managed: files}
}

func TestDiffWithin(t *testing.T) {
	const equivalent, narrowed, widened = permc.Equivalent, permc.Narrowed, permc.Widened
	const lib, inAuto = "additionalDirectories /srv/lib", "rules: deny run git push; when mode auto"
	usual := inModes(permc.ModeDefault, permc.ModeAcceptEdits)
	for name, c := range map[string]struct {
		scope         permc.DiffScope
		before, after string
		want          permc.Direction
	}{
		"a ban of a mode that is not used": {usual, "", "disableAutoMode disable", equivalent},
		"a ban of one that is":             {inModes(permc.ModeAuto), "", "disableAutoMode disable", widened},
		"a directory is removed":           {usual, lib, "", narrowed},
		"the same, with bypass":            {inModes(permc.ModeBypass), lib, "", widened},
		"a broad rule gets narrow":         {usual, "allow Bash(python3 *)", "allow Bash(python3 a.py)", narrowed},
		"a rule for another mode":          {usual, inAuto, "rules: ", equivalent},
		"a rule for this mode":             {inModes(permc.ModeAuto), inAuto, "rules: ", widened},
		"a rule is kept for these modes": {
			usual, "rules: deny run git", "rules: deny run git; except mode auto", equivalent,
		},
		"but not for all of them": {
			usual, "rules: deny run git", "rules: deny run git; when mode default", widened,
		},
		"the settings' own mode counts": {inModes(permc.ModeDefault), "", "defaultMode acceptEdits", widened},
		"and so do the rules in it":     {inModes(permc.ModePlan), "", "allow Edit(src/**)", widened},

		"the managed layer denies it": {under("deny Bash(t *)"), "", "allow Bash(t a)", equivalent},
		"it denies only a part":       {under("deny Bash(t a *)"), "", "allow Bash(t *)", widened},
		"it upholds a deny":           {under("deny Bash(t *)"), "deny Bash(t *)", "", equivalent},
		"it locks the rules": {
			under(`{"allowManagedPermissionRulesOnly":true}`), "deny Bash(t)", "allow Bash", equivalent,
		},
		"it chooses the mode": {under("defaultMode plan"), "", "defaultMode acceptEdits", equivalent},
		"it bans the risky modes": {
			under("disableAutoMode disable; disableBypassPermissionsMode disable"), lib, "", narrowed,
		},
		"its own keys are no change":  {under(`{"env":{"A":"1"}}`), "", "", equivalent},
		"Claude Code lacks its rules": {under("rules: deny Bash(t *)"), "deny Bash(t *)", "", widened},
		"guard has them": {
			under("rules: deny run git"), "rules: ", "rules: allow run git push", equivalent,
		},
	} {
		t.Run(name, func(t *testing.T) {
			if got := replayedDiff(t, c.scope, revisionOf(c.before), revisionOf(c.after)); got.Result != c.want {
				t.Errorf("got %s, want %s: %+v", got.Result, c.want, got.Changes)
			}
		})
	}
}

func TestDiffWithinRefuses(t *testing.T) {
	artifact, err := testkit.Rules{}.Compiled(t, testkit.EmptyMachine()).MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	for name, scope := range map[string]permc.DiffScope{
		"an unknown mode": inModes("yolo"), "an empty mode": inModes(""),
		"a layer over an artifact": under("deny Bash"),
	} {
		t.Run(name, func(t *testing.T) {
			compiled := permc.Revision{Artifact: artifact}
			if _, err := permc.DiffWithin(testkit.EmptyMachine(), scope, compiled, compiled); err == nil {
				t.Error("got no error")
			}
		})
	}
}

var userModes = []permc.Mode{
	permc.ModeDefault, permc.ModeAcceptEdits, permc.ModePlan, permc.ModeDontAsk, permc.ModeBypass, permc.ModeAuto,
}

// checkProof looks among the calls, in the modes of a scope, for one that refutes a result.
func checkProof(
	t *testing.T,
	options permc.Options,
	scope permc.DiffScope,
	before, after permc.Revision,
	calls []permc.Call,
) bool {
	t.Helper()
	difference, err := permc.DiffWithin(options, scope, before, after)
	if err != nil {
		t.Fatal(err)
	}
	if difference.Result != permc.Equivalent && difference.Result != permc.Narrowed {
		return false
	}
	before.Settings = slices.Concat(scope.Managed, before.Settings)
	after.Settings = slices.Concat(scope.Managed, after.Settings)
	old, updated := compiledRevision(t, options, before), compiledRevision(t, options, after)
	for _, call := range calls {
		if call.Mode != "" && scope.Modes != nil && !slices.Contains(scope.Modes, call.Mode) {
			continue
		}
		if by := testkit.Loosening(old, updated, call); by > 0 || by < 0 && difference.Result == permc.Equivalent {
			t.Fatalf("%s in %v: %q to %q is %s, but %+v moves by %d",
				options.Profile, scope.Modes, contents(before), contents(after), difference.Result, call, by)
		}
	}
	return true
}

func contents(revision permc.Revision) (texts []string) {
	for _, file := range revision.Settings {
		texts = append(texts, string(file.Data))
	}
	return texts
}

func TestDiffWithinRandomScopesIsSound(t *testing.T) {
	const rounds = 150
	random, options, calls := rand.New(rand.NewPCG(7, 8)), testkit.EmptyMachine(), testkit.ProbeCalls()
	proved := 0
	for round := range rounds {
		options.Profile = []permc.Profile{permc.Guard, permc.ClaudeCode}[round%2]
		pool := testkit.RandomRules(random, 7)
		pool[random.IntN(len(pool))] = randomSettings[random.IntN(len(randomSettings))]
		scope := under(pool[6])
		scope.Modes = []permc.Mode{userModes[random.IntN(6)], userModes[random.IntN(6)]}
		if checkProof(t, options, scope, pool[:4+random.IntN(3)].Revision(), pool[random.IntN(2):6].Revision(), calls) {
			proved++
		}
	}
	if proved < rounds/4 {
		t.Errorf("only %d pairs were proved", proved)
	}
}

func TestDiffOfRandomRulesFilesInSomeModesIsSound(t *testing.T) {
	const rounds = 30
	options := testkit.EmptyMachine()
	options.Profile = permc.Guard
	random, proved := rand.New(rand.NewPCG(9, 10)), 0
	mode := func() permc.Mode { return userModes[random.IntN(6)] }
	clause := func() string { return []string{"; when", "; except"}[random.IntN(2)] + " mode " + string(mode()) }
	for _, topic := range testkit.Topics {
		calls := topic.Calls()
		for range rounds {
			rule := topic.RandomRule(random)
			before, after := filesRevision(rule+clause()), filesRevision(rule+clause())
			if checkProof(t, options, inModes(mode(), mode()), before, after, calls) {
				proved++
			}
		}
	}
	if proved < rounds {
		t.Errorf("only %d pairs were proved", proved)
	}
}
