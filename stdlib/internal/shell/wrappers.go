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
	defer w.leave(w.scope)
	w.wrappers++
	w.owner = max(w.owner, c.owner)
	if w.wrappers > maxNesting {
		w.unreadable("the command is nested past the limit of 64 levels")
		return unchanged(s)
	}
	name, result := c.words[0].Text, unchanged(s)
	isProgram := name == "time" && (c.wrapped || len(c.assigns) > 0 || c.sources[0] != name) // and not the keyword
	inThisShell := runsInThisShell(name) && !isProgram
	if strings.HasSuffix(w.programName(name), "sh") {
		w.noteOptions(c.words[1:])
	}
	if effect.RunsStdin {
		result = unchanged(w.runsInput(c, effect, s))
	}
	for i := range effect.Runs {
		run, from := &effect.Runs[i], s
		if i > 0 && !w.step(1+len(run.Words)/8) { // the readings of wrappers within wrappers multiply
			w.uncertain("its wrappers can be read in too many ways")
			break
		}
		isGlobInScript := func(word commands.Word) bool { return word.Glob && strings.Contains(run.Script, word.Text) }
		if run.IsScript && w.spend(len(c.words)) && slices.ContainsFunc(c.words, isGlobInScript) {
			w.uncertain("a shell is given the names of files as its text")
		}
		if run.Dir != "" {
			from.dirs = w.moved(s.dirs, run.Dir, true)
		}
		switch {
		case run.IsScript && name == "trap":
			result = unchanged(w.setTrap(trap{run.Script, c.unchecked | run.Unchecked}, from))
		case run.IsScript && inThisShell:
			result = unchanged(w.runScript(run.Script, c.unchecked|run.Unchecked, from))
		case run.IsScript:
			w.runScript(run.Script, c.unchecked|run.Unchecked, childState(c, from))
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
	if c.unsafe || c.covered {
		s = s.with("HOME", unknownValue)
	}
	return s
}

func (w *walker) runWords(outer *call, run *commands.Run, s state) outcome {
	c := call{
		text: outer.text, words: run.Words, marks: outer.marks, wrapped: true, outer: outer.meaning, found: run.Found,
		covered: outer.covered || !run.Transparent, unchecked: outer.unchecked | run.Unchecked, unsafe: outer.unsafe,
		fed: outer.fed || run.MoreWords || !isTail(run.Words, outer.words),
	}
	if !w.follows(Outputs) {
		c.found = nil
	}
	if outer.sources != nil && isTail(run.Words, outer.words) {
		c.sources = outer.sources[len(outer.words)-len(run.Words):]
	}
	if run.MoreWords && w.follows(FedWords) {
		c.words = append(slices.Clip(c.words), run.Appended())
		if c.sources != nil {
			c.sources = append(slices.Clip(c.sources), "")
		}
	}
	for _, word := range run.Assigns {
		name, text, _ := strings.Cut(word.Text, "=")
		c.assigns = append(c.assigns, assignment{name, text, word.Text})
	}
	if run.IsTool {
		defer w.leave(w.scope)
		w.stdin, c.outer = input{}, nil
	} else {
		w.runs.unwrap(c.words)
	}
	return w.invoke(&c, s)
}

func isTail(inner, outer []commands.Word) bool { return &inner[len(inner)-1] == &outer[len(outer)-1] }

// runScript walks shell text that a command runs. Allow rules do not look into it.
func (w *walker) runScript(text string, unchecked commands.Check, s state) state {
	if isComputed(text) {
		w.uncertain("a shell is given text that is computed")
		text = strings.ReplaceAll(text, fact.Unknown, "${_}")
	}
	if !w.step(len(text)/8) || w.scripts >= maxScripts {
		w.uncertain("shells are nested past the limit of 8")
		return s.forgetting()
	}
	defer w.leaveFrame(w.frame)
	defer w.runs.resume(w.runs.suspend())
	w.scripts++
	w.unchecked |= unchecked
	w.nested, w.hidden, w.muted = true, true, Anything
	return w.script(text, s)
}

// runsInput follows a shell or `source` to its script. What a file does is not judged, but text that is fed to it is.
func (w *walker) runsInput(c *call, effect *commands.Effect, s state) state {
	script := slices.IndexFunc(effect.Operands, func(o commands.Operand) bool { return o.Role&commands.IsScript != 0 })
	readsStdin := script < 0
	if !readsStdin {
		name := effect.Operands[script].Path
		if name == processFile {
			w.uncertain("a shell runs the output of a command")
		}
		at := effect.Operands[script].Word
		mayBeAny := strings.HasSuffix(name, fact.Unknown) || at >= 0 && c.words[at].Glob
		isLikeStdin := path.Base(name) == "stdin" || isNumber(path.Base(name))
		readsStdin = mayBeAny || slices.ContainsFunc(s.dirs, func(dir string) bool {
			resolved := w.join(dir, name)
			return isSystemPath(resolved) || isLikeStdin && isComputed(resolved)
		})
	}
	if readsStdin && w.execFed {
		w.uncertain("a shell runs text that exec redirected")
	}
	if text := w.stdin.text; readsStdin && text != "" {
		defer w.leave(w.scope)
		w.stdin = input{}
		s = merge(s, w.runScript(text, c.unchecked, childState(c, s)))
	}
	if s.vars == nil {
		return s
	}
	return s.forgetting()
}
