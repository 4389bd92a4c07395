package suggest

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/lang"
)

// proposals returns the rules that could cover an atom, the best first. Each is one rule, or for a link
// one for each end. The caller checks that a proposal works.
func proposals(e *engine.Engine, set *fact.Set, at int) [][]string {
	atom, world := &set.Atoms[at], e.World
	grants := grantsOf(set, atom)
	switch {
	case atom.Kind == fact.Command:
		return commandRules(e.Vocabulary, set, atom, grants)
	case len(grants) == 0:
		return nil
	case atom.Kind == fact.Read:
		return pathRules(agent.Read, grants, world)
	case atom.Kind == fact.Write:
		return pathRules(agent.Edit, grants, world)
	}
	return nameRules(set, atom, grants)
}

// grantsOf returns the spellings that allow rules are matched against.
func grantsOf(set *fact.Set, atom *fact.Atom) []string {
	var grants []string
	for _, spelling := range set.Spellings(atom) {
		if spelling.Use&fact.Grant != 0 && !slices.Contains(grants, spelling.Text) {
			grants = append(grants, spelling.Text)
		}
	}
	return grants
}

// nameRules proposes a rule for a host, a skill or a tool.
func nameRules(set *fact.Set, atom *fact.Atom, grants []string) [][]string {
	switch {
	case len(grants) == 0 || grants[0] == "":
		return nil
	case atom.Kind == fact.Host:
		return literalRule(agent.WebFetch+"(domain:", match.HostName(grants[0]), ")")
	case atom.Kind == fact.Name && set.Family == fact.SkillFamily:
		return literalRule(agent.Skill+"(", grants[0], ")")
	case atom.Kind == fact.Tool && matchedByName(grants[0]) && !namesServer(grants[0]):
		return literalRule("", grants[0], "")
	}
	return nil
}

// matchedByName reports whether a tool's rules can say no more than its name.
func matchedByName(name string) bool {
	tool, builtIn := agent.Lookup(name)
	return !builtIn || tool.Family == fact.OtherFamily
}

// namesServer reports whether a tool's name, as a rule, would cover a whole MCP server.
func namesServer(tool string) bool {
	rest, isMCP := strings.CutPrefix(tool, agent.MCPPrefix)
	_, name, _ := strings.Cut(rest, "__")
	return isMCP && name == ""
}

func shellTool(set *fact.Set) string {
	if set.Family == fact.PowerShellFamily {
		return agent.PowerShell
	}
	return agent.Bash
}

// literalRule proposes a rule for a name, if nothing in it could be read as a pattern.
func literalRule(before, name, after string) [][]string {
	if strings.ContainsAny(name, `*()\ ,`) || !isOneLine(name) {
		return nil
	}
	return [][]string{{before + name + after}}
}

func commandRules(known fact.Vocabulary, set *fact.Set, atom *fact.Atom, grants []string) [][]string {
	if atom.Effects&fact.Destroys != 0 {
		return nil // it is for a person to approve each time
	}
	tool := shellTool(set)
	var rules [][]string
	add := func(content, tail string) {
		_, holdsSecret := display.Mask(content)
		holdsSecret = holdsSecret || display.MaskFrom(atom.Text, content) != content // PowerShell's are in lower case
		if isOneLine(content) && !holdsSecret {
			rules = append(rules, []string{tool + "(" + lang.Escape(content) + tail + ")"})
		}
	}
	// The last spelling is the one without wrappers and safe variables.
	for _, grant := range slices.Backward(grants) {
		if needsNoOperand(known, grant) {
			return nil
		}
		if words := fixedWords(known, grant); words != nil {
			add(strings.Join(words, " "), " *")
		}
	}
	for _, spelling := range slices.Backward(set.Spellings(atom)) {
		if spelling.Use&(fact.Grant|fact.Verbatim) != 0 && !strings.Contains(spelling.Text, fact.Unknown) &&
			!strings.ContainsAny(spelling.Text, "$`") {
			add(spelling.Text, "")
		}
	}
	add(atom.Text, "")
	for _, grant := range slices.Backward(grants) {
		words := strings.Split(grant, " ")
		if safe := safePrefix(known, words); safe > 0 {
			add(strings.Join(words[:safe], " "), " *")
		}
	}
	return rules
}

// needsNoOperand reports whether even the exact command runs any code, as `python3 -` does with its input.
func needsNoOperand(known fact.Vocabulary, grant string) bool {
	head, _, _ := strings.Cut(grant, fact.Unknown)
	head = strings.ReplaceAll(strings.TrimSpace(head), fact.InnerSpace, " ")
	return known.RunsAnything(match.Glob{head + " ", ""}, false)
}

// fixedWords returns the words before the first that is free text or unknown, since an
// exact rule for those would never match again. It returns nil if there is no such word,
// or if the words before it make no safe prefix.
func fixedWords(known fact.Vocabulary, grant string) []string {
	words := strings.Split(grant, " ")
	varies := slices.IndexFunc(words, func(word string) bool {
		return strings.Contains(word, fact.Unknown) || strings.Contains(word, fact.InnerSpace) ||
			strings.ContainsAny(word, "\n\"'$`")
	})
	if varies < 0 {
		return nil
	}
	if safe := safePrefix(known, words); safe == 0 || varies < safe {
		return nil
	}
	return words[:varies]
}

// safePrefix returns how many words must stand before a star, or 0 if the command gets no
// star: one approval of `rm -rf "$dir"` is not an approval of `rm -rf *`.
func safePrefix(known fact.Vocabulary, words []string) int {
	length, withheld := judgePrefix(known, words)
	if withheld != "" {
		return 0
	}
	return length
}

func isOneLine(text string) bool {
	return text != "" && utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl)
}

func pathRules(tool string, names []string, world *paths.World) [][]string {
	var rules []string
	for _, name := range names {
		name = strings.TrimSuffix(name, "/")
		// A rule for a directory covers all below it.
		if name == "" || world.Critical(name, false) || !isOneLine(name) {
			return nil
		}
		rules = append(rules, tool+"("+pathPattern(name, world)+")")
	}
	return [][]string{rules}
}

// pathPattern returns the content of a rule, in the project's settings, for exactly this canonical path.
func pathPattern(path string, world *paths.World) string {
	anchor := "/"
	if rest, ok := strings.CutPrefix(path, world.Project+"/"); ok {
		anchor, path = "", "/"+rest
	} else if rest, ok := strings.CutPrefix(path, world.Home+"/"); ok && world.Home != "" {
		anchor, path = "~", "/"+rest
	}
	escaped := match.Literal(path)
	if strings.HasSuffix(escaped, " ") {
		escaped = escaped[:len(escaped)-1] + `\ `
	}
	return anchor + lang.Escape(escaped)
}
