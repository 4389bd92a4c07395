package main

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/classifier"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/agent"
)

const checkUsage = "check takes a tool and one argument, in quotes: permc check Bash 'git status'"

func (a *app) checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check TOOL [ARGUMENT]",
		Short: "Decide one call and explain why",
		Long: `Check decides one call, given as a tool and its main argument: the command, path or URL.
It shows each part of the call with the rule that decided it and, for a prompt, the
nearest rule that missed and the narrowest rules that would stop it. Nothing is run.

Exit status: 0 allow, 1 deny, 3 ask, 2 error.`,
		Example: `  permc check Bash 'npm test && git push'
  permc check Read ~/.ssh/id_ed25519
  permc check --profile claude-code WebFetch https://go.dev/doc
  permc check mcp__github__get_issue --input '{"repo":"api"}'`,
		Args: takesArgs(1, 2, checkUsage),
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(args) > 0 {
				return nil, cobra.ShellCompDirectiveDefault
			}
			return agent.Names(), cobra.ShellCompDirectiveNoFileComp
		},
	}
	flags := a.addAllFlags(command)
	addClassifier(command, flags)
	a.addFormat(command)
	inputJSON := command.Flags().String("input", "", "the tool's whole input, as a `JSON` object")
	cwd := command.Flags().String("cwd", "", "the agent's current `directory` (default: the project)")
	sandboxed := command.Flags().Bool("sandboxed", false, "the command would run in Claude Code's sandbox")
	command.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		if command.Flags().NArg() > 1 && strings.HasPrefix(err.Error(), "unknown") {
			return fmt.Errorf("%w; %s", err, checkUsage) // the option is likely the checked command's own
		}
		return command.Root().FlagErrorFunc()(command, err)
	})
	command.RunE = func(_ *cobra.Command, args []string) error {
		call, err := input.Call(args[0], *inputJSON)
		if err == nil && *cwd != "" {
			call.Cwd, err = filepath.Abs(*cwd)
		}
		if err == nil && len(args) == 2 {
			err = input.SetArgument(&call, args[1])
		}
		if err != nil {
			return err
		}
		call.Sandboxed = *sandboxed
		return a.check(flags, call)
	}
	return command
}

func (a *app) check(flags *input.Flags, call permc.Call) error {
	call.Cwd = cmp.Or(call.Cwd, flags.RiseToRules())
	decider, err := loadDecider(flags)
	if err != nil {
		return err
	}
	explanation := report.Explain(decider.Policy, flags.OtherProfile(decider.Policy), call)
	decision := decider.Decide(context.Background(), call)
	if decision.Reason.Kind == permc.ReasonClassifier {
		explanation.Decision, explanation.Suggestions = decision, nil
	}
	if explanation.Err != nil {
		return explanation.Err
	}
	a.out.Explanation(explanation)
	switch explanation.Verdict {
	case permc.Allow:
		return nil
	case permc.Ask:
		return statusUndecided
	}
	return statusFailed
}

func loadDecider(flags *input.Flags) (*classifier.Decider, error) {
	policy, err := flags.Load()
	if err != nil {
		return nil, err
	}
	return classifier.NewDecider(policy, flags.Classifier)
}
