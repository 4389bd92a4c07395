// Command permc decides, explains, lints and compiles a coding agent's permission settings.
//
// Each command has one file, which declares its flags and help, calls the library or a package
// below internal, and hands the result to package report.
package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/permc/permc/cmd/permc/internal/report"
)

// exitStatus is returned by a command that has reported its result, to exit with that status.
type exitStatus int

const (
	statusFailed    exitStatus = 1 // a deny, an error-level finding, a widening, a failed test
	statusError     exitStatus = 2
	statusUndecided exitStatus = 3 // an ask, or a comparison that is unknown
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func failIf(failed bool) error {
	if failed {
		return statusFailed
	}
	return nil
}

// app is what every command has: its streams.
type app struct {
	in  *bufio.Reader
	out *report.Printer
}

func main() { os.Exit(run()) }

func run() int {
	a := &app{in: bufio.NewReader(os.Stdin), out: report.NewPrinter(os.Stdout, os.Stderr)}
	err := a.rootCommand(os.Args[1:]).Execute()
	err = cmp.Or(a.out.Flush(), err)
	if status, ok := errors.AsType[exitStatus](err); ok || err == nil {
		return int(status)
	}
	if strings.HasPrefix(err.Error(), "unknown command") {
		err = fmt.Errorf("%w (see 'permc --help')", err)
	}
	a.out.Fault(err)
	return int(statusError)
}

func (a *app) rootCommand(args []string) *cobra.Command {
	root := &cobra.Command{
		Use:   "permc",
		Short: "Decide whether a coding agent may make a tool call",
		Long: `permc decides a coding agent's tool calls: allow, ask or deny, with the reason.
It is independent of the agents' makers. To start, run 'permc init' in your project.

The policy is the project's .permc/*.rules, your own ~/.config/permc/*.rules, and
Claude Code's settings. Exit status 2 is always an error.`,
		Example: `  permc init
  permc check Bash 'git push --force'
  permc lint
  permc diff --base main`,
		SilenceErrors:      true,
		SilenceUsage:       true,
		DisableSuggestions: true, // they take several lines, and errors are one
	}
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w (see '%s --help')", err, command.CommandPath())
	})
	hook := a.hookCommand()
	root.AddCommand(hook)
	if answersEvent(args) { // it starts for every tool call, and making the other commands would slow that
		root.CompletionOptions.DisableDefaultCmd = true
		return root
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(400) // the live heap is a few megabytes, so by default the collector would hardly rest
	}
	hook.AddCommand(a.hookInstallCommand(), a.hookUninstallCommand())
	root.Version = report.BuildVersion()
	root.AddCommand(
		a.initCommand(),
		a.checkCommand(),
		a.evalCommand(),
		a.serveCommand(),
		a.lintCommand(),
		a.diffCommand(),
		a.compileCommand(),
		a.disasmCommand(),
		a.replayCommand(),
		a.suggestCommand(),
		a.testCommand(),
		a.ruleCommand(),
		a.packCommand(),
		a.updateCommand(),
		a.trustCommand(),
		a.doctorCommand(),
		a.versionCommand(),
	)
	root.InitDefaultCompletionCmd()
	if completion, _, err := root.Find([]string{"completion"}); err == nil {
		// Without this, cobra answers an unknown shell with help text and status 0, which the shell would then run.
		completion.RunE = func(*cobra.Command, []string) error {
			return errors.New("completion needs a shell: bash, zsh, fish or powershell")
		}
	}
	return root
}

// answersEvent reports whether the arguments can only mean the hook itself.
func answersEvent(args []string) bool {
	return len(args) > 0 && args[0] == "hook" && !slices.ContainsFunc(args, func(arg string) bool {
		return strings.HasSuffix(arg, "install") || arg == "-h" || arg == "--help"
	})
}
