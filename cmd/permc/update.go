package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/lines"
	"github.com/permc/permc/lang"
)

func (a *app) updateCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "update",
		Short: "Save a PermissionUpdate from standard input",
		Long: `Update reads one of Claude Code's PermissionUpdate objects, or an array of them, and saves it.
The types are addRules, replaceRules, removeRules, setMode, addDirectories and removeDirectories.
The destinations are localSettings, projectSettings and userSettings.

A file is locked, edited in place and replaced all at once. Every other byte of it stays.`,
		Example: `  echo '{"type":"addRules","behavior":"allow","destination":"localSettings",
         "rules":[{"toolName":"Bash","ruleContent":"make *"}]}' | permc update`,
		Args: cobra.NoArgs,
	}
	flags, format := addSettingsFlags(command), addFormat(command)
	command.RunE = func(*cobra.Command, []string) error {
		updates, err := readUpdates(a.in)
		if err != nil {
			return err
		}
		changed, err := save(flags, updates...)
		if err != nil {
			return err
		}
		return a.reportSaved(format, changed, "nothing to change")
	}
	return command
}

func readUpdates(in io.Reader) ([]permc.Update, error) {
	data, err := io.ReadAll(io.LimitReader(lines.Text(in), lang.MaxSettingsSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > lang.MaxSettingsSize {
		return nil, errors.New("the update is over the limit of 2 MiB")
	}
	document, err := lang.ParseSettings(stdinName, data)
	if err != nil {
		return nil, err
	}
	if document.Root == nil {
		return nil, errors.New("there is no update on standard input")
	}
	values := []*lang.Value{document.Root}
	if document.Root.Kind == lang.Array {
		values = document.Root.Items
	}
	updates := make([]permc.Update, len(values))
	for i, value := range values {
		if err := json.Unmarshal(data[value.Pos.Offset:value.End], &updates[i]); err != nil {
			return nil, fmt.Errorf("%s:%d:%d: %w", stdinName, value.Pos.Line, value.Pos.Column, err)
		}
	}
	return updates, nil
}

func save(flags *policyFlags, updates ...permc.Update) (changed []string, err error) {
	options, err := flags.options()
	if err != nil {
		return nil, err
	}
	return permc.Save(options, updates...)
}

func (a *app) reportSaved(format *format, changed []string, unchanged string) error {
	if format.isJSON() {
		return a.writeJSON(map[string][]string{"changed": list(changed)})
	}
	for _, path := range changed {
		a.printLine("updated %s", shortPath(path))
	}
	if len(changed) == 0 {
		fmt.Fprintln(a.out, unchanged)
	}
	return nil
}
