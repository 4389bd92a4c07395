package shell

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/commands"
)

// changesState reports whether a builtin changes the shell itself, so that the walk must follow it.
func changesState(name string) bool {
	switch name {
	case "cd", "pushd", "popd", "exit", "return", "break", "continue", "wait", "shift", "set", "shopt", "unset", "read",
		"mapfile", "readarray", "getopts", "alias", "hash", "enable", "let", "export", "declare", "typeset", "local", "readonly":
		return true
	}
	return false
}

// addBuiltin adds the atom of a builtin, which is free if it is harmless here.
func (w *walker) addBuiltin(c *call, harmless bool) {
	var flags fact.Flag
	if harmless && !c.unsafely && c.marks&secret == 0 && c.blind&commands.ToReadOnly == 0 {
		flags = fact.ReadOnly
	}
	name := c.words[0].Text
	exactOnly := name == "alias" || name == "hash" || name == "enable" || name == "let" || name == "mapfile" || name == "readarray"
	w.addCommand(c, &commands.Effect{ExactOnly: exactOnly}, flags, state{dirs: w.start[:]})
}

func (w *walker) builtin(c *call, s state) outcome {
	name, arguments := c.words[0].Text, c.words[1:]
	harmless, result := true, unchanged(s)
	switch name {
	case "cd", "pushd", "popd":
		return w.changeDir(c, s)
	case "exit":
		if !c.wrapped && len(arguments) < 2 {
			result = outcome{}
		}
	case "break", "continue", "return":
		w.jumped = merge(w.jumped, s)
	case "set":
		harmless = isHarmlessSet(arguments)
		w.traces = w.traces || slices.ContainsFunc(arguments, startsTracing)
	case "shopt":
		harmless, w.globsChanged = false, true
	case "wait", "unset", "read", "mapfile", "readarray", "getopts":
		result = unchanged(w.setsNames(c, s))
	case "alias", "hash", "enable":
		if harmless = name == "alias" && len(arguments) == 0; len(arguments) > 0 && (name != "hash" || len(arguments) > 1) {
			w.uncertainWithin(name + " changes what a name runs")
		}
	case "let", "export", "declare", "typeset", "local", "readonly":
		// The parser reads these itself, unless they are quoted or wrapped.
		w.uncertainWithin(name + " is quoted or wrapped, so its assignments are not followed")
		harmless, result = false, unchanged(s.forgetting())
	}
	w.addBuiltin(c, harmless && w.traits.KnowsBuiltins)
	return result
}

// isHarmlessSet accepts the options that only make a script stop sooner. Alone, set prints every variable.
func isHarmlessSet(arguments []commands.Word) bool {
	return len(arguments) > 0 && !slices.ContainsFunc(arguments, func(word commands.Word) bool {
		switch word.Text {
		case "pipefail", "errexit", "nounset", "xtrace":
			return false
		}
		return len(word.Text) < 2 || strings.IndexByte("-+", word.Text[0]) < 0 || strings.Trim(word.Text[1:], "euxo") != ""
	})
}

// setsNames follows the builtins whose arguments name variables.
func (w *walker) setsNames(c *call, s state) state {
	name := c.words[0].Text
	takesValue := map[string]string{"read": "dinNptu", "mapfile": "dnOsuc", "readarray": "dnOsuc"}[name]
	for i := 1; i < len(c.words); i++ {
		text := c.words[i].Text
		switch {
		case name == "wait" && strings.HasPrefix(text, "-") && strings.Contains(text[:len(text)-1], "p"):
			w.uncertainWithin(name + " has an option that permc does not follow")
		case name == "wait" && (i == 1 || !strings.HasSuffix(c.words[i-1].Text, "p")), name == "getopts" && i != 2:
		case strings.HasPrefix(text, "-") && !strings.Contains(text, fact.Unknown):
			if strings.Contains(text, "C") || name == "read" && strings.Contains(text[:len(text)-1], "a") {
				w.uncertainWithin(name + " has an option that permc does not follow")
			}
			if at := strings.IndexAny(text, takesValue); at == len(text)-1 {
				i++
			}
		case w.checkName(text):
			w.checkAssigned(text, c.text, unknownValue)
			s = s.with(text, value{text: fact.Unknown, secret: w.stdin.secret})
		}
	}
	return s
}

// checkEvaluated follows the forms of test and printf that take a variable's name.
func (w *walker) checkEvaluated(c *call, s *state) {
	switch name := c.words[0].Text; name {
	case "test", "[", "printf":
		for i, word := range c.words[:len(c.words)-1] {
			target := c.words[i+1].Text
			if attached, ok := strings.CutPrefix(word.Text, "-v"); !ok || name == "printf" && i != 1 || name != "printf" && attached != "" {
				continue
			} else if attached != "" {
				target = attached
			}
			if w.checkName(target) && name == "printf" {
				w.checkAssigned(target, c.text, unknownValue)
				*s = s.with(target, value{text: fact.Unknown, secret: c.marks&secret != 0})
			}
		}
	}
}
