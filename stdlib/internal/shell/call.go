package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/commands"
)

// call is a simple command, or the command that a wrapper runs.
type call struct {
	text  string // the source of the whole simple command
	words []commands.Word
	// sources has the source of each word, or is nil if a wrapper made the words up.
	sources []string
	assigns []assignment
	marks   wordMarks
	spaced  string // the words joined, once that is known

	// meaning is how its program reads it, and outer how its wrapper's does, if a rule could use that.
	meaning, outer *fact.Meaning
	invocation     *fact.Invocation
	owner          int              // the atom whose approval covers it, or 0
	found          *commands.Search // whose results its found words are

	piped      bool // its input is surely a pipe
	wrapped    bool
	covered    bool           // its wrapper's approval is enough
	unchecked  commands.Check // what does not see through its wrappers
	fed        bool           // its unknown words come from xargs or find
	takesRules bool           // an allow rule with a star could cover it
	unsafe     bool           // it or a wrapper has a variable set that allow rules do not skip
}

// assignment is NAME=value before a command.
type assignment struct{ name, value, source string }

func (w *walker) callExpr(node *syntax.CallExpr, prefix []string, s state) outcome {
	c, base := call{text: w.text(node), piped: w.afterPipe == node}, len(w.words)
	for _, word := range prefix {
		w.pushWord(commands.Word{Text: word}, word)
	}
	if prefix != nil {
		c.text = strings.Join(prefix, " ") + " " + c.text
	}
	for _, word := range node.Args {
		c.marks |= w.expand(word, &s)
		if redirectsIntoElement(w.text(word), w.from(word.End())) {
			w.unreadable("bash evaluates the subscript of a redirect's variable")
		}
	}
	w.noteLoneCd(w.words[base:], w.from(node.End()))
	var result outcome
	c.words, c.sources = w.words[base:], w.sources[base:]
	if len(c.words) == 0 {
		w.noteTopLevel(c.text)
		w.runs.add(c.text)
		for _, assign := range node.Assigns {
			w.note(ShellVariable)
			v := w.assignedValue(assign, &s)
			s = w.bind(assign, v, s)
		}
		result = unchanged(s)
	} else {
		result = w.simple(&c, w.prefixes(&c, node.Assigns, s))
	}
	w.popWords(base)
	return result
}

// noteLoneCd notes a cd that ends its line, given the source after it.
func (w *walker) noteLoneCd(words []commands.Word, after string) {
	if strings.HasPrefix(after, "\n") && len(words) > 0 && words[0].Text == "cd" {
		w.note(Decoration)
	}
}

// prefixes walks the assignments before a command, and returns the state that it starts in.
// Each is seen by the next, and by a command that runs in this shell, after which it may or may not hold.
func (w *walker) prefixes(c *call, assigns []*syntax.Assign, s state) state {
	if len(assigns) == 0 {
		return s
	}
	seen := s
	for _, assign := range assigns {
		w.note(Assignment)
		before := seen
		v := w.assignedValue(assign, &seen)
		if seen.vars != before.vars { // expanding the value assigned something
			s = merge(s, seen)
		}
		seen = seen.with(assign.Name.Value, v)
		c.assigns = append(c.assigns, assignment{assign.Name.Value, v.text, w.text(assign)})
	}
	// In sh and in bash's POSIX mode, assignments outlast a special builtin.
	name := c.words[0].Text
	isSpecial := name == ":" || name == "exec" || name == "times" || name != "read" && ChangesState(name)
	if !isSpecial && !runsInThisShell(name) && w.functions[name] == nil {
		return s
	}
	w.ifsChanged = w.ifsChanged || slices.ContainsFunc(c.assigns, func(a assignment) bool { return a.name == "IFS" })
	return merge(s, seen)
}

func runsInThisShell(name string) bool {
	return slices.Contains([]string{"eval", "source", ".", "trap", "command", "builtin", "time"}, name)
}

// simple lowers a simple command whose words are expanded.
func (w *walker) simple(c *call, s state) outcome {
	w.noteTopLevel(c.text)
	if w.runs != nil {
		w.runs.add(w.joined(c))
	}
	w.printed = printed{}
	result := w.invoke(c, s)
	if f := w.calledFunction(c.words); f != nil {
		result = unchanged(w.callFunction(f, merge(s, result.either())))
		w.printed = printed{}
	}
	return result
}

// invoke adds the atoms of a command, of what it touches, and of what it runs.
func (w *walker) invoke(c *call, s state) outcome {
	program := c.words[0]
	if program.Glob || isComputed(program.Text) {
		w.unreadable("the name of a program is computed")
	} else if zshReadsOtherwise(program.Text) {
		w.unreadable("zsh would run another program than bash")
	}
	for _, a := range c.assigns {
		w.checkActive(a.name, value{text: a.value, numeric: isNumber(a.value)})
		w.runValue(a.name, a.value, s)
		c.unsafe = c.unsafe || !w.isSafe(a)
	}
	if c.unsafe {
		w.note(UnsafeVariable)
	}
	if ChangesState(program.Text) {
		return w.builtin(c, s)
	}
	effect := w.scratchEffect()
	w.describe(c.words, w.inputOf(c), effect)
	if effect.Known {
		if effect.Uncertain != "" {
			w.unreadable(effect.Uncertain)
		}
		w.checkEvaluated(c, &s)
		w.noteCredential(c, effect)
		w.execFed = w.execFed || program.Text == "exec" && w.stdin.text != ""
	}
	at := len(w.out.Atoms)
	isTransparent := len(effect.Runs) == 1 && effect.Runs[0].Transparent
	if isTransparent {
		// Allow rules skip the wrapper. One may still name it, so its spellings go to its command.
		w.addHidden(c, nil, s)
		if w.needsApproval(c) {
			w.pushGrants(c)
		}
	} else {
		w.addCommand(c, effect, w.ownFlags(c, effect, s), s)
	}
	w.attach(c, effect, at, s)
	undisturbed := !w.wrote
	w.operands(c, effect, s)
	w.checkDiscards(c, effect, s)
	w.noteOutside(c, effect, s)
	w.meanMatches(c, s, undisturbed)
	w.meanScript(c, effect, s)
	w.mentions(c, effect, s)
	if len(effect.Runs) == 0 && !effect.RunsStdin {
		w.notePrinted(c, effect)
		return unchanged(s)
	}
	result := w.descendInto(c, effect, s)
	if isTransparent {
		w.seeThrough(c, at)
	}
	w.printed = printed{}
	return result
}

// scratchEffect returns the memory for describing a command at this depth of wrappers.
func (w *walker) scratchEffect() *commands.Effect {
	if w.wrappers == len(w.effects) {
		w.effects = append(w.effects, &commands.Effect{})
	}
	return w.effects[w.wrappers]
}

// describe is commands.Describe. Where names fold, SUDO and rm.exe are taken like ./sudo and ./rm:
// deny rules assume the usual program, and nothing else does.
func (w *walker) describe(words []commands.Word, input commands.Input, effect *commands.Effect) {
	if len(words) == 0 {
		return
	}
	program := words[0].Text
	if w.foldsPrograms {
		name := w.programName(program)
		if name != program[strings.LastIndexByte(program, '/')+1:] && w.table.Program(name) != nil {
			words[0].Text = "./" + name
		}
	}
	input.SkipsRemote = !w.needsEffects()
	commands.Describe(w.table, words, input, effect)
	if w.Amend != nil {
		w.Amend(words, effect)
	}
	words[0].Text = program
}

// programName returns a program's name without its directory, as the file system reads it.
func (a *Analyzer) programName(program string) string {
	if a.foldsPrograms {
		return strings.TrimSuffix(strings.ToLower(program[strings.LastIndexAny(program, `/\`)+1:]), ".exe")
	}
	return program[strings.LastIndexByte(program, '/')+1:]
}

// ownFlags returns the command's own allow, if it has one here.
func (w *walker) ownFlags(c *call, effect *commands.Effect, s state) (flags fact.Flag) {
	w.seen.UsesRepository = w.seen.UsesRepository || effect.UsesRepository
	if c.unsafe || c.fed {
		return 0
	}
	if effect.ReadOnly && c.unchecked&commands.CheckReadOnly == 0 && w.staysReadOnly(c, effect, s) {
		flags |= fact.ReadOnly
	}
	if effect.Edits && c.unchecked&commands.CheckEdits == 0 {
		flags |= fact.Editable
	}
	return flags
}

// staysReadOnly reports whether a read-only form prints no secret, obeys no other repository and hides no option.
func (w *walker) staysReadOnly(c *call, effect *commands.Effect, s state) bool {
	hasSecret := c.marks&secret != 0 || w.stdin.secret
	switch c.words[0].Text {
	case "test", "[", ":", "true": // they print only errors
		hidesOption := func(word commands.Word) bool { return word.Splits || word.Glob && mayBeOption(word) }
		return (!hasSecret || isQuiet(c.words)) && !slices.ContainsFunc(c.words, hidesOption)
	}
	return !hasSecret && (!effect.UsesRepository || w.inOwnRepository(effect.Dir, s))
}
