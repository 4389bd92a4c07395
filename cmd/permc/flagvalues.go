package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
)

// choice is a flag that takes one of a few words.
type choice struct {
	word  string
	words []string
}

// addChoice gives a command a flag whose help, completions and errors all list the words.
func addChoice(command *cobra.Command, flag, usage, initial string, words ...string) *choice {
	c := &choice{initial, words}
	command.Flags().Var(c, flag, usage+": "+c.listed())
	completeWith(command, flag, words...)
	return c
}

// addDestination gives a command a flag for the settings file that it changes.
func addDestination(command *cobra.Command, flag string) *choice {
	return addChoice(command, flag, "the `settings` to change", "local", "local", "project", "user")
}

func (c *choice) String() string { return c.word }

func (c *choice) Type() string { return "string" }

func (c *choice) Set(word string) error {
	// A source also goes by the name that it has in JSON.
	at := slices.IndexFunc(c.words, func(known string) bool {
		return known == word || word != "" && string(sourceNamed(known)) == word
	})
	if at < 0 {
		return errors.New("use " + c.listed())
	}
	c.word = c.words[at]
	return nil
}

func (c *choice) listed() string {
	last := len(c.words) - 1
	return strings.Join(c.words[:last], ", ") + " or " + c.words[last]
}

// sourceNamed returns the source that has this short name, or "".
func sourceNamed(word string) permc.Source {
	return map[string]permc.Source{
		"managed": permc.PolicySettings, "flag": permc.FlagSettings,
		"local": permc.LocalSettings, "project": permc.ProjectSettings, "user": permc.UserSettings,
	}[word]
}

// onceValue is a flag that names where rules come from. To take the last of two, or to take
// an unset variable for no flag, would drop deny rules in silence.
type onceValue string

func (v *onceValue) String() string { return string(*v) }

func (v *onceValue) Type() string { return "string" }

func (v *onceValue) Set(value string) error {
	switch {
	case value == "":
		return errors.New("it is empty")
	case *v != "":
		return errors.New("it can be given only once")
	}
	*v = onceValue(value)
	return nil
}

// completeWith makes the shell offer these values for a flag.
func completeWith(command *cobra.Command, flag string, values ...string) {
	// It fails only for a flag that does not exist, or has completions already.
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}
