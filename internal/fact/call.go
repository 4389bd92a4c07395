package fact

// Call is a tool call before it is lowered.
type Call struct {
	Tool string
	// Argument is the tool's main argument. If it is empty, Input holds it.
	Argument string
	Input    map[string]any
	// Cwd is the agent's directory as the operating system writes it; empty means the project.
	Cwd string
	// Mode is the name of the permission mode, or empty for the policy's. Lowering does not look at it.
	Mode      string
	Sandboxed bool
}

// Needs says which facts a policy can use, so that lowering can leave out the rest.
type Needs struct {
	Params   bool // a deny or ask rule names a parameter
	Commands bool // a deny or ask rule names a shell command
	Runs     bool // one of those holds an operator or a redirect
	Verbatim bool // an allow rule is compared as written
	Reads    bool // a deny or ask rule names the Read tool, with a path or without
	// Paths holds Read if a deny or ask rule can stop a shell read, and Write if one can stop a write.
	Paths Kind
}

// Restrictions lets lowering ask about the deny and ask rules on paths, so that it
// walks a tree only when a rule could be affected. Paths are canonical, and kind is Read or
// Write. It is safe for concurrent use.
type Restrictions interface {
	// Needs says which facts the policy can use.
	Needs() Needs
	// Restricts reports whether a rule covers the path. A directory ends in a slash.
	Restricts(kind Kind, start *Start, path string) bool
	// Reaches reports whether a rule could cover something below the directory.
	Reaches(kind Kind, start *Start, dir string) bool
	// Anchored returns the paths below the directory that rules name outright, such as
	// src/gen for `Edit(src/gen/**)`, or whose contents they name, such as cfg for
	// `Edit(cfg/*.json)`. Rules that match at any depth are left out.
	Anchored(kind Kind, start *Start, dir string) []Named
}

// Named is a path that a deny or ask rule leads to.
type Named struct {
	Path string
	// Whole is true if the rule covers Path itself, and false if only something in it.
	Whole bool
}

// Vocabulary answers questions about the names of commands.
type Vocabulary struct {
	// Knows reports whether the built-in tables describe a program.
	Knows func(program string) bool
	// PowerShellName returns the name that rules know a command by: folded, and its cmdlet's if it is an alias.
	PowerShellName func(word string) string
	// RunsAnything reports whether a glob for commands leaves open what code runs. Extended, it also
	// counts the programs that reach other machines with the user's credentials.
	RunsAnything func(glob []string, extended bool) bool
	// Runner reads the first words of a command.
	Runner func(words []string) Runner
}

// Runner says how the first words of a command run something else.
type Runner struct {
	// Words are the command without leading assignments and options that only choose a directory,
	// and with the program by its plain name.
	Words []string
	// Length is how many of them say "run what follows", or 0.
	Length int
	// Interprets says that what follows is a script.
	Interprets bool
	// Launcher is how many of them name a package runner, or 0.
	Launcher int
}

// Lowerer returns the atoms of a call to a tool with this main argument, or nil if it is no valid call.
type Lowerer func(tool, argument string) *Set
