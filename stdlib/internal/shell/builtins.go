package shell

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/commands"
)

// ChangesState reports whether a builtin changes the shell itself, so that the walk must follow it.
func ChangesState(name string) bool {
	switch name {
	case "cd", "pushd", "popd", "exit", "return", "break", "continue", "wait", "shift", "set", "shopt", "setopt",
		"unsetopt", "emulate", "chdir", "unset", "read", "mapfile", "readarray", "getopts", "alias", "hash", "enable",
		"let", "export", "declare", "typeset", "local", "readonly":
		return true
	}
	return false
}

// addBuiltin adds the atom of a builtin, which is free if it is harmless here.
func (w *walker) addBuiltin(c *call, harmless bool, s state) {
	name := c.words[0].Text
	var flags fact.Flag
	if harmless && !c.unsafe && c.marks&secret == 0 && c.unchecked&commands.CheckReadOnly == 0 && w.needsApproval(c) {
		flags = fact.ReadOnly
		w.report(Builtin, name, len(w.out.Atoms))
	}
	exactOnly := slices.Contains([]string{"alias", "hash", "enable", "let", "mapfile", "readarray"}, name)
	at := len(w.out.Atoms)
	w.addCommand(c, &commands.Effect{ExactOnly: exactOnly}, flags, state{dirs: w.start[:]})
	if w.table.Program(name) != nil || w.needs.Invocations { // the walk judges a builtin itself, but its spec has its effects
		effect := w.scratchEffect()
		commands.Describe(w.table, c.words, commands.Input{}, effect)
		w.attach(c, effect, at, s)
	}
}

func (w *walker) builtin(c *call, s state) outcome {
	name, arguments := c.words[0].Text, c.words[1:]
	harmless, result := true, unchanged(s)
	if takesOneNumber(name) && (len(arguments) > 1 || slices.ContainsFunc(arguments, mayBeMany)) {
		w.mayAbort(s)
	}
	switch name {
	case "cd", "pushd", "popd":
		return w.changeDir(c, s)
	case "exit":
		hasStatus := len(arguments) == 1 && isCount(arguments[0].Text, c.marks) && !arguments[0].Splits
		if !c.wrapped && (len(arguments) == 0 || hasStatus) {
			result = outcome{}
		}
	case "break", "continue", "return":
		w.jumped = merge(w.jumped, s)
	case "set":
		harmless = isHarmlessSet(arguments)
		w.traces = w.traces || slices.ContainsFunc(arguments, startsTracing)
		w.noteOptions(arguments)
	case "shopt", "setopt", "unsetopt":
		harmless = false
		w.noteOptions(arguments)
		for _, option := range arguments {
			w.noteNamedOption(option.Text)
		}
		w.globsChanged = true
	case "emulate": // of zsh
		harmless, w.globsChanged = false, true
		if len(arguments) > 2 {
			w.uncertain("emulate can run text")
		}
	case "chdir": // cd in zsh and dash, and nothing in bash
		harmless, result = false, unchanged(state{union(s.dirs, []string{unknownDir}), s.vars})
	case "wait", "unset", "read", "mapfile", "readarray", "getopts":
		// What wait is given may be -p and a name.
		maySetName := func(a commands.Word) bool { return mayBeOption(a) && (mayBeMany(a) || len(arguments) > 1) }
		harmless = name != "wait" || c.marks&uncounted == 0 || !slices.ContainsFunc(arguments, maySetName)
		result = unchanged(w.setsNames(c, s))
	case "alias", "hash", "enable":
		harmless = name == "alias" && len(arguments) == 0
		if len(arguments) > 0 && (name != "hash" || len(arguments) > 1) {
			w.uncertain(name + " changes what a name runs")
		}
	case "let", "export", "declare", "typeset", "local", "readonly":
		// The parser reads these itself, unless they are quoted or wrapped.
		w.uncertain(name + " is quoted or wrapped, so its assignments are not followed")
		harmless, result = false, unchanged(s.forgetting())
	}
	w.addBuiltin(c, harmless, s)
	return result
}

func takesOneNumber(name string) bool {
	return name == "exit" || name == "return" || name == "break" || name == "continue" || name == "shift"
}

// isHarmlessSet accepts the options that only make a script stop sooner. Alone, set prints every variable.
func isHarmlessSet(arguments []commands.Word) bool {
	return len(arguments) > 0 && !slices.ContainsFunc(arguments, func(word commands.Word) bool {
		isShort := strings.IndexAny(word.Text, "-+") == 0 && match.MadeOf(word.Text[1:], "euxo")
		return !isShort && !slices.Contains([]string{"pipefail", "errexit", "nounset", "xtrace"}, word.Text)
	})
}

// setsNames follows the builtins whose arguments name variables.
func (w *walker) setsNames(c *call, s state) state {
	name := c.words[0].Text
	takesValue := map[string]string{"read": "dinNptu", "mapfile": "dnOsuc", "readarray": "dnOsuc"}[name]
	for i := 1; i < len(c.words); i++ {
		text, previous := c.words[i].Text, c.words[i-1].Text
		if name == "getopts" && i == 1 && (text == "--" || mayBeMany(c.words[i])) {
			w.uncertain("the name that getopts sets is not followed")
		}
		switch {
		case name == "wait" && strings.HasPrefix(text, "-") && strings.Contains(text[:len(text)-1], "p"):
			w.uncertain(name + " has an option that permc does not follow")
		case name == "wait" && (i == 1 || !strings.HasSuffix(previous, "p")), name == "getopts" && i != 2:
		case strings.HasPrefix(text, "-") && !isComputed(text):
			i += w.skipOption(name, takesValue, c.words[i:])
		case w.checkName(text):
			if name == "mapfile" || name == "readarray" || name == "read" && strings.HasSuffix(previous, "a") {
				w.noteArray(text)
			}
			if name != "unset" {
				w.note(ShellVariable)
			}
			w.checkAssigned(text, c.text, unknownValue)
			s = s.with(text, unknown(w.stdin.secret))
		}
	}
	return s
}

// skipOption checks the option that starts the words, and returns how many more of them it takes.
func (w *walker) skipOption(builtin, takesValue string, words []commands.Word) int {
	text := words[0].Text
	if strings.Contains(text, "C") || builtin == "read" && strings.Contains(text[:len(text)-1], "a") {
		w.uncertain(builtin + " has an option that permc does not follow")
	}
	if strings.IndexAny(text, takesValue) != len(text)-1 {
		return 0
	}
	if len(words) > 1 && mayBeMany(words[1]) {
		w.uncertain("the value of an option of " + builtin + " may split into names")
	}
	return 1
}

// checkEvaluated follows the forms of test and printf that take a variable's name.
func (w *walker) checkEvaluated(c *call, s *state) {
	switch c.words[0].Text {
	case "test", "[":
		for i := 1; i < len(c.words)-1; i++ {
			word, next := c.words[i], c.words[i+1].Text
			if word.Text == "-v" || mayBeOption(word) && mayHoldSubscript(next) {
				w.checkName(next)
			}
		}
	case "printf":
		w.checkPrintf(c, s)
	}
}

func (w *walker) checkPrintf(c *call, s *state) {
	for rest := c.words[1:]; len(rest) > 1; rest = rest[1:] {
		target, ok := strings.CutPrefix(rest[0].Text, "-v")
		if !ok {
			if mayBeOption(rest[0]) && (mayHoldSubscript(target) || !strings.ContainsAny(target, `%\ `)) {
				w.uncertain("the first word of printf is computed, and -v would set a variable")
			}
			return
		}
		if target == "" {
			rest = rest[1:]
			target = rest[0].Text
		}
		if w.checkName(target) {
			w.checkAssigned(target, c.text, unknownValue)
			*s = s.with(target, unknown(c.marks&secret != 0))
		}
	}
}

// mayBeOption reports whether a word that is not literal may turn out to be an option.
func mayBeOption(word commands.Word) bool {
	word.Text = strings.TrimPrefix(word.Text, "-")
	return word.StartsUnknown()
}

func mayBeMany(word commands.Word) bool { return word.Splits || word.Glob }

func mayHoldSubscript(text string) bool {
	return strings.HasSuffix(text, fact.Unknown) || text != "]" && strings.HasSuffix(text, "]")
}
