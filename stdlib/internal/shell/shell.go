// Package shell lowers a Bash line to atoms.
package shell

import (
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/profile"
)

// Config is what the analysis depends on.
type Config struct {
	Profile *profile.Profile
	World   *paths.World
	Rules   fact.Restrictions
}

// Analyzer lowers lines for one policy. It is safe for concurrent use.
type Analyzer struct{}

// New returns an Analyzer.
func New(Config) *Analyzer { return &Analyzer{} }

// Lower fails closed: deny rules see the line's text, and only an exact rule allows it.
func (*Analyzer) Lower(line, _ string, out *fact.Set) {
	out.Add(fact.Command, line, fact.Uncertain)
	out.Spell(line, fact.Restrict|fact.Verbatim|fact.Exact)
}
