package reach

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
	"github.com/permc/permc/stdlib/internal/argv"
	"github.com/permc/permc/stdlib/internal/commands"
	"github.com/permc/permc/stdlib/internal/spec"
)

// Branches divides the commands that start in some way by their subcommands.
func Branches(table *spec.Table, opening fact.Opening) []*fact.Branch {
	b := &brancher{Opening: opening, table: table, known: map[*spec.Command]*traits{}}
	for len(b.Words) > 0 && isAssignment(b.Words[0]) {
		name, value, _ := strings.Cut(b.Words[0], "=")
		switch {
		case fact.IsPartial(value):
			return []*fact.Branch{anyCommand(b.Words, fact.Way{Words: []string{fact.Hole}, Acts: fact.RunsWords})}
		case commands.HoldsCommand(name) && strings.Contains(value, fact.Unknown):
			return []*fact.Branch{anyCommand(b.Words, fact.Way{Acts: fact.RunsText})}
		}
		b.Words = b.Words[1:]
	}
	return b.all()
}

// Alone returns the branch of each program's name without further words.
func Alone(table *spec.Table) (branches []*fact.Branch) {
	for _, name := range table.Names() {
		branches = append(branches, Branches(table, fact.Opening{Words: []string{name.Name}, Closed: true})...)
	}
	return branches
}

// Unruled returns the branches, of all programs, in which some command needs no rule of its own in some mode.
func Unruled(table *spec.Table) (branches []*fact.Branch) {
	needsRule := func(b *fact.Branch) bool { return !b.MayBeFree && !b.MayEdit && !b.IsTransparent }
	for _, name := range table.Names() {
		own := Branches(table, fact.Opening{Words: []string{name.Name}, IsLoose: true})
		branches = append(branches, slices.DeleteFunc(own, needsRule)...)
	}
	return branches
}

// Rehearses reports whether literal words only ask for help, or are a dry run.
func Rehearses(table *spec.Table, words []string) bool {
	var effect commands.Effect
	commands.Describe(table, commands.Words(words), commands.Input{}, &effect)
	return effect.Rehearses()
}

func isAssignment(word string) bool {
	name, _, found := strings.Cut(word, "=")
	return found && match.MadeOf(name, match.Letters+match.Digits+"_")
}

// anyCommand is the branch of words that have yet to name a program.
func anyCommand(words []string, way fact.Way) *fact.Branch {
	branch := unknownBranch([]string{fact.Star})
	branch.Words, branch.Plain = words, nil
	branch.Ways = func() []fact.Way { return []fact.Way{way} }
	return branch
}

func unknownBranch(words []string) *fact.Branch {
	dir, name := path.Split(words[0])
	return &fact.Branch{
		Meaning: fact.Meaning{Words: words, Unread: 1, Dir: dir, Path: []string{name}},
		Plain:   words, TakesOptions: true, MayGoUnread: true,
		Ways: func() []fact.Way { return nil },
		Sure: func(*fact.Meaning) (fact.Effects, bool) { return 0, false },
	}
}

// brancher finds the branches of one opening, by one layer of specs.
type brancher struct {
	fact.Opening
	table *spec.Table
	depth int
	found []*fact.Branch
	// above holds the commands on the way to the one in hand, since an alias can lead back to one.
	above []*spec.Command
	known map[*spec.Command]*traits
}

func (b *brancher) all() []*fact.Branch {
	switch {
	case len(b.Words) == 0 && b.Closed:
		return nil
	case len(b.Words) == 0 || b.depth > mostNested:
		return []*fact.Branch{anyCommand(nil, fact.Way{Words: []string{fact.Hole}, Acts: fact.RunsWords})}
	case fact.IsPartial(b.Words[0]):
		return b.ofPartialName()
	}
	if name := b.nameOf(b.Words[0]); b.table.Program(name) == nil {
		branch := unknownBranch(b.Words)
		branch.Path[0] = name
		return []*fact.Branch{branch}
	}
	for b.table != nil && b.program() != nil {
		b.fromGiven()
		b.table = b.program().Earlier
	}
	return b.found
}

// ofPartialName is for a name that may go on. It may then be a directory with any program in it.
func (b *brancher) ofPartialName() []*fact.Branch {
	start := strings.TrimSuffix(b.Words[0], fact.Star)
	if start == "" {
		return b.nested(nil)
	}
	var branches []*fact.Branch
	if !strings.HasSuffix(start, "/") {
		branches = b.nested([]string{start}) // they add nothing to the proof, but give the most natural examples
		start += "/"
	}
	return append(branches, anyCommand(nil, fact.Way{Words: []string{start + fact.Hole}, Acts: fact.RunsWords}))
}

// nested returns the branches of another command that is as open as this one.
func (b *brancher) nested(words []string) []*fact.Branch {
	inner := &brancher{Opening: b.Opening, table: b.table, depth: b.depth + 1, known: b.known}
	inner.Words = words
	return inner.all()
}

func (b *brancher) traitsOf(command *spec.Command) *traits {
	if b.known[command] == nil {
		b.known[command] = newTraits(command)
	}
	return b.known[command]
}

func (b *brancher) nameOf(program string) string {
	if b.FoldsNames {
		return strings.TrimSuffix(strings.ToLower(program[strings.LastIndexAny(program, `/\`)+1:]), ".exe")
	}
	return program[strings.LastIndexByte(program, '/')+1:]
}

func (b *brancher) program() *spec.Name { return b.table.Program(b.nameOf(b.Words[0])) }

func (b *brancher) read(words []string) *argv.Reading {
	r := &argv.Reading{}
	r.Read(b.table, b.program(), commands.Words(words), argv.Usual)
	return r
}

func (b *brancher) fromGiven() {
	last := len(b.Words) - 1
	literal, partial := b.Words[:last], b.Words[last]
	switch r := b.read(b.Words); {
	case !fact.IsPartial(partial):
		b.visit(b.Words, r)
	case (partial[0] == '-' || partial[0] == '+') && !takesRest(b.read(literal)):
		b.visit(literal, b.read(literal)) // it may be any option
	default:
		b.visit(b.Words, r)
		b.descend(literal, b.read(literal), partial)
	}
	// An option that the spec lacks may have taken what looks like the subcommand.
	if b.read(b.Words).Lost && !b.Closed {
		b.visit(b.Words[:1], b.read(b.Words[:1]))
	}
}

// visit adds the branch of the words, and those of the subcommands that may follow them.
func (b *brancher) visit(words []string, r *argv.Reading) {
	b.found = append(b.found, b.branch(words, r))
	if !b.Closed && !slices.Contains(b.above, r.Command) {
		b.above = append(b.above, r.Command)
		b.descend(words, r, fact.Star)
		b.above = b.above[:len(b.above)-1]
	}
}

// descend visits the subcommands whose names fit a word.
func (b *brancher) descend(words []string, r *argv.Reading, wanted string) {
	if !awaitsSubcommand(r) {
		return
	}
	if wanted == fact.Star {
		words = withValues(words, r)
	}
	names := slices.Concat(r.Command.Subcommands, r.Command.Patterns)
	isMain := func(name spec.Name) bool { return name.Name == name.Main }
	others := slices.DeleteFunc(slices.Clone(names), isMain)
	mains := slices.DeleteFunc(names, func(name spec.Name) bool { return !isMain(name) })
	for _, name := range append(mains, others...) { // the main names make the best examples
		word := strings.ReplaceAll(name.Name, "*", fact.Star)
		if match.MayBothFit(wanted, word) {
			b.visitSubcommand(append(slices.Clip(words), word), r)
		}
	}
}

// visitSubcommand is visit for words that end in a subcommand of another reading's.
func (b *brancher) visitSubcommand(words []string, parent *argv.Reading) {
	first := len(b.found)
	b.visit(words, b.read(words))
	if words[len(words)-1] != parent.Command.Default || b.IsLoose {
		return
	}
	for _, branch := range b.found[first:] { // its name may be left out
		branch.Plain = plainWords(words[:len(words)-1], parent)
	}
}

func awaitsSubcommand(r *argv.Reading) bool {
	return len(r.Operands) == 0 && r.Unread == 0 && r.Command.HasSubcommands() && !takesRest(r)
}

// takesRest reports whether another command has begun, which takes any further word.
func takesRest(r *argv.Reading) bool { return innerWords(r) != nil }

// withValues adds a star for each value that the last option still lacks.
func withValues(words []string, r *argv.Reading) []string {
	return slices.Concat(words, slices.Repeat([]string{fact.Star}, lackedValues(r)))
}

func lackedValues(r *argv.Reading) (count int) {
	for _, option := range r.Options {
		if option.Usage.Optional || option.At < 0 || option.Negated || option.At+option.Count < len(r.Words)-1 {
			continue
		}
		for _, kind := range option.Usage.Values[option.Count:] {
			if kind != spec.None {
				count++
			}
		}
	}
	return count
}

// given is what some words of a command have settled.
type given struct {
	*argv.Reading
	effect commands.Effect
	branch *fact.Branch
	// closed says that no word follows, and loose that the words are a run pattern's.
	closed, loose bool
	// traits are those of the command.
	*traits
	// remote are the branches of a command that has begun, and runs elsewhere.
	remote []*fact.Branch
}

func (b *brancher) branch(words []string, r *argv.Reading) *fact.Branch {
	branch := &fact.Branch{}
	g := &given{Reading: r, branch: branch, closed: b.Closed, loose: b.IsLoose, traits: b.traitsOf(r.Command)}
	named := commands.Words(words)
	named[0].Text = b.nameOf(words[0])
	commands.Describe(b.table, named, commands.Input{}, &g.effect)
	g.effect.Mean(&branch.Meaning, nil)
	branch.Words[0] = words[0]
	if !b.IsLoose {
		branch.Plain = plainWords(words, r)
	}
	command := r.Command
	branch.TakesOptions = b.IsLoose || !b.Closed && b.takesOptions(words)
	branch.Retracts = command.Syntax&(spec.Negations|spec.Booleans) != 0
	branch.MayGoUnread = r.Unread > 0 || awaitsSubcommand(r)
	branch.IsTransparent = command.Actions.Marks&spec.Transparent != 0
	branch.MayEdit = (command.Actions.Marks|g.marks)&spec.AcceptEdits != 0
	branch.MayBeFree = (command.Actions.Marks|g.marks)&spec.ReadOnly != 0 || command.Analyser == "xargs"
	branch.Ways, branch.Sure = sync.OnceValue(g.ways), g.sure
	b.addInner(g, words)
	return branch
}

// plainWords leaves out the options before the last subcommand.
func plainWords(words []string, r *argv.Reading) []string {
	plain, rest := []string{words[0]}, 1
	for _, at := range r.Named {
		plain, rest = append(plain, words[at]), at+1
	}
	if awaitsSubcommand(r) {
		return plain
	}
	return append(plain, words[max(rest, r.Unread):]...)
}

// takesOptions reports whether a word that looks like an option would be read as one, or as a value.
func (b *brancher) takesOptions(words []string) bool {
	if fact.IsPartial(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	r := b.read(words)
	probe := b.read(append(slices.Clip(words), "--"+fact.Hole))
	return r.Unread == 0 && !takesRest(r) && len(probe.Operands) == len(r.Operands)
}

// addInner follows a command or a script that the words have begun to run.
func (b *brancher) addInner(g *given, words []string) {
	branch := g.branch
	rest, isRun := g.effect.Rest()
	switch at := g.effect.ScriptAt; {
	case isRun:
		branch.Inner, branch.Before = b.nested(rest), words[:len(words)-len(rest)]
	case rest != nil && !g.effect.Wraps():
		g.remote = b.nested(rest)
	case at > 0:
		branch.Inner, branch.Before = b.nested(words[at:]), words[:at]
		for _, script := range branch.Inner {
			script.IsScript = true
		}
	}
}
