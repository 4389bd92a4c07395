package commands

import (
	"slices"
	"strings"
	"sync/atomic"
)

// row describes one or more commands. To teach permc a command, add a row to a table.
type row struct {
	// names are separated by blanks. Subcommands follow their parent and a colon: "gh pr: list view".
	names string
	is    trait
	// options are separated by blanks. Each is its spellings, joined by commas; then "=" and
	// a kind if it takes a value (no kind means text), or "=?" if the value must be attached;
	// then its marks, each after a colon: "-o,--output=write -r:tree -i=?:inPlace".
	// A row that is not closed lists only the options that take a value or have a mark.
	options string
	// operands are kinds, separated by blanks. One may end in "..." to repeat. A command
	// with more operands than these is not read-only.
	operands string
	// then finishes what the notation cannot say.
	then func(*call)
}

// trait is something true of every use of a command.
type trait uint32

const (
	readOnly    trait = 1 << iota // unless an option or an operand says otherwise
	edits                         // acceptEdits approves it, on the same condition
	closed                        // an option that is not listed may do anything
	noOptions                     // every word is an operand
	inOrder                       // options end at the first operand
	fullNames                     // long options cannot be abbreviated, and -f=x means -f x
	singleDash                    // -abc is one option, not three
	counts                        // -5c is a count, and takes no value
	recursive                     // as if an option marked tree were given
	here                          // without a file operand it works on "."
	skipsHidden                   // its recursion leaves out hidden and ignored files
	transparent                   // allow rules see through this wrapper
	assigns                       // NAME=value words may precede the command that it runs
	opensShell                    // without a command to run, it runs its input
	exactOnly                     // no rule with a star allows it
	critical                      // its operands may be critical paths
	repository                    // it obeys the configuration of a git repository
	watched                       // only deny and ask rules and safety checks use the row: see watched.go
)

// mark is what giving an option changes.
type mark uint16

const (
	unsafe    mark = 1 << iota // it may write, run code or print a secret
	opaque                     // the words no longer show what runs
	query                      // the command only reports, so it is read-only and runs nothing
	given                      // the option stands for the first operand, as grep -e does
	tree                       // operands are taken with all below them
	follow                     // recursion follows links
	hidden                     // recursion includes hidden files
	ignored                    // recursion includes ignored files
	pair                       // the option takes a name before its value
	inPlace                    // the files that are read are also written
	anyCase                    // globs match in either case
	usesInput                  // the option may use up standard input
	special                    // for the row's then
	other                      // for the row's then, too
)

var markNames = [...]string{
	"unsafe", "opaque", "query", "given", "tree", "follow", "hidden", "ignored", "pair", "inPlace", "anyCase", "usesInput",
	"special", "other",
}

// kind says what an operand or an option's value is.
type kind uint8

const (
	noValue    kind = iota
	text            // nothing that matters
	read            // a file that is read
	peek            // the same, but it may lie outside the working directories
	list            // a path of which only names or metadata are read
	write           // a file that is written
	poke            // the same, but it may lie outside the working directories, or be unknown
	remove          // a path that is removed or moved
	dest            // where cp, mv, ln or install put their sources
	names           // a file that is read for the names of further operands
	revision        // a git revision, a path, or REV:path
	dir             // the directory to work in
	include         // a glob that limits recursion
	exclude         // a glob of files to skip
	excludeDir      // a glob of directories to skip
	fileType        // one of ripgrep's types, which limits recursion
	script          // shell text that is run
	command         // this word and the rest are a command that is run
	joined          // this word and the rest are joined and run as shell text
	value           // kept for the row's then
)

var kindNames = [...]string{
	"", "text", "read", "peek", "list", "write", "poke", "remove", "dest", "names", "revision", "dir",
	"include", "exclude", "excludeDir", "fileType", "script", "command", "joined", "value",
}

// option is one spelling of an option.
type option struct {
	name     string
	kind     kind
	attached bool // the value is optional, so it is never the next word
	marks    mark
}

// grammar is a row's notation, parsed.
type grammar struct {
	options  []option
	operands []kind
	repeats  int  // index of the operand that repeats, or -1
	risky    bool // some option makes the command more than read-only
}

// entry is a row under one of its names.
type entry struct {
	*row
	name           string
	id, parent     entryID
	next           entryID // in its slot of the index
	hasSubcommands bool
	isGNU          bool // the name is one of gnuNames
	parsed         atomic.Pointer[grammar]
}

func (e *entry) grammar() *grammar {
	if e.parsed.Load() == nil {
		e.parsed.Store(e.parse())
	}
	return e.parsed.Load()
}

func (r *row) parse() *grammar {
	g := &grammar{repeats: -1, risky: r.is&closed != 0}
	for field := range strings.FieldsSeq(r.options) {
		field, marks, _ := strings.Cut(field, ":")
		spellings, valueKind, hasValue := strings.Cut(field, "=")
		var o option
		if hasValue {
			valueKind, o.attached = strings.CutPrefix(valueKind, "?")
			o.kind = max(text, kind(position(kindNames[:], valueKind)))
		}
		for name := range strings.FieldsFuncSeq(marks, func(r rune) bool { return r == ':' }) {
			o.marks |= 1 << position(markNames[:], name)
		}
		g.risky = g.risky || o.marks&(unsafe|inPlace) != 0 || o.kind == write || o.kind == script
		for o.name = range strings.SplitSeq(spellings, ",") {
			g.options = append(g.options, o)
		}
	}
	for field := range strings.FieldsSeq(r.operands) {
		name, repeats := strings.CutSuffix(field, "...")
		if repeats {
			g.repeats = len(g.operands)
		}
		g.operands = append(g.operands, kind(position(kindNames[:], name)))
	}
	return g
}

// position panics on a slip in a table, which a test that parses every row finds.
func position(known []string, name string) int {
	at := slices.Index(known, name)
	if at < 0 {
		panic("commands: unknown word in a row: " + name)
	}
	return at
}
