package spec

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/match"
)

// resolve finds the options that a command's lines name, and works out what follows from its options and operands.
// Earlier are the options that can stand before the command's name.
func (p *parser) resolve(b *block, sets []*block, earlier []*Options) {
	c := &b.command
	known := slices.Concat(c.options, earlier)
	if c.BSD != nil {
		known = append(known, c.BSD.Options)
	}
	p.line, p.built[c] = b.line, true
	if !p.spend(sizeOf(c.options) + p.formCount) {
		return
	}
	p.checkImplied(c.Actions.Implies, c.options)
	p.noteOperands(c, &c.Operands)
	for _, owner := range append(slices.Clone(sets), b) { // the command's own lines come last, and so win
		for _, o := range slices.Concat(owner.options, owner.shared, owner.bsdOptions) {
			p.line = o.line
			p.checkImplied(o.Usage.Actions.Implies, c.options)
			p.checkForms(o.Usage.Values[0], c)
		}
		for _, w := range owner.whens {
			p.line = w.line
			if len(c.Whens) == mostWhens {
				p.fail("a command can have %d 'when' lines", mostWhens)
				return
			}
			c.Whens = append(c.Whens, p.resolveWhen(w.When, c, known))
		}
	}
	for _, list := range c.options {
		c.Risky = c.Risky || slices.ContainsFunc(list.Spellings, p.harms) || slices.ContainsFunc(list.Prefixes, p.harms)
	}
}

// resolveWhen returns a copy that names options by their main spellings.
func (p *parser) resolveWhen(w When, c *Command, known []*Options) When {
	p.spend(len(w.Conditions))
	w.Actions.Details = new(*w.Actions.Details)
	w.Conditions, w.Actions.Treats = slices.Clone(w.Conditions), slices.Clone(w.Actions.Treats)
	for i, condition := range w.Conditions {
		w.Conditions[i].Options = nil
		for _, name := range condition.Options {
			w.Conditions[i].Options = append(w.Conditions[i].Options, p.mainOf(name, known))
		}
	}
	for i, treat := range w.Actions.Treats {
		w.Actions.Treats[i].Option = p.mainOf(treat.Option, known)
	}
	p.checkImplied(w.Actions.Implies, c.options)
	if w.Actions.Operands != nil {
		p.noteOperands(c, w.Actions.Operands)
	}
	c.Risky = c.Risky || w.Actions.Harms()
	return w
}

func (p *parser) noteOperands(c *Command, operands *Operands) {
	for _, slot := range slices.Concat(operands.Slots, operands.AfterDashes) {
		c.Wraps = c.Wraps || slot.Kind.TakesRest()
		p.checkForms(slot.Kind, c)
	}
}

func (p *parser) mainOf(spelling string, known []*Options) string {
	for _, list := range known {
		if !p.spend(1 + len(list.Prefixes)) {
			return spelling
		}
		if option := list.Find(spelling); option != nil {
			if option.Usage.Actions.Marks&Means != 0 {
				p.fail("%s means other options, so name those", spelling)
			}
			return option.Main
		}
		if at := slices.IndexFunc(list.Prefixes, func(o Option) bool { return o.Name+"*" == spelling }); at >= 0 {
			return list.Prefixes[at].Main
		}
	}
	p.fail("the command has no option %s", spelling)
	return spelling
}

func (p *parser) checkImplied(options []Implied, known []*Options) {
	for _, implied := range options {
		p.mainOf(implied.Option, known)
	}
}

// kindFacts is what the forms of a kind, and of the kinds within it, add up to.
type kindFacts struct {
	harms, isCode bool
	implies       []Implied
}

func (p *parser) factsOf(kind Kind) *kindFacts {
	if p.kindFacts[kind] != nil {
		return p.kindFacts[kind]
	}
	facts := &kindFacts{
		harms:  p.program.MayBe(kind, Kind.Harms, (*Actions).Harms),
		isCode: p.program.MayBe(kind, Kind.IsCode, nil),
	}
	p.program.MayBe(kind, func(Kind) bool { return false }, func(actions *Actions) bool {
		facts.implies = append(facts.implies, actions.Implies...)
		return !p.spend(1 + len(actions.Implies))
	})
	p.kindFacts[kind] = facts
	return facts
}

// checkForms checks that a command has the options which the forms of a kind imply.
func (p *parser) checkForms(kind Kind, c *Command) {
	implies := p.factsOf(kind).implies
	if p.spend(1 + len(implies)) {
		p.checkImplied(implies, c.options)
	}
}

// harms reports whether an option can take away read-only.
func (p *parser) harms(option Option) bool {
	usage := option.Usage
	return usage.Actions.Harms() || p.factsOf(usage.Values[0]).harms || p.factsOf(usage.Values[1]).harms
}

// runners returns the Runners of a program.
func (p *parser) runners(program *Command) match.List {
	if p.takesCode(program) || program.Default != "" || slices.ContainsFunc(program.Patterns, p.leadsToCode) {
		return AllRunners
	}
	var names []string
	for _, name := range program.Subcommands {
		if p.leadsToCode(name) {
			names = append(names, name.Name)
		}
	}
	return match.List(strings.Join(names, ","))
}

func (p *parser) leadsToCode(name Name) bool {
	c := name.Command()
	if c == nil {
		return true
	}
	leads, isKnown := p.leads[c]
	if !isKnown { // a command has many names, and so have those above it
		leads = p.takesCode(c) || slices.ContainsFunc(slices.Concat(c.Subcommands, c.Patterns), p.leadsToCode)
		p.leads[c] = leads
	}
	return leads
}

// takesCode reports whether an operand or the input of a command is code under some condition.
func (p *parser) takesCode(c *Command) bool {
	hasCode := func(operands *Operands) bool {
		isCode := func(slot Slot) bool { return p.factsOf(slot.Kind).isCode }
		return operands != nil && slices.ContainsFunc(slices.Concat(operands.Slots, operands.AfterDashes), isCode)
	}
	givesCode := func(w When) bool { return w.Actions.Input != None || hasCode(w.Actions.Operands) }
	return c.Analyser.RunsOperands() || hasCode(&c.Operands) || slices.ContainsFunc(c.Whens, givesCode)
}
