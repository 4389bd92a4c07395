package spec

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// This file joins what two specs say of one command or option, and checks that the later only adds.

// lenient are the marks with which a command would need less approval, or reach fewer files.
const lenient = ReadOnly | Help | AcceptEdits | Transparent | SkipsHidden | SkipsIgnored

// joined returns the actions of both.
func joined(base, added Actions) Actions {
	details := *base.Details
	details.Implies = slices.Concat(base.Implies, added.Implies)
	details.Also = slices.Concat(base.Also, added.Also)
	base.Adds |= added.Adds
	base.Marks |= added.Marks
	base.Input = cmp.Or(base.Input, added.Input)
	base.Prints = cmp.Or(added.Prints, base.Prints)
	base.Details = &details
	return base
}

// checkOnlyAdds checks the lines of a block, but for its options.
func (p *parser) checkOnlyAdds(b *block, sets []*block, base *Command) {
	p.line = b.line
	p.checkActions(&b.command.Actions, base)
	for _, owner := range append(slices.Clone(sets), b) {
		if owner.reading.line > 0 {
			p.line = owner.reading.line
			p.fail("%q would change how the words of a command are read, which is described already", owner.reading.name)
		}
		for i := range owner.whens {
			p.line = owner.whens[i].line
			p.checkActions(&owner.whens[i].Actions, base)
		}
	}
}

func (p *parser) checkFormsOnlyAdd(kind *OwnKind) {
	for i := range kind.Forms {
		p.line = p.formLines[kind.Forms[i].Actions.Details]
		p.checkActions(&kind.Forms[i].Actions, &Command{})
	}
}

func (p *parser) checkActions(actions *Actions, base *Command) {
	const refused = "%q cannot apply to a command that is described already: a spec can only add to that"
	for i, name := range markNames {
		if actions.Marks&lenient&(1<<i) != 0 {
			p.fail(refused, name)
		}
	}
	switch {
	case actions.Lifts == DryRun:
		p.fail(refused, "dry-run")
	case actions.Lifts != 0:
		p.fail(refused, "not "+actions.Lifts.Names()[0])
	case actions.Prints != Unstated && actions.Prints != PrintsAnything:
		p.fail(refused, "prints")
	case actions.Operands != nil:
		p.fail(refused, "operands")
	case actions.Treats != nil:
		p.fail(refused, "treats")
	}
	for _, implied := range actions.Implies {
		option := base.Option(implied.Option)
		if option != nil && (option.Usage.Actions.Lifts != 0 || option.Usage.Actions.Marks&lenient != 0) {
			p.fail("%s lifts an effect, so a spec that adds to this command cannot imply it", implied.Option)
		}
	}
}

// amended returns a list, if there are options, that holds the new ones and those of a command that they add to.
func (p *parser) amended(options []option, base *Command) []*Options {
	if len(options) == 0 {
		return nil
	}
	list, size := map[string]option{}, sizeOf(base.Options())
	for len(options) > 0 && p.spend(size+1) {
		count := 1
		for count < len(options) && options[count].Usage == options[0].Usage {
			count++
		}
		p.amend(options[:count], base, list)
		options = options[count:]
	}
	return []*Options{p.list(slices.Collect(maps.Values(list)))}
}

// amend puts the spellings of one option into a list.
func (p *parser) amend(spellings []option, base *Command, list map[string]option) {
	added := spellings[0]
	p.line = added.line
	p.checkActions(&added.Usage.Actions, base)
	var known *Option
	for _, spelling := range spellings {
		known = cmp.Or(known, base.Option(spelling.Name))
	}
	if known != nil {
		usage := cmp.Or(list[known.Name].Usage, known.Usage) // an earlier line may have added to it
		added.Main, added.Usage = known.Main, p.joinedUsage(known.Name, usage, added.Usage)
		for other := range base.AllOptions() {
			if other.Main == known.Main {
				list[other.Name] = option{line: p.line, Option: Option{other.Name, known.Main, added.Usage}}
			}
		}
	}
	for _, spelling := range spellings {
		other := base.Option(spelling.Name)
		_, isListed := list[spelling.Name]
		switch {
		case spelling.isPrefix || other == nil && base.mayRead(spelling.Name):
			p.fail("%s would change how words are read that mean other options of this command", spelling.Name)
		case other != nil && other.Main != added.Main:
			p.fail("%s and %s are different options of this command", spelling.Name, known.Name)
		case !isListed:
			list[spelling.Name] = option{line: p.line, Option: Option{spelling.Name, added.Main, added.Usage}}
		}
	}
}

// joinedUsage adds actions to an option, and a second kind to its value. Naming the option needs no value.
func (p *parser) joinedUsage(name string, base, added *Usage) *Usage {
	usage := *base
	usage.Actions = joined(base.Actions, added.Actions)
	kind := added.Values[0]
	addsKind := kind > Text && kind != base.Values[0]
	isOneWord := func(kind Kind) bool { return kind != None && kind != Exec && !kind.TakesRest() }
	sameCount := (base.Values[1] == None) == (added.Values[1] == None) && base.Optional == added.Optional
	sameShape := sameCount && (kind == base.Values[0] || isOneWord(kind) && isOneWord(base.Values[0]))
	saysMore := addsKind || added.Actions.Adds != 0 || added.Actions.Marks != 0 || !added.Actions.isEmpty()
	switch {
	case kind != None && !sameShape, added.Values[1] > Text && added.Values[1] != base.Values[1]:
		p.fail("%s is described already, and takes its values in another way", name)
	case added.Actions.Marks&Means != 0:
		p.fail("%s is described already, so it cannot mean other options: use 'implies'", name)
	case base.Actions.Marks&Means != 0 && saysMore:
		p.fail("%s means other options, so name those", name)
	case base.Actions.Marks&Help != 0 && saysMore:
		p.fail("%s asks for help, so nothing can be added to it", name)
	case addsKind:
		usage.Actions.Also = append(usage.Actions.Also, Also{kind, "{}"})
	}
	return &usage
}

// mayRead reports whether a spelling that a command does not list could still be one of its options:
// a cluster, an abbreviation, a negation or the like.
func (c *Command) mayRead(spelling string) bool {
	isLong := strings.HasPrefix(spelling, "--")
	opposite := "--no-" + strings.TrimPrefix(spelling, "--")
	if rest, isNegative := strings.CutPrefix(spelling, "--no-"); isNegative {
		opposite = "--" + rest
	}
	switch {
	case c.Syntax&Negations != 0 && isLong && c.Option(opposite) != nil,
		c.Syntax&EitherDash != 0 && isLong && c.Option(spelling[1:]) != nil,
		c.Syntax&(SingleDash|EitherDash) == 0 && !isLong && c.Option(spelling[:2]) != nil,
		c.BSD != nil && c.BSD.Options.Find(spelling) != nil,
		c.Default != "" && c.Subcommand(c.Default).Command().Option(spelling) != nil:
		return true
	}
	starts := func(prefix Option) bool { return prefix.Name != AnyOther && strings.HasPrefix(spelling, prefix.Name) }
	for _, list := range c.Options() {
		longer := list.From(spelling)
		abbreviates := c.Syntax&Abbreviations != 0 && isLong && len(longer) > 0
		if abbreviates && strings.HasPrefix(longer[0].Name, spelling) || slices.ContainsFunc(list.Prefixes, starts) {
			return true
		}
	}
	return false
}
