package spec

import (
	"iter"
	"slices"
)

// Walk yields a command and all below it, parents first, each with the words that lead to it from the first.
// Of several names for one description it takes the first. It leaves out aliases and patterns.
func (c *Command) Walk() iter.Seq2[[]string, *Command] {
	return func(yield func([]string, *Command) bool) {
		seen := map[*Command]bool{}
		var visit func(path []string, command *Command) bool
		visit = func(path []string, command *Command) bool {
			if !yield(path, command) {
				return false
			}
			for _, name := range command.Subcommands {
				if name.Command() == nil || name.Name != name.Main || seen[name.Command()] {
					continue
				}
				seen[name.Command()] = true
				if !visit(append(slices.Clip(path), name.Name), name.Command()) {
					return false
				}
			}
			return true
		}
		visit(nil, c)
	}
}

// AllOptions yields each spelling that the command takes, but for those that end in a star or stand for a number.
func (c *Command) AllOptions() iter.Seq[*Option] {
	return func(yield func(*Option) bool) {
		for _, list := range c.Options() {
			for i := range list.Spellings {
				option := &list.Spellings[i]
				isHidden := c.Option(option.Name) != option // by an earlier list
				if option.Name != Number && !isHidden && !yield(option) {
					return
				}
			}
		}
	}
}
