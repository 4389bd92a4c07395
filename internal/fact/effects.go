package fact

import "slices"

// Effects is a set of things that a command does, besides the paths that it touches and the commands that it runs.
type Effects uint16

// The effects.
const (
	Inspects  Effects = 1 << iota // only asks a service or registry that it is set up for
	Fetches                       // reads from a host that the line names
	Builds                        // runs the project's own code or configuration
	Changes                       // changes local state, and that can be undone
	Installs                      // brings in, or runs, code from a registry
	Publishes                     // changes a remote service, or sends it data
	Destroys                      // loses work or data for good
	Reveals                       // prints a credential or an environment
	Executes                      // runs code that the caller chooses, now or later
	Elevates                      // runs as another user

	// Guarded are the effects that a broad allow rule should not let in unasked.
	Guarded = Installs | Publishes | Destroys | Reveals | Executes | Elevates
	// Unbounded are those with which a command can go on to do anything.
	Unbounded = Installs | Executes | Elevates
	// AllEffects has each of them.
	AllEffects = Elevates<<1 - 1
)

var effectNames = [...]string{
	"inspects", "fetches", "builds", "changes", "installs", "publishes", "destroys", "reveals", "executes", "elevates",
}

// EffectNamed returns the effect with that name, or 0.
func EffectNamed(name string) Effects {
	at := slices.Index(effectNames[:], name)
	if at < 0 {
		return 0
	}
	return 1 << at
}

// Names lists the effects. The list is never nil.
func (e Effects) Names() []string {
	names := []string{}
	for i, name := range effectNames {
		if e&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// Worst returns the guarded effect that can do the most harm, or 0 if there is none.
func (e Effects) Worst() Effects {
	for _, effect := range [...]Effects{Executes, Elevates, Destroys, Reveals, Publishes, Installs} {
		if e&effect != 0 {
			return effect
		}
	}
	return 0
}

// String joins the names of the effects with "|".
func (e Effects) String() string { return JoinBits(uint(e), effectNames[:]) }

// Harm says what a command with one guarded effect does, for people.
func (e Effects) Harm() string {
	switch e {
	case Installs:
		return "brings in code from a registry"
	case Publishes:
		return "changes a remote service, or sends it data"
	case Destroys:
		return "loses work or data for good"
	case Reveals:
		return "prints a credential or an environment"
	case Elevates:
		return "runs as another user"
	}
	return "runs any code"
}

// PrintsWords reports whether a program is one of the shell's own that print their words. With a credential in a
// variable they reveal, which no spec can say, since it does not see where a word came from.
func PrintsWords(program string) bool { return program == "echo" || program == "printf" }
