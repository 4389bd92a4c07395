package shell

// Record is what the walk saw in a line, besides its atoms.
type Record struct {
	Text string
	// Uncertain says why the text does not show what runs. It is empty if it does.
	Uncertain string
	// Constructs and Events leave out the scripts that commands run, and the printing of commit messages.
	Constructs Construct
	Events     []Event
	// Cds counts the changes of directory.
	Cds int
	// UsesRepository says that git runs, WritesOperand that a command changes a file that it names,
	// and Redirects that a redirect opens a file.
	UsesRepository, WritesOperand, Redirects bool
}

// Construct is a kind of syntax that stands somewhere in a line.
type Construct uint32

// The constructs.
const (
	Subshell Construct = 1 << iota
	Background
	Group
	Case
	Function
	CountingLoop // for ((;;))
	Control      // if, while, until, for
	ProcessSubstitution
	Substitution     // $(..) within quoted text, or unquoted as a variable's whole value
	BareSubstitution // $(..) anywhere else
	Arithmetic
	Braces
	ANSIQuote    // $'..'
	EscapedBlank // a\ b
	QuotedComment
	Tilde
	SimpleVariable  // $HOME; or within quoted text, one that is inherited or holds output
	LiteralVariable // one that the line set to plain text
	OtherVariable
	Assignment
	Heredoc
	UnquotedHeredoc
	PipedHeredoc     // or one followed by anything else on its line
	Decoration       // a comment, a continued line, cd on a line of its own, time, !, <<< or &>
	OddRedirect      // one that closes a descriptor, reads and writes, or stands before a word
	ExactOnly        // a command that no rule with a star allows, such as eval, watch or find -delete
	ShellVariable    // one that is set for the shell itself: by an assignment alone, a loop or read
	UnsafeVariable   // one that is set or exported for a command, and is not known to be harmless
	SteeringVariable // one that steers what later commands do, such as PATH
	Unreadable       // a syntax error, a limit, or other syntax that hides what runs
	FirstUnused      // a Judge may give this bit and the next a meaning

	Anything = ^Construct(0) // in a line too long to walk
)

// Event is one thing that the walk met.
type Event struct {
	Kind EventKind
	Text string
	// Atom is the index of the atom that stands for it, or 0.
	Atom int
}

// EventKind says what an event is, and what its text holds.
type EventKind uint8

// The kinds of event.
const (
	WordStart      EventKind = iota // unquoted text that starts a word; a word of plain letters may be left out
	WordRest                        // unquoted text later in a word
	QuotedVariable                  // the name of an inherited variable within quoted text
	Steers                          // the name of a SteeringVariable that is assigned
	PrintsSecret                    // the shell may print a secret
	Builtin                         // the name of a builtin that is read-only here
	Cd                              // the target of cd, pushd or popd
	LongCd                          // one of those has more than one argument
	IdleCd                          // a cd, as its wrapper runs it, that names the current directory without a ~
)

// note records constructs, unless they are muted here.
func (w *walker) note(constructs Construct) { w.seen.Constructs |= constructs &^ w.muted }

// report records an event, if there is a Judge to read it.
func (w *walker) report(kind EventKind, text string, atom int) {
	if w.Judge != nil && w.muted == 0 {
		w.seen.Events = append(w.seen.Events, Event{kind, text, atom})
	}
}

// uncertain records that the line does not show what runs.
func (w *walker) uncertain(why string) {
	if w.seen.Uncertain == "" {
		w.seen.Uncertain = why
	}
}

// unreadable is uncertain where the cause is the line's own syntax, and not what a command does with its words.
func (w *walker) unreadable(why string) {
	w.note(Unreadable)
	w.uncertain(why)
}
