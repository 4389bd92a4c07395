package fact

// Opening is how some commands start. Any words may follow it, unless it is Closed.
type Opening struct {
	// Words may start with assignments. A Star ends the last word if that may go on.
	Words []string
	// Closed says that no word follows, so that only the input can vary.
	Closed bool
	// IsLoose says that the words are those of a run pattern: each has other spellings, and options may stand anywhere.
	IsLoose bool
	// FoldsNames says that the file system takes GIT and git.exe for git.
	FoldsNames bool
}

// Branch is those commands of an Opening that have one subcommand. Each of the commands is in some branch.
type Branch struct {
	// Meaning is how the program reads the words that are given, with those that name the subcommand.
	Meaning
	// Plain are those words without the options before the subcommand. It is nil if they have other spellings.
	Plain []string
	// TakesOptions says that more options may follow, and Retracts that one could take back another.
	TakesOptions, Retracts bool
	// MayGoUnread says that a subcommand may follow which the spec lacks.
	MayGoUnread bool
	// MayBeFree says that some of the commands are read-only, and MayEdit that acceptEdits mode approves some.
	MayBeFree, MayEdit bool
	// IsTransparent says that allow rules may skip it, and judge what it runs.
	IsTransparent bool

	// Inner are the branches of the command that the given words run. Before are the words before that.
	Inner  []*Branch
	Before []string
	// IsScript says that this is a script behind its interpreter, of which only the words are seen.
	IsScript bool

	// Ways lists all that the commands can do, but for what Inner does.
	Ways func() []Way
	// Sure returns the effects of each command that has a pattern's options and operands, unless it is a dry run
	// or a request for help. NeedsRule says that none of those is read-only.
	Sure func(pattern *Meaning) (effects Effects, needsRule bool)
}

// Way is one thing that a command can do, and words that show it.
type Way struct {
	// Words follow those of the branch. One holds a Hole if the caller chooses what is run or touched.
	Words []string
	// Option is the main spelling of an option that each such command has, if there is one.
	Option string
	// IsByOption says that this option itself has the effects.
	IsByOption bool
	// Effects are those that it may have, and Sure those that it always has.
	Effects, Sure Effects
	Acts          Acts
}

// Hole stands in a Way for a command, a URL or a path.
const Hole = "\xfa"

// Acts is a set of things that a Way does, besides its effects.
type Acts uint16

// The acts.
const (
	RunsText   Acts = 1 << iota // the Hole is for a shell line
	RunsWords                   // it is for the words of a command
	RunsFile                    // it is for a script and its arguments
	RunsName                    // it is for the name of a program alone
	RunsInput                   // the input is a shell line, or with a Hole it is the last of the Words
	RunsRemote                  // the Hole is for the words of a command that runs elsewhere
	NamesHost
	ReadsPath
	WritesPath
	// Confined says that a path outside the working directories needs approval of its own.
	Confined
	// Moves says that relative paths can start anywhere. Any Hole is for that directory.
	Moves
	// NeedsExactRule says that no rule with a star allows it.
	NeedsExactRule
	// DependsOnFiles says that it destroys only if some file or directory exists.
	DependsOnFiles

	// RunsHere are the acts by which deny rules see another command.
	RunsHere = RunsText | RunsWords | RunsFile | RunsName | RunsInput
)
