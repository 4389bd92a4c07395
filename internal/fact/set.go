package fact

import "slices"

// Family picks the block of the program that decides a call.
type Family uint8

// The tool families. The zero value must stay OtherFamily: a tool has that unless it names another.
const (
	OtherFamily Family = iota // tools judged by name and parameters alone, MCP tools too
	BashFamily
	PowerShellFamily
	ReadFamily
	EditFamily
	NotebookFamily
	FetchFamily
	AgentFamily
	SkillFamily
	Families // how many there are
)

var familyNames = [Families]string{
	"other", "bash", "powershell", "read", "edit", "notebook", "fetch", "agent", "skill",
}

func (f Family) String() string { return familyNames[f] }

// Set is a lowered call. It is reused between calls, so lowering need not allocate.
//
// Atoms[0] is the Tool atom. It needs approval only if no other atom does: an
// empty shell line is allowed by marking it ReadOnly.
type Set struct {
	Family Family
	Atoms  []Atom
	// Kinds, Flags and Uses are the unions over all atoms, so that the VM can skip a lookup.
	Kinds Kind
	Flags Flag
	Uses  Use
	Start
	// Search is the canonical directory that a Grep or Glob searches, else empty.
	Search string
	// Explain asks for every Note and spelling, also those that no rule of this policy
	// could use. It never changes a verdict.
	Explain bool

	spellings   []Spelling
	meanings    reused[Meaning]
	invocations reused[Invocation]
}

// Reset empties the set and keeps its memory.
func (s *Set) Reset() {
	atoms, spellings, meanings, invocations := s.Atoms[:0], s.spellings[:0], s.meanings.values, s.invocations.values
	texts := s.Texts
	if texts == nil {
		texts = &Texts{}
	}
	*s = Set{}
	s.Texts = texts
	s.Atoms, s.spellings, s.meanings.values, s.invocations.values = atoms, spellings, meanings, invocations
}

// Add appends an atom and returns its index. Spell adds its spellings.
func (s *Set) Add(kind Kind, text string, flags Flag) int {
	at := int32(len(s.spellings))
	// Filled in place: a literal is written in small pieces and copied in large ones, which stalls the processor.
	s.Atoms = append(s.Atoms, Atom{})
	atom := &s.Atoms[len(s.Atoms)-1]
	atom.Text, atom.Kind, atom.Flags, atom.from, atom.to = text, kind, flags, at, at
	s.Kinds |= kind
	s.Flags |= flags
	return len(s.Atoms) - 1
}

// Spell adds a spelling to the last atom. Equal neighbours are merged.
func (s *Set) Spell(text string, use Use) {
	atom := &s.Atoms[len(s.Atoms)-1]
	s.Uses |= use
	if atom.to > atom.from {
		if last := &s.spellings[atom.to-1]; last.Text == text && last.Use&Exact == use&Exact {
			last.Use |= use
			return
		}
	}
	s.spellings = append(s.spellings, Spelling{text, use})
	atom.to++
}

// Mark adds flags to an atom, and a note if it has none yet.
func (s *Set) Mark(atom int, flags Flag, note string) {
	a := &s.Atoms[atom]
	a.Flags |= flags
	s.Flags |= flags
	if a.Note == "" {
		a.Note = note
	}
}

// Spellings returns the spellings of an atom; changing them changes the set.
func (s *Set) Spellings(atom *Atom) []Spelling { return s.spellings[atom.from:atom.to] }

// Part returns a set with the Tool atom and one other, to judge that alone. They share memory.
func (s *Set) Part(at int) *Set {
	part := &Set{Family: s.Family, Start: s.Start, Uses: s.Uses, spellings: s.spellings}
	for _, i := range slices.Compact([]int{0, at}) {
		atom := s.Atoms[i]
		if atom.Invocation != nil {
			atom.Invocation = new(*atom.Invocation)
			atom.Invocation.SeenAs = min(atom.Invocation.SeenAs, 1)
		}
		part.Atoms = append(part.Atoms, atom)
		part.Kinds |= atom.Kind
		part.Flags |= atom.Flags
	}
	return part
}

// Start is where a call starts. Besides their own anchors, deny and ask rules on paths start there.
type Start struct {
	// Dir is the canonical directory of the call. Relative rules start there.
	Dir string
	// Mode is the call's program.Mode, on which a rule's clauses can depend.
	Mode uint8
	// Worktrees is asked about Dir at most once, since most calls never need the answer. It may be nil.
	Worktrees Worktrees
	// Texts makes strings for the call. It is nil in a Start that several goroutines may use.
	Texts *Texts

	worktree []string
}

// Worktrees finds the project's git worktrees.
type Worktrees interface {
	// Worktree returns the names of what stands for the project, if a directory lies in another of its worktrees.
	Worktree(dir string) []string
}

// Worktree returns the names of what stands for the project at Dir, if that is not the project itself.
// Relative rules and the project's `/x` rules start there. After the first call it is safe for concurrent use.
func (s *Start) Worktree() []string {
	if s.Worktrees != nil {
		s.worktree, s.Worktrees = s.Worktrees.Worktree(s.Dir), nil
	}
	return s.worktree
}
