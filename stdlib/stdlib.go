// Package stdlib is permc's built-in knowledge of tools, shells, paths and URLs.
// It lowers a tool call to atoms, which package vm decides.
//
// Most programs want package permc, which drives this one. The names here will stay. The
// internal types in their signatures will not: hand them on, and rely on no field or method.
package stdlib

import (
	"errors"
	"fmt"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/stdlib/internal/powershell"
	"github.com/permc/permc/stdlib/internal/predict"
	"github.com/permc/permc/stdlib/internal/shell"
	"github.com/permc/permc/stdlib/internal/spec"
)

// Config is what lowering depends on.
type Config struct {
	Profile *profile.Profile
	World   *paths.World
	Rules   fact.Restrictions
	Sandbox program.Sandbox
	// Vocabulary holds the policy's specs. Nil means the built-in ones.
	Vocabulary fact.Vocabulary
	// Tools are the embedder's checks. They return Refused, Interactive, ReadOnly or 0, and a note.
	Tools map[string]func(*fact.Call) (fact.Flag, string)
}

// Library lowers calls for one policy. It is safe for concurrent use.
type Library struct {
	config     Config
	table      *spec.Table
	needs      fact.Needs
	quirks     *predict.Quirks
	shell      *shell.Analyzer
	powerShell powershell.Options
	bash       *agent.Tool
}

// New returns a Library.
func New(config Config) *Library {
	needs, quirks := config.Rules.Needs(), predict.For(config.Profile.Shell)
	options := quirks.Bash(needs)
	options.BySource = !config.Profile.Rules.MatchWords
	bash, _ := agent.Lookup(agent.Bash)
	table := tableOf(config.Vocabulary)
	analyzer := shell.New(table, config.World, config.Rules, options)
	powerShell := quirks.PowerShell(needs)
	powerShell.Invokes = needs.Invocations
	return &Library{config, table, needs, quirks, analyzer, powerShell, bash}
}

// Lower adds the atoms of a call to an empty set. It fails if the call's input is not what its tool takes.
func (l *Library) Lower(call *fact.Call, out *fact.Set) error {
	out.Dir = l.config.World.Project
	if call.Cwd != "" {
		if !isUsableDir(call.Cwd) {
			return errors.New(`"cwd" holds a NUL, or is over the limit of 4,096 bytes`)
		}
		out.Dir = l.config.World.Join(out.Dir, call.Cwd)
		out.Worktrees = l.config.World
	}
	tool, builtIn := agent.Lookup(call.Tool)
	if !builtIn {
		return l.lowerOther(call, out)
	}
	argument, err := mainArgument(tool, call)
	if err != nil {
		return err
	}
	out.Family = tool.Family
	out.Add(fact.Tool, tool.Name, tool.Flags)
	out.Spell(tool.Name, fact.Restrict|fact.Grant)
	if tool.Name == agent.Monitor && argument != "" {
		out.Spell(agent.Bash, fact.Restrict|fact.Grant)
	}
	if l.needs.Params {
		if err := addParams(out, tool.Name, tool, call, argument); err != nil {
			return err
		}
	}
	switch tool.Family {
	case fact.BashFamily:
		l.lowerBash(tool, call, argument, out)
	case fact.PowerShellFamily:
		powershell.Lower(argument, l.table, l.config.World, l.powerShell, out)
	case fact.ReadFamily, fact.EditFamily, fact.NotebookFamily:
		return l.lowerFile(tool, call, argument, out)
	case fact.FetchFamily:
		l.lowerURL(argument, out)
	case fact.AgentFamily:
		lowerAgent(argument, out)
	case fact.SkillFamily:
		l.lowerSkill(argument, out)
	default:
		return l.lowerBare(tool, call, argument, out)
	}
	return nil
}

func isUsableDir(cwd string) bool { return len(cwd) <= paths.MaxSize && strings.IndexByte(cwd, 0) < 0 }

// Inert returns the command of a Bash call that Lower would give just one more atom, with
// that text as its only spelling and no flags. For any other call it returns "".
func (l *Library) Inert(call *fact.Call) string {
	if call.Tool != agent.Bash || call.Sandboxed || l.needs.Params || call.Cwd != "" && !isUsableDir(call.Cwd) {
		return ""
	}
	line := call.Argument
	if call.Input != nil {
		line, _ = mainArgument(l.bash, call) // Lower reports the error
	}
	if !l.shell.OnlyRulesApply(line) {
		return ""
	}
	return line
}

// mainArgument returns the call's command, path, URL or name.
func mainArgument(tool *agent.Tool, call *fact.Call) (string, error) {
	value, given := call.Input[tool.Argument]
	text, isText := value.(string)
	if given && !isText {
		value, _ = agent.AsJSON(value) // what cannot be read is no string
		text, isText = value.(string)
	}
	switch {
	case tool.Argument == "":
		return "", nil
	case !given && (call.Argument != "" || tool.Optional):
		return call.Argument, nil
	case !given:
		return "", fmt.Errorf("%s needs %q", tool.Name, tool.Argument)
	case !isText:
		return "", fmt.Errorf("%q of %s must be a string", tool.Argument, tool.Name)
	case call.Argument != "" && call.Argument != text:
		return "", fmt.Errorf("the argument and %q of %s differ", tool.Argument, tool.Name)
	}
	return text, nil
}

// lowerOther lowers a call to an MCP tool, to one of the embedder's, or to an unknown one.
func (l *Library) lowerOther(call *fact.Call, out *fact.Set) error {
	if call.Tool == "" {
		return errors.New("the call names no tool")
	}
	out.Add(fact.Tool, call.Tool, 0)
	out.Spell(call.Tool, fact.Restrict|fact.Grant)
	if agent.IsMCP(call.Tool) {
		out.Mark(0, fact.Mutating, "")
	}
	if l.needs.Params {
		if err := addParams(out, call.Tool, nil, call, ""); err != nil {
			return err
		}
	}
	if check := l.config.Tools[call.Tool]; check != nil {
		flags, note := check(call)
		out.Mark(0, flags, note)
	} else if agent.FileFields(call.Tool) != nil {
		return l.addSentFiles(call, out)
	}
	return nil
}

// lowerBare lowers a built-in tool that rules match by name alone.
func (l *Library) lowerBare(tool *agent.Tool, call *fact.Call, argument string, out *fact.Set) error {
	switch world := l.config.World; {
	case agent.FileFields(tool.Name) != nil:
		return l.addSentFiles(call, out)
	case tool.Name == agent.SendMessage:
		out.Family = fact.AgentFamily // auto mode's classifier reviews a message to an agent, as it does a launch
	case tool.Name == agent.EnterWorktree:
		worktrees := world.Real(world.Project) + "/" + agent.WorktreesDir + "/"
		if argument == "" || strings.HasPrefix(world.Real(world.Join(out.Dir, argument)), worktrees) {
			out.Mark(0, fact.ReadOnly, "")
		}
	}
	return nil
}
