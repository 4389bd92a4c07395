package fuzz

import (
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/permc/permc"
)

// The reference is the guard profile's three stages, written as plainly as can be. It scans
// every rule and backtracks. It is given a call in parts, so it needs no shell parser.

// modelCall is a call whose parts are commands, or one absolute path, or one tool name.
type modelCall struct {
	permc.Call
	parts []string
}

func wildcardMatches(pattern, text string) bool {
	switch {
	case pattern == "":
		return text == ""
	case pattern[0] == '*':
		return wildcardMatches(pattern[1:], text) || text != "" && wildcardMatches(pattern, text[1:])
	}
	return text != "" && text[0] == pattern[0] && wildcardMatches(pattern[1:], text[1:])
}

func commandMatches(content, command string) bool {
	if prefix, ok := strings.CutSuffix(content, ":*"); ok {
		content = prefix + " *"
	}
	return wildcardMatches(content, command) || strings.Count(content, "*") == 1 && content == command+" *"
}

// namesMatch reports whether the pattern matches the path or a directory above it.
func namesMatch(pattern, names []string) bool {
	switch {
	case len(pattern) == 0:
		return true
	case pattern[0] == "**":
		return namesMatch(pattern[1:], names) || len(names) > 0 && namesMatch(pattern, names[1:])
	}
	return len(names) > 0 && wildcardMatches(pattern[0], names[0]) && namesMatch(pattern[1:], names[1:])
}

func pathMatches(content, file string) bool {
	switch {
	case strings.HasPrefix(content, "//"):
		content = content[1:]
	case strings.HasPrefix(content, "~/"):
		content = "/home/me" + content[1:]
	case strings.Contains(content, "/"):
		content = path.Join(project, content)
	default:
		content = project + "/**/" + content
	}
	return namesMatch(strings.Split(content, "/"), strings.Split(file, "/"))
}

func ruleMatches(behavior permc.Verdict, rule, tool, part string) bool {
	name, content, hasContent := strings.Cut(strings.TrimSuffix(rule, ")"), "(")
	applies := name == tool ||
		name == "Read" && tool == "Edit" && behavior == permc.Deny || // what may not be read may not be edited
		name == "Edit" && tool == "Read" && behavior == permc.Allow && hasContent
	switch {
	case strings.HasPrefix(name, "mcp__"):
		return wildcardMatches(name, tool) || strings.HasPrefix(tool, name+"__")
	case !applies || !hasContent:
		return applies
	case tool == "Bash":
		return commandMatches(content, part)
	}
	return pathMatches(content, part)
}

// firstMatch returns the first rule of a behavior that matches any of the parts, or "".
func (r rules) firstMatch(behavior permc.Verdict, tool string, parts ...string) string {
	for _, rule := range r[behavior] {
		if slices.ContainsFunc(parts, func(part string) bool { return ruleMatches(behavior, rule, tool, part) }) {
			return rule
		}
	}
	return ""
}

func ownAllow(call modelCall, part string) bool {
	inside := strings.HasPrefix(part, project+"/")
	switch call.Tool {
	case "Read":
		return inside
	case "Edit":
		return inside && (call.Mode == permc.ModeAcceptEdits || call.Mode == permc.ModeAuto)
	}
	return part == "pwd"
}

// reference returns the verdict, and the deny or ask rule that gave it, if one did.
func (r rules) reference(call modelCall) (permc.Verdict, string) {
	ask := permc.Ask
	if call.Mode == permc.ModeDontAsk {
		ask = permc.Deny
	}
	seen := call.parts
	if strings.Join(call.parts, " | ") == call.Argument {
		seen = append([]string{call.Argument}, seen...) // deny and ask rules also see a lone pipeline whole
	}
	if rule := r.firstMatch(permc.Deny, call.Tool, seen...); rule != "" {
		return permc.Deny, rule
	}
	if rule := r.firstMatch(permc.Ask, call.Tool, seen...); rule != "" {
		return ask, rule
	}
	switch {
	case call.Tool == "Edit" && slices.Contains(strings.Split(call.parts[0], "/"), ".git"):
		return ask, ""
	case call.Mode == permc.ModeBypass:
		return permc.Allow, ""
	case call.Mode == permc.ModePlan && call.Tool != "Bash" && call.Tool != "Read":
		return ask, ""
	}
	for _, part := range call.parts {
		if r.firstMatch(permc.Allow, call.Tool, part) == "" && !ownAllow(call, part) {
			return ask, ""
		}
	}
	return permc.Allow, ""
}

// The words are few, and prefixes of one another, so that rules often match and nearly match.

func (c *choices) command() string {
	return pick(c, "x", "xy", "y") + pick(c, "", " "+c.several(3, " ", "a", "ab", "b", "-a"))
}

func (c *choices) modelRule() string {
	switch c.below(8) {
	case 0:
		return "Bash(" + c.command() + pick(c, "", " *", ":*", "*") + ")"
	case 1, 2:
		return "Bash(" + pick(c, "x", "xy", "y", "x*", "*") + " " + c.several(3, " ", "a", "b", "*", "a*", "*b") + ")"
	case 3:
		return pick(c, "Bash", "Read", "Edit", "mcp__s", "mcp__s__a", "mcp__s__a*", "mcp__st__*", "Bash(x *)", "Bash(y:*)")
	case 4:
		return pick(c, "Read(", "Edit(") + pick(c, "a", "a*", "*b", ".git") + ")"
	}
	return pick(c, "Read(", "Edit(") + pick(c, "/", "a/", "~/", "//", "**/") + pick(c, "", "**/", "*/", "b/") + pick(c, "a", "b", "p", "a*", "*b", "*") + ")"
}

func (c *choices) rules(rule func() string) rules {
	r := rules{}
	for range c.below(12) {
		behavior := pick(c, permc.Allow, permc.Allow, permc.Allow, permc.Ask, permc.Deny)
		r[behavior] = append(r[behavior], rule())
	}
	return r
}

func (c *choices) modelCall() modelCall {
	call := modelCall{Call: permc.Call{Tool: pick(c, "Bash", "Bash", "Bash", "Read", "Edit", "Edit", "mcp"), Mode: pick(c, modes...)}}
	switch call.Tool {
	case "Bash":
		for i := range 1 + c.below(3) {
			call.parts = append(call.parts, pick(c, c.command(), c.command(), "pwd"))
			if i > 0 {
				call.Argument += pick(c, " && ", "; ", " | ", "\n", " || ", " & ")
			}
			call.Argument += call.parts[i]
		}
	case "mcp":
		call.Tool = pick(c, "mcp__s__a", "mcp__s__ab", "mcp__s__b", "mcp__st__a")
		call.parts = []string{call.Tool}
	default:
		call.Argument = pick(c, project, project, "/home/me", "") + "/" + c.several(3, "/", "a", "ab", "b", ".git")
		call.parts = []string{call.Argument}
	}
	return call
}

func hasOpenProgram(rule string) bool {
	first, _, _ := strings.Cut(rule, " ")
	return strings.HasPrefix(first, "Bash(") && strings.Contains(strings.TrimSuffix(first, ":*)"), "*")
}

func FuzzReference(f *testing.F) {
	fuzzChoices(f, 1000, func(t *testing.T, c *choices) {
		r := c.rules(c.modelRule)
		policy, inAuto := r.compile(t, permc.Guard), r.without(permc.Allow, "Bash")
		for range 10 {
			call, model := c.modelCall(), r
			if call.Mode == permc.ModeAuto {
				if slices.ContainsFunc(r[permc.Allow], hasOpenProgram) {
					continue // which of these could run an interpreter is not modelled
				}
				model = inAuto
			}
			want, rule := model.reference(call)
			if got := policy.Decide(call.Call); got.Verdict != want || rule != "" && got.Reason.Rule.Text != rule {
				t.Fatalf("%q\n%+v\n got %s: %s\nwant %s %s", r, call.Call, got.Verdict, got.Reason, want, rule)
			}
		}
	})
}
