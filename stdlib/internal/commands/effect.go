// Package commands says what single commands do. Describe has package argv read a command's words by its spec, and
// then applies what the spec says of each word. It looks at neither files nor rules.
//
// All knowledge of programs is in the specs. The Go code here gives their kinds and actions a meaning, and holds the
// analysers for the few programs whose arguments no list can describe.
// A form that is not understood is never read-only.
package commands

import (
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/spec"
)

// Role says what a command does to a path.
type Role uint32

// The roles of an operand.
const (
	Reads         Role = 1 << iota // its content
	Lists                          // names or metadata only
	Writes                         // creates or changes it
	Removes                        // removes or moves it
	Tree                           // and everything below it
	Destination                    // of cp, mv, ln or install: if a directory, the sources land in it
	NoFollow                       // acts on a final link itself
	Revision                       // the path of git's REV:path, from the top of the repository
	Unchecked                      // deny rules see it, but lying outside does not ask
	IfExists                       // it is text, unless a file has that name
	Maybe                          // the command may not touch it after all
	UnlessPiped                    // the command reads its input instead, if that is a pipe
	ApprovalOnly                   // it needs approval as a write, but Edit deny and ask rules do not see it
	MakesDir                       // it is a new directory
	MayBeRevision                  // if there is no such file, git searches the whole tree instead
	OnBSD                          // only BSD's version of the program touches it
	IsScript                       // a shell runs it
	Moves                          // it is not removed for good, but moved
	Critical                       // it is removed, so it must not be a critical path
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
	// IsTool is true if Words is only a program's name, and the command decides what that is given.
	IsTool bool
	// Assigns are the NAME=value words of env and sudo.
	Assigns []Word
	// Dir is where it runs, if not in the wrapper's directory. It may be fact.Unknown.
	Dir string
	// Transparent is true if allow rules and read-only status see through the wrapper.
	Transparent bool
	// MoreWords is true if unknown operands are appended, as by xargs.
	MoreWords bool
	// Found is set if the words that are marked Found are the results of this search.
	Found *Search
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
	// IncludeWins is true if a file or directory that fits Include is read even if it is hidden or ignored.
	IncludeWins bool
	// ByGit is true if git does the skipping, which never leaves out a file that it tracks.
	ByGit bool
}

// Search says which paths a command finds.
type Search struct {
	Roots  []Word
	Filter Filter
	// FilesOnly is true if it finds neither directories nor links.
	FilesOnly bool
	// Bare is true if the names in the current directory come without "./", so that one could be an option.
	Bare bool
	// Split is true if the names are split at blanks before they are used.
	Split bool
}

// Input is what is known of a command's standard input.
type Input struct {
	// Text is empty if nothing is known, and may hold fact.Unknown.
	Text string
	// Found is set if its lines are the results of a search.
	Found *Search
	// SkipsRemote spares the reading of a command that runs elsewhere, whose effects nobody will ask for.
	SkipsRemote bool

	depth int // of commands that are described on behalf of one that runs them
}

// Effect is what one command does.
type Effect struct {
	// Known is true if the program has a spec, and Understood if that accounts for every word.
	Known, Understood bool
	// Gap is the first word that is not understood, if there is one to name.
	Gap     string
	Effects fact.Effects
	// MayAdd are the further effects that a computed word could give the command.
	MayAdd fact.Effects
	// Settled is true if the command is Understood, and neither a computed word nor the match of a glob could add an
	// effect, an unknown form or a command that is run. A glob could not add a host either.
	Settled bool
	// Hosts are the words, or their parts, that name hosts. HostName reads them.
	Hosts []string
	// MayNameHost is true if a computed word could name a further host, or divert the command.
	MayNameHost bool
	// Diverted is true if a proxy, a socket or a setting may send a request elsewhere than the Hosts say.
	Diverted bool
	// ReadOnly is true if the command needs no rule. Its Operands and Runs are still judged.
	ReadOnly bool
	// Edits is true if acceptEdits mode approves the command.
	Edits bool
	// ExactOnly is true if no rule with a star allows the command.
	ExactOnly bool
	// NoRule is true if no rule for commands allows it, not even an exact one.
	NoRule bool
	// RunsStdin is true for a shell or source that runs its input, or the operand that IsScript.
	RunsStdin bool
	// UsesRepository is true if a repository's configuration can make the command run code.
	UsesRepository bool
	// WritesUnknown is true if it writes a computed path that is left out of Operands.
	WritesUnknown bool
	// Links is true if its Destination becomes a link.
	Links bool
	// FollowsLinksOnBSD is true if BSD's version follows links in a tree, whatever the Filter says.
	FollowsLinksOnBSD bool
	// Prints is what is known of its output.
	Prints spec.Shape
	// Uncertain says why the words do not show what runs; it is empty if they do.
	Uncertain string
	// Dir is the directory that the command changes to first, as with git -C.
	Dir string
	// Plain is the command without the options before its subcommands, if it has any.
	Plain    []Word
	Operands []Operand
	Runs     []Run
	// ScriptAt is the index of the word that names a file of code which is run, or 0.
	ScriptAt int
	// Discards are words that make the command destroy if a file, or a directory that holds work, has that name.
	Discards []string
	// Mentions are the indexes of the words that go to code which permc cannot see.
	Mentions []int
	Filter   Filter

	words []Word // that were described
	// These are kept here so that Describe need not allocate.
	call  call
	other *Effect // for a second reading
	layer *Effect // for a reading by another spec
}

func (e *Effect) reset() {
	e.Known, e.Understood, e.ReadOnly, e.Edits, e.ExactOnly = false, false, false, false, false
	e.NoRule, e.RunsStdin, e.UsesRepository, e.Links, e.FollowsLinksOnBSD = false, false, false, false, false
	e.Effects, e.Prints, e.Gap, e.Uncertain, e.Dir = 0, spec.Unstated, "", "", ""
	e.Plain, e.Operands, e.Runs, e.Mentions = e.Plain[:0], e.Operands[:0], e.Runs[:0], e.Mentions[:0]
	e.MayAdd, e.Hosts, e.ScriptAt, e.Discards = 0, e.Hosts[:0], 0, e.Discards[:0]
	e.Settled, e.MayNameHost, e.Diverted, e.WritesUnknown = false, false, false, false
	filter := &e.Filter
	*filter = Filter{Include: filter.Include[:0], Exclude: filter.Exclude[:0], ExcludeDirs: filter.ExcludeDirs[:0]}
}

// Writes reports whether the command changes one of its operands.
func (e *Effect) Writes() bool {
	return slices.ContainsFunc(e.Operands, func(o Operand) bool { return o.Role&(Writes|Removes) != 0 })
}
