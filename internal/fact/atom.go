// Package fact holds what stdlib learns about a tool call and hands to the VM:
// atoms, their spellings and their flags.
package fact

import "strings"

// Kind says what an atom stands for. Kinds are bits, so that an instruction can name several.
type Kind uint8

// The kinds of atom.
const (
	// Tool is the tool's name. An allow rule that matches it covers the whole call.
	Tool Kind = 1 << iota
	// Param is one scalar of the tool's input, spelled tool, Boundary, name, Boundary, value.
	Param
	// Line is a whole shell line. It needs no approval of its own, and an allow rule
	// that matches it covers every Command of the call, but no path.
	Line
	// Command is one simple command of a shell line.
	Command
	// Read is a path that is read, spelled in the canonical form of package paths.
	// A final slash says that it is a directory.
	Read
	// Write is a path that is written, created or removed, spelled like a Read.
	Write
	// Host is a host name, spelled as by match.HostPath.
	Host
	// Name is the name of a subagent type or a skill, in lower case.
	Name
)

// Flag is something known about an atom that no rule changes.
type Flag uint16

// The flags of an atom.
const (
	// Hidden atoms are seen by deny and ask rules and safety checks, but need no approval:
	// the inside of `bash -c`, or a file found below a directory that is searched.
	Hidden Flag = 1 << iota
	// ReadOnly is the tool's own allow for a command or a tool that changes nothing.
	ReadOnly
	// Inside is the tool's own allow for a path: a read in a working directory, or
	// an operand there that the approval of its command covers.
	Inside
	// Editable atoms are allowed in acceptEdits mode.
	Editable
	// Sandboxed marks the Tool atom of a command that the sandbox's auto-allow covers.
	Sandboxed
	// Mutating atoms ask in plan mode, whatever the allow rules say.
	Mutating
	// Outside marks a path that is not known to lie in a working directory.
	Outside
	// Protected marks a write to a protected file or directory.
	Protected
	// Critical marks the removal of a critical path.
	Critical
	// Network marks a path on another machine.
	Network
	// Uncertain marks text that does not show what runs or what is touched.
	Uncertain
	// Oversized marks a path or URL past a limit. It is always a forced ask.
	Oversized
	// Interactive is the tool's own ask, which no rule and no mode approves.
	Interactive
	// Refused is the tool's own deny.
	Refused
)

// Use says which rules a spelling is shown to.
type Use uint8

// The uses of a spelling. One spelling may have several.
const (
	// Restrict spellings are matched against deny and ask rules; any one match decides.
	// An Unknown in them is matched only by a star.
	Restrict Use = 1 << iota
	// Possible spellings might be what happens: an Unknown in them stands for any text,
	// and a deny or ask rule that could match makes a forced ask.
	Possible
	// Run spellings are matched against deny and ask rules that hold an operator or a
	// redirect. Each command is its words joined by spaces, then " > target" for each
	// output redirect to a file and " < target" for each input, between two Boundary
	// bytes. Commands are joined by "&&", "||", "|", "&" or ";" without blanks. Where the profile
	// does not match words, it is instead the line without its redirects and comments.
	Run
	// Grant spellings are matched against allow rules. One match covers a command; a
	// path needs a match for each, and is not covered if it has none. Where the profile
	// matches words, a command is spelled as its unquoted words joined by spaces, with
	// InnerSpace and Unknown in them; otherwise as its source with blanks collapsed.
	Grant
	// Verbatim spellings are source text, matched against the allow rules that are
	// compared as written: where the profile matches words, the rules that hold an
	// expansion or an operator; otherwise all exact rules.
	Verbatim
	// Exact keeps rules with a star from matching this spelling. The bare form of a
	// prefix rule (`x` of `x *`) has no star.
	Exact
)

// Symbols that stand in spellings for what text cannot say. No valid UTF-8 holds these
// bytes, so no rule does; a command that produces one must spell it as Unknown.
const (
	Unknown    = "\xff" // text that is only known when the command runs
	InnerSpace = "\xfe" // a space that is part of a word
	Boundary   = "\xfd" // the edge of a command, or of a parameter's name
)

// Spelling is one way to write an atom.
type Spelling struct {
	Text string
	Use  Use
}

// Atom is one part of a call that is judged alone.
type Atom struct {
	// Text shows the atom to a person: a command's source, a path, a host.
	Text string
	// Note says in plain words why the atom has its flags, or why no rule can cover it.
	Note string
	// Hint says what would get round a rule that stops the atom, if that is known.
	Hint  string
	Kind  Kind
	Flags Flag

	// Effects are a command's own, and those of the commands that its approval covers.
	Effects Effects
	// Meaning is how a command's program reads it. It is nil if no rule could use it, as is Invocation.
	Meaning    *Meaning
	Invocation *Invocation
	// Gap, set only for an explanation, is the first word of a command that is not understood.
	Gap string

	from, to int32 // its spellings in the Set
}

// NeedsApproval reports whether the atom must be covered for its call to be allowed.
// The Tool atom must be only if no other atom is.
func (a *Atom) NeedsApproval() bool { return a.Kind&(Tool|Param|Line) == 0 && a.Flags&Hidden == 0 }

var kindNames = [...]string{"tool", "param", "line", "command", "read", "write", "host", "name"}

var flagNames = [...]string{
	"hidden", "readonly", "inside", "editable", "sandboxed", "mutating", "outside",
	"protected", "critical", "network", "uncertain", "oversized", "interactive", "refused",
}

// String joins the names of the kinds with "|".
func (k Kind) String() string { return JoinBits(uint(k), kindNames[:]) }

// String joins the names of the flags with "|".
func (f Flag) String() string { return JoinBits(uint(f), flagNames[:]) }

// JoinBits joins the names of the bits that are set with "|". For a single bit it does not allocate.
func JoinBits(bits uint, names []string) string {
	var set []string
	for i, name := range names {
		if bits == 1<<i {
			return name
		}
		if bits&(1<<i) != 0 {
			set = append(set, name)
		}
	}
	return strings.Join(set, "|")
}
