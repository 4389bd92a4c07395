package shell

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/commands"
)

// attach gives the atom of a command, which starts at an index if it has one, its effects and its meaning.
func (w *walker) attach(c *call, effect *commands.Effect, at int, s state) {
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
		if !effect.Known && !ChangesState(c.words[0].Text) { // the walk itself knows cd and its kin
			atom.Gap = commands.Shown(c.words[0].Text)
		}
	}
	if w.needs.Invocations {
		c.invocation = w.invocation(c, effect, s)
		atom.Invocation = c.invocation
		if c.takesRules {
			c.invocation.SeenAs = at
		}
	}
	isExplained := w.out.Explain && effect.Known
	if isExplained || c.outer != nil || w.needs.Means(w.programOf(effect, c.words[0])) {
		w.mean(at, effect, c.words, c.sources)
		if c.outer != nil && c.outer.Inner == nil {
			c.outer.Inner = atom.Meaning
		}
		c.meaning = atom.Meaning
	}
}

// programOf returns the name that rules know a command's program by.
func (w *walker) programOf(effect *commands.Effect, first commands.Word) string {
	name := effect.Program()
	if !effect.Known && !w.needs.Means(name) {
		return w.programName(first.Text)
	}
	return name
}

func (w *walker) mean(at int, effect *commands.Effect, words []commands.Word, sources []string) {
	meaning := w.out.NewMeaning()
	effect.Mean(meaning, sources)
	meaning.Path[0] = w.programOf(effect, words[0])
	w.out.Atoms[at].Meaning = meaning
	// A computed word has a spelling that says so only if a rule on text needs one, and an unknown option has none.
	if meaning.Lost || w.needs.Invocations && slices.ContainsFunc(words, commands.Word.IsComputed) {
		w.out.Uses |= fact.Possible
	}
}

// invocation returns what the patterns of rules files ask about a command, whose words were described.
func (w *walker) invocation(c *call, effect *commands.Effect, s state) *fact.Invocation {
	invocation := w.out.NewInvocation()
	effect.Invoke(invocation)
	invocation.IsSettled = invocation.IsSettled && !c.unsafe
	if w.needs.Hosts {
		effect.NameHosts(invocation)
		// An exported variable may name a proxy.
		invocation.IsDiverted = invocation.IsDiverted || w.seen.Constructs&(UnsafeVariable|SteeringVariable) != 0
	}
	if w.needs.Dirs {
		w.noteDirs(invocation, effect, s)
	}
	mayNameHost := invocation.HostInDoubt || len(invocation.Mentioned) > 0
	if invocation.MayAdd != 0 || mayNameHost || slices.ContainsFunc(invocation.Dirs, isComputed) {
		w.out.Uses |= fact.Possible
	}
	return invocation
}

func (w *walker) noteDirs(invocation *fact.Invocation, effect *commands.Effect, s state) {
	dirs := s.dirs
	if effect.Dir != "" {
		dirs = w.moved(dirs, effect.Dir, true)
	}
	for _, dir := range dirs {
		if w.isClobbered(dir) { // the line may have made it a link
			invocation.Dirs = append(invocation.Dirs, unknownDir)
		}
		for _, alias := range w.world.Aliases(dir) {
			invocation.Dirs = append(invocation.Dirs, strings.TrimSuffix(alias, "/")+"/")
		}
	}
}

// seeThrough lets allow rules judge a wrapper, whose atom is at an index, by the command that it has run.
func (w *walker) seeThrough(c *call, at int) {
	if c.invocation == nil || !w.needsApproval(c) {
		return
	}
	for inner := at + 1; inner < len(w.out.Atoms); inner++ {
		if atom := &w.out.Atoms[inner]; atom.Invocation != nil && atom.NeedsApproval() {
			c.invocation.SeenAs = atom.Invocation.SeenAs
			return
		}
	}
}

// noteDestroys adds the effect that a removal has because of what lies on the disk.
func (w *walker) noteDestroys(c *call) {
	w.addEffects(c, fact.Destroys)
	if c.invocation != nil {
		c.invocation.Effects |= fact.Destroys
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

// meanScript lets deny and ask rules see a script behind its interpreter: `bash deploy.sh` runs ./deploy.sh,
// and `node /usr/bin/npm publish` publishes.
func (w *walker) meanScript(c *call, effect *commands.Effect, s state) {
	if effect.ScriptAt <= 0 || c.invocation == nil && (w.BySource || !w.needs.Commands) {
		return
	}
	words := c.words[effect.ScriptAt:]
	if !w.needs.Means(path.Base(words[0].Text)) && w.table.Program(path.Base(words[0].Text)) == nil {
		return
	}
	var script commands.Effect
	w.describe(words, commands.Input{}, &script)
	at := w.out.Add(fact.Command, w.shown(c), fact.Hidden)
	if script.Known {
		w.spellRestricted(&call{words: words, wrapped: true, unchecked: c.unchecked}, script.Plain, s)
	}
	w.mean(at, &script, words, nil)
	invocation := c.invocation
	if invocation != nil && script.Effects&^invocation.Effects != 0 {
		invocation = new(*invocation)
		invocation.Effects |= script.Effects
	}
	w.out.Atoms[at].Invocation = invocation
}

// meanMatches shows rules what a command means once its globs are expanded.
// Undisturbed says that the line had written nothing before it, so that the files are as they are now.
func (w *walker) meanMatches(c *call, s state, undisturbed bool) {
	isNeeded := c.invocation != nil || c.meaning != nil && w.needs.Means(c.meaning.Path[0])
	if !isNeeded || !w.follows(Globs) {
		return
	}
	if !slices.ContainsFunc(c.words, func(word commands.Word) bool { return word.Glob }) {
		return
	}
	settles := undisturbed && c.invocation != nil && len(s.dirs) > 0
	for _, dir := range s.dirs {
		entries := w.entries
		matched := w.withMatches(c.words, dir)
		if w.entries <= maxEntries {
			w.entries = entries // they have been counted
		}
		var effect commands.Effect
		w.describe(matched, commands.Input{}, &effect)
		settles = settles && effect.Settled && effect.Effects&^c.invocation.Effects == 0 && !gainsOption(c.words, matched)
		if len(matched) == 0 || !effect.Known && c.invocation == nil {
			continue
		}
		at := w.out.Add(fact.Command, w.shown(c), fact.Hidden)
		w.mean(at, &effect, matched, nil)
		if c.invocation != nil {
			expanded := w.invocation(c, &effect, s)
			expanded.Effects |= c.invocation.Effects
			expanded.SeenAs = c.invocation.SeenAs
			w.out.Atoms[at].Invocation = expanded
		}
	}
	if settles && !c.unsafe { // a glob could match the name of an option, but here none does
		c.invocation.IsSettled = true
	}
}

func gainsOption(words, matched []commands.Word) bool {
	count := func(words []commands.Word) int {
		return len(slices.DeleteFunc(slices.Clone(words), func(word commands.Word) bool { return !commands.IsFlag(word) }))
	}
	return count(matched) > count(words)
}

// needsEffects reports whether a rule or an explanation will ask for the effects of commands.
func (w *walker) needsEffects() bool {
	return w.needs.Invocations || w.out.Explain
}
