package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/doctor"
	"github.com/permc/permc/cmd/permc/internal/hook"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/agent"
)

func (a *app) hookCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "hook",
		Short: "Decide calls inside a coding agent, as its hook",
		Long: `Hook is what an agent runs before each tool call: it reads the call from standard input and answers.
By default it enforces deny rules, ask rules and safety checks, and leaves other calls to the agent.
With --approve it also approves the calls that the policy allows, which spares prompts.

Rules come from the project that the agent was started in. Its allow rules count after 'permc trust'.
Where an agent cannot prompt, an ask is a deny. Any error, such as broken settings or a bad flag,
stops the call and names the cause.

With --log-only it stops nothing, not even after an error: it logs what it would have answered,
and 'permc replay' on that log shows what enforcing would change.`,
		Example: `  permc hook install --to user
  permc hook install --agent codex
  permc hook --approve --log decisions.jsonl < event.json`,
		Args: cobra.ArbitraryArgs,
	}
	h := &hook.Hook{Flags: a.addAllFlags(command)}
	addAgent(command, &h.Agent)
	command.Flags().BoolVar(&h.Approve, "approve", false, "approve allowed calls, which spares prompts")
	command.Flags().StringVar(&h.Log, "log", "", "append decisions to this `file`, as JSON Lines")
	command.Flags().BoolVar(&h.LogOnly, "log-only", false, "enforce nothing: only log what the answer would be")
	addClassifier(command, h.Flags)
	answer := func(args []string, usageErr error) error {
		if len(args) > 0 { // a bad flag may be a misspelt subcommand's, as in "hook instal --to user"
			usageErr = fmt.Errorf("hook has no subcommand %q: use install or uninstall", args[0])
			if !h.LogOnly {
				return usageErr // as a hook, exit status 2 blocks the call
			}
		}
		if report.IsTerminal(os.Stdin) {
			const help = "hook reads an agent's event on standard input; 'permc hook install' sets that up"
			return cmp.Or(usageErr, errors.New(help))
		}
		h.Run(a.out, usageErr)
		return nil
	}
	command.RunE = func(_ *cobra.Command, args []string) error { return answer(args, nil) }
	command.SetFlagErrorFunc(func(failed *cobra.Command, err error) error {
		err = command.Root().FlagErrorFunc()(failed, err)
		if failed != command {
			return err
		}
		args := command.Flags().Args()
		readPastFault(command.Flags(), os.Args[1:])
		return answer(args, err)
	})
	return command
}

// readPastFault sets the flags that say how a fault is answered, which may stand after the bad one.
func readPastFault(flags *pflag.FlagSet, args []string) {
	flags.ParseErrorsAllowlist.UnknownFlags = true
	_ = flags.ParseAll(args, func(flag *pflag.Flag, value string) error { // the first fault is the one to report
		if slices.Contains([]string{"agent", "log", "log-only"}, flag.Name) {
			_ = flag.Value.Set(value)
		}
		return nil
	})
}

func (a *app) hookInstallCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "install [-- HOOK FLAGS]",
		Short: "Make an agent run permc before each tool call",
		Long: `Install adds 'permc hook' to an agent's settings, or updates it there. The rest of the file,
other hooks included, stays as it is. Flags after -- are passed to the hook as written.
Only Claude Code has a local file, so for the other agents the default is --to user.`,
		Example: `  permc hook install --to user
  permc hook install --agent gemini
  permc hook install --approve --log ~/permc.jsonl
  permc hook install --log-only --log ~/permc.jsonl
  permc hook install --to project -- --disallowed-tools 'Bash(curl *)'`,
	}
	flags, to := a.addProjectFlag(command), addDestination(command, "to")
	var wanted hook.Installation
	name := addAgent(command, new(string))
	command.Flags().BoolVar(&wanted.Approve, "approve", false, "let the hook approve allowed calls, which spares prompts")
	command.Flags().StringVar(&wanted.Log, "log", "", "let the hook append its decisions to this `file`")
	command.Flags().BoolVar(&wanted.LogOnly, "log-only", false, "let the hook enforce nothing, and only log its answers")
	command.Flags().BoolVar(&wanted.AtPrompts, "permission-request", false, "also run the hook before a prompt")
	command.RunE = func(_ *cobra.Command, passed []string) error {
		// Without this check, a typing error would surface as a prompt at each call.
		trial := a.hookCommand()
		if err := errors.Join(trial.ParseFlags(passed), cobra.NoArgs(trial, trial.Flags().Args())); err != nil {
			return fmt.Errorf("%w (see 'permc hook install --help')", err)
		}
		if trial.Flags().Changed("log-only") {
			wanted.LogOnly, _ = trial.Flags().GetBool("log-only") // the flag exists
		}
		if wanted.LogOnly && wanted.Log == "" && trial.Flag("log").Value.String() == "" {
			return hook.ErrNoLog
		}
		wanted.Agent, wanted.Passed = agent.Named(name.String()), passed
		return a.installHook(flags, &wanted, hookSource(wanted.Agent, to, flags.IsGiven("to")))
	}
	return command
}

// installHook installs one agent's hook, and warns of whatever would keep it from guarding the project.
func (a *app) installHook(flags *input.Flags, wanted *hook.Installation, source permc.Source) error {
	if err := wanted.Install(flags, a.out, source); err != nil {
		return err
	}
	return a.warnOf(doctor.Faults(flags, wanted.Agent))
}

func (a *app) warnOf(faults []report.Fault) error {
	if err := a.out.Flush(); err != nil { // the warnings follow what they are about
		return err
	}
	for _, fault := range faults {
		a.out.Warn("%s: %s", fault.Problem, fault.Remedy)
	}
	return nil
}

// addAgent gives a command --agent, whose default is Claude Code.
func addAgent(command *cobra.Command, name *string) *choice {
	*name = agent.Claude.Name
	return addChoice(command, name, "agent", "the agent's `name`", agent.AdapterNames()...)
}

// chosenAgents returns the agent that a flag names, or all if it names none.
func chosenAgents(name *choice) []*agent.Adapter {
	if name.String() == "" {
		return agent.Adapters
	}
	return []*agent.Adapter{agent.Named(name.String())}
}

// hookSource returns the settings that were asked for, or else the most private ones that the agent has.
func hookSource(a *agent.Adapter, asked *choice, isGiven bool) permc.Source {
	if a != agent.Claude && !isGiven {
		return permc.UserSettings
	}
	return asked.source()
}

func (a *app) hookUninstallCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "uninstall",
		Short: "Take permc's hook out of an agent's settings",
		Long: `Uninstall removes 'permc hook' from an agent's settings. The rest, other hooks included, stays.
For the hook that 'permc init' installed in Claude Code, give --from user.`,
		Example: "  permc hook uninstall --from user\n  permc hook uninstall --agent codex",
		Args:    cobra.NoArgs,
	}
	flags, from := a.addProjectFlag(command), addDestination(command, "from")
	name := addAgent(command, new(string))
	command.RunE = func(*cobra.Command, []string) error {
		adapter := agent.Named(name.String())
		if err := hook.Uninstall(adapter, flags, a.out, hookSource(adapter, from, flags.IsGiven("from"))); err != nil {
			return err
		}
		if flags.IsGiven("from") {
			return nil
		}
		return a.warnOf(doctor.Removals(flags, adapter))
	}
	return command
}
