package fact

// Invocation is what the patterns of rules files ask about one command, besides its Meaning.
type Invocation struct {
	// Effects are the command's own, and MayAdd those that a computed word could give it too.
	Effects, MayAdd Effects
	// IsKnown says that its program has a spec, and IsForeign that it is named by a path outside the system's own.
	IsKnown, IsForeign bool
	// IsSettled says that it is understood, and that no word could turn out to add an effect.
	IsSettled bool
	// NamesOutside says that it, or a command that it runs, may write or build at a path outside the working and
	// temporary directories, which needs no approval of its own. WorksOutside says that an option moves it there.
	NamesOutside, WorksOutside bool
	// SeenAs is the atom that allow rules judge it by: its own, or that of the command which it only wraps.
	// It is 0 if no allow rule with a star could cover the command.
	SeenAs int

	// Hosts are those that it names, and Mentioned those in further words that look like URLs.
	// Both are spelled as by match.HostPath.
	Hosts, Mentioned []string
	// HostInDoubt says that it may name another, and IsDiverted that a request may go elsewhere than they say.
	HostInDoubt, IsDiverted bool
	// Dirs has each name of each directory that it may run in, with a final slash. One may hold Unknown.
	Dirs []string
}

// NewInvocation returns an empty Invocation that lives until the set is reset.
func (s *Set) NewInvocation() *Invocation {
	i := s.invocations.next()
	*i = Invocation{Hosts: i.Hosts[:0], Mentioned: i.Mentioned[:0], Dirs: i.Dirs[:0]}
	return i
}

// reused hands out values that are kept from one call to the next, so that lowering need not allocate.
type reused[T any] struct {
	values []*T
	inUse  int
}

func (r *reused[T]) next() *T {
	if r.inUse == len(r.values) {
		r.values = append(r.values, new(T))
	}
	r.inUse++
	return r.values[r.inUse-1]
}
