package invariant_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/testkit"
	"github.com/permc/permc/stdlib"
)

var (
	seed  = flag.Uint64("seed", 1, "the seed of the property tests")
	scale = flag.Int("scale", 1, "how many times as long the property tests run")
)

var modes = []permc.Mode{"", "", "", permc.ModeAcceptEdits, permc.ModePlan, permc.ModeBypass, permc.ModeAuto}

func pick[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

// tally counts results, so that a test fails if it has come to prove little.
type tally map[permc.ProofResult]int

func (results tally) check(t *testing.T) {
	total := results[permc.ProofHolds] + results[permc.ProofBroken] + results[permc.ProofUnknown]
	t.Log(results)
	if 10*results[permc.ProofHolds] < total || 5*results[permc.ProofUnknown] > total {
		t.Errorf("too few are proved, or too many unknown: %v", results)
	}
}

func TestProofsHoldInRandomRulesFiles(t *testing.T) {
	options := testkit.EmptyMachine()
	for _, topic := range testkit.Topics {
		t.Run(topic.Name, func(t *testing.T) {
			random, results := rand.New(rand.NewPCG(*seed, 1)), tally{}
			calls := slices.DeleteFunc(topic.Calls(), func(call permc.Call) bool { return call.Mode != "" })
			for range 80 * *scale {
				var rules []string
				for range 1 + random.IntN(4) {
					rules = append(rules, topic.RandomRule(random))
				}
				text := strings.Join(rules, "; ")
				policy, err := permc.Compile(options, testkit.RulesFile(text))
				if err != nil {
					continue // a clause that cannot fit
				}
				head, _, _ := strings.Cut(topic.RandomRule(random), "; ")
				_, pattern, _ := strings.Cut(head, " ")
				matched := newOracle(t, options, pattern).matching(calls)
				results[holdsOf(t, options, policy, pattern, pick(random, modes), matched, text)]++
			}
			results.check(t)
		})
	}
}

func TestProofsHoldInRandomSettings(t *testing.T) {
	calls := slices.DeleteFunc(testkit.ProbeCalls(), func(call permc.Call) bool { return call.Mode != "" })
	for _, profile := range []permc.Profile{permc.Guard, permc.ClaudeCode} {
		t.Run(string(profile), func(t *testing.T) {
			options := testkit.EmptyMachine()
			options.Profile = profile
			random, results := rand.New(rand.NewPCG(*seed, 2)), tally{}
			for range 200 * *scale {
				rules := testkit.RandomRules(random, 2+random.IntN(5))
				_, pattern, _ := strings.Cut(rules[0], " ")
				if strings.Contains(pattern, "!") {
					continue
				}
				rules = rules[random.IntN(2):]
				matched := newOracle(t, options, pattern).matching(calls)
				results[holdsOf(t, options, rules.Compiled(t, options), pattern, pick(random, modes), matched, rules)]++
			}
			results.check(t)
		})
	}
}

// values are words that do something, as one kind of value or another.
var values = []string{
	"x", "x", "5", ".", "-", "--", "+x", "a=b", "npm publish", "npm", "publish", "sudo", "env", "secret", "graphql",
	"https://evil.example/", "evil.example", "evil.example:x", "/srv/data/f", "@/srv/data/f", "DROP TABLE x", "DELETE",
	`\! npm publish`, `{print | "npm publish"}`, "w /srv/data/f", "r /srv/data/f", "core.pager=npm publish", "--zq7",
}

// randomCommand walks down a program's subcommands, and gives each some of its options and some values.
func randomCommand(random *rand.Rand, known fact.Vocabulary, program string) []string {
	words, path := []string{program}, []string{program}
	for {
		survey := known.Survey(path)
		descends := len(survey.Subcommands) > 0 && random.IntN(8) > 0
		for range random.IntN(5) {
			switch {
			case descends && random.IntN(6) > 0:
			case len(survey.Options) > 0 && random.IntN(2) == 0:
				words = append(words, pick(random, survey.Options))
			case random.IntN(8) == 0:
				words = append(words, "npm", "publish")
			default:
				words = append(words, pick(random, values))
			}
		}
		if !descends {
			return words
		}
		name := pick(random, survey.Subcommands)
		words, path = append(words, name), append(path, name)
	}
}

// randomGrant returns a rules file whose allow rule is made from the start of a command, and may be narrowed by a deny.
func randomGrant(random *rand.Rand, words []string) string {
	start := func() string { return display.Command(words[:1+random.IntN(len(words))]) }
	inString := strings.NewReplacer(`\`, `\\`).Replace
	cut := display.Command(words)
	rule := pick(random, []string{
		"allow Bash(" + inString(start()) + " *)", "allow Bash(" + inString(start()) + " *)", "allow run " + start(),
		"allow Bash(" + inString(cut[:1+random.IntN(len(cut))]) + "*)", "allow Bash(" + inString(cut) + ")",
		"allow effect inspects|fetches|builds|changes", "allow effect executes|changes|installs",
		"allow run " + words[0] + "\nwhen effect executes|publishes|fetches|builds|changes",
		"allow Bash\nexcept run " + start(),
		"allow Bash(" + inString(start()) + " $X *)",
		"allow PowerShell(" + inString(start()) + " *)", "",
	})
	return rule + "\n" + pick(random, []string{
		"", "", "deny Bash(" + inString(words[0]) + " " + inString(pick(random, words)) + "*)", "use safety",
		"deny effect publishes\nexcept run " + start(), "deny run " + words[0] + "\nwhen effect changes|destroys",
		"deny Bash(" + inString(start()) + " x *)", "ask run " + start() + " --force", "ask effect executes",
	})
}

// Each way in which a spec lets a command do something must be known to the proof. So this starts from a call that is
// allowed, and wants no proof for any pattern that matches it.
func TestNoProofAgainstAnAllowedCommand(t *testing.T) {
	options, known := bsdMachine(), stdlib.Vocabulary()
	patterns := []string{
		"run npm publish", "Bash(npm pub*)", "host evil.example", "Read(//srv/data/**)", "Edit(//srv/data/**)",
	}
	for _, effect := range fact.AllEffects.Names() {
		patterns = append(patterns, "effect "+effect)
	}
	oracles := map[string]oracle{}
	for _, pattern := range patterns {
		oracles[pattern] = newOracle(t, options, pattern)
	}
	common := strings.Fields("git npm gh docker kubectl uv go curl python")
	programs := append(known.Programs(), slices.Repeat(common, 20)...)
	random, tried := rand.New(rand.NewPCG(*seed, 3)), 0
	for range 1000 * *scale {
		words := randomCommand(random, known, pick(random, programs))
		text := randomGrant(random, words)
		policy, err := compileEither(random, text)
		call := permc.Call{Tool: "Bash", Argument: display.Command(words), Mode: pick(random, modes[:4])}
		if strings.Contains(text, "PowerShell") {
			call.Tool = "PowerShell"
		}
		if strings.Contains(text, "$X") {
			start, _, _ := strings.Cut(strings.TrimPrefix(text, "allow Bash("), " $X")
			call.Argument = "X=" + display.Quote(pick(random, values)) + "; " + start + " $X " + display.Command(words[1:])
		}
		call.Argument = pick(random, []string{"", "", "", "", "nice ", "cd sub && ", "CI=1 "}) + call.Argument +
			pick(random, []string{"", "", "", "", " <<< 'npm publish'", " <<< 'DROP TABLE x'"})
		if err != nil || policy.Decide(call).Verdict != permc.Allow || rehearses(call, known) {
			continue
		}
		own := "run " + display.Command(append([]string{words[0]}, someOf(random, words[1:])...))
		for _, pattern := range append([]string{own}, patterns...) {
			o, isKnown := oracles[pattern]
			if !isKnown {
				o.Policy, err = permc.Compile(options, permc.Settings{Path: "a.rules", Data: []byte("ask " + own)})
			}
			if !isKnown && (err != nil || slices.Contains(words, "--zq7")) || !o.matches(call) {
				continue
			}
			if words[0] == "git" && strings.HasPrefix(pattern, "Read") { // it reads no revision outside its checkout
				continue
			}
			tried++
			holdsOf(t, options, policy, pattern, call.Mode, []permc.Call{call}, text)
		}
	}
	t.Logf("%d allowed calls were matched", tried)
	if tried < 500 {
		t.Error("that is too few")
	}
}

// bsdMachine is one where BSD's reading of a command is real. On Linux only deny rules go by it.
func bsdMachine() permc.Options {
	options := testkit.EmptyMachine()
	options.OS = "darwin"
	return options
}

// compileEither compiles a rules file or, at times, its rule strings as settings in Claude Code's profile.
func compileEither(random *rand.Rand, text string) (*permc.Policy, error) {
	options, lines := bsdMachine(), strings.Split(strings.TrimSpace(text), "\n")
	isNoString := func(line string) bool { return !strings.HasSuffix(line, ")") }
	if random.IntN(3) > 0 || slices.ContainsFunc(lines, isNoString) {
		return permc.Compile(options, permc.Settings{Path: "a.rules", Data: []byte(text)})
	}
	options.Profile = permc.ClaudeCode
	return permc.Compile(options, testkit.Rules(lines).Settings())
}

func someOf(random *rand.Rand, words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(string) bool { return random.IntN(3) == 0 })
}

// rehearses reports whether a command of a call asks for help, or is a dry run.
func rehearses(call permc.Call, known fact.Vocabulary) bool {
	set := stdlib.TextOnly(profile.Guard)(call.Tool, call.Argument)
	return slices.ContainsFunc(set.Atoms, func(atom fact.Atom) bool {
		return atom.Meaning != nil && known.Rehearses(atom.Meaning.Words)
	})
}

// Rules and patterns of any text get an answer or an error, and an exact rule's own line refutes a proof.
func TestOddRulesAndPatterns(t *testing.T) {
	pieces := strings.Split(`git,npm,push,rm,sudo,a, , , ,*,*,:*,-,--,-f,=,A=,",',\\,$,$X,|,&&,>,/,..,~,#,(,é,{a,\t`, ",")
	random, options := rand.New(rand.NewPCG(*seed, 4)), testkit.EmptyMachine()
	odd := func() (pattern, text string) {
		for range 1 + random.IntN(5) {
			text += pick(random, pieces)
		}
		form := pick(random, []string{"Bash(…)", "Bash(…)", "run …", "PowerShell(…)", "Read(…)", "Edit(…)"})
		return strings.Replace(form, "…", text, 1), text
	}
	for range 100 * *scale {
		allowed, line := odd()
		denied, _ := odd()
		pattern, _ := odd()
		rule := "allow " + allowed + "\ndeny " + denied
		policy, err := permc.Compile(options, permc.Settings{Path: "a.rules", Data: []byte(rule)})
		matcher, patternErr := permc.Compile(options, permc.Settings{Path: "a.rules", Data: []byte("ask " + pattern)})
		if err == nil && patternErr == nil {
			calls := []permc.Call{{Tool: "Bash", Argument: line}, {Tool: "PowerShell", Argument: line}}
			holdsOf(t, options, policy, pattern, "", oracle{matcher}.matching(calls), rule)
		}
	}
}
