// Package normal gives a rule string its meaning under a profile: the entries that the
// VM indexes and package shadow compares.
package normal

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/builtin"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/pattern"
	"github.com/permc/permc/internal/policy"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/lang"
)

// Form is the meaning of a rule.
type Form struct {
	Entries []policy.Entry
	// Inert says why the rule matches nothing, if it has no entries.
	Inert string
}

func inert(why string) Form { return Form{Inert: why} }

func (f *Form) addGlob(space policy.Space, glob pattern.Glob) {
	known := func(e policy.Entry) bool { return e.Space == space && slices.Equal(e.Glob, glob) }
	if !slices.ContainsFunc(f.Entries, known) {
		f.Entries = append(f.Entries, policy.Entry{Space: space, Glob: glob})
	}
}

// reader reads rules of one behavior under one profile.
type reader struct {
	*profile.Rules
	behavior policy.Behavior
}

func (r reader) restricts() bool { return r.behavior != policy.Allow }

// Of returns the meaning of a rule from a source.
func Of(rule lang.Rule, behavior policy.Behavior, source policy.Source, traits *profile.Rules) Form {
	r := reader{traits, behavior}
	starOnly := len(rule.Content) == 1 && rule.Content[0].Kind == lang.Star
	switch {
	case !rule.Parens:
		return r.wholeTool(rule.Tool)
	case len(rule.Content) == 0 && !r.EmptyMeansWhole:
		return inert("empty parentheses match nothing")
	case starOnly && isMCP(rule.Tool) && !r.EmptyMeansWhole:
		return inert("an MCP rule takes no parentheses")
	case len(rule.Content) == 0 || starOnly:
		return r.wholeTool(rule.Tool)
	case strings.Contains(rule.Tool, "*"):
		return inert("a tool-name glob takes no parentheses")
	}
	tool, known := builtin.Lookup(rule.Tool)
	if !known {
		tool = &builtin.Tool{Name: rule.Tool}
	}
	form := r.content(tool, rule, source)
	if glob := r.parameter(tool, known, rule); glob != nil {
		form.addGlob(policy.Params, glob)
		form.Inert = ""
	}
	return form
}

func (r reader) content(tool *builtin.Tool, rule lang.Rule, source policy.Source) Form {
	switch tool.Name {
	case "Bash":
		return r.bash(rule.Content)
	case "PowerShell":
		return r.powerShell(rule.Content)
	case "Read":
		return r.path(policy.Reads, hostUnescaped(rule.Content), source)
	case "Edit":
		return r.path(policy.Edits, hostUnescaped(rule.Content), source)
	case "WebFetch":
		return domain(hostUnescaped(rule.Content))
	case "Agent":
		return r.name(policy.Agents, hostUnescaped(rule.Content))
	case "Skill":
		return r.skill(hostUnescaped(rule.Content))
	}
	switch tool.Family {
	case fact.EditFamily, fact.NotebookFamily:
		return inert("paths that are written are matched by Edit rules only")
	case fact.ReadFamily:
		return inert("paths that are read are matched by Read rules only")
	case fact.BashFamily:
		return inert("commands are matched by Bash rules only")
	}
	return inert("this tool is matched by its name, or in deny and ask rules by parameter:value")
}

// hostUnescaped reads the escapes of the rule string, and leaves `\*` to the pattern in it.
func hostUnescaped(content []lang.Token) string {
	if len(content) == 1 && content[0].Kind == lang.Text {
		return content[0].Text
	}
	var text strings.Builder
	for _, token := range content {
		switch {
		case token.Kind == lang.Star:
			text.WriteByte('*')
		case token.Kind == lang.Escaped && token.Text == "*":
			text.WriteString(`\*`)
		default:
			text.WriteString(token.Text)
		}
	}
	return text.String()
}

func starred(text string) pattern.Glob { return pattern.NewGlob(strings.Split(text, "*")...) }
