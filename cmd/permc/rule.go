package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/display"
)

const (
	ruleAddExample    = "  permc rule add allow 'Bash(make *)'\n  permc rule add deny 'Read(.env)' 'Bash(git push *)' --to project"
	ruleRemoveExample = "  permc rule remove allow 'Bash(make *)'\n  permc rule remove ask WebFetch --from user"
)

func (a *app) ruleCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "rule",
		Short:   "Add or remove rules in a settings file",
		Example: ruleAddExample + "\n" + ruleRemoveExample,
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return errors.New("say add or remove (see 'permc rule --help')")
		},
	}
	command.AddCommand(
		a.ruleEditCommand(permc.AddRules, &cobra.Command{
			Use:   "add allow|ask|deny RULE...",
			Short: "Add rules to a settings file",
			Long: `Add appends rules that the file does not have yet, and keeps every other byte of it.
It warns of a new rule that can never decide a call, because it matches none or others do.
It also warns if finding that out takes too much work.`,
			Example: ruleAddExample,
		}),
		a.ruleEditCommand(permc.RemoveRules, &cobra.Command{
			Use:   "remove allow|ask|deny RULE...",
			Short: "Remove rules from a settings file",
			Long: `Remove takes rules out of a file, and keeps every other byte of it.
It warns of a rule that is still in force from another file.`,
			Example: ruleRemoveExample,
		}),
	)
	return command
}

func (a *app) ruleEditCommand(kind permc.UpdateKind, command *cobra.Command) *cobra.Command {
	flags, format := addSettingsFlags(command), addFormat(command)
	destination := addDestination(command, "to")
	unchanged := "nothing to add: the file has it already"
	if kind == permc.RemoveRules {
		command.Flags().Var(destination, "from", "the same `settings` as --to")
		completeWith(command, "from", destination.words...)
		unchanged = "nothing to remove: the file has no such rule"
	}
	command.ValidArgs = []string{"allow", "ask", "deny"}
	command.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) < 2 {
			return fmt.Errorf("give allow, ask or deny, then a rule (see '%s --help')", command.CommandPath())
		}
		update := permc.Update{Kind: kind, Destination: sourceNamed(destination.word), Behavior: permc.Verdict(args[0]), Rules: args[1:]}
		changed, err := save(flags, update)
		if err != nil {
			return err
		}
		if err := a.warnOfEffect(flags, update); err != nil {
			a.warn("the settings do not load: %v", err)
		}
		return a.reportSaved(format, changed, unchanged)
	}
	return command
}

// warnOfEffect tells where a saved update does less than it seems to.
func (a *app) warnOfEffect(flags *policyFlags, update permc.Update) error {
	options, err := flags.options()
	if err != nil {
		return err
	}
	options.SkipAnalysis = update.Kind != permc.AddRules
	loaded, err := permc.Load(options)
	if err != nil {
		return err
	}
	a.warnOfProblems(loaded)
	named := func(rule permc.Rule) bool {
		return rule.Behavior == update.Behavior && slices.Contains(update.Rules, rule.Text)
	}
	for _, found := range loaded.Unreachable() {
		if named(found.Rule) && found.Rule.Source == update.Destination {
			a.warn("%s is %s by %s: %s", describeRules(found.Rule), shadowedOrCovered(found.Kind), describeRules(found.By...), found.Fix)
		}
	}
	for _, rule := range loaded.Rules() {
		if update.Kind == permc.RemoveRules && named(rule) {
			a.warn("%s is still in force", describeRules(rule))
		}
	}
	if update.Kind == permc.AddRules {
		return a.warnOfDeadRules(options, update.Rules)
	}
	return nil
}

// passedOn are the lint checks which say that a rule cannot match what it seems to name, or was not checked.
var passedOn = []string{
	"pasted-character", "unknown-tool", "path-anchor", "ignored-rule", "suspicious-wildcard",
	"ineffective-negation", "incomplete-analysis",
}

// warnOfDeadRules passes on what lint finds in the new rules.
func (a *app) warnOfDeadRules(options permc.Options, rules []string) error {
	added := map[string]bool{}
	for _, rule := range rules {
		masked, _ := display.Mask(rule) // as it is in a diagnostic
		added[masked] = true
	}
	diagnostics, err := permc.Lint(options)
	for _, d := range diagnostics {
		if added[d.Rule] && slices.Contains(passedOn, d.Check) {
			a.warn("%s", strings.ReplaceAll(standalone(d), "\n", "; "))
		}
	}
	return err
}

func shadowedOrCovered(kind permc.UnreachableKind) string {
	if kind == permc.ShadowedByDeny || kind == permc.ShadowedByAsk {
		return "shadowed"
	}
	return "already covered"
}

func describeRules(rules ...permc.Rule) string {
	descriptions := make([]string, len(rules))
	for i, rule := range rules {
		descriptions[i] = fmt.Sprintf("%s rule %s", rule.Behavior, ruleText(rule))
	}
	return strings.Join(descriptions, " and ")
}
