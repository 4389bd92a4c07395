package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/style"
	"github.com/permc/permc/internal/agent"
)

const checkUsage = "check takes a tool and one argument, in quotes: permc check Bash 'git status'"

type checkFlags struct {
	*policyFlags
	format     *format
	input      string
	cwd        string
	sandboxed  bool
	classifier *string
}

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
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) < 1 || len(args) > 2 {
				return errors.New(checkUsage)
			}
			return nil
		},
		ValidArgsFunction: func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			if len(args) > 0 {
				return nil, cobra.ShellCompDirectiveDefault
			}
			return agent.Names(), cobra.ShellCompDirectiveNoFileComp
		},
	}
	flags := checkFlags{policyFlags: addPolicyFlags(command).addArtifact(), format: addFormat(command)}
	command.Flags().StringVar(&flags.input, "input", "", "the tool's whole input, as a `JSON` object")
	command.Flags().StringVar(&flags.cwd, "cwd", "", "the agent's current `directory` (default: the project)")
	command.Flags().BoolVar(&flags.sandboxed, "sandboxed", false, "the command would run in Claude Code's sandbox")
	flags.classifier = addClassifier(command)
	command.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		if command.Flags().NArg() > 1 && strings.HasPrefix(err.Error(), "unknown") {
			return fmt.Errorf("%w; %s", err, checkUsage) // the option is likely the checked command's own
		}
		return command.Root().FlagErrorFunc()(command, err)
	})
	command.RunE = func(_ *cobra.Command, args []string) error { return a.check(&flags, args) }
	return command
}

func (a *app) check(flags *checkFlags, args []string) error {
	call, err := flags.call(args)
	if err != nil {
		return err
	}
	policy, err := a.load(flags.policyFlags)
	if err != nil {
		return err
	}
	judge, err := newDecider(policy, *flags.classifier)
	if err != nil {
		return err
	}
	explanation := explain(policy, call)
	other := flags.otherOpinion(policy, call, explanation.Verdict)
	if decision := judge.decide(context.Background(), call); decision.Reason.Kind == permc.ReasonClassifier {
		explanation.Decision, explanation.suggestions = decision, nil
	}
	if explanation.Err != nil {
		return explanation.Err
	}
	if flags.format.isJSON() {
		err = a.writeJSON(newExplanationJSON(policy, &explanation, other))
	} else {
		a.writeExplanation(&explanation, other, "", style.For(os.Stdout))
	}
	switch {
	case err != nil || explanation.Verdict == permc.Allow:
		return err
	case explanation.Verdict == permc.Ask:
		return statusUndecided
	}
	return statusFailed
}

func (f *checkFlags) call(args []string) (permc.Call, error) {
	call, err := namedCall(args[0], f.input)
	if err != nil {
		return call, err
	}
	call.Sandboxed = f.sandboxed
	if f.cwd != "" {
		if call.Cwd, err = filepath.Abs(f.cwd); err != nil {
			return call, err
		}
	}
	if len(args) == 2 {
		tool, builtIn := agent.Lookup(call.Tool)
		if !builtIn && !agent.IsMCP(call.Tool) {
			return call, fmt.Errorf("%s is no built-in tool: put Bash before a command, or give the tool's input with --input", call.Tool)
		}
		if !builtIn || tool.Argument == "" {
			return call, fmt.Errorf("%s has no main argument: give its input with --input", call.Tool)
		}
		if call.Argument = args[1]; call.Argument == "" && call.Input == nil {
			call.Input = map[string]any{tool.Argument: ""}
		}
	}
	return call, nil
}

// namedCall makes a call of a tool's name and its input as JSON, if any, as a person typed them.
func namedCall(name, input string) (call permc.Call, err error) {
	if strings.ContainsAny(name, "() \t") {
		return call, fmt.Errorf("%q is not a tool: give the tool, then its argument, as in Bash 'git status'", name)
	}
	if input != "" {
		if err := json.Unmarshal([]byte(input), &json.RawMessage{}); err != nil {
			return call, fmt.Errorf("the input is not valid JSON: %w", err)
		}
		if call, err = permc.ParseCall([]byte(`{"tool_name":"-","tool_input":` + input + "}")); err != nil {
			return call, err
		}
	}
	call.Tool = name
	_, builtIn := agent.Lookup(name)
	for _, known := range agent.Names() {
		if !builtIn && strings.EqualFold(known, name) {
			return call, fmt.Errorf("there is no tool %q: did you mean %s?", name, known)
		}
	}
	return call, nil
}

// opinion is what another profile decides.
type opinion struct {
	profile permc.Profile
	permc.Decision
}

// otherOpinion returns the other profile's decision if its verdict differs, or else nil.
func (f *checkFlags) otherOpinion(policy *permc.Policy, call permc.Call, verdict permc.Verdict) *opinion {
	if f.usesArtifact() {
		return nil // an artifact has one profile
	}
	options, err := f.options()
	if options.Profile = permc.Guard; policy.Profile() == permc.Guard {
		options.Profile = permc.ClaudeCode
	}
	other, loadErr := f.compile(options, nil)
	if err != nil || loadErr != nil {
		return nil // the warnings have said why
	}
	if decision := other.Decide(call); decision.Verdict != verdict {
		return &opinion{options.Profile, decision}
	}
	return nil
}
