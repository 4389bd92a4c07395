package agent

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"slices"
)

// Adapter is all that permc knows of one agent: its places, its events, its tools and its answers.
// Each has a file of its own, and a row in Adapters.
type Adapter struct {
	// Name is the value of --agent, and the name of the agent's program. Title is for people.
	Name, Title string

	// UserDir returns the directory of the user's configuration, and SystemDir the administrator's, or "".
	UserDir   func(*Machine) string
	SystemDir func(system string) string
	// Protected are the names, in lower case, that hold its configuration and hooks at any depth.
	Protected []string
	// WorkFiles are globs for what the agent itself has its model write below those.
	WorkFiles []string
	Hooks     HookFormat

	// Recognises reports whether an event can only be this agent's.
	Recognises func(Object) bool
	// Read takes an event apart.
	Read func(Object, *Machine) Event
	// Declare adds the built-in calls that a use of one of its tools amounts to.
	Declare func(*Use)
	// Sample returns the event for a shell command.
	Sample func(command, dir string) Object

	// Prompts reports whether an ask would reach a person, or else be refused. Nil means never.
	Prompts func(*Machine) bool
	// Answer puts "deny", "ask" or "allow" in the shape that an event takes.
	Answer func(event, verdict, reason string) any
}

// HookFormat says where an agent's hooks are written, and how.
type HookFormat struct {
	// UserFile lies in UserDir, and ProjectFile in the project.
	UserFile, ProjectFile string
	// Before is the event before each call. AtPrompt, if there is one, comes before a prompt, and may approve it.
	Before, AtPrompt string
	// Command is the key of a handler's command line. Flat handlers are not grouped by matcher.
	Command string
	Flat    bool
	// Strict says that the agent skips a file of hooks that has a byte order mark, a comment or a trailing comma.
	Strict bool
	// Timeout is the key of a handler's time limit, and Second is one second in its unit.
	Timeout string
	Second  int
	// Blocking are the further keys that make a failure of the hook block the call, and Suffix
	// is the end of a POSIX command line that does.
	Blocking map[string]string
	Suffix   string
	// Label, if there is one, is the key of the name that the agent shows in place of the command line.
	Label string
	// Version, if not 0, is that of the format, which a file must state.
	Version int
	// Plugin, if set, is the whole of a file that runs the hook, with %s for its words as a JSON array.
	// LogOnlyPlugin is the one that lets each call run, whatever becomes of the hook.
	Plugin, LogOnlyPlugin string
}

// Adapters are the agents that permc can guard.
var Adapters = []*Adapter{Claude, Codex, Gemini, Copilot, Opencode}

// Named returns the adapter with that name, or nil.
func Named(name string) *Adapter {
	at := slices.IndexFunc(Adapters, func(a *Adapter) bool { return a.Name == name })
	if at < 0 {
		return nil
	}
	return Adapters[at]
}

// AdapterNames lists the values of --agent.
func AdapterNames() []string {
	names := make([]string, len(Adapters))
	for i, a := range Adapters {
		names[i] = a.Name
	}
	return names
}

// Sender returns the agent that an event comes from. Others load or copy Claude Code's hooks.
func Sender(event Object) *Adapter {
	for _, a := range Adapters {
		if a != Claude && a.Recognises(event) {
			return a
		}
	}
	return Claude
}

// Machine is what an adapter may know of the computer. Without one of its functions, it knows less.
type Machine struct {
	OS   string // a value of GOOS
	Home string
	// Dir is the directory that the hook was started in.
	Dir     string
	Getenv  func(name string) string
	Stat    func(name string) (fs.FileInfo, error)
	ReadDir func(name string) ([]fs.DirEntry, error)
	// Terminal returns the arguments of the agent's process if its input and output are a terminal, or nil.
	Terminal func() []string
}

func (m *Machine) variable(name string) string {
	if m.Getenv == nil {
		return ""
	}
	return m.Getenv(name)
}

// below returns a path in the directory that a variable names, or else in the home directory, or "".
func (m *Machine) below(variable, inVariable, inHome string) string {
	dir := m.variable(variable)
	if dir != "" {
		return filepath.Join(dir, inVariable)
	}
	if m.Home == "" {
		return ""
	}
	return filepath.Join(m.Home, inHome)
}

// bySystem picks a directory for a value of GOOS.
func bySystem(system, darwin, windows, other string) string {
	return cmp.Or(map[string]string{"darwin": darwin, "windows": windows}[system], other)
}

// Event is what an agent sends to a hook.
type Event struct {
	// Name is empty if the event has none, which is a fault.
	Name string
	// Start is where the agent was started.
	Start string
	// CallID and SessionID are the agent's own, where its event has them.
	CallID, SessionID string
	Use
}
