package fuzz

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/paths"
)

// These laws need no model, so they use the real programs' specs, and lines that permc only partly understands.

func rulesFile(name, text string) permc.Settings {
	return permc.Settings{Path: project + "/.permc/" + name + ".rules", Data: []byte(text)}
}

func compileTexts(t *testing.T, skipsIndexes bool, texts ...string) *permc.Policy {
	t.Helper()
	options := optionsFor(permc.Guard)
	options.SkipIndexes, options.SkipAnalysis = skipsIndexes, true
	options.FS = paths.NewMemFS(map[string]string{project + "/a/b": "", project + "/b": "", project + "/c": "-> a"})
	var files []permc.Settings
	for i, text := range texts {
		files = append(files, rulesFile(strconv.Itoa(i), text))
	}
	policy, err := permc.Compile(options, files...)
	if err != nil {
		t.Fatalf("%q: %v", texts, err)
	}
	return policy
}

// respelt lists commands, each in ways that its program reads alike.
var respelt = [][]string{
	{"git push --force -u origin a", "git push origin a -fu", "git push -uf origin a", "git push --set-upstream origin a --force"},
	{"git push origin a", "git push 'origin' \"a\""},
	{"git branch -D a", "git branch a --delete --force", "git branch -fd a"},
	{"git commit -am a", "git commit --message=a --all", "git commit -a -ma", "git commit --mess a -a"},
	{"npm install --global a", "npm i a -g", "npm -g add a"},
	{"kubectl -n a get secrets", "kubectl get secret --namespace=a", "kubectl get -na secrets"},
	{"kubectl delete pod b -n a", "kubectl --namespace a delete pod b"},
	{"docker rm -f a", "docker container rm a --force", "docker container remove -f a"},
	{"rm -rf a", "rm a --recursive -f", "rm -R --force ./a/"},
	{"curl -sX POST https://a.example/", "curl https://a.example/ --request POST --silent"},
	{"curl -s https://a.example/", "curl --silent https://a.example/"},
}

func (c *choices) commandPattern() string {
	return pick(c,
		"run git", "run git push", "run git push -f", "run git push origin a|b", "run git * a", "run git branch -D", "run git commit --all",
		"run git commit -m a*", "run npm i -g", "run npm|git *", "run kubectl get|delete", "run kubectl get secret", "run kubectl -n a",
		"run docker rm", "run docker * rm --force", "run rm", "run rm -r a", "run curl", "run curl -X POST", "run * --force", "run x a", "run x* -a",
		"run sudo rm", "run sudo git push -f", "run sudo g* push", "run timeout 5 git *", "run cat a", "effect destroys", "effect publishes|fetches", "effect inspects|reveals", "effect changes|installs")
}

func (c *choices) commandClause() string {
	return pick(c, c.commandPattern(), c.commandPattern(), "host a.example", "host *.example", "in a", "mode plan|auto")
}

// statement returns a rule with its clauses. With text, it may hold rule strings, which spelling matters to.
func (c *choices) statement(behavior string, withText bool) string {
	head, clause := c.commandPattern(), c.commandClause
	switch kind := c.below(8); {
	case withText && kind == 0:
		head = pick(c, "Bash", "Bash(git push *)", "Bash(x *)", "Bash(* a)")
	case withText && kind == 1:
		tool := pick(c, "Read", "Edit")
		clause = func() string { return tool + pick(c, "(a)", "(/a/b)", "(b)", "(~/**)") }
		head = pick(c, tool, clause())
	}
	text := behavior + " " + head + "\n"
	for range c.below(3) {
		text += pick(c, "when ", "except ") + clause() + "\n"
	}
	return text
}

func (c *choices) statements(withText bool) []string {
	list := make([]string, c.below(6))
	for i := range list {
		list[i] = c.statement(pick(c, "allow", "allow", "ask", "deny"), withText)
	}
	return list
}

func (c *choices) callOnPrograms() permc.Call {
	command := pick(c, pick(c, respelt...)...)
	line := pick(c, "", "", "", "sudo ", "timeout 5 ", "cd a && ", "V=1 ", "xargs ") + command + pick(c, "", "", "", " $V", " --frob", " *", " | cat a")
	return pick(c, bash(line, pick(c, modes...)), bash(line, permc.ModeDefault), c.anyCall())
}

func FuzzRespellingKeepsTheVerdict(f *testing.F) {
	fuzzChoices(f, 300, func(t *testing.T, c *choices) {
		text := strings.Join(c.statements(false), "")
		policy, mode := compileTexts(t, true, text), pick(c, modes...)
		for _, alike := range respelt {
			want := policy.Decide(bash(alike[0], mode))
			for _, line := range alike[1:] {
				if got := policy.Decide(bash(line, mode)); got.Verdict != want.Verdict {
					t.Fatalf("%s%s: %s\nbut %s: %s", text, want.Verdict, want.Reason, got.Verdict, got.Reason)
				}
			}
		}
	})
}

// The reordered policy also goes without indexes, which must change nothing either.
func FuzzOrderNeverMatters(f *testing.F) {
	fuzzChoices(f, 300, func(t *testing.T, c *choices) {
		list, files := c.statements(true), make([]string, 3)
		for _, statement := range list {
			lines := slices.Collect(strings.Lines(statement))
			slices.Reverse(lines[1:])
			file := &files[c.below(len(files))]
			*file = strings.Join(lines, "") + *file
		}
		policy, reordered := compileTexts(t, false, strings.Join(list, "")), compileTexts(t, true, files...)
		for range 8 {
			call := c.callOnPrograms()
			if want, got := policy.Decide(call), reordered.Decide(call); got.Verdict != want.Verdict {
				t.Fatalf("%q\n%q\n%+v\n got %s: %s\nwant %s: %s", list, files, call, got.Verdict, got.Reason, want.Verdict, want.Reason)
			}
		}
	})
}

// With an except, a rule leaves a policy between what it is with the whole rule and what it is without.
func FuzzExceptAffectsOnlyItsRule(f *testing.F) {
	fuzzChoices(f, 300, func(t *testing.T, c *choices) {
		others, rule := strings.Join(c.statements(true), ""), c.statement(pick(c, "allow", "ask", "deny"), false)
		narrowed := rule + "except " + c.commandClause() + "\n"
		without, whole, between := compileTexts(t, true, others), compileTexts(t, true, others, rule), compileTexts(t, true, others, narrowed)
		for range 8 {
			call := c.callOnPrograms()
			bounds, got := []int{looseness(without.Decide(call)), looseness(whole.Decide(call))}, between.Decide(call)
			if looseness(got) < slices.Min(bounds) || looseness(got) > slices.Max(bounds) {
				t.Fatalf("%s%s%+v: %s: %s", others, narrowed, call, got.Verdict, got.Reason)
			}
		}
	})
}

func FuzzNarrowImpliesWide(f *testing.F) {
	fuzzChoices(f, 300, func(t *testing.T, c *choices) {
		rule := c.statement("", false)
		allowing, denying := compileTexts(t, true, "allow"+rule), compileTexts(t, false, "deny"+rule)
		for range 20 {
			call := c.callOnPrograms()
			isGranted := allowing.Decide(call).Reason.Rule.Behavior == permc.Allow
			if got := denying.Decide(call); isGranted && (got.Verdict != permc.Deny || got.Reason.Kind != permc.ReasonRule) {
				t.Fatalf("allow%sgrants %+v, but as a deny: %s: %s", rule, call, got.Verdict, got.Reason)
			}
		}
	})
}

// Any bytes compile or give an error. What compiles decides alike from an artifact.
func FuzzCompileRules(f *testing.F) {
	for _, seed := range []string{
		"use safety, node\nexcept run git stash drop", "allow run * a|b --c=d*|e\nwhen in ~/a\nexcept host *.a\nmatches a",
		"deny Bash\nexcept run sudo env x -- a", "ask Read(a)\nexcept Read(/a/b)\nwhen mode plan\nbecause a", "use 0.rules",
	} {
		f.Add([]byte(seed), "sudo git stash drop $V | x a")
	}
	f.Fuzz(func(t *testing.T, data []byte, line string) {
		options := optionsFor(permc.Guard)
		options.EmbedSecrets = true
		policy, err := permc.Compile(options, rulesFile("0", string(data)))
		if err != nil {
			return
		}
		policy.FailedExamples()
		artifact, err := policy.MarshalBinary()
		if err != nil {
			t.Fatalf("%q: %v", data, err)
		}
		options.SkipIndexes = true
		loaded, err := permc.LoadArtifact(options, artifact)
		if err != nil {
			t.Fatalf("%q: %v", data, err)
		}
		for _, tool := range []string{"Bash", "PowerShell", "Read", "WebFetch"} {
			call := permc.Call{Tool: tool, Argument: line}
			if want, got := policy.Explain(call), loaded.Decide(call); got.Verdict != want.Verdict {
				t.Fatalf("%q on %s %q: %s from the file, %s from the artifact", data, tool, line, want.Verdict, got.Verdict)
			}
		}
	})
}
