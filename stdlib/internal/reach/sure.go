package reach

import (
	"slices"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/spec"
)

// sure returns the effects that no further word takes from a command with the options and operands of a pattern.
func (g *given) sure(pattern *fact.Meaning) (effects fact.Effects, needsRule bool) {
	command := g.Command
	if !hasReadOnlyForm(command) {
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
	effects &^= liftable(command)
	return effects, needsRule || effects != 0
}

// followsFrom reports whether conditions hold of each command that has some options.
func followsFrom(conditions []spec.Condition, options []string) bool {
	isGiven := func(name string) bool { return slices.Contains(options, name) }
	return !slices.ContainsFunc(conditions, func(condition spec.Condition) bool {
		return condition.Not || condition.Globs != nil || !slices.ContainsFunc(condition.Options, isGiven)
	})
}

// hasReadOnlyForm reports whether an option or a condition can drop the effects of the command's own line.
func hasReadOnlyForm(command *spec.Command) bool {
	others := *command
	others.Actions.Marks = 0
	return hasMark(&others, spec.ReadOnly)
}

// liftable returns the effects that some words take away, without making a dry run of the command.
func liftable(command *spec.Command) fact.Effects {
	effects := command.Actions.Lifts | fact.Inspects // which gives way to publishes and destroys
	if command.Prospect.Effects()&(fact.Publishes|fact.Destroys) == 0 && command.Actions.Adds&fact.Guarded == 0 {
		effects = command.Actions.Lifts
	}
	for _, option := range optionsOf(command) {
		if !isRehearsal(option) {
			effects |= option.Usage.Actions.Lifts
		}
	}
	for _, when := range command.Whens {
		if !rehearses(&when) {
			effects |= when.Actions.Lifts
		}
	}
	return effects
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
