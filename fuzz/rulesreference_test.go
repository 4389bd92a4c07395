package fuzz

import (
	"slices"
	"strings"
	"testing"

	"github.com/permc/permc"
)

// The reference for rules files knows one program, and is given each command and pattern in parts.
// permc gets the same as text, in a spelling that is chosen anew each time.

const toolSpec = `program tool
shared-options -v|--verbose -n|--name=text
command get|g: inspects
    options -f|--force: reveals
    operands text text...
command put|p: publishes
    options -f|--force: destroys
    operands text text...
command pull: fetches
    options -f|--force: changes
    operands host...
`

// toolWords are the words of a command, or of a run pattern. There each may have stars and alternatives.
type toolWords struct {
	subcommand, name string
	force, verbose   bool
	operands         []string
}

func (w toolWords) effects() []string {
	effects := map[string][]string{"get": {"inspects", "reveals"}, "put": {"publishes", "destroys"}, "pull": {"fetches", "changes"}}[w.subcommand]
	if !w.force {
		return effects[:min(1, len(effects))]
	}
	return effects
}

type toolCommand struct {
	toolWords
	// wrapper is one that allow rules see through, one that they do not, or none.
	wrapper string
	inDir   bool
}

func (c *choices) toolCommand() toolCommand {
	words := toolWords{pick(c, "get", "put", "pull"), pick(c, "", "", "a", "ab"), c.below(3) == 0, c.below(2) == 0, nil}
	for range c.below(4) {
		words.operands = append(words.operands, pick(c, "a", "ab", "b"))
	}
	return toolCommand{words, pick(c, "", "", "", "timeout 5 ", "sudo "), c.below(3) == 0}
}

func (c *choices) spelt(w toolWords) string {
	subcommand := w.subcommand
	if subcommand != "pull" && subcommand != "" && c.below(2) == 0 {
		subcommand = subcommand[:1]
	}
	words := append([]string{"tool", subcommand}, w.operands...)
	insert := func(first int, option string) {
		words = slices.Insert(words, first+c.below(len(words)-first+1), option)
	}
	switch {
	case w.force && w.verbose && c.below(2) == 0:
		insert(2, pick(c, "-fv", "-vf"))
		w.verbose = false
	case w.force:
		insert(2, pick(c, "-f", "--force"))
	}
	if w.verbose {
		insert(1, pick(c, "-v", "--verbose"))
	}
	if w.name != "" {
		insert(1, pick(c, "-n ", "--name ", "--name=")+w.name)
	}
	return strings.Join(words, " ")
}

// modelPattern has words if its kind is run, and else a list of names.
type modelPattern struct {
	kind  string
	words toolWords
	names []string
}

func (c *choices) modelPattern(kinds ...string) modelPattern {
	p := modelPattern{kind: pick(c, kinds...)}
	lists := map[string][]string{
		"effect": {"inspects", "reveals", "publishes", "destroys", "fetches", "changes"},
		"host":   {"a", "ab", "b"}, "mode": {"default", "bypassPermissions"}, "in": {"/sub"},
	}
	if p.kind != "run" {
		p.names = strings.Split(c.several(2, "|", lists[p.kind]...), "|")
		return p
	}
	p.words = toolWords{subcommand: pick(c, "", "get", "put", "put", "pull"), name: pick(c, "", "", "", "a", "a*", "ab|b")}
	if p.words.subcommand != "" {
		p.words.force = c.below(3) == 0
		for range c.below(3) {
			p.words.operands = append(p.words.operands, pick(c, "a", "a*", "*", "a|b"))
		}
	}
	return p
}

func (c *choices) patternText(p modelPattern) string {
	if p.kind == "run" {
		return "run " + c.spelt(p.words)
	}
	return p.kind + " " + strings.Join(p.names, "|")
}

func wordMatches(pattern, text string) bool {
	return slices.ContainsFunc(strings.Split(pattern, "|"), func(choice string) bool { return wildcardMatches(choice, text) })
}

func every(items []string, test func(string) bool) bool {
	return !slices.ContainsFunc(items, func(item string) bool { return !test(item) })
}

// split returns the operands that have a place of their own, and those that repeat.
func (w toolWords) split() (fixed, repeating []string) {
	if w.subcommand == "pull" || len(w.operands) == 0 {
		return nil, w.operands
	}
	return w.operands[:1], w.operands[1:]
}

func (p modelPattern) wide(command toolCommand, mode permc.Mode) bool {
	isNamed := func(name string) bool { return slices.Contains(p.names, name) }
	switch p.kind {
	case "effect":
		return slices.ContainsFunc(command.effects(), isNamed)
	case "host":
		return command.subcommand == "pull" && slices.ContainsFunc(command.operands, isNamed)
	case "mode":
		return isNamed(string(mode))
	case "in":
		return command.inDir
	}
	w := p.words
	wantedFixed, wantedRepeating := w.split()
	fixed, repeating := command.split()
	isAmong := func(operands []string) func(string) bool {
		return func(wanted string) bool {
			return slices.ContainsFunc(operands, func(operand string) bool { return wordMatches(wanted, operand) })
		}
	}
	hasOptions := (!w.force || command.force) && (w.name == "" || command.name != "" && wordMatches(w.name, command.name))
	hasOperands := every(wantedFixed, isAmong(fixed)) && every(wantedRepeating, isAmong(repeating))
	return (w.subcommand == "" || w.subcommand == command.subcommand) && hasOptions && hasOperands
}

func (p modelPattern) narrow(command toolCommand, mode permc.Mode, named []string) bool {
	if !p.wide(command, mode) || command.wrapper == "sudo " && p.kind != "mode" {
		return false
	}
	isNamed := func(name string) bool { return slices.Contains(p.names, name) }
	switch p.kind {
	case "effect":
		return every(command.effects(), isNamed)
	case "host":
		return every(command.operands, isNamed)
	case "run":
		_, wanted := p.words.split()
		_, repeating := command.split()
		isWanted := func(operand string) bool { return len(wanted) == 0 || wordMatches(strings.Join(wanted, "|"), operand) }
		named = slices.Concat(named, p.named(), []string{"inspects", "fetches", "changes"})
		return every(repeating, isWanted) && every(command.effects(), func(effect string) bool { return slices.Contains(named, effect) })
	}
	return true
}

func (p modelPattern) named() []string {
	if p.kind == "effect" {
		return p.names
	}
	return p.words.effects()
}

type modelRule struct {
	behavior       permc.Verdict
	head           modelPattern
	whens, excepts []modelPattern
}

func (r modelRule) matches(command toolCommand, mode permc.Mode) bool {
	named := r.head.named()
	for _, when := range r.whens {
		named = slices.Concat(named, when.named())
	}
	holds := func(p modelPattern, narrowly bool) bool {
		return narrowly && p.narrow(command, mode, named) || !narrowly && p.wide(command, mode)
	}
	grants := r.behavior == permc.Allow
	return holds(r.head, grants) &&
		!slices.ContainsFunc(r.whens, func(p modelPattern) bool { return !holds(p, grants) }) &&
		!slices.ContainsFunc(r.excepts, func(p modelPattern) bool { return holds(p, !grants) })
}

// referenceVerdict is for a policy of these rules, and perhaps of an `allow Bash` with excepts.
func referenceVerdict(rules []modelRule, allowsAllBut []modelPattern, command toolCommand, mode permc.Mode) permc.Verdict {
	for _, behavior := range behaviors {
		if slices.ContainsFunc(rules, func(r modelRule) bool { return r.behavior == behavior && r.matches(command, mode) }) {
			return behavior
		}
	}
	isExcepted := slices.ContainsFunc(allowsAllBut, func(p modelPattern) bool { return p.wide(command, mode) })
	if mode == permc.ModeBypass || allowsAllBut != nil && !isExcepted {
		return permc.Allow
	}
	return permc.Ask
}

func (c *choices) modelRulesFile() (rules []modelRule, allowsAllBut []modelPattern, text string) {
	clauseKinds := []string{"run", "run", "effect", "host", "mode", "in"}
	for range c.below(5) {
		r := modelRule{behavior: pick(c, permc.Allow, permc.Allow, permc.Ask, permc.Deny), head: c.modelPattern("run", "run", "effect", "host")}
		if r.behavior == permc.Allow && r.head.kind == "host" {
			r.behavior = permc.Deny
		}
		text += string(r.behavior) + " " + c.patternText(r.head) + "\n"
		for range c.below(3) {
			clause, list, keyword := c.modelPattern(clauseKinds...), &r.whens, pick(c, "when ", "except ")
			if keyword == "except " {
				list = &r.excepts
			}
			*list, text = append(*list, clause), text+keyword+c.patternText(clause)+"\n"
		}
		rules = append(rules, r)
	}
	if c.below(3) == 0 {
		allowsAllBut = []modelPattern{c.modelPattern("run", "effect", "host")}
		text += "allow Bash\nexcept " + c.patternText(allowsAllBut[0]) + "\n"
	}
	return rules, allowsAllBut, text
}

func FuzzRulesReference(f *testing.F) {
	fuzzChoices(f, 1000, func(t *testing.T, c *choices) {
		rules, allowsAllBut, text := c.modelRulesFile()
		options := optionsFor(permc.Guard)
		options.SkipIndexes, options.SkipAnalysis = c.below(2) == 0, true
		policy, err := permc.Compile(options, rulesFile("a", text), permc.Settings{Path: "tool.spec", Data: []byte(toolSpec)})
		if err != nil {
			t.Fatalf("%s%v", text, err)
		}
		for range 8 {
			command, mode := c.toolCommand(), pick(c, permc.ModeDefault, permc.ModeDefault, permc.ModeBypass)
			call := bash(command.wrapper+c.spelt(command.toolWords), mode)
			if command.inDir {
				call.Cwd = project + "/sub"
			}
			want := referenceVerdict(rules, allowsAllBut, command, mode)
			if got := policy.Decide(call); got.Verdict != want {
				t.Fatalf("%s%+v\n got %s: %s\nwant %s", text, call, got.Verdict, got.Reason, want)
			}
		}
	})
}
