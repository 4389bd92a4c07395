package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/permc/permc/cmd/permc/internal/history"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/cmd/permc/internal/report"
	"github.com/permc/permc/internal/agent"
)

const historyHelp = `History is the transcripts of Claude Code, Codex, Gemini CLI or Copilot CLI, 'permc hook --log'
files or calls as eval reads them: files, folders of .jsonl files, or - for standard input. The
default is piped input if there is any, else this project's transcripts in all those agents.
Calls keep their recorded mode unless --mode is given.
Nothing is executed, and nothing leaves the machine.`

func (a *app) replayCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "replay [PATH...]",
		Short: "Run past tool calls against a policy",
		Long: `Replay decides past calls again, and reports the shares of allow, ask and deny, the commonest
causes of prompts, the busiest rules and the rules never used. With --against it reports
on a candidate settings file, which stands alone, and on what that would change.

` + historyHelp,
		Example: `  permc replay
  permc replay --against new-settings.json
  permc replay --profile claude-code --format json calls.jsonl`,
	}
	flags := a.addPolicyFlags(command)
	addAs(command, flags)
	a.addFormat(command)
	from := addHistoryAgent(command)
	against := command.Flags().StringArray("against", nil, "a candidate settings `file` to compare with the current policy (repeatable)")
	top := command.Flags().Int("top", 10, "the most `rows` in each list of the text report")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		if *top < 1 {
			return errors.New("--top must be at least 1")
		}
		replay, err := newReplay(flags, *against)
		if err != nil {
			return err
		}
		damaged, err := a.readHistory(flags, from, paths, replay.Add)
		if err == nil {
			a.out.Replay(replay, damaged, *top)
		}
		return err
	}
	return command
}

func newReplay(flags *input.Flags, against []string) (*history.Replay, error) {
	current, err := flags.Load()
	if err != nil {
		return nil, err
	}
	if len(against) == 0 {
		return history.NewReplay(current, nil), nil
	}
	// The flags that name settings describe the current policy; the candidate takes their place.
	alone := *flags
	alone.SettingsFile, alone.ManagedSettingsFile, alone.Profile = "", "", current.Profile()
	candidate, err := alone.Load(against...)
	if err != nil {
		return nil, err
	}
	return history.NewReplay(candidate, current), nil
}

// addHistoryAgent gives --agent to a command that looks for transcripts.
func addHistoryAgent(command *cobra.Command) *choice {
	const usage = "look only for the transcripts of the agent of this `name`"
	names := []string{agent.Claude.Name, agent.Codex.Name, agent.Gemini.Name, agent.Copilot.Name}
	return addChoice(command, new(string), "agent", usage, names...)
}

// readHistory hands each call of the inputs to visit, and returns how many lines were damaged.
func (a *app) readHistory(
	flags *input.Flags, from *choice, paths []string, visit func(history.Event) error,
) (int, error) {
	reader := &history.Reader{Visit: visit, Mode: flags.Mode, NameOf: report.ShortPath, Progress: a.out.Progress()}
	reader.Agents = chosenAgents(from)
	err := reader.ReadAll(flags, paths)
	a.out.EndProgress(reader)
	return reader.Damaged, err
}
