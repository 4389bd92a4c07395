package stdlib

import (
	"sync"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/profile"
)

// TextOnly lowers calls on a machine without files, so that the atoms depend on the text alone.
// Each result is valid until the next call.
func TextOnly(traits *profile.Profile) fact.Lowerer { return TextOnlyWith(traits, nil) }

// TextOnlyWith is TextOnly with the specs of a vocabulary.
func TextOnlyWith(traits *profile.Profile, known fact.Vocabulary) fact.Lowerer {
	library := sync.OnceValue(func() *Library {
		world := paths.NewWorld(paths.Config{FS: paths.MemFS{}, OS: "linux", Home: "/home/user", Project: "/project", Traits: &traits.Tools})
		return New(Config{Profile: traits, World: world, Rules: commandRules{}, Vocabulary: known})
	})
	var set fact.Set
	return func(tool, argument string) *fact.Set {
		set.Reset()
		if library().Lower(&fact.Call{Tool: tool, Argument: argument}, &set) != nil {
			return nil
		}
		return &set
	}
}

// commandRules asks for every spelling of a command and for its meaning, and restricts no path.
type commandRules struct{}

func (commandRules) Needs() fact.Needs {
	return fact.Needs{Commands: true, Verbatim: true, Invocations: true, Meanings: map[string]bool{fact.Star: true}}
}

func (commandRules) Restricts(fact.Kind, *fact.Start, string) bool        { return false }
func (commandRules) Reaches(fact.Kind, *fact.Start, string) bool          { return false }
func (commandRules) Anchored(fact.Kind, *fact.Start, string) []fact.Named { return nil }
