package shell

import (
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/commands"
)

// attach gives the atom of a command, which starts at an index if it has one, its effects and its meaning.
func (w *walker) attach(c *call, effect *commands.Effect, at int) {
	hasAtom := at < len(w.out.Atoms)
	if hasAtom && w.out.Atoms[at].NeedsApproval() {
		c.owner = at
	}
	w.addEffects(c, effect.Effects)
	if !hasAtom {
		return
	}
	atom := &w.out.Atoms[at]
	atom.Effects |= effect.Effects
	if w.out.Explain && !effect.Understood {
		atom.Gap = commands.Shown(effect.Gap)
		if !effect.Known {
			atom.Gap = commands.Shown(c.words[0].Text)
		}
	}
	if effect.Known && (w.out.Explain || c.outer != nil || w.needs.Meanings[effect.Program()]) {
		w.mean(at, effect, c.sources)
		if c.outer != nil && c.outer.Inner == nil {
			c.outer.Inner = atom.Meaning
		}
		c.meaning = atom.Meaning
	}
}

func (w *walker) mean(at int, effect *commands.Effect, sources []string) {
	meaning := w.out.NewMeaning()
	effect.Mean(meaning, sources)
	w.out.Atoms[at].Meaning = meaning
	if meaning.Lost { // a computed word has a spelling that says so, but an unknown option has none
		w.out.Uses |= fact.Possible
	}
}

// addEffects adds effects to the command whose approval covers this one.
func (w *walker) addEffects(c *call, effects fact.Effects) {
	for _, at := range [...]int{c.owner, w.owner} {
		if at > 0 {
			w.out.Atoms[at].Effects |= effects
		}
	}
}

// meanMatches shows deny and ask rules what a command means once its globs are expanded.
func (w *walker) meanMatches(c *call, s state) {
	if c.meaning == nil || !w.needs.Meanings[c.meaning.Path[0]] || !w.follows(Globs) {
		return
	}
	if !slices.ContainsFunc(c.words, func(word commands.Word) bool { return word.Glob }) {
		return
	}
	for _, dir := range s.dirs {
		entries := w.entries
		matched := w.withMatches(c.words, dir)
		if w.entries <= maxEntries {
			w.entries = entries // they have been counted
		}
		var effect commands.Effect
		if w.describe(matched, commands.Input{}, &effect); effect.Known {
			w.mean(w.out.Add(fact.Command, c.shown(), fact.Hidden), &effect, nil)
		}
	}
}
