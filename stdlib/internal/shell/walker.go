package shell

import (
	"sync"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/commands"
	"github.com/permc/permc/stdlib/internal/scan"
)

// walker lowers one line at a time. Its fields are grouped by how long they live. What differs between the paths
// through a line is not here but in a state, and what belongs to one command is in a call.
type walker struct {
	*Analyzer // for a policy
	buffers   // from line to line
	progress  // for a line
	frame     // for a script, or a call of a function
}

var walkers = sync.Pool{New: func() any { return &walker{} }}

// buffers is memory that is kept so that lowering need not allocate.
type buffers struct {
	parser   *syntax.Parser
	start    [1]string       // the line's directory, as a state holds it
	words    []commands.Word // a stack, with sources beside it
	sources  []string
	grants   []fact.Spelling    // of the command that needs approval, and of its wrappers
	effects  []*commands.Effect // one for each wrapper being looked into
	scanned  scan.Line
	spelling []byte
}

// progress is what has been learnt about the line so far. It outlasts every scope.
type progress struct {
	out  *fact.Set
	seen Record
	outline
	budget
	history
	exits
}

// budget keeps loops, functions and globs from making the walk long.
type budget struct {
	steps    int // left
	entries  int // of directories, seen by globs
	searched int // of directories, seen by searches
	// searchedInBulk is the same for installed packages and git's own files.
	searchedInBulk int
	built          int // bytes of words, and a few more for each piece
	cutShort       bool
}

// history is what the commands so far have done that later ones may depend on.
type history struct {
	settings
	functions   map[string]*function
	arrays      []string
	traps       []trap
	visited     []string // the directories that cd has left
	entered     []string // and those that it has gone to
	wrote       bool
	removed     []string // paths, or globs of them
	clobbered   []destination
	inputs      []openedInput
	descriptors descriptors
	printed     printed
	// madeTemporary says that the line has the name of something that mktemp made.
	madeTemporary bool
}

// frame is the script or the function that the walk is in.
type frame struct {
	source    string
	scripts   int            // how many lie around it
	afterPipe syntax.Command // the last to stand right after a |, unless it may redirect its input
	scope
}

// scope is where in its frame the walk is. Whatever changes it first defers leave, so nothing leaks out.
type scope struct {
	stdin      input
	depth      int
	wrappers   int
	owner      int            // the atom whose approval covers the script that runs here, or 0
	muted      Construct      // what is not recorded here
	unchecked  commands.Check // what does not look in here
	inFunction bool
	nested     bool // in a substitution or a script, not at the top level
	hidden     bool // only deny and ask rules see what runs here
}

func (w *walker) leave(outer scope) { w.scope = outer }

func (w *walker) leaveFrame(outer frame) { w.frame = outer }

// begin forgets the last line, but keeps its memory.
func (w *walker) begin(a *Analyzer, line string, out *fact.Set) {
	events, rest, removed, inputs := w.seen.Events[:0], w.rest[:0], w.removed[:0], w.inputs[:0]
	w.progress, w.frame = progress{}, frame{}
	w.seen.Events, w.rest, w.removed, w.inputs = events, rest, removed, inputs
	w.Analyzer, w.out, w.seen.Text, w.start[0] = a, out, line, out.Dir
	w.steps = 2*len(line) + 1000
	if a.needs.Runs && !a.BySource {
		w.runs = &runs{}
	}
}

// descend counts a level of nesting in the scope, if the limit allows.
func (w *walker) descend() bool {
	if w.depth > maxNesting {
		w.cut("the command is nested past the limit of 64 levels")
		return false
	}
	w.depth++
	return true
}

// cut records that a limit has cut the walk short.
func (w *walker) cut(why string) {
	w.cutShort = true
	w.unreadable(why)
}

// spend counts bytes that expansion builds, and reports whether the line is within the limit.
// Variables and loops can make gigabytes of a short line.
func (w *walker) spend(size int) bool {
	w.built += size
	if w.built > maxBuilt {
		w.steps = -1
		w.unreadable("its words expand past the limit of 8 MiB")
	}
	return w.built <= maxBuilt
}

// step spends steps, and reports whether the line had them.
func (w *walker) step(count int) bool {
	w.steps -= count
	return w.steps >= 0
}
