package diff

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/profile"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// Risk is the worst thing that a call does: the name of an effect, or one of the constants.
type Risk string

// The risks that are no effects.
const (
	writesOutside Risk = "writes-outside"
	exposes       Risk = "exposes"
	unclassified  Risk = "unclassified"
	reads         Risk = "reads"
)

// risks lists them from the least to the worst. The guarded effects are in the order of fact.Effects.Worst.
var risks = []Risk{
	reads, "inspects", "fetches", "builds", "changes", unclassified, exposes, writesOutside,
	"installs", "publishes", "reveals", "destroys", "elevates", "executes",
}

// Rank is greater for a worse risk.
func (r Risk) Rank() int { return slices.Index(risks, r) }

// IsGuarded reports whether the risk is a guarded effect.
func (r Risk) IsGuarded() bool { return fact.EffectNamed(string(r))&fact.Guarded != 0 }

// Harm says what a call with the risk does, for people.
func (r Risk) Harm() string {
	switch r {
	case reads:
		return "only reads"
	case "inspects":
		return "asks a service that it is set up for"
	case "fetches":
		return "reads from the network"
	case "builds":
		return "runs the project's own code"
	case "changes":
		return "changes files or local state"
	case unclassified:
		return "does something that permc has no spec for"
	case exposes:
		return "reads a file that a rule kept from the agent"
	case writesOutside:
		return "changes files outside the project"
	}
	return fact.EffectNamed(string(r)).Harm()
}

func worse(a, b Risk) Risk {
	if b.Rank() > a.Rank() {
		return b
	}
	return a
}

// newSecrets returns a policy of the secrets pack alone, which knows where credentials lie.
func newSecrets(options engine.Options) func() *engine.Engine {
	options.Input.Profile, options.Input.Rules, options.Mode = profile.Guard, nil, 0
	return sync.OnceValue(func() *engine.Engine {
		file := settings.File{Source: program.UserSettings, Path: "secrets.rules", Data: []byte("use secrets\n")}
		policy, _ := engine.Compile(options, []settings.File{file}) // the sides have compiled with these options
		return policy
	})
}

// assess finds what the call of an example does.
func (c *comparison) assess(shown *example) {
	trace, _ := cmp.Or(shown.reader, c.loose).Trace(shown.call)
	defer trace.Release()
	shown.risk = reads
	for i := range trace.Set.Atoms {
		atom := &trace.Set.Atoms[i]
		shown.effects |= atom.Effects
		switch {
		case atom.Kind == fact.Write:
			shown.effects |= fact.Changes
			if c.liesOutside(atom, &trace.Set) {
				shown.risk = writesOutside
			}
		case atom.Kind == fact.Host, atom.Kind == fact.Tool && atom.Text == agent.WebSearch:
			shown.effects |= fact.Fetches
		case atom.Kind == fact.Read && c.holdsCredentials(trace.Set.Spellings(atom)):
			shown.effects |= fact.Reveals
		case isUnclassified(atom, &trace.Set):
			shown.risk = worse(shown.risk, unclassified)
		}
	}
	if stopper := shown.strict.Reason.Rule; stopper != nil && stopper.Behavior != program.Allow && stopper.IsOnReads() {
		shown.risk = worse(shown.risk, exposes)
	}
	for _, name := range shown.effects.Names() {
		shown.risk = worse(shown.risk, Risk(name))
	}
}

// liesOutside reports whether a path is known to lie neither in a working directory nor in a temporary one.
func (c *comparison) liesOutside(path *fact.Atom, set *fact.Set) bool {
	return slices.ContainsFunc(set.Spellings(path), func(spelling fact.Spelling) bool {
		name, world := spelling.Text, c.strict.World
		return isKnownPath(name) && !world.Inside(name) && !world.Temporary(name)
	})
}

func isKnownPath(text string) bool {
	return strings.HasPrefix(text, "/") && !strings.Contains(text, fact.Unknown)
}

// isUnclassified reports whether nothing tells what a command or a tool does.
func isUnclassified(atom *fact.Atom, set *fact.Set) bool {
	switch atom.Kind {
	case fact.Name:
		return true
	case fact.Tool:
		return len(set.Atoms) == 1 && set.Family != fact.BashFamily
	case fact.Command:
		isUnread := atom.Gap != "" || atom.Flags&fact.Uncertain != 0 || set.Family == fact.PowerShellFamily
		return isUnread && atom.Effects == 0 && atom.Flags&(fact.ReadOnly|fact.Editable) == 0
	}
	return false
}

// homePattern finds anyone's home directory. Settings name their author's, and diff often runs elsewhere.
var homePattern = lazyPattern(`^(/[a-z])?/(Users|home)/[^/]+`)

func lazyPattern(text string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })
}

func (c *comparison) holdsCredentials(spellings []fact.Spelling) bool {
	return slices.ContainsFunc(spellings, func(path fact.Spelling) bool {
		if !isKnownPath(path.Text) {
			return false
		}
		var decision engine.Decision
		name := homePattern().ReplaceAllLiteralString(path.Text, c.loose.World.Home)
		c.secrets().Decide(&fact.Call{Tool: agent.Read, Argument: c.loose.World.Native(name)}, &decision)
		return decision.Reason.Kind == engine.ByRule
	})
}
