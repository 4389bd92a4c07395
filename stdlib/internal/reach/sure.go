package reach

import (
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/spec"
)

// sure returns the effects that no further word takes from a command with the options and operands of a pattern.
func (g *given) sure(pattern *fact.Meaning) (effects fact.Effects, needsRule bool) {
	command := g.Command
	if g.marks&spec.ReadOnly == 0 { // a read-only form drops the effects of the command's own line
		effects = command.Actions.Adds
	}
	var names []string
	for _, wanted := range pattern.Options {
		option := command.Option(wanted.Name)
		if option == nil || wanted.Negated || isRehearsal(option) {
			continue
		}
		names = append(names, option.Main)
		usage := option.Usage
		effects |= usage.Actions.Adds
		isExactOnly := usage.Actions.Marks&spec.ExactOnly != 0 && usage.Values[0] != spec.Exec
		needsRule = needsRule || isExactOnly || usage.Actions.Marks&spec.NotReadOnly != 0
	}
	for _, when := range command.Whens {
		if followsFrom(when.Conditions, names) {
			effects |= when.Actions.Adds
		}
	}
	effects &^= g.liftable
	return effects, needsRule || effects != 0
}

// followsFrom reports whether conditions hold of each command that has some options.
func followsFrom(conditions []spec.Condition, options []string) bool {
	isGiven := func(name string) bool { return slices.Contains(options, name) }
	return !slices.ContainsFunc(conditions, func(condition spec.Condition) bool {
		return condition.Not || condition.Globs != nil || !slices.ContainsFunc(condition.Options, isGiven)
	})
}

// traits are what the options and the conditions of a command can make of it, short of a dry run or a request for help.
type traits struct {
	// options has one spelling of each, with BSD's and those that end in a star.
	options []*spec.Option
	marks   spec.Mark
	// liftable are the effects that some words take away.
	liftable fact.Effects
}

func newTraits(command *spec.Command) *traits {
	t := &traits{options: optionsOf(command), liftable: command.Actions.Lifts}
	if (command.Prospect.Effects()|command.Actions.Adds)&(fact.Publishes|fact.Destroys) != 0 {
		t.liftable |= fact.Inspects // it then does not only ask
	}
	for _, option := range t.options {
		if !isRehearsal(option) {
			t.add(&option.Usage.Actions)
		}
	}
	for _, when := range command.Whens {
		if !rehearses(&when) {
			t.add(&when.Actions)
		}
	}
	return t
}

func (t *traits) add(actions *spec.Actions) {
	t.marks |= actions.Marks
	t.liftable |= actions.Lifts
}

func optionsOf(command *spec.Command) []*spec.Option {
	options := slices.Collect(command.AllOptions())
	lists := command.Options()
	if number := command.Option(spec.Number); number != nil {
		options = append(options, number)
	}
	if command.BSD != nil {
		lists = append(slices.Clip(lists), command.BSD.Options)
		for i := range command.BSD.Options.Spellings {
			options = append(options, &command.BSD.Options.Spellings[i])
		}
	}
	for _, list := range lists {
		for i := range list.Prefixes {
			options = append(options, &list.Prefixes[i])
		}
	}
	type key struct {
		main  string
		usage *spec.Usage
	}
	seen := map[key]bool{}
	return slices.DeleteFunc(options, func(option *spec.Option) bool {
		isRepeat := seen[key{option.Main, option.Usage}]
		seen[key{option.Main, option.Usage}] = true
		return isRepeat
	})
}

// isRehearsal reports whether all that an option lifts, it lifts for a request for help or a dry run.
func isRehearsal(option *spec.Option) bool {
	actions := &option.Usage.Actions
	return actions.Marks&spec.Help != 0 || actions.Lifts&spec.DryRun == spec.DryRun || option.Main == spec.DryRunOption
}

// rehearses is isRehearsal for a condition.
func rehearses(when *spec.When) bool {
	isDry := func(c spec.Condition) bool { return !c.Not && slices.Equal(c.Options, []string{spec.DryRunOption}) }
	return when.Actions.Lifts&spec.DryRun == spec.DryRun || slices.ContainsFunc(when.Conditions, isDry)
}
