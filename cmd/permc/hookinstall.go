package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"mvdan.cc/sh/v3/syntax"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// hookTarget is the settings file that install and uninstall change.
type hookTarget struct {
	*policyFlags
	destination *choice
}

func addHookTarget(command *cobra.Command, flag string) *hookTarget {
	return &hookTarget{addProjectFlag(command), addDestination(command, flag)}
}

func (t *hookTarget) resolve() (source permc.Source, path string, err error) {
	places, err := t.places()
	if err != nil {
		return "", "", err
	}
	source = sourceNamed(t.destination.word)
	path, err = places.Destination(program.Source(source))
	return source, path, err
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
	target, flags := addHookTarget(command, "to"), command.Flags()
	approve := flags.Bool("approve", false, "let the hook also answer allow")
	log := flags.String("log", "", "let the hook append its decisions to this `file`")
	prompts := flags.Bool("permission-request", false, "also run the hook when Claude Code is about to prompt")
	command.RunE = func(_ *cobra.Command, passed []string) error {
		// Without this check, a typing error would surface as a prompt at each call.
		trial := a.hookCommand()
		if err := errors.Join(trial.ParseFlags(passed), cobra.NoArgs(trial, trial.Flags().Args())); err != nil {
			return fmt.Errorf("%w (see 'permc hook install --help')", err)
		}
		args, events := []string{"hook"}, []string{preToolUse}
		if *approve {
			args = append(args, "--approve")
		}
		if *log != "" {
			path, err := filepath.Abs(*log) // the hook's directory follows the agent
			if err != nil {
				return err
			}
			args = append(args, "--log", path)
		}
		if *prompts {
			events = append(events, permissionRequest)
		}
		return a.installHook(target, append(args, passed...), events)
	}
	return command
}

func (a *app) installHook(target *hookTarget, args, events []string) error {
	source, path, err := target.resolve()
	if err != nil {
		return err
	}
	prog, err := a.hookProgram(source)
	if err != nil {
		return err
	}
	words := append([]string{prog}, args...)
	for i, word := range words {
		if words[i], err = syntax.Quote(word, syntax.LangPOSIX); err != nil {
			return fmt.Errorf("%q: %w", word, err)
		}
	}
	line := strings.Join(words, " ")
	_, statErr := os.Lstat(path)
	changed, err := setHookInFile(path, line, events)
	switch {
	case err != nil:
		return err
	case !changed:
		a.printLine("already installed in %s: %s", shortPath(path), line)
		return nil
	}
	if source == permc.LocalSettings && statErr != nil {
		if err := settings.KeepOutOfGit(path); err != nil {
			a.warn("git may not ignore %s: %v", shortPath(path), err)
		}
	}
	a.printLine("installed in %s: %s", shortPath(path), line)
	return nil
}

// hookProgram names this program for a settings file. A full path holds whatever the host's
// PATH is, but means nothing to the others who share a project's file.
func (a *app) hookProgram(source permc.Source) (string, error) {
	found, lookErr := exec.LookPath("permc")
	if source == permc.ProjectSettings {
		if lookErr != nil {
			a.warn("permc is not on PATH, and Claude Code goes on without a hook that it cannot find")
		}
		return "permc", nil
	}
	self, err := os.Executable()
	// A package manager's link outlives an upgrade, and its target does not.
	if lookErr == nil && settings.SameFile(found, self) {
		self = found
	}
	return filepath.ToSlash(self), err
}

func (a *app) hookUninstallCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "uninstall",
		Short:   "Take permc's hook out of a settings file",
		Long:    "Uninstall removes 'permc hook' from a settings file. The rest, other hooks included, stays as it is.",
		Example: "  permc hook uninstall --from user",
		Args:    cobra.NoArgs,
	}
	target := addHookTarget(command, "from")
	command.RunE = func(*cobra.Command, []string) error {
		_, path, err := target.resolve()
		if err != nil {
			return err
		}
		changed, err := setHookInFile(path, "", nil)
		if err != nil {
			return err
		}
		if changed {
			a.printLine("removed from %s", shortPath(path))
		} else {
			a.printLine("not installed in %s", shortPath(path))
		}
		return nil
	}
	return command
}
