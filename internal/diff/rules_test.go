package diff_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/testkit"
)

// filesRevision takes a rules file, and then further files, each after " == ", its path and a colon.
func filesRevision(text string) permc.Revision {
	var revision permc.Revision
	for i, part := range strings.Split(text, " == ") {
		file := testkit.RulesFile(part)
		if path, content, _ := strings.Cut(part, ": "); i > 0 {
			file = testkit.RulesFile(content)
			file.Path, file.Used = path, !strings.HasPrefix(path, ".")
		}
		revision.Settings = append(revision.Settings, file)
	}
	return revision
}

func compiledRevision(t *testing.T, options permc.Options, revision permc.Revision) *permc.Policy {
	t.Helper()
	policy, err := permc.Compile(options, revision.Settings...)
	if err != nil {
		t.Fatal(err)
	}
	return policy
}

// checkedDiff also replays the example of each widening.
func checkedDiff(t *testing.T, options permc.Options, before, after string) permc.Direction {
	t.Helper()
	old, updated := filesRevision(before), filesRevision(after)
	difference, err := permc.Diff(options, old, updated)
	if err != nil {
		t.Fatalf("%q to %q: %v", before, after, err)
	}
	for _, change := range difference.Changes {
		if change.Direction != permc.Widened {
			continue
		}
		options.Profile = change.Profile
		strict, loose := compiledRevision(t, options, old), compiledRevision(t, options, updated)
		if testkit.Loosening(strict, loose, *change.Call) <= 0 {
			t.Errorf("%q to %q: the example %+v does not replay", before, after, *change.Call)
		}
	}
	return difference.Result
}

func TestDiffOfRulesFiles(t *testing.T) {
	const equivalent, narrowed, widened, unknown = permc.Equivalent, permc.Narrowed, permc.Widened, permc.Unknown
	const (
		push     = "deny run git push"
		publish  = "ask effect publishes"
		feature  = "; except run git push origin feature/*"
		settings = " == .claude/settings.json: "
		spec     = " == .permc/commands/acme.spec: program acme; "
	)
	for name, c := range map[string]struct {
		before, after string
		want, back    permc.Direction
	}{
		"a deny":                {"", push + " --force", narrowed, widened},
		"a deny on a read":      {"", "deny run git status", narrowed, widened},
		"an allow":              {"", "allow run npm test", widened, narrowed},
		"an unknown program":    {"", "allow run acme build", widened, narrowed},
		"an effect":             {"", publish, narrowed, widened},
		"an allowed effect":     {"", "allow effect builds", widened, narrowed},
		"a host":                {"", "deny host *.example.com", narrowed, widened},
		"ask to deny":           {"ask run git push", push, narrowed, widened},
		"allow to ask":          {"allow run git push", "ask run git push", narrowed, widened},
		"a word in a deny":      {push, push + " --force", widened, narrowed},
		"a word in an allow":    {"allow run git push", "allow run git push origin", narrowed, widened},
		"a word with an effect": {"allow run git push", "allow run git push --force", widened, widened},
		"a subcommand":          {"allow run docker", "allow run docker build", narrowed, widened},
		"an alternative":        {"allow run kubectl get", "allow run kubectl get|apply", widened, narrowed},
		"a denied alternative":  {push, push + "|reset", narrowed, widened},
		"another effect":        {publish, publish + "|destroys", narrowed, widened},
		"another host":          {"deny host a.com", "deny host a.com|b.com", narrowed, widened},
		"a host for a fetch":    {"deny WebFetch(domain:a.com)", "deny host a.com", narrowed, widened},
		"a spelling":            {push + " -f", push + " --force", equivalent, equivalent},
		"an alias":              {"allow run npm t", "allow run npm test", equivalent, equivalent},
		"a split":               {push + "|reset", "deny run git reset; " + push, equivalent, equivalent},
		"a split of operands": {
			"allow run git push origin a|b", "allow run git push origin a; allow run git push origin b",
			narrowed, widened,
		},
		"notes": {push, "# No.; " + push + "; because No.; matches git push", equivalent, equivalent},
		"the order of clauses": {
			publish + feature + "; except in /a", publish + "; except in /a" + feature, equivalent, equivalent,
		},
		"an except":             {publish, publish + feature, widened, narrowed},
		"a wider except":        {publish + feature, publish + feature + "|fix/*", widened, narrowed},
		"an except reaches on":  {publish + feature, publish + "|destroys" + feature, widened, widened},
		"an except on an allow": {"allow run git", "allow run git; except run git commit", narrowed, widened},
		"an except on an effect": {
			"allow effect inspects", "allow effect inspects; except run kubectl", narrowed, widened,
		},
		"an excepted effect": {"deny run kubectl", "deny run kubectl; except effect inspects", widened, narrowed},
		"an excepted host":   {"deny run curl", "deny run curl; except host localhost", widened, narrowed},
		"an excepted path": {
			"deny Read(*.pem)", "deny Read(*.pem); except Read(/testdata/**)", widened, narrowed,
		},
		"an excepted directory": {push, push + "; except in /sandbox", widened, narrowed},
		"an except on a shell":  {"allow Bash", "allow Bash; except run git push", narrowed, widened},
		"a when on hosts":       {"allow run curl", "allow run curl; when host a.com", narrowed, widened},
		"more hosts": {
			"allow run curl; when host a.com", "allow run curl; when host a.com|*.b.com", widened, narrowed,
		},
		"a when on a deny":        {"deny run git", "deny run git; when effect destroys", widened, narrowed},
		"a when reaches on":       {"allow run git", "allow run git; when effect publishes", widened, widened},
		"a mode":                  {push, push + "; when mode auto", widened, narrowed},
		"a directory":             {"allow run make; when in /a", "allow run make; when in /a|/b", widened, narrowed},
		"an allow that is denied": {push, push + "; allow run git push origin", equivalent, equivalent},
		"safety":                  {"", "use safety", narrowed, widened},
		"secrets":                 {"", "use secrets", narrowed, widened},
		"inspect":                 {"", "use inspect", widened, narrowed},
		"node":                    {"use go", "use go, node", widened, narrowed},
		"the order of packs":      {"use git, safety, secrets", "use secrets; use safety, git", equivalent, equivalent},
		"an except on a pack":     {"use safety", "use safety; except run git reset --hard", widened, narrowed},
		"an except on secrets":    {"use secrets", "use secrets; except Read(/.env.test)", widened, narrowed},
		"a rule that a pack has":  {"use rust", "use rust; allow run cargo test", equivalent, equivalent},
		"to another file":         {push + "; use go", "use go == .permc/b.rules: " + push, equivalent, equivalent},
		"a file that is used":     {push, "use ../team.rules == team.rules: " + push, narrowed, widened},
		"out of settings": {
			settings + `{"permissions":{"deny":["Read(.env)"]}}`, "deny Read(.env)", widened, narrowed,
		},
		"a string for a run": {push, "deny Bash(git push *)", widened, unknown},
		"a default mode": {
			push + "; when mode acceptEdits",
			push + "; when mode acceptEdits" + settings + `{"permissions":{"defaultMode":"acceptEdits"}}`,
			widened, widened,
		},
		"a spec": {"", spec + "command list: read-only", widened, unknown},
		"a comment in a spec": {
			spec + "command list: read-only", spec + "# Lists.; command list: read-only", equivalent, equivalent,
		},
	} {
		t.Run(name, func(t *testing.T) {
			if got := checkedDiff(t, testkit.EmptyMachine(), c.before, c.after); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
			if got := checkedDiff(t, testkit.EmptyMachine(), c.after, c.before); got != c.back {
				t.Errorf("backwards: got %s, want %s", got, c.back)
			}
		})
	}
}

func TestDiffOfRandomRulesFilesIsSound(t *testing.T) {
	const rounds = 75
	options := testkit.EmptyMachine()
	options.Profile = permc.Guard
	for _, topic := range testkit.Topics {
		t.Run(topic.Name, func(t *testing.T) {
			random, calls, results := rand.New(rand.NewPCG(11, 12)), topic.Calls(), map[permc.Direction]int{}
			for range rounds {
				rules := []string{topic.RandomRule(random), topic.RandomRule(random)}[:1+random.IntN(2)]
				varied := append([]string{topic.Varied(random, rules[0])}, rules[random.IntN(2):]...)
				if random.IntN(2) == 0 {
					rules, varied = varied, rules
				}
				before, after := strings.Join(rules, "; "), strings.Join(varied, "; ")
				result := checkedDiff(t, options, before, after)
				results[result]++
				old := compiledRevision(t, options, filesRevision(before))
				updated := compiledRevision(t, options, filesRevision(after))
				refutes := func(call permc.Call) bool {
					by := testkit.Loosening(old, updated, call)
					return by != 0 && result == permc.Equivalent || by > 0 && result == permc.Narrowed
				}
				if at := slices.IndexFunc(calls, refutes); at >= 0 {
					t.Errorf("%q to %q is %s, but not for %+v", before, after, result, calls[at])
				}
			}
			t.Log(results)
			if min(results[permc.Equivalent], results[permc.Narrowed], results[permc.Widened]) < rounds/15 {
				t.Errorf("the pairs test too little: %v", results)
			}
		})
	}
}
