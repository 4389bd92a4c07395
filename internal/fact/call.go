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
	// Declared are the built-in calls that a call of the embedder's own tool amounts to.
	Declared []Call
	// IsResolved says that Declared is final, so that the tool is not asked again.
	IsResolved bool
	// ID and Session name the call in logs.
	ID, Session string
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
	// Meanings holds the programs that a rule matches by meaning, and Star if one may match any.
	Meanings map[string]bool
	// Invocations says that a rule holds commands against a pattern of a rules file.
	// Hosts and Dirs say that one of those is a host pattern, or an in pattern.
	Invocations, Hosts, Dirs bool
}

// Means reports whether a rule could use the meaning of a program, which is given by its main name.
func (n *Needs) Means(program string) bool {
	return n.Meanings != nil && (n.Meanings[program] || n.Invocations && n.Meanings[Star])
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

// Vocabulary is a policy's knowledge of programs, as far as rules need it. A glob is one for commands.
type Vocabulary interface {
	// MainName returns the name that a Meaning gives a program, or "" if it has no spec.
	MainName(program string) string
	// PowerShellName returns the name that rules know a command by: folded, and its cmdlet's if it is an alias.
	PowerShellName(word string) string
	// Pattern returns what the literal words of a deny or ask rule mean, or nil if no spec can place them all.
	Pattern(words []string, exact bool) *Meaning
	// Readings returns the ways to read the words of a run pattern, which are given with their choices.
	Readings(words [][]string) []*Pattern
	// Respellings returns other words that the same pattern matches, the most natural first.
	Respellings(words []string, exact bool) [][]string
	// RunsAnything reports whether the star of a glob stands for code or a command. Extended, it also
	// counts the programs that reach other machines with the user's credentials.
	RunsAnything(glob []string, extended bool) bool
	// HostSuspends is what the host takes RunsAnything to be.
	HostSuspends(glob []string, extended bool) bool
	// HostMayApprove reports whether the host may run a program and its subcommands without a rule, with some words.
	HostMayApprove(path []string) bool
	// Risks returns a call that a glob allows for each guarded effect that its own words lack, the worst first.
	// It passes over the calls that are stopped anyway. That test may be nil.
	Risks(glob []string, isStopped func(words []string) bool) []Risk
	// Prefix finds the first words that say what a command does. There must be a word.
	Prefix(words []string) Prefix
	// Survey returns what may follow the words of a command. There must be a word.
	Survey(words []string) Survey
	// Samples returns calls that start with some words, or without any, calls of every program that has a spec.
	Samples(words []string) []Sample
	// Branches divides the commands that start in some way by their subcommands. If the program's name
	// may go on, one branch stands for any command.
	Branches(opening Opening) []*Branch
	// Alone returns the branch of each program's name without further words, and Unruled those branches
	// in which some command needs no rule of its own. Neither may be changed.
	Alone() []*Branch
	Unruled() []*Branch
	// Programs lists each name of each program that has a spec.
	Programs() []string
	// Rehearses reports whether literal words only ask for help, or are a dry run.
	Rehearses(words []string) bool
}

// Survey is what a spec lists for one command.
type Survey struct {
	Options, Subcommands []string
	TakesOperands        bool
	// MayRun says that further words can name another command for it to run.
	MayRun bool
}

// Sample is a call, and its effects.
type Sample struct {
	Call    []string
	Effects Effects
}

// Risk is a call, and its worst guarded effect.
type Risk struct {
	Call   []string
	Effect Effects
}

// Prefix is the start of a command, which a rule for all of its kind would put a star after.
type Prefix struct {
	// Length counts its words. It is 0 if the command has too few, or changes how another runs.
	Length int
	// Effects are those of the command that is meant, without those of a runner that only finds it.
	Effects Effects
	// IsScript says that the last word names the code that runs.
	IsScript bool
	// Guessed counts its last words, of which no spec tells what they do: a script, a target or an unknown program.
	Guessed int
	// IsPlainTool says that it is a builtin or one of the system's tools, which act on whatever they are given.
	IsPlainTool bool
}

// Lowerer returns the atoms of a call to a tool with this main argument, or nil if it is no valid call.
type Lowerer func(tool, argument string) *Set
