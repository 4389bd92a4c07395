// Package powershell lowers a PowerShell line to atoms.
//
// A small grammar reads plain commands, pipes and lists; all else is uncertain, though deny rules still see whatever
// looks like a command in it. A table says what each cmdlet does with its paths, and git is left to package commands.
package powershell

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/internal/paths"
	"github.com/permc/permc/stdlib/internal/commands"
	"github.com/permc/permc/stdlib/internal/spec"
)

const maxLineSize = 256 << 10

// Options let a caller read lines another way. The functions may be nil.
type Options struct {
	// Invokes gives each command what the patterns of rules files need.
	Invokes bool
	// Amend may change the description of a native command before it is acted on.
	Amend func([]commands.Word, *commands.Effect)
	// Judge is given each cmdlet once its atoms have been added, and may change them or add more.
	Judge func(Cmdlet, *fact.Set)
}

// Cmdlet is the record of one use of a cmdlet.
type Cmdlet struct {
	Name       string
	Atom       int
	ChangesDir bool
	Alone      bool // in its line
}

// lowering is the state of one line.
type lowering struct {
	Options
	table *spec.Table
	world *paths.World
	out   *fact.Set
	// dirs are the directories that the next command may run in.
	dirs []string
	// pipesFiles says that an earlier command of the pipeline sends files down it.
	pipesFiles bool
	// madeItems says that an earlier command may have made a directory.
	madeItems bool
	// isList says that the line has more than one command.
	isList bool
}

// Lower adds the atoms of a line.
func Lower(line string, table *spec.Table, world *paths.World, options Options, out *fact.Set) {
	l := lowering{Options: options, table: table, world: world, out: out, dirs: []string{out.Dir}}
	whole := match.Fold(strings.Join(strings.Fields(line), " "))
	out.Add(fact.Line, line, 0)
	out.Spell(whole, fact.Restrict)
	if len(line) > maxLineSize {
		l.uncertain(line[:maxLineSize], "the command is over the limit of 256 KiB")
		return
	}
	// A newline ends a command, so only a line without one is the text that a rule holds.
	if !strings.ContainsAny(strings.TrimSpace(line), "\r\n") {
		out.Spell(whole, fact.Grant|fact.Exact)
	}
	parsed, err := parser().ParseString("", line)
	switch {
	case whole == "":
		out.Mark(0, fact.ReadOnly, "")
	case err != nil || strings.Contains(line, "--%"):
		l.uncertain(line, "it is more than plain commands, pipes and lists")
	default:
		l.isList = len(parsed.Commands) > 1
		for i := range parsed.Commands {
			l.pipesFiles = l.pipesFiles && parsed.Commands[i-1].Chain == "|"
			l.command(&parsed.Commands[i])
		}
	}
}

// uncertain marks text that is not understood. Deny rules still see whatever looks like a command in it.
func (l *lowering) uncertain(text, why string) {
	l.out.Mark(l.out.Add(fact.Command, text, 0), fact.Uncertain, why)
	l.glimpse(text)
}

func (l *lowering) glimpse(text string) {
	text = strings.NewReplacer("`", "", "'", "", `"`, "").Replace(text)
	endsCommand := func(r rune) bool { return strings.ContainsRune(";|&(){}=\r\n", r) }
	for piece := range strings.FieldsFuncSeq(text, endsCommand) {
		if words := strings.Fields(piece); len(words) > 0 {
			at := l.out.Add(fact.Command, strings.TrimSpace(piece), fact.Hidden)
			l.spell(program(words[0]), words[1:], fact.Restrict)
			l.invoke(at, commands.Words(append([]string{program(words[0])}, words[1:]...)), 0)
			if c := lookup(program(words[0])); c.effect == removes {
				l.operands(c, readArguments(c, words[1:]), paths.Hidden)
			}
		}
	}
}

// spell spells a command with its name as given, and with its cmdlet's.
func (l *lowering) spell(name string, arguments []string, use fact.Use) {
	for _, first := range []string{match.Fold(name), Name(name)} {
		words := []string{first}
		for _, argument := range arguments {
			parts := strings.Split(argument, fact.Unknown) // folding would lose it
			for i := range parts {
				parts[i] = match.Fold(parts[i])
			}
			words = append(words, strings.Join(parts, fact.Unknown))
		}
		l.out.Spell(strings.Join(words, " "), use)
	}
}

func (l *lowering) command(node *commandNode) {
	var written, values []string
	for _, element := range node.Elements {
		if element.Word != "" {
			written, values = append(written, element.Word), append(values, unquote(element.Word))
		}
	}
	c := lookup(program(node.Name))
	at := l.out.Add(fact.Command, strings.Join(append([]string{node.Name}, written...), " "), 0)
	l.spell(node.Name, written, fact.Restrict)
	l.spell(program(node.Name), values, fact.Restrict)
	hasVariable := slices.ContainsFunc(values, func(value string) bool { return strings.Contains(value, fact.Unknown) })
	if hasVariable {
		l.spell(program(node.Name), values, fact.Possible)
	}
	splats := slices.ContainsFunc(written, func(word string) bool { return word[0] == '@' })
	isGluedCd := strings.HasPrefix(c.name, "cd.") || strings.HasPrefix(match.Fold(node.Name), `cd\`)
	movesAway := c.effect == unknown && (isGluedCd || strings.HasSuffix(c.name, ":"))
	if c.effect == evaluates || splats || movesAway || strings.ContainsAny(node.Name, `$'"[@`) {
		l.out.Mark(at, fact.Uncertain, "its text does not show what runs")
		l.spell(node.Name, written, fact.Grant|fact.Exact)
		isOption := func(value string) bool { return strings.IndexAny(value, "-/") == 0 }
		l.glimpse(strings.Join(slices.DeleteFunc(values, isOption), " "))
	} else {
		l.spell(node.Name, written, fact.Grant)
		l.effects(at, c, written, Name(node.Name) == c.name && !hasVariable && !l.isSystemProgram(node.Name))
	}
	l.invoke(at, commands.Words(append([]string{program(node.Name)}, values...)), 0)
	l.pipesFiles = l.pipesFiles || c.name == "get-childitem" || c.name == "get-item"
	for _, element := range node.Elements {
		if element.Redirect != "" && !strings.EqualFold(element.Redirect, "$null") {
			l.path(unquote(element.Redirect), paths.Writing)
		}
	}
}

// isSystemProgram reports whether a name that is a pure cmdlet's alias on Windows is another program here.
func (l *lowering) isSystemProgram(name string) bool {
	return l.world.OS != "windows" && (strings.EqualFold(name, "sort") || strings.EqualFold(name, "ps"))
}

// effects adds what a command touches. Only a plain one, named without a directory, can be free.
func (l *lowering) effects(at int, c cmdlet, written []string, plain bool) {
	if c.effect == unknown {
		l.native(at, c.name, written, plain)
		return
	}
	arguments := readArguments(c, written)
	var flags fact.Flag
	switch c.effect {
	case pure, reads, searches, changesDir:
		flags = fact.ReadOnly
	case edits, removes:
		flags = fact.Editable
	}
	if plain && !arguments.odd {
		l.out.Mark(at, flags, "")
	}
	l.operands(c, arguments, 0)
	if l.Judge != nil {
		l.Judge(Cmdlet{Name: c.name, Atom: at, ChangesDir: c.effect == changesDir, Alone: !l.isList}, l.out)
	}
}

// native judges git, which takes the same arguments in any shell.
func (l *lowering) native(at int, name string, written []string, plain bool) {
	if name != "git" {
		return
	}
	words := []commands.Word{{Text: name}}
	for _, word := range written {
		words = append(words, commands.Word{Text: unquote(word)})
	}
	var effect commands.Effect
	commands.Describe(l.table, words, commands.Input{}, &effect)
	if l.Amend != nil {
		l.Amend(words, &effect)
	}
	if len(effect.Plain) > 0 {
		l.spell(name, []string{commands.Join(effect.Plain[1:])}, fact.Restrict)
	}
	if effect.Uncertain != "" {
		l.out.Mark(at, fact.Uncertain, effect.Uncertain)
	} else if plain && effect.ReadOnly && effect.Dir == "" && len(effect.Runs) == 0 && len(l.dirs) == 1 {
		l.out.Mark(at, fact.ReadOnly, "")
	}
	for _, run := range effect.Runs {
		l.glimpse(run.Script + " " + commands.Join(run.Words))
	}
	for _, operand := range effect.Operands {
		access := paths.Reading
		if operand.Role&commands.Removes != 0 {
			access = paths.Removing | paths.Operand | paths.NoFollow
		} else if operand.Role&commands.Writes != 0 {
			access = paths.Writing | paths.Operand
		}
		if operand.Role&commands.Unchecked != 0 && !effect.ReadOnly {
			access |= paths.Hidden
		}
		l.path(operand.Path, access)
		if effect.Dir != "" {
			l.path(effect.Dir+"/"+operand.Path, access)
		}
	}
}
