// Package commands knows what single commands do: which forms are read-only, which operands are files, and what a
// wrapper runs. Describe turns a command's words into an Effect, and looks at neither files nor rules.
//
// The knowledge is in tables, a row for each command, which one option parser reads. What the notation of a row
// (see row.go) cannot say, a function beside the table does. A form that is not understood is never read-only.
package commands

// Role says what a command does to a path.
type Role uint16

// The roles of an operand.
const (
	Reads        Role = 1 << iota // its content
	Lists                         // names or metadata only
	Writes                        // creates or changes it
	Removes                       // removes or moves it
	Tree                          // and everything below it
	Destination                   // of cp, mv, ln or install: if a directory, the sources land in it
	NoFollow                      // acts on a final link itself
	Revision                      // the path of git's REV:path, from the top of the repository
	Unchecked                     // deny rules see it, but lying outside does not ask
	IfFile                        // it is text, not a path, unless a file has that name
	UnlessPiped                   // the command reads its input instead, if that is a pipe
	ApprovalOnly                  // it needs approval as a write, but Edit deny and ask rules do not see it
)

// Operand is a path that a command touches.
type Operand struct {
	// Word is the index of the word that holds the path, or -1 if it is implied, such as ".".
	Word int
	// Path may be a part of the word, as in --file=x.
	Path string
	Role Role
}

// Run is a command or a shell text that a command runs.
type Run struct {
	Words    []Word
	Script   string
	IsScript bool
	// Assigns are the NAME=value words of env and sudo.
	Assigns []Word
	// Dir is where it runs, if not in the wrapper's directory. It may be fact.Unknown.
	Dir string
	// Transparent is true if allow rules and read-only status see through the wrapper.
	Transparent bool
	// MoreWords is true if unknown operands are appended, as by xargs.
	MoreWords bool
	// Unchecked are the checks that stop at the wrapper. Describe leaves it empty.
	Unchecked Check
}

// Check is a judgement of a command.
type Check uint8

// The checks.
const (
	CheckRules    Check = 1 << iota // deny and ask rules on commands
	CheckPaths                      // operands
	CheckCritical                   // critical removals
	CheckReadOnly
	CheckEdits

	EveryCheck Check = 1<<iota - 1
)

// Filter says what a recursive read leaves out. The lists hold globs on base names;
// those of Include may hold brace lists.
type Filter struct {
	Include, Exclude, ExcludeDirs        []string
	SkipHidden, SkipIgnored, FollowLinks bool
	// AnyCase is true if Include may match in either case.
	AnyCase bool
}

// Effect is what one command does.
type Effect struct {
	// Known is true if the command has a row.
	Known bool
	// ReadOnly is true if the command needs no rule. Its Operands and Runs are still judged.
	ReadOnly bool
	// Edits is true if acceptEdits mode approves the command.
	Edits bool
	// ExactOnly is true if no rule with a star allows the command.
	ExactOnly bool
	// NoRule is true if no rule for commands allows it, not even an exact one.
	NoRule bool
	// CriticalCheck is true if the removal of a critical path must be looked for.
	CriticalCheck bool
	// RunsStdin is true for a shell or source that runs its input or a file operand.
	RunsStdin bool
	// UsesRepository is true if a repository's configuration can make the command run code.
	UsesRepository bool
	// Uncertain says why the words do not show what runs; it is empty if they do.
	Uncertain string
	// Dir is the directory that the command changes to first, as with git -C.
	Dir string
	// Plain is the command without its global options, if that differs.
	Plain    []Word
	Operands []Operand
	Runs     []Run
	Filter   Filter

	call call // kept here so that Describe need not allocate
}
