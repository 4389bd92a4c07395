// Package engine holds a bound policy: a compiled program, tied to one machine's directories.
//
// The stages know nothing of one another's results. An Engine joins them: it has the compiler make a
// program, gives the VM a binding, and for each call has stdlib lower it and the VM run it. Sessions,
// lint, diff and suggest are all built on it, and package permc only gives it public types.
package engine

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/stdlib"
	"github.com/permc/permc/vm"
)

// Options say how to build an engine. Places has its defaults filled in.
type Options struct {
	Places settings.Places
	// Input is for the compiler. It has no files, and no profile unless one was asked for.
	Input compiler.Input
	// Mode is for calls that name none. Zero leaves it to the settings.
	Mode program.Mode
	// FS is where the paths of calls are looked up. Nil means the disk.
	FS             paths.FS
	Tools          []Tool
	ProtectedPaths []string
	ArtifactFile   string
	EmbedSecrets   bool
	SkipIndexes    bool
	// Found says that the files were found in Places, so that a session can look there again.
	Found bool
}

func (o *Options) traits() *profile.Settings { return &cmp.Or(o.Input.Profile, profile.Guard).Settings }

// Tool is a tool of the embedder's.
type Tool struct {
	Name string
	// Check returns fact.Refused, fact.Interactive, fact.ReadOnly or 0, and why.
	Check func(*fact.Call) (fact.Flag, string)
	// Declare, if it is not nil, returns the built-in calls that a call amounts to.
	Declare func(*fact.Call) ([]fact.Call, error)
}

// Engine decides calls. Nothing in it may be changed, so many goroutines can use it at once.
type Engine struct {
	compiler.Output
	Options Options
	Files   []settings.File
	World   *paths.World
	Binding *program.Binding
	Machine *vm.Machine
	// Mode is the mode of calls that name none.
	Mode program.Mode

	library      *stdlib.Library
	restrictions fact.Restrictions
	declarers    map[string]func(*fact.Call) ([]fact.Call, error) // by the name of the tool

	artifact []byte // what the program was loaded from, if nothing was added to it
	hashOnce sync.Once
	hash     string
}

// Load finds the settings files, and compiles them.
func Load(options Options) (*Engine, error) {
	options.Found = true
	options.Places.SkipsRulesFiles = !options.traits().ReadsRulesFiles
	places := options.Places
	places.TakesEmptied = options.traits().DropsBadFiles
	files, err := settings.Find(places)
	if err != nil {
		return nil, err
	}
	return Compile(options, files)
}

// WithUsed adds the files that the rules files use, unless they are there. A relative path starts at the project.
func (o *Options) WithUsed(files []settings.File) ([]settings.File, error) {
	if !o.traits().ReadsRulesFiles {
		return files, nil
	}
	return settings.WithUsed(files, func(path string) ([]byte, error) {
		if !filepath.IsAbs(path) {
			path = filepath.Join(o.Places.Project, path)
		}
		return settings.ReadIfAny(path)
	})
}

// Compile compiles the files, and looks for no others.
func Compile(options Options, files []settings.File) (*Engine, error) {
	if err := settings.CheckSources(files); err != nil {
		return nil, err
	}
	input := options.Input
	input.Files = files
	output, err := compiler.Compile(&input)
	if err != nil {
		return nil, err
	}
	return Bind(options, files, output)
}

// Bind ties a compiled program to the directories and tools of the options.
func Bind(options Options, files []settings.File, output *compiler.Output) (*Engine, error) {
	tools, err := toolChecks(options.Tools)
	if err != nil {
		return nil, err
	}
	e := &Engine{Output: *output, Options: options, Files: files, declarers: declarers(options.Tools)}
	e.World = e.newWorld()
	e.Binding = e.newBinding()
	e.Machine, err = vm.New(e.Program, e.Binding)
	if err != nil {
		return nil, err
	}
	if e.World.Home == "" && slices.ContainsFunc(e.Program.Rules, startsAtHome) {
		const homeless = "there is no home directory, so rules for ~/ match nothing"
		e.Warnings = append(e.Warnings, settings.Error{Message: homeless})
	}
	e.Mode = e.Machine.Mode(options.Mode)
	e.restrictions = e.Machine.Restrictions()
	e.library = stdlib.New(stdlib.Config{
		Profile: e.Program.Profile, Sandbox: e.Program.Settings.Sandbox,
		World: e.World, Rules: e.restrictions, Vocabulary: e.Vocabulary, Tools: tools,
	})
	return e, nil
}

func (e *Engine) newWorld() *paths.World {
	places := &e.Options.Places
	config := paths.Config{
		OS: places.OS, Home: places.Home, Project: places.Project, ConfigDir: places.ConfigDir,
		PolicyDirs: places.PolicyDirs(), FS: e.Options.FS, Traits: &e.Program.Profile.Tools,
		SettingsDir: places.SettingsDir, ProtectedTrees: slices.Concat(e.Options.ProtectedPaths, places.OwnDirs()),
	}
	if config.FS == nil {
		config.FS = paths.Disk{}
	}
	for _, dir := range e.Program.Settings.Directories {
		config.Dirs = append(config.Dirs, dir.Path)
	}
	// An agent that could write its own settings could grant itself anything.
	for _, file := range e.Files {
		config.Protected = append(config.Protected, file.Path)
	}
	if e.Options.ArtifactFile != "" {
		config.Protected = append(config.Protected, e.Options.ArtifactFile)
	}
	return paths.NewWorld(config)
}

func (e *Engine) newBinding() *program.Binding {
	world := e.World
	binding := &program.Binding{
		FoldsCase: world.FoldsCase(), ComposesNames: world.ComposesNames(), Aliases: world.Aliases,
		Worktrees: world.WorktreeDirs(), SkipIndexes: e.Options.SkipIndexes,
	}
	dirs := [...]string{
		match.Home: world.Home, match.Project: world.Project, match.Config: world.ConfigDir,
		match.FlagDir: world.Join(world.Project, e.flagDir()),
	}
	for anchor, dir := range dirs {
		if dir != "" {
			binding.Anchors[anchor] = world.Aliases(dir)
		}
	}
	binding.Anchors[match.Relative] = binding.Anchors[match.Project]
	for _, dir := range world.Dirs {
		binding.Dirs = append(binding.Dirs, world.Aliases(dir)...)
	}
	return binding
}

// flagDir returns the anchor of `/x` rules in flag settings.
func (e *Engine) flagDir() string {
	for _, file := range e.Files {
		if file.Source == program.FlagSettings {
			return filepath.Dir(file.Path)
		}
	}
	if e.Options.ArtifactFile != "" {
		return filepath.Dir(e.Options.ArtifactFile)
	}
	return e.Options.Places.Project
}

func startsAtHome(rule program.Rule) bool {
	return slices.ContainsFunc(rule.Entries, func(entry program.Entry) bool {
		return entry.Path != nil && entry.Path.Anchor == match.Home
	})
}

func toolChecks(tools []Tool) (map[string]func(*fact.Call) (fact.Flag, string), error) {
	checks := map[string]func(*fact.Call) (fact.Flag, string){}
	for _, tool := range tools {
		_, builtIn := agent.Lookup(tool.Name)
		if builtIn || tool.Name == "" || checks[tool.Name] != nil {
			return nil, fmt.Errorf("tool name %q is empty or taken", tool.Name)
		}
		checks[tool.Name] = tool.Check
	}
	return checks, nil
}
