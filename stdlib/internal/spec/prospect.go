package spec

import (
	"slices"

	"github.com/permc/permc/internal/fact"
)

// Prospect is what a word could add to a command, if it is known only when the command runs.
// Its low bits are effects.
type Prospect uint32

// The prospects that are not effects.
const (
	MayBeUnknown Prospect = 1 << (16 + iota) // a form that is unknown or uncertain
	MayRun                                   // a command that is run
	MayReach                                 // a host, or a way round the hosts

	// anyCode is the prospect of text that can run a shell.
	anyCode = Prospect(fact.Executes) | MayRun | MayBeUnknown
)

// Effects returns the effects among the prospects.
func (p Prospect) Effects() fact.Effects { return fact.Effects(p & (MayBeUnknown - 1)) }

// Prospect returns what any text of a built-in kind could add to a command.
func (k Kind) Prospect(c *Command) Prospect {
	switch k {
	case Host:
		return MayReach
	case Remove:
		return Prospect(fact.Changes | fact.Destroys)
	case JQ, YQ:
		return Prospect(fact.Reveals) | MayBeUnknown
	case SQL:
		effects := fact.Changes | fact.Destroys | fact.Reveals
		if c.Actions.Adds&fact.Inspects != 0 { // the database is a service
			effects |= fact.Publishes
		}
		return Prospect(effects) | anyCode
	case GraphQL:
		return Prospect(fact.Publishes|fact.Destroys) | MayBeUnknown
	case Printf:
		return MayBeUnknown
	case Awk:
		return Prospect(fact.Changes|fact.Reveals) | anyCode
	case Script, Executable, ShellFile, ShellWords:
		return Prospect(fact.Executes) | MayRun
	case Code, CodeFile, RemoteCommand:
		return Prospect(fact.Executes)
	case Task:
		return Prospect(fact.Builds)
	case Exec, InnerCommand, Package:
		return MayRun
	}
	if k.IsWritten() {
		return Prospect(fact.Changes)
	}
	return 0
}

// Prospect returns what the analyser could find in any words.
func (a Analyser) Prospect() Prospect {
	switch a {
	case "sed":
		return Prospect(fact.Changes) | anyCode
	case "find":
		return Prospect(fact.Changes | fact.Destroys)
	case "ps":
		return Prospect(fact.Reveals)
	case "su", "trap":
		return anyCode
	}
	return 0
}

// Survey adds up the prospects of some parts of a command's spec.
type Survey struct {
	Program *Program
	Command *Command
	Total   Prospect

	seen    [256]bool // a kind may hold itself
	implied int       // how many implied options have been followed
	isWhole bool      // every option and condition is added anyway
}

// Kind adds what any word of a kind could do.
func (s *Survey) Kind(kind Kind) {
	own := s.Program.Own(kind)
	if own == nil {
		s.Total |= kind.Prospect(s.Command)
		return
	}
	if s.seen[kind] {
		return
	}
	s.seen[kind] = true
	fitsAll := false
	for i := range own.Forms {
		form := &own.Forms[i]
		s.Form(form)
		fitsAll = fitsAll || len(form.Kinds) == 1 && form.Literals[0] == "" && form.Literals[1] == ""
	}
	if !fitsAll {
		s.Total |= MayBeUnknown
	}
}

// Form adds what any word of a form could do.
func (s *Survey) Form(form *Form) {
	s.Actions(&form.Actions)
	for _, kind := range form.Kinds {
		s.Kind(kind)
	}
}

// Operands adds what any words in these places could do.
func (s *Survey) Operands(operands *Operands) {
	for _, slot := range operands.Slots {
		s.Kind(slot.Kind)
	}
	for _, slot := range operands.AfterDashes {
		s.Kind(slot.Kind)
	}
}

// Actions adds what some actions do, with the options that they imply.
func (s *Survey) Actions(actions *Actions) {
	s.Total |= Prospect(actions.Adds)
	if actions.Marks&(Unknown|Uncertain) != 0 {
		s.Total |= MayBeUnknown
	}
	if actions.Marks&Diverts != 0 {
		s.Total |= MayReach
	}
	s.Kind(actions.Input)
	for _, also := range actions.Also {
		s.Kind(also.Kind)
	}
	for _, treat := range actions.Treats {
		s.Kind(treat.Kind)
	}
	if actions.Operands != nil {
		s.Operands(actions.Operands)
	}
	for _, implied := range actions.Implies {
		s.imply(implied.Option)
	}
}

// imply adds an option, and the conditions that name it.
func (s *Survey) imply(spelling string) {
	const mostImplied = 32 // options may imply each other
	if s.isWhole {
		return
	}
	s.implied++
	if s.implied > mostImplied {
		s.Total |= s.Command.Prospect
		return
	}
	option := s.Command.Option(spelling)
	if option == nil {
		return
	}
	s.usage(option.Usage)
	namesIt := func(condition Condition) bool { return slices.Contains(condition.Options, option.Main) }
	for i := range s.Command.Whens {
		when := &s.Command.Whens[i]
		if slices.ContainsFunc(when.Conditions, namesIt) {
			s.Actions(&when.Actions)
		}
	}
}

func (s *Survey) usage(usage *Usage) {
	s.Actions(&usage.Actions)
	s.Kind(usage.Values[0])
	s.Kind(usage.Values[1])
}

func (s *Survey) options(list *Options) {
	for i := range list.Spellings {
		s.usage(list.Spellings[i].Usage)
	}
	for i := range list.Prefixes {
		s.usage(list.Prefixes[i].Usage)
	}
}

// prospectOf returns what any words after a command's name could add, if they name no subcommand.
func prospectOf(program *Program, c *Command) Prospect {
	s := Survey{Program: program, Command: c, Total: c.Analyser.Prospect(), isWhole: true}
	for _, list := range c.Options() {
		s.options(list)
	}
	if c.BSD != nil {
		s.options(c.BSD.Options)
	}
	s.Operands(&c.Operands)
	for i := range c.Whens {
		s.Actions(&c.Whens[i].Actions)
	}
	return s.Total
}

// findProspects fills in the prospects of a program's commands. Aliases can lead in circles, so each command hands
// what is new to those above it, which ends since a Prospect has few bits.
func (p *parser) findProspects() {
	root := &p.root.command
	above := map[*Command][]*Command{root: nil}
	commands := []*Command{root}
	for i := 0; i < len(commands); i++ {
		c := commands[i]
		if !p.built[c] { // an earlier spec's command has its prospects
			continue
		}
		c.Prospect = prospectOf(&p.program, c)
		s := Survey{Program: &p.program, Command: c, Total: c.Prospect, isWhole: true}
		s.Actions(&c.Actions)
		for _, name := range slices.Concat(c.Subcommands, c.Patterns) {
			child := name.Command()
			if name.Alias != nil {
				s.Actions(&name.Alias.Actions)
				child, _ = p.follow(name.Alias.Words)
			}
			if child == nil {
				p.fail("the alias %s no longer leads to a command", name.Name)
				return
			}
			if _, isListed := above[child]; !isListed {
				commands = append(commands, child)
			}
			above[child] = append(above[child], c)
		}
		c.ProspectBelow = s.Total
	}
	for len(commands) > 0 {
		c := commands[0]
		commands = commands[1:]
		for _, parent := range above[c] {
			if c.ProspectBelow&^parent.ProspectBelow != 0 {
				parent.ProspectBelow |= c.ProspectBelow
				commands = append(commands, parent)
			}
		}
	}
}
