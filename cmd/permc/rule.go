package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/edit"
)

const (
	ruleAddExample    = "  permc rule add allow 'Bash(make *)'\n  permc rule add deny 'Read(.env)' 'Bash(git push *)' --to project"
	ruleRemoveExample = "  permc rule remove allow 'Bash(make *)'\n  permc rule remove ask WebFetch --from user"
)

func (a *app) ruleCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "rule",
		Short:   "List the rules in force, or add or remove rules in a settings file",
		Example: "  permc rule list\n" + ruleAddExample + "\n" + ruleRemoveExample,
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return errors.New("say list, add or remove (see 'permc rule --help')")
		},
	}
	command.AddCommand(
		a.ruleListCommand(),
		a.ruleEditCommand(permc.AddRules, &cobra.Command{
			Use:   "add allow|ask|deny RULE...",
			Short: "Add rules to a settings file",
			Long: `Add appends rules that the file does not have yet, and keeps every other byte of it.
It warns of a new rule that can never decide a call, because it matches none or others do.
It also warns, as lint would, of a risky allow rule and of a weak deny rule.`,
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

func (a *app) ruleListCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "list [FILE...]",
		Short: "List every rule in force, with its source",
		Long: `List shows the deny, ask and allow rules of all rules files, packs and settings, each with its
clauses and its place. Rules that do not count, as in an untrusted project, are left out.`,
		Example: "  permc rule list\n  permc rule list --policy policy.permc --format json",
	}
	flags := a.addAllFlags(command)
	addAs(command, flags)
	a.addFormat(command)
	command.RunE = func(_ *cobra.Command, paths []string) error {
		policy, err := flags.Load(paths...)
		if err != nil {
			return err
		}
		a.out.Rules(policy.Rules())
		return nil
	}
	return command
}

func (a *app) ruleEditCommand(kind permc.UpdateKind, command *cobra.Command) *cobra.Command {
	flags, destination := a.addSettingsFlags(command), addDestination(command, "to")
	a.addFormat(command)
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
		behavior, rules := permc.Verdict(args[0]), args[1:]
		update := permc.Update{Kind: kind, Destination: destination.source(), Behavior: behavior, Rules: rules}
		changed, err := edit.Save(flags, update)
		if err != nil {
			return err
		}
		if err := edit.WarnOfEffect(flags, a.out, update); err != nil {
			a.out.Warn("the settings do not load: %v", err)
		}
		a.out.Saved(changed, unchanged)
		return nil
	}
	return command
}
