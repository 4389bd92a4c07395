package compiler

import (
	"errors"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// normalise gives entries to the rules that have none yet. A malformed rule stays in the
// program, and matches nothing.
func normalise(input *Input, output *Output) error {
	prog := output.Program
	isSuspended := func(entry program.Entry) bool { return suspended(entry, output, input.ExtendDangerous) }
	for rank := range prog.Rules {
		rule := &prog.Rules[rank]
		if rule.Entries != nil || rule.InRulesFile {
			continue
		}
		parsed, err := lang.ParseRule(rule.Text)
		if err != nil {
			cause := err.Error()
			if syntax, ok := errors.AsType[*lang.Error](err); ok {
				cause = syntax.Message
				if syntax.Limit {
					return settings.ErrorIn(rule, cause)
				}
			}
			// The rule's text is left out: it may hold a secret.
			warning := settings.ErrorIn(rule, "a malformed "+rule.Behavior.String()+" rule is skipped: "+cause)
			output.Warnings = append(output.Warnings, *warning)
			continue
		}
		rule.Entries, _ = Normalise(parsed, rule, prog.Profile) // lint says why a rule matches nothing
		rule.Dangerous = rule.Behavior == program.Allow && slices.ContainsFunc(rule.Entries, isSuspended)
	}
	return nil
}

// markDangerous does for the rules of rules files what normalise has done for the others, once their words can be read.
func markDangerous(output *Output, extended bool) {
	prog := output.Program
	isSuspended := func(entry program.Entry) bool { return suspended(entry, output, extended) }
	for rank := range prog.Rules {
		rule := &prog.Rules[rank]
		// A test shows that no pack names such an effect, which spares each start the reading of their words.
		isCleared := rule.InPack() && !prog.Settings.Auto.ClassifyAllShell && !extended
		if rule.InRulesFile && rule.Behavior == program.Allow && !isCleared {
			rule.Dangerous = rule.Dangerous || slices.ContainsFunc(rule.Entries, isSuspended) || namesUnbounded(rule)
		}
	}
}

// namesUnbounded reports whether the head or a when of a rule names an effect with which any code can run.
func namesUnbounded(rule *program.Rule) bool {
	return rule.NamedEffects()&fact.Unbounded != 0
}

// isBroad reports whether a run pattern is for any program, or for all of one that only the extended list suspends.
func isBroad(test *program.CommandTest, known fact.Vocabulary, extended bool) bool {
	return slices.ContainsFunc(test.Programs, func(name string) bool {
		glob := []string{name + " ", ""}
		isListed := extended && len(test.Words) == 1 && known.RunsAnything(glob, true) && !known.RunsAnything(glob, false)
		return name == fact.Star || isListed
	})
}

// suspended reports whether auto mode sets aside an allow rule with this entry.
func suspended(entry program.Entry, output *Output, extended bool) bool {
	prog := output.Program
	allShell := prog.Settings.Auto.ClassifyAllShell
	switch entry.Space {
	case program.ToolNames:
		return slices.ContainsFunc(agent.Shells, entry.Glob.Match) || entry.Glob.Match(agent.Agent)
	case program.Meanings:
		return allShell || isBroad(entry.Test, output.Vocabulary, extended)
	case program.Commands, program.Verbatim, program.PowerShell:
		if allShell || entry.Glob.Exact() {
			return allShell
		}
		name, _, isWholeWord := strings.Cut(entry.Glob[0], " ")
		if isWholeWord && slices.Contains(prog.Profile.Rules.KeptInAuto, name) {
			return false
		}
		joined := slices.Clone(entry.Glob)
		for i := range joined {
			joined[i] = strings.ReplaceAll(joined[i], fact.InnerSpace, " ")
		}
		if prog.Profile.Rules.SuspendsByName {
			return output.Vocabulary.HostSuspends(joined, extended)
		}
		return output.Vocabulary.RunsAnything(joined, extended)
	}
	return entry.Space == program.Agents
}

// entries are the patterns of one rule.
type entries []program.Entry

func (list *entries) addGlob(space program.Space, glob match.Glob) {
	isSame := func(e program.Entry) bool { return e.Space == space && slices.Equal(e.Glob, glob) }
	if !slices.ContainsFunc(*list, isSame) {
		*list = append(*list, program.Entry{Space: space, Glob: glob})
	}
}

// reader reads rules of one behavior under one profile.
type reader struct {
	*profile.Rules
	behavior program.Behavior
}

func (r reader) restricts() bool { return r.behavior != program.Allow }

// Normalise returns the patterns that a rule matches under a profile, which the VM indexes and package
// shadow compares. Of owner it uses the behavior and the source. An error says why the rule matches nothing.
func Normalise(rule lang.Rule, owner *program.Rule, under *profile.Profile) ([]program.Entry, error) {
	r := reader{&under.Rules, owner.Behavior}
	starOnly := len(rule.Content) == 1 && rule.Content[0].Kind == lang.Star
	switch {
	case !rule.Parens:
		return r.wholeTool(rule.Tool)
	case len(rule.Content) == 0 && !r.EmptyMeansWhole:
		return nil, errors.New("empty parentheses match nothing")
	case starOnly && agent.IsMCP(rule.Tool) && !r.EmptyMeansWhole:
		return nil, errors.New("an MCP rule takes no parentheses")
	case len(rule.Content) == 0 || starOnly:
		return r.wholeTool(rule.Tool)
	case strings.Contains(rule.Tool, "*"):
		return nil, errors.New("a tool-name glob takes no parentheses")
	}
	tool, known := agent.Lookup(rule.Tool)
	if !known {
		tool = &agent.Tool{Name: rule.Tool}
	}
	list, err := r.content(tool, rule, owner.Source)
	if glob := r.parameter(tool, known, rule); glob != nil {
		list.addGlob(program.Params, glob)
		return list, nil
	}
	return list, err
}

func (r reader) content(tool *agent.Tool, rule lang.Rule, source program.Source) (entries, error) {
	switch tool.Name {
	case agent.Bash:
		return r.bash(rule.Content)
	case agent.PowerShell:
		return r.powerShell(rule.Content)
	case agent.Read:
		return r.path(program.Reads, settings.RuleContent(rule.Content), source)
	case agent.Edit:
		return r.path(program.Edits, settings.RuleContent(rule.Content), source)
	case agent.WebFetch:
		return domain(settings.RuleContent(rule.Content))
	case agent.Agent:
		return r.name(program.Agents, settings.RuleContent(rule.Content))
	case agent.Skill:
		return r.skill(settings.RuleContent(rule.Content))
	}
	switch tool.Family {
	case fact.EditFamily, fact.NotebookFamily:
		return nil, errors.New("paths that are written are matched by Edit rules only")
	case fact.ReadFamily:
		return nil, errors.New("paths that are read are matched by Read rules only")
	case fact.BashFamily:
		return nil, errors.New("commands are matched by Bash rules only")
	}
	return nil, errors.New("this tool is matched by its name, or in deny and ask rules by parameter:value")
}

func starred(text string) match.Glob { return match.NewGlob(strings.Split(text, "*")...) }
