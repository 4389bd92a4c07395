package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/permc/permc/cmd/permc/internal/hook"
	"github.com/permc/permc/cmd/permc/internal/report"
)

func (a *app) hookCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "hook",
		Short: "Decide calls inside Claude Code, as its hook",
		Long: `Hook reads one PreToolUse or PermissionRequest event from standard input and answers it.
By default it only tightens: it answers for a deny or a forced ask, and is otherwise silent.

Rules come from $CLAUDE_PROJECT_DIR, and trust from Claude Code's own record. Any fault,
such as broken settings or a bad flag, gives an ask that names the cause.`,
		Example: `  permc hook install --to user
  permc hook --approve --log decisions.jsonl < event.json`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 { // as a hook, exit status 2 blocks the call
				return fmt.Errorf("hook has no subcommand %q: use install or uninstall", args[0])
			}
			return nil
		},
	}
	h := &hook.Hook{Flags: a.addAllFlags(command)}
	command.Flags().BoolVar(&h.Approve, "approve", false, "also answer allow, which spares prompts")
	command.Flags().StringVar(&h.Log, "log", "", "append decisions to this `file`, as JSON Lines")
	addClassifier(command, h.Flags)
	answer := func(usageErr error) error {
		if report.IsTerminal(os.Stdin) {
			const help = "hook reads an event from Claude Code on standard input; 'permc hook install' sets that up"
			return cmp.Or(usageErr, errors.New(help))
		}
		h.Run(a.out, usageErr)
		return nil
	}
	command.RunE = func(*cobra.Command, []string) error { return answer(nil) }
	command.SetFlagErrorFunc(func(failed *cobra.Command, err error) error {
		err = command.Root().FlagErrorFunc()(failed, err)
		if failed != command {
			return err
		}
		// The flag may be a misspelt subcommand's, as in "hook instal --to user".
		if err := command.ValidateArgs(command.Flags().Args()); err != nil {
			return err
		}
		return answer(err)
	})
	return command
}

func (a *app) hookInstallCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "install [-- HOOK FLAGS]",
		Short: "Make Claude Code run permc before each tool call",
		Long: `Install adds 'permc hook' to a settings file, or updates it there. The rest of the file,
other hooks included, stays as it is. Flags after -- are passed to the hook as written.`,
		Example: `  permc hook install --to user
  permc hook install --approve --log ~/permc.jsonl
  permc hook install --to project -- --disallowed-tools 'Bash(curl *)'`,
	}
	flags, to := a.addProjectFlag(command), addDestination(command, "to")
	var wanted hook.Installation
	command.Flags().BoolVar(&wanted.Approve, "approve", false, "let the hook also answer allow")
	command.Flags().StringVar(&wanted.Log, "log", "", "let the hook append its decisions to this `file`")
	command.Flags().BoolVar(&wanted.AtPrompts, "permission-request", false, "also run the hook when Claude Code is about to prompt")
	command.RunE = func(_ *cobra.Command, passed []string) error {
		// Without this check, a typing error would surface as a prompt at each call.
		trial := a.hookCommand()
		if err := errors.Join(trial.ParseFlags(passed), cobra.NoArgs(trial, trial.Flags().Args())); err != nil {
			return fmt.Errorf("%w (see 'permc hook install --help')", err)
		}
		wanted.Passed = passed
		return wanted.Install(flags, a.out, to.source())
	}
	return command
}

func (a *app) hookUninstallCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "uninstall",
		Short:   "Take permc's hook out of a settings file",
		Long:    "Uninstall removes 'permc hook' from a settings file. The rest, other hooks included, stays as it is.",
		Example: "  permc hook uninstall --from user",
		Args:    cobra.NoArgs,
	}
	flags, from := a.addProjectFlag(command), addDestination(command, "from")
	command.RunE = func(*cobra.Command, []string) error { return hook.Uninstall(flags, a.out, from.source()) }
	return command
}
