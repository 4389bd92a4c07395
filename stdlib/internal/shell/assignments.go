package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/commands"
)

// checkAssigned stops a change to a variable that steers what runs later.
func (w *walker) checkAssigned(name, source string, v value) {
	w.checkActive(name, v)
	w.ifsChanged = w.ifsChanged || name == "IFS"
	if commands.SteersExecution(name) && !w.hidden && !w.turnsOffProgram(name, v.text) {
		w.note(SteeringVariable)
		w.report(Steers, name, len(w.out.Atoms))
		w.out.Mark(w.out.Add(fact.Command, source, 0), 0, "it changes "+name+", which steers what later commands do")
		w.out.Spell(source, fact.Verbatim|fact.Grant|fact.Exact)
	}
}

// checkActive follows the variables whose values the shell, or git, acts on.
func (w *walker) checkActive(name string, v value) {
	switch name {
	case "GIT_CONFIG_PARAMETERS", "GIT_CONFIG_COUNT":
		w.uncertain(name + " can change what git's subcommands mean")
	case "RANDOM", "SRANDOM", "OPTIND", "HISTCMD", "SECONDS", "BASHPID", "MAILCHECK":
		if !v.numeric {
			w.uncertain(evaluatedAgain)
		}
	case "CDPATH", "cdpath", "OLDPWD", "DIRSTACK":
		w.cdSearches = true
	case "HOME":
		w.homeChanged = true
	case "TMPDIR":
		w.tempChanged = true
	case "GLOBIGNORE":
		w.globsChanged = true
	case "BASHOPTS", "SHELLOPTS":
		w.globsChanged = true
		for option := range strings.SplitSeq(v.text, ":") {
			w.noteNamedOption(option)
		}
	case "PS4", "PROMPT_COMMAND", "BASH_ENV", "BASH_ALIASES", "BASH_CMDS":
		w.uncertain("bash runs what " + name + " holds")
	default:
		if strings.HasPrefix(name, "BASH_FUNC_") || name == "ENV" && holdsSubstitution(v.text) {
			w.uncertain("bash runs what " + name + " holds")
		}
	}
}

// isSafe reports whether allow rules skip an assignment.
func (w *walker) isSafe(a assignment) bool {
	distrusted := w.DistrustsValue != nil && w.DistrustsValue(a.name, a.value, a.source)
	return !distrusted && (commands.SafeAssignment(a.name, a.value) || w.turnsOffProgram(a.name, a.value))
}

func (w *walker) turnsOffProgram(name, text string) bool {
	return w.follows(Outputs) && commands.TurnsOffProgram(name, text)
}

// runValue walks a pager, an editor or the like that a variable names, as for git -c core.pager=….
// A computed value is left alone: mostly it is the path of a key, or the user's own setting.
func (w *walker) runValue(name, text string, s state) {
	if commands.HoldsCommand(name) && w.follows(CommandVariables) && !isComputed(text) && !w.turnsOffProgram(name, text) {
		defer w.leave(w.scope)
		w.stdin = input{}
		w.runScript(text, 0, s.forgetting())
	}
}

func (w *walker) assignedValue(assign *syntax.Assign, s *state) value {
	v := w.evaluateWith(fields{assigns: true}, assign.Value, s)
	w.arithmetic(assign.Index, s)
	if assign.Index != nil {
		w.mayAbort(*s) // the subscript may be out of range
	}
	isArray := assign.Index != nil || assign.Array != nil
	if isArray {
		w.noteArray(assign.Name.Value)
	}
	if assign.Array != nil {
		w.note(OtherVariable)
		if strings.HasPrefix(w.from(assign.End()), "#") {
			w.unreadable("the parser takes a # after an array for a comment, and bash does not")
		}
		for _, element := range assign.Array.Elems {
			w.arithmetic(element.Index, s)
			v.secret = w.evaluate(element.Value, s).secret || v.secret
		}
	}
	if assign.Append || isArray || len(v.text) > 4096 || strings.Contains(w.text(assign), ":~") {
		return value{text: fact.Unknown, secret: v.secret || assign.Append && w.variable(assign.Name.Value, *s).secret}
	}
	return v
}

// bind gives a variable the value of its assignment.
func (w *walker) bind(assign *syntax.Assign, v value, s state) state {
	w.note(Assignment)
	if w.freezes {
		w.mayAbort(s)
	}
	w.checkAssigned(assign.Name.Value, w.text(assign), v)
	w.runValue(assign.Name.Value, v.text, s)
	if w.volatile || isSetByTheShell(assign.Name.Value) {
		v = unknown(v.secret)
	}
	return s.with(assign.Name.Value, v)
}

func isSetByTheShell(name string) bool {
	switch name {
	case "_", "REPLY", "MAPFILE", "OPTARG", "PWD", "OLDPWD", "DIRSTACK", "FUNCNAME", "PIPESTATUS":
		return true
	}
	return strings.HasPrefix(name, "BASH")
}

func (w *walker) noteArray(name string) {
	if len(w.arrays) == maxBindings {
		w.uncertain("it has too many arrays to follow")
	} else if !slices.Contains(w.arrays, name) {
		w.arrays = append(w.arrays, name)
	}
}

// declaredValues expands the arguments of a declaration, which bash does before it assigns any.
func (w *walker) declaredValues(node *syntax.DeclClause, s *state) (values []value, makesArrays bool) {
	for _, assign := range node.Args {
		var v value
		if assign.Name == nil {
			v = w.evaluate(assign.Value, s)
			makesArrays = makesArrays || strings.ContainsAny(v.text, "aA")
		} else if !assign.Naked {
			v = w.assignedValue(assign, s)
		}
		values = append(values, v)
		if assign.Name != nil && (makesArrays || assign.Index != nil) {
			w.noteArray(assign.Name.Value)
		}
	}
	return values, makesArrays
}

// declClause walks export, declare, local and their kin.
func (w *walker) declClause(node *syntax.DeclClause, s state) state {
	name := node.Variant.Value
	c := call{text: w.text(node), words: []commands.Word{{Text: name}}, sources: []string{name}}
	harmless := len(node.Args) > 0 && len(node.Assigns) == 0
	s = w.prefixes(&c, node.Assigns, s)
	for _, a := range c.assigns {
		w.checkAssigned(a.name, a.source, unknownValue)
	}
	values, makesArrays := w.declaredValues(node, &s)
	assigns := name != "local" || w.inFunction
	for i, assign := range node.Args {
		text := w.text(assign)
		c.sources = append(c.sources, text)
		switch {
		case assign.Name == nil:
			harmless, text = false, values[i].text
			assigns = assigns && !strings.ContainsAny(text, "fFp")
			if !strings.HasPrefix(text, "-") || strings.Trim(text, "-aAfFgprx") != "" {
				w.unreadable(name + " has an argument that permc does not follow")
			}
		case assign.Naked:
			w.arithmetic(assign.Index, &s)
			w.checkAssigned(assign.Name.Value, c.text, unknownValue)
			harmless = harmless && name == "local"
			s = s.with(assign.Name.Value, unknown(true))
		default:
			old, wasSet := s.lookup(assign.Name.Value)
			s = w.bind(assign, values[i], s)
			v, _ := s.lookup(assign.Name.Value)
			text = assign.Name.Value + "=" + v.text
			if w.evaluatesAgain(name, assign, values[i], makesArrays) {
				w.unreadable(name + " may evaluate its value again")
			}
			harmless = w.noteDeclared(name, assign.Name.Value, v.text) && harmless
			if name != "export" || node.Args[0].Name == nil { // it may fail, or hold only within a function
				numeric := v.numeric && (assigns || !wasSet || old.numeric)
				s = s.with(assign.Name.Value, value{text: fact.Unknown, secret: v.secret, numeric: numeric})
			}
		}
		c.words = append(c.words, commands.Word{Text: text})
	}
	w.freezes = w.freezes || name == "readonly" || slices.ContainsFunc(c.words, isReadOnlyOption)
	w.volatile = w.volatile || name == "readonly" || name != "export" && !harmless
	w.noteTopLevel(c.text)
	w.runs.add(c.text)
	w.addBuiltin(&c, harmless, s)
	return s
}

// noteDeclared notes the value that a builtin gives a variable, and reports whether later commands are safe with it.
func (w *walker) noteDeclared(builtin, name, text string) (safe bool) {
	if isComputed(text) {
		w.note(ExactOnly)
	}
	if builtin == "export" && !w.isSafe(assignment{name: name, value: text}) {
		w.note(UnsafeVariable)
		return false
	}
	return true
}

func isReadOnlyOption(word commands.Word) bool {
	return strings.HasPrefix(word.Text, "-") && strings.Contains(word.Text, "r")
}

// evaluatesAgain reports whether a declaration may read a value as the elements of an array, and run what they hold.
func (w *walker) evaluatesAgain(builtin string, assign *syntax.Assign, v value, makesArrays bool) bool {
	if builtin == "export" && !makesArrays {
		return false
	}
	isArray := makesArrays || slices.Contains(w.arrays, assign.Name.Value) || isSetByTheShell(assign.Name.Value)
	return holdsSubstitution(v.text) || isArray && assign.Array == nil && isComputed(v.text) && !v.numeric
}
