package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/input"
)

// addProjectFlag gives a command --project, and no other way to say which policy it works on.
func (a *app) addProjectFlag(command *cobra.Command) *input.Flags {
	f := &input.Flags{IsGiven: command.Flags().Changed, Stdin: a.in, Warn: a.out.Warn}
	f.SkipAnalysis = true // most commands have no use for it
	command.Flags().StringVar(&f.Project, "project", "", "the project's `directory` (default: the current one)")
	return f
}

// addSettingsFlags gives a command the flags that say which settings files there are, and how they are read.
func (a *app) addSettingsFlags(command *cobra.Command) *input.Flags {
	f, flags := a.addProjectFlag(command), command.Flags()
	flags.Func("settings", "one more rules or settings `file`, or settings as JSON", setOnce(&f.SettingsFile))
	flags.Func("managed-settings", "a `file` in place of the system's managed settings", setOnce(&f.ManagedSettingsFile))
	flags.StringVar(&f.Sources, "setting-sources", "", "load only this comma-separated `list` of user, project and local")
	flags.BoolVar(&f.Untrusted, "untrusted", false, "ignore the project's own allow rules and other grants")
	addProfile(command, f, "the `profile`: guard (default), or claude-code to predict Claude Code without permc")
	return f
}

// addPolicyFlags gives a command all the shared flags but those of an artifact.
func (a *app) addPolicyFlags(command *cobra.Command) *input.Flags {
	f, flags := a.addSettingsFlags(command), command.Flags()
	flags.Func("allowed-tools", "an allow `rule` (repeatable)", appendTo(&f.AllowedTools))
	flags.Func("disallowed-tools", "a deny `rule` (repeatable)", appendTo(&f.DisallowedTools))
	flags.Func("add-dir", "an additional working `directory` (repeatable)", appendTo(&f.AddDirs))
	flags.StringVar((*string)(&f.Mode), "mode", "", "the permission `mode` (default: from the settings)")
	completeWith(command, "mode", modeNames...)
	return f
}

// addAllFlags gives all the shared flags to a command that can work on an artifact.
func (a *app) addAllFlags(command *cobra.Command) *input.Flags {
	f, flags := a.addPolicyFlags(command), command.Flags()
	flags.Func("policy", "an `artifact` from 'permc compile', in place of all settings files", setOnce(&f.Artifact))
	const pinUsage = "refuse the artifact unless its SHA-256 is this `hex` (repeatable: any may match)"
	flags.Func("policy-sha256", pinUsage, func(pin string) error {
		if pin == "" { // as from an unset variable
			return errors.New("it is empty")
		}
		f.Pins = append(f.Pins, pin)
		return nil
	})
	return f
}

func addProfile(command *cobra.Command, f *input.Flags, usage string) {
	command.Flags().StringVar((*string)(&f.Profile), "profile", "", usage)
	completeWith(command, "profile", string(permc.Guard), string(permc.ClaudeCode))
}

// addAs gives --as to a command that takes settings files as arguments.
func addAs(command *cobra.Command, f *input.Flags) {
	addChoice(command, &f.As, "as", "the `source` of the files given", "managed", "flag", "local", "project", "user")
}

// addFormat gives a command --format, with "text", "json" and any other choices.
func (a *app) addFormat(command *cobra.Command, others ...string) {
	a.out.Format = "text"
	addChoice(command, &a.out.Format, "format", "the output's `format`", append([]string{"text", "json"}, others...)...)
}

// addDestination gives a command a flag for the settings file that it changes.
func addDestination(command *cobra.Command, flag string) *choice {
	return addChoice(command, new("local"), flag, "the `settings` to change", "local", "project", "user")
}

// addClassifier gives --classifier to a command that decides calls.
func addClassifier(command *cobra.Command, f *input.Flags) {
	command.Flags().StringVar(&f.Classifier, "classifier", "", "a `program` that judges auto mode's asks: JSON in and out, no shell")
}

// takesArgs refuses fewer or more arguments, with a message that says what to give.
func takesArgs(fewest, most int, message string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) < fewest || len(args) > most {
			return errors.New(message)
		}
		return nil
	}
}

// choice is a flag that takes one of a few words.
type choice struct {
	word  *string
	words []string
}

// addChoice gives a command a flag whose help, completions and errors all list the words.
func addChoice(command *cobra.Command, word *string, flag, usage string, words ...string) *choice {
	c := &choice{word, words}
	command.Flags().Var(c, flag, usage+": "+c.listed())
	completeWith(command, flag, words...)
	return c
}

func (c *choice) String() string { return *c.word }

func (c *choice) Type() string { return "string" }

func (c *choice) Set(word string) error {
	for _, known := range c.words {
		isNameInJSON := word != "" && permc.Source(word) == input.SourceNamed(known)
		if word == known || isNameInJSON {
			*c.word = known
			return nil
		}
	}
	return errors.New("use " + c.listed())
}

func (c *choice) source() permc.Source { return input.SourceNamed(*c.word) }

func (c *choice) listed() string {
	last := len(c.words) - 1
	return strings.Join(c.words[:last], ", ") + " or " + c.words[last]
}

// setOnce is for a flag that names where rules come from. To take the last of two, or to take
// an unset variable for no flag, would drop deny rules in silence.
func setOnce(target *string) func(string) error {
	return func(value string) error {
		switch {
		case value == "":
			return errors.New("it is empty")
		case *target != "":
			return errors.New("it can be given only once")
		}
		*target = value
		return nil
	}
}

// appendTo makes a flag repeatable. pflag's own lists cost start-up time, to print a default that is empty.
func appendTo(list *[]string) func(string) error {
	return func(value string) error {
		*list = append(*list, value)
		return nil
	}
}

// completeWith makes the shell offer these values for a flag.
// modeNames are the modes that a flag can name.
var modeNames = []string{"default", "acceptEdits", "plan", "dontAsk", "bypassPermissions", "auto"}

func completeWith(command *cobra.Command, flag string, values ...string) {
	// It fails only for a flag that does not exist, or has completions already.
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}
