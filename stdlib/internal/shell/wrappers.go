package shell

import (
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/commands"
)

// descendInto walks what a wrapper or a shell runs.
func (w *walker) descendInto(c *call, effect *commands.Effect, s state) outcome {
	if w.wrappers > maxNesting {
		w.uncertain("the command is nested past the limit of 64 levels")
		return unchanged(s)
	}
	name, result := c.words[0].Text, unchanged(s)
	inThisShell := runsInThisShell(name) && (name != "time" || !c.wrapped && len(c.assigns) == 0 && c.sources[0] == name)
	if strings.HasSuffix(w.programName(name), "sh") {
		w.noteOptions(c.words[1:])
	}
	if effect.RunsStdin {
		result = unchanged(w.runsInput(c, effect, s))
	}
	for i := range effect.Runs {
		run, from := &effect.Runs[i], s
		if i > 0 { // the readings of wrappers within wrappers multiply
			if w.steps -= 1 + len(run.Words)/8; w.steps < 0 {
				w.uncertainWithin("its wrappers can be read in too many ways")
				break
			}
		}
		if run.IsScript && w.spend(len(c.words)) && slices.ContainsFunc(c.words, func(word commands.Word) bool { return word.Glob && strings.Contains(run.Script, word.Text) }) {
			w.uncertainWithin("a shell is given the names of files as its text")
		}
		if run.Dir != "" {
			from.dirs = w.moved(s.dirs, run.Dir, true)
		}
		switch {
		case run.IsScript && name == "trap":
			result = unchanged(w.setTrap(trap{run.Script, c.blind | run.Blind}, from))
		case run.IsScript && inThisShell:
			result = unchanged(w.runScript(run.Script, c.blind|run.Blind, from))
		case run.IsScript:
			w.runScript(run.Script, c.blind|run.Blind, childState(c, from))
		case len(run.Words) > 0:
			result = w.runWords(c, run, from)
		}
	}
	if name == "noglob" { // a keyword of zsh, and nothing in bash
		return unchanged(merge(s, result.either()))
	}
	if !inThisShell {
		return unchanged(s)
	}
	return result
}

// childState is the state in another shell, which gets only the variables that are exported.
func childState(c *call, s state) state {
	if s.vars != nil || len(c.assigns) > 0 || c.wrapped {
		s = s.forgetting()
	}
	if c.unsafely || c.unseen {
		s = s.with("HOME", unknownValue)
	}
	return s
}

func (w *walker) runWords(outer *call, run *commands.Run, s state) outcome {
	c := call{
		text: outer.text, words: run.Words, marks: outer.marks, wrapped: true, grants: outer.grants,
		unseen: outer.unseen || !run.Transparent, blind: outer.blind | run.Blind, unsafely: outer.unsafely,
		fed: outer.fed || run.MoreWords || !isTail(run.Words, outer.words),
	}
	if outer.sources != nil && isTail(run.Words, outer.words) {
		c.sources = outer.sources[len(outer.words)-len(run.Words):]
	}
	if run.MoreWords && w.byWords {
		c.words = append(slices.Clip(c.words), commands.Word{Text: fact.Unknown, Splits: true})
		if c.sources != nil {
			c.sources = append(slices.Clip(c.sources), "")
		}
	}
	for _, word := range run.Assigns {
		name, text, _ := strings.Cut(word.Text, "=")
		c.assigns = append(c.assigns, assignment{name, text, word.Text})
	}
	w.runs.unwrap(c.words)
	return w.invoke(&c, s)
}

func isTail(inner, outer []commands.Word) bool { return &inner[len(inner)-1] == &outer[len(outer)-1] }

// runScript walks shell text that a command runs. Allow rules do not look into it.
func (w *walker) runScript(text string, blind commands.Blind, s state) state {
	if strings.Contains(text, fact.Unknown) {
		w.uncertainWithin("a shell is given text that is computed")
		text = strings.ReplaceAll(text, fact.Unknown, "${_}")
	}
	if w.steps -= len(text) / 8; w.scripts >= maxScripts || w.steps < 0 {
		w.uncertainWithin("shells are nested past the limit of 8")
		return s.forgetting()
	}
	outer, constructs, pieces := w.scope, w.constructs, w.runs.suspend()
	w.scripts, w.nested, w.hidden, w.blind = w.scripts+1, true, true, w.blind|blind
	after := w.script(text, s)
	w.scope, w.constructs = outer, constructs
	w.runs.resume(pieces)
	return after
}

// uncertainWithin is uncertain for what the host does not look into.
func (w *walker) uncertainWithin(why string) {
	constructs := w.constructs
	w.uncertain(why)
	w.constructs = constructs
}

// runsInput follows a shell or `source` to its script. What a file does is not judged, but text that is fed to it is.
func (w *walker) runsInput(c *call, effect *commands.Effect, s state) state {
	readsStdin := len(effect.Operands) == 0
	if !readsStdin {
		name := effect.Operands[0].Path
		if name == processFile {
			w.uncertainWithin("a shell runs the output of a command")
		}
		at := effect.Operands[0].Word
		readsStdin = strings.HasSuffix(name, fact.Unknown) || at >= 0 && c.words[at].Glob || slices.ContainsFunc(s.dirs, func(dir string) bool {
			resolved := w.world.Join(dir, name)
			return isSystemPath(resolved) || strings.Contains(resolved, fact.Unknown) && (path.Base(name) == "stdin" || isNumber(path.Base(name)))
		})
	}
	if readsStdin && w.execFed {
		w.uncertainWithin("a shell runs text that exec redirected")
	}
	if text := w.stdin.text; readsStdin && text != "" {
		stdin := w.stdin
		w.stdin = input{}
		s = merge(s, w.runScript(text, c.blind, childState(c, s)))
		w.stdin = stdin
	}
	if s.vars == nil {
		return s
	}
	return s.forgetting()
}
