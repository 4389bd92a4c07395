package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/profile"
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

	wrapped  bool
	unseen   bool           // its wrapper's approval is enough
	blind    commands.Blind // what does not see through its wrappers
	fed      bool           // its unknown words come from xargs or find
	grants   int            // where its wrappers' spellings start in walker.grants
	unsafely bool           // it or a wrapper has a variable set that allow rules do not skip
}

// assignment is NAME=value before a command.
type assignment struct{ name, value, source string }

func (w *walker) callExpr(node *syntax.CallExpr, prefix []string, s state) outcome {
	c, base := call{text: w.text(node)}, len(w.words)
	for _, word := range prefix {
		w.pushWord(commands.Word{Text: word}, word)
	}
	if prefix != nil {
		c.text = strings.Join(prefix, " ") + " " + c.text
	}
	for _, word := range node.Args {
		c.marks |= w.expand(word, &s)
		if redirectsIntoElement(w.text(word), w.from(word.End())) {
			w.uncertain("bash evaluates the subscript of a redirect's variable")
		}
	}
	w.noteLoneCd(w.words[base:], w.from(node.End()))
	var result outcome
	if c.words, c.sources = w.words[base:], w.sources[base:]; len(c.words) == 0 {
		w.noteTopLevel(c.text)
		w.runs.add(c.text)
		for _, assign := range node.Assigns {
			s = w.assign(assign, s)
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
		w.constructs |= profile.Decoration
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
		w.constructs |= profile.Assignment
		before := seen
		v := w.assignedValue(assign, &seen)
		if seen.vars != before.vars { // expanding the value assigned something
			s = merge(s, seen)
		}
		seen = seen.with(assign.Name.Value, v)
		c.assigns = append(c.assigns, assignment{assign.Name.Value, v.text, w.text(assign)})
	}
	// In sh and in bash's POSIX mode, assignments outlast a special builtin.
	if name := c.words[0].Text; name != "read" && changesState(name) || runsInThisShell(name) || w.functions[name] != nil ||
		name == ":" || name == "exec" || name == "times" {
		return merge(s, seen)
	}
	return s
}

func runsInThisShell(name string) bool {
	return name == "eval" || name == "source" || name == "." || name == "trap" || name == "command" || name == "builtin" || name == "time"
}

// simple lowers a simple command whose words are expanded.
func (w *walker) simple(c *call, s state) outcome {
	w.noteTopLevel(c.text)
	if w.runs != nil {
		w.runs.add(c.joined())
	}
	c.grants = len(w.grants)
	result := w.invoke(c, s)
	w.grants = w.grants[:c.grants]
	if f := w.functions[c.words[0].Text]; f != nil {
		return unchanged(w.callFunction(f, merge(s, result.either())))
	}
	return result
}

// invoke adds the atoms of a command, of what it touches, and of what it runs.
func (w *walker) invoke(c *call, s state) outcome {
	program := c.words[0]
	if program.Glob || strings.Contains(program.Text, fact.Unknown) {
		w.uncertain("the name of a program is computed")
	} else if zshReadsOtherwise(program.Text) {
		w.uncertain("zsh would run another program than bash")
	}
	for _, a := range c.assigns {
		w.checkActive(a.name, value{numeric: isNumber(a.value)})
		c.unsafely = c.unsafely || !commands.SafeAssignment(a.name, a.value, w.commands) || w.commands.PlainValues && strings.ContainsAny(a.source, `'"`)
	}
	if changesState(program.Text) {
		return w.builtin(c, s)
	}
	if w.wrappers == len(w.effects) {
		w.effects = append(w.effects, &commands.Effect{})
	}
	effect := w.effects[w.wrappers]
	commands.Describe(c.words, w.commands, effect)
	if !effect.Known {
		w.addCommand(c, effect, w.ownFlags(c, effect, s), s)
		return unchanged(s)
	}
	if effect.Uncertain != "" {
		w.uncertain(effect.Uncertain)
	}
	w.checkEvaluated(c, &s)
	w.execFed = w.execFed || program.Text == "exec" && w.stdin.text != ""
	if len(effect.Runs) == 1 && effect.Runs[0].Transparent {
		w.addWrapper(c, s)
	} else {
		w.addCommand(c, effect, w.ownFlags(c, effect, s), s)
	}
	w.operands(c, effect, s)
	if len(effect.Runs) == 0 && !effect.RunsStdin {
		return unchanged(s)
	}
	w.wrappers++
	result := w.descendInto(c, effect, s)
	w.wrappers--
	return result
}

// ownFlags returns the command's own allow, if it has one here.
func (w *walker) ownFlags(c *call, effect *commands.Effect, s state) (flags fact.Flag) {
	w.usesGit = w.usesGit || effect.UsesRepository
	if c.unsafely || c.fed {
		return 0
	}
	name := c.words[0].Text
	prints := name != "test" && name != "[" && name != ":" && name != "true"
	if effect.ReadOnly && c.blind&commands.ToReadOnly == 0 && (c.marks&secret == 0 && !w.stdin.secret || !prints && isQuiet(c.words)) &&
		(!effect.UsesRepository || w.inOwnRepository(effect.Dir, s)) &&
		(prints || !slices.ContainsFunc(c.words, func(word commands.Word) bool { return word.Splits })) {
		flags |= fact.ReadOnly
	}
	if effect.Edits && c.blind&commands.ToEdits == 0 {
		flags |= fact.Editable
	}
	return flags
}

// descendInto walks what a wrapper or a shell runs.
func (w *walker) descendInto(c *call, effect *commands.Effect, s state) outcome {
	if w.wrappers > maxNesting {
		w.uncertain("the command is nested past the limit of 64 levels")
		return unchanged(s)
	}
	name, result := c.words[0].Text, unchanged(s)
	inThisShell := runsInThisShell(name)
	if effect.RunsStdin {
		result = unchanged(w.runsInput(c, effect, s))
	}
	for i := range effect.Runs {
		run, from := &effect.Runs[i], s
		if run.Dir != "" {
			from.dirs = w.moved(s.dirs, run.Dir, true)
		}
		switch {
		case run.IsScript && name == "trap":
			from = from.forgetting()
			if after := w.runScript(run.Script, c.blind|run.Blind, from); after.vars != from.vars || !slices.Equal(after.or(from).dirs, from.dirs) {
				w.volatile, result = true, unchanged(merge(s, after))
			}
		case run.IsScript && inThisShell:
			result = unchanged(w.runScript(run.Script, c.blind|run.Blind, from))
		case run.IsScript:
			w.runScript(run.Script, c.blind|run.Blind, childState(c, from))
		case len(run.Words) > 0:
			result = w.runWords(c, run, from)
		}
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
		if c.marks&fromProcess != 0 && name == processFile {
			w.uncertainWithin("a shell runs the output of a command")
		}
		resolved := w.world.Join(s.dirs[0], name)
		readsStdin = name == fact.Unknown || strings.HasPrefix(resolved, "/dev/") || strings.HasPrefix(resolved, "/proc/")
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
