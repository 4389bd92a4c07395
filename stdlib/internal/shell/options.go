package shell

import (
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/commands"
)

// Options change how lines are read. Each stands alone, and with the zero value the walk makes every check.
type Options struct {
	Limits
	// BySource spells commands for rules that match source text, not words.
	BySource bool
	// Amend may change the description of each command before the walk acts on it.
	Amend func([]commands.Word, *commands.Effect)
	// DistrustsValue picks further assignments that allow rules do not skip. Source is empty for an export.
	DistrustsValue func(name, value, source string) bool
	// DistrustsPath picks further paths that neither a rule nor a directory approves.
	DistrustsPath func(Path) bool
	// Judge is given the record and the atoms of each line after its walk, and may change both.
	Judge func(*Record, *fact.Set) Ruling
}

// Limits say how much the walk works out. They change what it knows at later points of the line,
// so unlike a Judge they cannot be applied afterwards.
type Limits struct {
	// Ignores are the details that are not followed.
	Ignores Detail
	// CdMayFail judges paths from the old directory even after `cd x &&`, and counts any cd as a move that
	// does not plainly name the current directory.
	CdMayFail bool
	// DevicesAreFiles judges /dev/stdout and its kin, and /dev/null as a file that a command reads.
	DevicesAreFiles bool
	// ListingReads judges a path whose names are only listed like one that is read.
	ListingReads bool
}

// Detail is something that the walk follows, beyond what the text of a line says.
type Detail uint16

// The details.
const (
	Globs            Detail = 1 << iota // the files that a glob matches
	Trees                               // the files below a directory that is searched, copied or removed
	Destinations                        // what cp, mv, ln and mkdir leave for later commands
	ProcessLinks                        // where /dev/fd/3, /proc/self/cwd and their kin lead
	LinkParents                         // the other reading of cd link/..
	Aborts                              // errors after which bash skips the rest of a line
	RedirectOrder                       // assignments that a command makes before its redirects are expanded
	LateTraps                           // what a trap does once later commands have run
	CommandVariables                    // the command that PAGER, EDITOR or the like names
	FedWords                            // the unknown words that xargs appends
	InnerTildes                         // the ~ in dd if=~/a
	OtherExpansions                     // names that zsh, Windows or the program might expand: ~a, $a, =a, %a%
	FoldedNames                         // SUDO and rm.exe, where the file system folds names
	Mentions                            // the files that are named to a command which is not understood
	Outputs                             // what a command prints, where its shape is known; and that cat is no pager

	EveryDetail Detail = 1<<iota - 1
)

func (l *Limits) follows(detail Detail) bool { return l.Ignores&detail == 0 }

// Path is the name of a file in a line, after expansion.
type Path struct {
	Name            string
	Glob            bool
	Redirect, Tilde bool // it is the target of a redirect, and that held a ~
}
