package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/internal/profile"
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
	if harmless && !c.unsafely && c.blind&commands.ToReadOnly == 0 {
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
	case "set":
		harmless = isHarmlessSet(arguments)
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

// checkAssigned stops a change to a variable that steers what runs later.
func (w *walker) checkAssigned(name, source string, v value) {
	switch name {
	case "RANDOM", "SRANDOM", "OPTIND", "HISTCMD", "SECONDS":
		if !v.numeric {
			w.uncertainWithin(evaluatedAgain)
		}
	case "CDPATH":
		w.cdSearches = true
	case "GLOBIGNORE":
		w.globsChanged = true
	case "PS4", "PROMPT_COMMAND", "BASH_ENV", "BASH_ALIASES", "BASH_CMDS":
		w.uncertainWithin("bash runs what " + name + " holds")
	}
	if commands.SteersExecution(name) && !w.hidden && (w.traits.Steering == nil || slices.Contains(w.traits.Steering, name)) {
		w.out.Mark(w.out.Add(fact.Command, source, 0), 0, "it changes "+name+", which steers what later commands do")
		w.out.Spell(source, fact.Verbatim|fact.Grant|fact.Exact)
	}
}

func (w *walker) assignedValue(assign *syntax.Assign, s *state) value {
	v := w.evaluate(assign.Value, s)
	w.arithmetic(assign.Index, s)
	if assign.Array != nil {
		w.constructs |= profile.OtherVariable
		if strings.HasPrefix(w.source[min(int(assign.End().Offset()), len(w.source)):], "#") {
			w.uncertain("the parser takes a # after an array for a comment, and bash does not")
		}
		for _, element := range assign.Array.Elems {
			w.arithmetic(element.Index, s)
			v.secret = w.evaluate(element.Value, s).secret || v.secret
		}
	}
	if assign.Append || assign.Index != nil || assign.Array != nil || len(v.text) > 4096 || strings.Contains(w.text(assign), ":~") {
		return value{text: fact.Unknown, secret: v.secret || assign.Append && w.variable(assign.Name.Value, *s).secret}
	}
	return v
}

func (w *walker) assign(assign *syntax.Assign, s state) state {
	w.constructs |= profile.Assignment
	v := w.assignedValue(assign, &s)
	w.checkAssigned(assign.Name.Value, w.text(assign), v)
	return s.with(assign.Name.Value, v)
}

// declClause walks export, declare, local and their kin.
func (w *walker) declClause(node *syntax.DeclClause, s state) state {
	name := node.Variant.Value
	c := call{text: w.text(node), words: []commands.Word{{Text: name}}, sources: []string{name}}
	harmless := len(node.Args) > 0
	for _, assign := range node.Args {
		text := w.text(assign)
		c.sources = append(c.sources, text)
		switch {
		case assign.Name == nil:
			harmless, text = false, w.evaluate(assign.Value, &s).text
			if !strings.HasPrefix(text, "-") || strings.Trim(text, "-aAfFgprx") != "" {
				w.uncertain(name + " has an argument that permc does not follow")
			}
		case assign.Naked:
			w.arithmetic(assign.Index, &s)
			w.checkAssigned(assign.Name.Value, c.text, unknownValue)
			harmless = harmless && name != "export"
			s = s.with(assign.Name.Value, value{text: fact.Unknown, secret: true})
		default:
			s = w.assign(assign, s)
			v, _ := s.lookup(assign.Name.Value)
			if text = assign.Name.Value + "=" + v.text; holdsSubstitution(v.text) && name != "export" {
				w.uncertain(name + " may evaluate its value again")
			}
			harmless = harmless && (name != "export" || commands.SafeAssignment(assign.Name.Value, v.text, w.commands))
			if name != "export" { // it may fail, or hold only within a function
				s = s.with(assign.Name.Value, value{text: fact.Unknown, secret: v.secret, numeric: v.numeric})
			}
		}
		c.words = append(c.words, commands.Word{Text: text})
	}
	w.noteTopLevel(c.text)
	w.runs.add(c.text)
	c.grants = len(w.grants)
	w.addBuiltin(&c, harmless && w.traits.KnowsBuiltins)
	w.grants = w.grants[:c.grants]
	return s
}

func (w *walker) changeDir(c *call, s state) outcome {
	name, arguments := c.words[0].Text, c.words[1:]
	for len(arguments) > 0 && slices.Contains([]string{"-P", "-L", "-e", "--"}, arguments[0].Text) {
		arguments = arguments[1:]
	}
	target := commands.Word{Text: w.variable("HOME", s).text}
	if len(arguments) > 0 {
		target = arguments[0]
	}
	stays := name == "cd" && len(s.dirs) == 1 && w.world.Join(s.dirs[0], target.Text) == s.dirs[0] && !strings.Contains(target.Text, "..")
	if w.traits.DistrustsCd && (len(c.words) > 2 || strings.Contains(target.Text, "/..") && !strings.HasPrefix(target.Text, "..")) {
		w.constructs |= profile.Suspect
	}
	c.unseen = c.unseen || stays && w.traits.DistrustsCd && c.marks&fromTilde == 0
	w.addBuiltin(c, name == "cd" || w.traits.KnowsBuiltins)
	after := s
	if goesBack := name == "popd" || target.Text == "-" || name == "pushd" && len(arguments) == 0; goesBack && w.cds > 0 {
		after.dirs = union(s.dirs, w.visited)
	} else if goesBack || len(arguments) > 1 || target.Glob || w.cdSearches || strings.HasPrefix(target.Text, "+") {
		after.dirs = []string{unknownDir}
	} else {
		after.dirs = w.moved(s.dirs, target.Text, len(arguments) < len(c.words)-1)
		if (w.blind|c.blind)&commands.ToPaths == 0 {
			w.touch(operand{name: target.Text, access: paths.Reading | w.visibility(), namesOnly: true}, s.dirs)
		}
	}
	if !slices.Equal(after.dirs, s.dirs) || !stays && w.traits.DistrustsCd {
		w.cds++
		w.visited = union(w.visited, s.dirs)
	}
	if w.traits.DistrustsCd {
		after.dirs = union(s.dirs, after.dirs)
	}
	return outcome{after, s}
}

// moved returns the directories after a change to the target. cd reads link/.. as text; a program does not.
func (w *walker) moved(dirs []string, target string, physical bool) []string {
	var after []string
	for _, dir := range dirs {
		next := w.world.Join(dir, target)
		if strings.Contains(target, fact.Unknown) || strings.Contains(dir, fact.Unknown) && !strings.HasPrefix(target, "/") ||
			len(next) > 4096 || physical && strings.Contains(target, "..") {
			next = unknownDir
		} else if len(w.clobbered) > 0 && w.isClobbered(next+"/.") {
			next = unknownDir
		}
		after = union(after, []string{next})
	}
	return after
}

// inOwnRepository reports whether git would obey the configuration of the repository that the call starts in.
func (w *walker) inOwnRepository(gitDir string, s state) bool {
	dirs := s.dirs
	if gitDir != "" {
		dirs = w.moved(dirs, gitDir, true)
	}
	for _, dir := range dirs {
		if dir == w.out.Dir {
			continue
		}
		project := w.world.Real(w.world.Project)
		for dir = w.world.Real(dir); dir != project; dir = dir[:strings.LastIndexByte(dir, '/')] {
			if !strings.HasPrefix(dir, project+"/") || w.exists(dir+"/.git") || w.exists(dir+"/HEAD") {
				return false
			}
		}
	}
	return true
}

func (w *walker) exists(path string) bool {
	_, err := w.world.Lstat(path)
	return err == nil
}
