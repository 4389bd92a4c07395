package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/history"
	"github.com/permc/permc/internal/display"
)

// ruleBench tries rules out on the policy that the flags describe.
type ruleBench struct{ flags *policyFlags }

func (b ruleBench) options(rules []string) (permc.Options, error) {
	options, err := b.flags.options()
	options.AllowedTools = slices.Concat(options.AllowedTools, rules)
	return options, err
}

func (b ruleBench) With(rules []string) (*permc.Policy, error) {
	options, err := b.options(rules)
	if err != nil {
		return nil, err
	}
	return b.flags.compile(options, nil)
}

func (b ruleBench) Objections(rules []string) (map[string]string, error) {
	options, err := b.options(rules)
	if err != nil {
		return nil, err
	}
	diagnostics, err := permc.Lint(options)
	objections := map[string]string{}
	for _, found := range diagnostics {
		if found.File == "" && found.Rule != "" {
			objections[found.Rule] = "lint would report it as " + found.Check
		}
	}
	return objections, err
}

// savingFlags say whether suggestions are saved, and where.
type savingFlags struct {
	write, yes bool
	to         *choice
}

func addSavingFlags(command *cobra.Command) *savingFlags {
	s := &savingFlags{to: addDestination(command, "to")}
	command.Flags().BoolVar(&s.write, "write", false, "save the rules, after asking")
	command.Flags().BoolVar(&s.yes, "yes", false, "with --write, do not ask")
	return s
}

// check finds what would stop the saving, before any history is read.
func (s *savingFlags) check(flags *policyFlags) error {
	if !s.write && (s.yes || flags.command.Flags().Changed("to")) {
		return errors.New("--yes and --to need --write")
	}
	return nil
}

// saveSuggestions returns the files that it changed.
func (a *app) saveSuggestions(flags *policyFlags, saving *savingFlags, suggestions []history.Suggestion, format *format) ([]string, error) {
	if !saving.write || len(suggestions) == 0 {
		return []string{}, nil
	}
	update := permc.Update{Kind: permc.AddRules, Destination: sourceNamed(saving.to.word), Behavior: permc.Allow}
	for _, suggestion := range suggestions {
		update.Rules = append(update.Rules, suggestion.Rule)
	}
	if !saving.yes {
		question := fmt.Sprintf("Add %s to the %s settings?", amount(len(update.Rules), "rule"), saving.to)
		if format.isJSON() { // the report is yet to come
			question = display.Line(strings.Join(update.Rules, ", ")) + "\n" + question
		}
		if agreed, err := a.confirm(question); !agreed {
			return []string{}, err
		}
	}
	changed, err := save(flags, update)
	if err != nil || format.isJSON() {
		return list(changed), err
	}
	fmt.Fprintln(a.out)
	return changed, a.reportSaved(format, changed, "nothing to add: the file has these rules already")
}

func (a *app) confirm(question string) (bool, error) {
	if err := a.out.Flush(); err != nil {
		return false, err
	}
	fmt.Fprintf(a.errOut, "\n%s [y/N] ", question)
	answer, err := bufio.NewReader(a.in).ReadString('\n')
	if errors.Is(err, io.EOF) && answer == "" {
		fmt.Fprintln(a.errOut)
		return false, errors.New("nothing was written: standard input has no answer; --yes saves without asking")
	}
	agreed := slices.Contains([]string{"y", "yes"}, strings.ToLower(strings.TrimSpace(answer)))
	if !agreed {
		fmt.Fprintln(a.errOut, "Nothing was written.")
	}
	return agreed, nil
}
