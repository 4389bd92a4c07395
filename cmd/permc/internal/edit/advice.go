package edit

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/history"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// AdviceDestination returns a local rules file if the project has a directory for those and the policy reads it,
// and else the settings of that name.
func AdviceDestination(flags *input.Flags, policy *permc.Policy, to string) (*history.Destination, error) {
	destination := &history.Destination{Options: flags.Options}
	dir := filepath.Join(flags.Places.Project, agent.RulesDir)
	info, statErr := os.Stat(dir)
	hasDir := statErr == nil && info.IsDir()
	if !hasDir || input.SourceNamed(to) != permc.LocalSettings || policy.Profile() != permc.Guard {
		return destination, nil
	}
	destination.RulesFile = filepath.Join(dir, "suggested"+agent.LocalRulesExtension)
	files, err := settings.Find(flags.Places)
	for _, file := range files {
		found := permc.Settings{Source: permc.Source(file.Source), Path: file.Path, Data: file.Data, Used: file.Used}
		destination.Files = append(destination.Files, found)
	}
	return destination, err
}

// SaveAdvice adds the suggestions to their rules file, or else to the settings of that name,
// if the user agrees or has done so.
func SaveAdvice(flags *input.Flags, out *report.Printer, advice *history.Advice, to string, agreed bool) error {
	var rules []string
	for _, suggestion := range advice.Suggestions {
		rules = append(rules, suggestion.Rule)
	}
	place := "the " + to + " settings"
	if advice.RulesFile != "" {
		place = display.Line(report.ShortPath(advice.RulesFile))
	}
	if !agreed {
		if agreed, err := confirm(flags.Stdin, out, rules, place); !agreed {
			return err
		}
	}
	var changed []string
	var err error
	if advice.RulesFile != "" {
		changed, err = appendRules(advice.RulesFile, rules)
	} else {
		changed, err = Save(flags, permc.Update{
			Kind: permc.AddRules, Destination: input.SourceNamed(to), Behavior: permc.Allow, Rules: rules,
		})
	}
	advice.Changed = append(advice.Changed, changed...)
	if err == nil && !out.IsJSON() {
		fmt.Fprintln(out)
		out.Saved(changed, "nothing to add: the file has these rules already")
	}
	return err
}

// appendRules adds lines to a local rules file, with the line ends that it has, and keeps it out of git.
func appendRules(path string, rules []string) (changed []string, err error) {
	err = settings.Modify(path, func(old []byte) ([]byte, error) {
		text := "\n" + strings.Join(rules, "\n") + "\n"
		switch {
		case len(old) == 0:
			text = "# Added by 'permc suggest', for you alone. Move a line to policy.rules to share it.\n" + text
		case !bytes.HasSuffix(old, []byte("\n")):
			text = "\n" + text
		}
		data := []byte(string(old) + settings.WithLineEndsOf(old, text))
		_, err := lang.ParseRulesFile(path, data)
		return data, err
	})
	if err != nil {
		return nil, err
	}
	if err := settings.KeepOutOfGit(path); err != nil {
		return []string{path}, fmt.Errorf("%s is saved, but git may not ignore it: %w", path, err)
	}
	return []string{path}, nil
}

func confirm(in *bufio.Reader, out *report.Printer, rules []string, place string) (bool, error) {
	if err := out.Flush(); err != nil {
		return false, err
	}
	if out.IsJSON() { // the report is yet to come
		fmt.Fprint(out.Stderr, "\n", display.Line(strings.ReplaceAll(strings.Join(rules, ", "), "\n   ", "")))
	}
	agreed, err := out.Confirm(in, fmt.Sprintf("\nAdd %s to %s?", report.Amount(len(rules), "rule"), place))
	if err != nil {
		return false, fmt.Errorf("nothing was written: %w; --yes saves without asking", err)
	}
	if !agreed {
		fmt.Fprintln(out.Stderr, "Nothing was written.")
	}
	return agreed, nil
}
