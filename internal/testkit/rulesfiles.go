package testkit

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/permc/permc"
)

// RulesFile returns a project's rules file. A semicolon and a space in the text stand for a line break.
func RulesFile(text string) permc.Settings {
	return permc.Settings{Path: ".permc/policy.rules", Data: []byte(strings.ReplaceAll(text, "; ", "\n") + "\n")}
}

// Topic holds patterns that fit and overlap one another, and calls that they tell apart.
type Topic struct {
	Name           string
	heads, clauses []string
	// arguments has those of the calls, by their tools.
	arguments map[string]string
}

func list(text string) []string { return strings.Split(text, ", ") }

// Topics are what random rules files are about.
var Topics = []Topic{
	{
		Name: "git",
		heads: list("run git, run git push, run git push -f, run git push --force, run git push origin, " +
			"run git push origin a, run git push origin a|b, run git push origin a*, run git push|reset, " +
			"run git p*, run git reset --hard, run git -C a, run git commit, run git frob, run *, " +
			"run sudo git push, effect publishes, effect destroys, effect publishes|destroys, " +
			"effect changes, Bash, Bash(git *), Bash(git push *), Bash(git push origin *), " +
			"Bash(git push -f), Bash(git push -f *)"),
		clauses: list("run git, run git push, run git push -f, run git push origin a, run git push origin a|b, " +
			"run git push origin b, run git reset, effect destroys, effect publishes, " +
			"effect publishes|destroys, Bash(git push *), Bash(git *), Bash(git push origin a), in /a, " +
			"in /a|/b, in a, in /a/b"),
		arguments: map[string]string{
			"Bash": "git, git status, git push, git push -f, git push origin, git push origin a, " +
				"git push origin b, git push origin a b, git push origin ab, git push origin a -f, " +
				"git push origin +a, git push origin a:c, git push -f --no-force, git push -f -n, " +
				"git push --frob, git --frob x push, git push origin $X, git $X, $X, git reset, " +
				"git reset --hard, git pull, git commit -m x, git -C a push, git -C a commit, git frob, " +
				"sudo git push, timeout 5 git push origin a, bash -c 'git push', git rebase -x 'git push', " +
				"X=1 git push, cd a && git push, cd b && git push, cd a/b && git push origin a, " +
				"cd c/a && git push, /opt/git push, git commit && git push, npm publish, t",
			"PowerShell": "git push, git push -f, git reset --hard",
		},
	},
	{
		Name: "unknown programs",
		heads: list("run t, run t a, run t a b, run t b, run t a|b, run t *, run t a*, run t -x, run t -x=a, " +
			"run t*, run ./t, run t|u a, run * a, run npx t, run npx, run timeout, Bash(t *), Bash(t a *), " +
			"Bash(t a), Bash(t a && t b)"),
		clauses: list("run t, run t a, run t b, run t a|b, run t -x, run u, Bash(t a *), Bash(t *), Bash(t a), " +
			"effect installs, in /a"),
		arguments: map[string]string{
			"Bash": "t, t a, t b, t a b, t b a, t ab, t c a, t -x, t -x a, t -x=a, t a -x, t 'a b', t $X, " +
				"t a $X, t \"$X\" b, t a/../b, tt a, ./t a, u a, npx t a, npx u, timeout 5 t a, t a && t b, " +
				"cd a && t a, $X, sh -c 't a'",
			"PowerShell": "t a, t b",
		},
	},
	{
		Name: "operands",
		heads: list("run kubectl get, run kubectl get pod, run kubectl get pod|svc, run kubectl get pod *, " +
			"run kubectl get pod a, run kubectl get pod/a, run kubectl get *, run python, run python a.py, " +
			"run python *.py, run python -c * a.py, run ssh h, run ssh h ls, run ssh h ls *, run ssh h ls ';'"),
		clauses: list("run kubectl get pod, run kubectl get svc, run kubectl get pod a, run python a.py, run ssh h ls, " +
			"effect executes, effect inspects"),
		arguments: map[string]string{
			"Bash": "kubectl get pod, kubectl get svc, kubectl get pod a, kubectl get pod a b, kubectl get pod,svc, " +
				"kubectl get pod/a, kubectl get pod/a svc/b, kubectl get svc/b pod/a, kubectl get pod/a pod/b, " +
				"kubectl get secret, kubectl get $X, python a.py, python b.py, python -c x a.py, python $X.py, " +
				"ssh h, ssh h ls, ssh h ls a, ssh h ls ';' t, ssh h ls ';', ssh h t",
		},
	},
	{
		Name: "hosts",
		heads: list("run curl, run curl|wget, run curl -X POST, run curl -X P*, effect fetches, " +
			"effect fetches|publishes, host a.com, host *.a.com, host a.com|b.com, host b.com, Bash(curl *)"),
		clauses: list("host a.com, host b.com, host a.com|b.com, host *.a.com, host *.com, host x.a.com, " +
			"run curl, effect publishes"),
		arguments: map[string]string{
			"Bash": "curl a.com, curl b.com, curl a.com b.com, curl x.a.com, curl y.a.com, curl c.org, curl $X, " +
				"curl -X POST a.com, curl -X PUT b.com, curl -X post a.com, curl -x c.org a.com, wget a.com, " +
				"wget b.com, curl --frob https://a.com, t https://a.com, $X",
			"WebFetch": "https://a.com, https://b.com, https://x.a.com",
		},
	},
	{
		Name: "paths",
		heads: list("Read, Read(*.pem), Read(/a/**), Read(a), Read(/a/b), Read(~/a/**), Read(~/**), " +
			"Read(//**/*.pem), Read(~/a/*.pem)"),
		clauses: list("Read(*.pem), Read(/a/**), Read(/a/b), Read(/a/*.pem), Read(~/a/**), Read(~/a/b), " +
			"Read(//**/b), Read(b)"),
		arguments: map[string]string{
			"Read Write Grep": "a, b, x.pem, a/b, a/c, a/x.pem, a/X.PEM, c/a, c/a/b, ~/a, ~/a/b, ~/a/c, " +
				"~/a/x.pem, ~/x.pem, /srv/x.pem",
			"Bash": "cat a/b, cat ~/a/b, cat ~/a/x.pem, cat $X, $X, rm -r a, mv a c, grep -r x ~/a, " +
				"t a/b, cd ~/a && cat b",
		},
	},
}

var modeClauses = list("mode plan, mode auto|plan, mode default, mode bypassPermissions")

func pick(random *rand.Rand, items []string) string { return items[random.IntN(len(items))] }

// RandomRule returns a rule with its clauses, in the form that RulesFile takes.
func (t *Topic) RandomRule(random *rand.Rand) string {
	head, behaviors := pick(random, t.heads), list("deny, ask, allow, allow")
	if strings.HasPrefix(head, "host") {
		behaviors = behaviors[:2]
	}
	rule := pick(random, behaviors) + " " + head
	for range max(random.IntN(4)-1, 0) {
		rule += t.randomClause(random, head)
	}
	return rule
}

func (t *Topic) randomClause(random *rand.Rand, head string) string {
	clauses := t.clauses
	if random.IntN(6) == 0 || strings.Contains(head, "&&") {
		clauses = modeClauses
	}
	return "; " + pick(random, list("when, except, except")) + " " + pick(random, clauses)
}

// Varied returns a rule with one line changed, added or left out.
func (t *Topic) Varied(random *rand.Rand, rule string) string {
	lines := strings.Split(rule, "; ")
	switch at := random.IntN(len(lines)); {
	case at > 0:
		lines = slices.Delete(lines, at, at+1)
		if random.IntN(2) == 0 {
			return strings.Join(lines, "; ")
		}
	case random.IntN(2) == 0:
		behavior, _, _ := strings.Cut(rule, " ")
		other, _, _ := strings.Cut(t.RandomRule(random), "; ")
		for !strings.HasPrefix(other, behavior) || strings.Contains(other, "&&") {
			other, _, _ = strings.Cut(t.RandomRule(random), "; ")
		}
		lines[0] = other
		return strings.Join(lines, "; ")
	}
	return strings.Join(lines, "; ") + t.randomClause(random, lines[0])
}

// Calls returns the topic's calls, in the modes that its rules tell apart.
func (t *Topic) Calls() (calls []permc.Call) {
	for _, tools := range slices.Sorted(maps.Keys(t.arguments)) {
		for tool := range strings.FieldsSeq(tools) {
			for _, argument := range list(t.arguments[tools]) {
				for _, mode := range []permc.Mode{"", permc.ModePlan, permc.ModeBypass, permc.ModeAuto} {
					calls = append(calls, permc.Call{Tool: tool, Argument: argument, Mode: mode})
				}
			}
		}
	}
	return calls
}
