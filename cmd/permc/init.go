package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/doctor"
	"github.com/permc/permc/cmd/permc/internal/hook"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/cmd/permc/internal/starter"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/settings"
)

func (a *app) initCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "init",
		Short: "Write a first policy for this project, and guard your agents",
		Long: `Init shows a short .permc/policy.rules for the project's languages. If you agree, it writes the file and
trusts the project. Then it offers to install the hook in each agent on this machine.

It overwrites nothing, and a second run changes nothing.`,
		Example: "  permc init\n  permc init --yes",
		Args:    cobra.NoArgs,
	}
	flags := a.addProjectFlag(command)
	agreed := command.Flags().BoolP("yes", "y", false, "write and trust without asking, but install no hook")
	command.RunE = func(*cobra.Command, []string) error {
		if err := flags.Complete(); err != nil {
			return err
		}
		if flags.Project == "" { // below a project that has a policy, that one is meant
			flags.Project = settings.ProjectOf(flags.Places.Project)
			flags.Places.Project = flags.Project
		}
		isSetUp, err := a.initProject(flags, *agreed)
		if !isSetUp {
			return err
		}
		return a.initAgents(flags, *agreed)
	}
	return command
}

// initProject writes the rules file and the trust, where they are missing. It reports whether both are there now.
func (a *app) initProject(flags *input.Flags, agreed bool) (bool, error) {
	places := flags.Places
	isTrusted, err := settings.HasTrust(places)
	if err != nil {
		return false, err
	}
	var steps []string
	path := filepath.Join(places.Project, agent.RulesDir, "policy"+agent.RulesExtension)
	text := starter.Text(starter.Stacks(os.DirFS(places.Project)))
	_, statErr := os.Lstat(path)
	if statErr == nil {
		a.out.Linef("kept %s, which exists", report.ShortPath(path))
	} else {
		a.out.File(path, text)
		steps = append(steps, "write this file")
	}
	if !isTrusted {
		a.tellOfOwnGrants(flags)
		steps = append(steps, "trust the project")
	}
	if len(steps) > 0 && !agreed {
		agreed, err = a.out.Confirm(a.in, "Do you want to "+strings.Join(steps, " and ")+"?")
		if err != nil {
			return false, fmt.Errorf("nothing was written: %w; --yes goes on without asking", err)
		}
		if !agreed {
			a.out.Linef("Nothing was written.")
			return false, nil
		}
	}
	if statErr != nil {
		if err := createFile(path, text); err != nil {
			return false, err
		}
		a.out.Linef("wrote %s", report.ShortPath(path))
	}
	err = a.setTrust(places, true)
	return err == nil, err
}

// tellOfOwnGrants counts what trust would put in force besides the new file, since someone else may have written that.
func (a *app) tellOfOwnGrants(flags *input.Flags) {
	policy, err := permc.Load(flags.Options)
	if err != nil {
		a.out.Warn("the project's rules do not load: %v", err)
		return
	}
	isOther := func(rule permc.Rule) bool {
		return rule.Behavior != permc.Allow || rule.Source != permc.ProjectSettings && rule.Source != permc.LocalSettings
	}
	if count := len(slices.DeleteFunc(policy.Rules(), isOther)); count > 0 {
		a.out.Linef("The project has %s already, which trust puts in force. 'permc rule list' shows all.",
			report.Amount(count, "allow rule"))
	}
}

// createFile leaves alone a file that has appeared since it was found missing.
func createFile(path, text string) error {
	return settings.Modify(path, func(old []byte) ([]byte, error) {
		if old != nil {
			return nil, fmt.Errorf("%s exists now, so it is left as it is", path)
		}
		return []byte(text), nil
	})
}

// initAgents offers the hook to each agent that lacks it, or with agreed prints the commands.
func (a *app) initAgents(flags *input.Flags, agreed bool) error {
	present := doctor.Present()
	hasHook := func(adapter *agent.Adapter) bool { return doctor.HasHook(adapter, flags.Places) }
	lacking := slices.DeleteFunc(slices.Clone(present), hasHook)
	a.out.HookAdvice(present, lacking)
	var left []*agent.Adapter
	asks := !agreed
	for _, adapter := range lacking {
		var isInstalled bool
		var err error
		if asks {
			isInstalled, err = a.offerHook(flags, adapter)
		}
		if errors.Is(err, report.ErrNoAnswer) {
			asks = false
		} else if err != nil {
			return err
		}
		if !isInstalled {
			left = append(left, adapter)
		}
	}
	a.out.InstallCommands(left)
	return nil
}

func (a *app) offerHook(flags *input.Flags, adapter *agent.Adapter) (isInstalled bool, err error) {
	isWanted, err := a.out.Confirm(a.in, "Install the hook in "+adapter.Title+", for all your projects?")
	if !isWanted {
		return false, err
	}
	wanted := &hook.Installation{Agent: adapter}
	if adapter.Hooks.AtPrompt != "" {
		wanted.Approve, err = a.out.Confirm(a.in, "Let it spare prompts too, with --approve?")
		if err != nil {
			return false, err
		}
	}
	return true, a.installHook(flags, wanted, permc.UserSettings)
}
