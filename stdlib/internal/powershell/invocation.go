package powershell

import (
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/commands"
)

// invoke shows a command to the deny and ask patterns of rules files, and after it those that it runs.
// No pattern that grants sees it, since PowerShell hands words to programs in ways of its own.
func (l *lowering) invoke(at int, words []commands.Word, depth int) {
	const deepest = 8
	if !l.Invokes {
		return
	}
	var effect commands.Effect
	commands.Describe(l.table, words, commands.Input{}, &effect)
	invocation, meaning := l.out.NewInvocation(), l.out.NewMeaning()
	effect.Invoke(invocation)
	effect.NameHosts(invocation)
	effect.Mean(meaning, nil)
	for _, dir := range l.dirs {
		invocation.Dirs = append(invocation.Dirs, dir+"/")
	}
	if effect.Dir != "" {
		invocation.Dirs = append(invocation.Dirs, fact.Unknown)
	}
	if lookup(words[0].Text).effect == removes && slices.ContainsFunc(words[1:], mayRemoveTree) {
		invocation.Effects |= fact.Destroys
	}
	atom := &l.out.Atoms[at]
	atom.Invocation, atom.Meaning, atom.Effects = invocation, meaning, invocation.Effects
	l.out.Uses |= fact.Possible
	for _, run := range effect.Runs {
		if len(run.Words) > 0 && depth < deepest {
			l.invoke(l.out.Add(fact.Command, commands.Shown(commands.Join(run.Words)), fact.Hidden), run.Words, depth+1)
		}
	}
}

// mayRemoveTree reports whether a word of Remove-Item is computed, or is -Recurse cut to any length.
func mayRemoveTree(word commands.Word) bool {
	return word.IsComputed() || len(word.Text) > 1 && (word.Text[:2] == "-r" || word.Text[:2] == "-R")
}
