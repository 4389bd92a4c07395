package permc

import (
	"fmt"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/stdlib"
	"github.com/permc/permc/vm"
)

// Policy is compiled settings. It is immutable, and many goroutines may use it at once.
// Get one from [Load], [Compile] or [LoadArtifact]; the zero value is of no use.
type Policy struct {
	machine      *vm.Machine
	library      *stdlib.Library
	restrictions fact.Restrictions
	mode         program.Mode // for calls that name none

	world    *paths.World
	binding  *program.Binding
	options  Options
	files    []settings.File
	warnings []compiler.Diagnostic

	unreachable []program.Finding
}

// bind ties a compiled program to the directories and tools of complete options.
func bind(options Options, files []settings.File, output *compiler.Output) (*Policy, error) {
	prog := output.Program
	tools, err := toolChecks(options.Tools)
	if err != nil {
		return nil, err
	}
	p := &Policy{options: options, files: files, warnings: output.Warnings, unreachable: output.Unreachable}
	p.world = newWorld(&options, files, prog)
	p.binding = newBinding(p.world, p.world.Join(p.world.Project, flagDir(&options, files)))
	p.binding.SkipIndexes = options.SkipIndexes
	if p.machine, err = vm.New(prog, p.binding); err != nil {
		return nil, err
	}
	if p.world.Home == "" && usesHome(prog.Rules) {
		p.warnings = append(p.warnings, compiler.Diagnostic{Message: "there is no home directory, so rules for ~/ match nothing"})
	}
	p.mode = p.machine.Mode(program.ParseMode(string(options.Mode)))
	p.restrictions = p.machine.Restrictions()
	p.library = stdlib.New(stdlib.Config{
		Profile: prog.Profile, World: p.world, Rules: p.restrictions, Sandbox: prog.Settings.Sandbox, Tools: tools,
	})
	return p, nil
}

func newWorld(options *Options, files []settings.File, prog *program.Program) *paths.World {
	config := paths.Config{
		FS: options.FS, OS: options.OS, Home: options.Home, Project: options.Project, ConfigDir: options.ConfigDir,
		Traits: &prog.Profile.Tools,
	}
	if options.FS == nil {
		config.FS = paths.Disk{}
	}
	for _, dir := range prog.Settings.Directories {
		config.Dirs = append(config.Dirs, dir.Path)
	}
	// An agent that could write its own settings could grant itself anything.
	for _, file := range files {
		config.Protected = append(config.Protected, file.Path)
	}
	if options.ArtifactFile != "" {
		config.Protected = append(config.Protected, options.ArtifactFile)
	}
	return paths.NewWorld(config)
}

func newBinding(world *paths.World, flagDir string) *program.Binding {
	binding := &program.Binding{FoldsCase: world.FoldsCase(), ComposesNames: world.ComposesNames(), Aliases: world.Aliases}
	for anchor, dir := range [...]string{
		match.Home: world.Home, match.Project: world.Project, match.Config: world.ConfigDir, match.FlagDir: flagDir,
	} {
		if dir != "" {
			binding.Anchors[anchor] = world.Aliases(dir)
		}
	}
	binding.Worktrees = world.WorktreeDirs()
	binding.Anchors[match.Relative] = binding.Anchors[match.Project]
	for _, dir := range world.Dirs {
		binding.Dirs = append(binding.Dirs, world.Aliases(dir)...)
	}
	return binding
}

func usesHome(rules []program.Rule) bool {
	for i := range rules {
		for _, entry := range rules[i].Entries {
			if entry.Path != nil && entry.Path.Anchor == match.Home {
				return true
			}
		}
	}
	return false
}

func toolChecks(tools []Tool) (map[string]func(*fact.Call) (fact.Flag, string), error) {
	if len(tools) == 0 {
		return nil, nil
	}
	checks := map[string]func(*fact.Call) (fact.Flag, string){}
	for _, tool := range tools {
		if _, builtIn := agent.Lookup(tool.Name); builtIn || tool.Name == "" || checks[tool.Name] != nil {
			return nil, fmt.Errorf("tool name %q is empty or taken", tool.Name)
		}
		checks[tool.Name] = tool.opinion
	}
	return checks, nil
}

func (t Tool) opinion(call *fact.Call) (fact.Flag, string) {
	if t.Check == nil {
		return 0, ""
	}
	switch verdict, why := t.Check(Call{Tool: call.Tool, Argument: call.Argument, Input: call.Input, Cwd: call.Cwd, Sandboxed: call.Sandboxed}); verdict {
	case "":
		return 0, why
	case Allow:
		return fact.ReadOnly, why
	case Ask:
		return fact.Interactive, why
	default:
		return fact.Refused, why
	}
}

func (p *Policy) program() *program.Program { return p.machine.Program() }

// Profile returns the policy's profile.
func (p *Policy) Profile() Profile { return Profile(p.program().Profile.Name) }

// Mode returns the mode of calls that name none.
func (p *Policy) Mode() Mode { return Mode(p.mode.String()) }

// Rules returns the rules in force: deny, ask, then allow, each by source and position.
func (p *Policy) Rules() []Rule {
	rules := make([]Rule, len(p.program().Rules))
	for rank := range rules {
		rules[rank] = publicRule(&p.program().Rules[rank])
	}
	return rules
}

// Warnings lists what was skipped or only tolerated in the settings.
func (p *Policy) Warnings() []*Problem {
	warnings := make([]*Problem, len(p.warnings))
	for i := range warnings {
		warnings[i] = publicProblem(&p.warnings[i])
	}
	return warnings
}

// Disassemble lists the compiled program, for people, with what looks like a secret masked. The layout may change.
func (p *Policy) Disassemble() string { return vm.Disassemble(p.program()) }
