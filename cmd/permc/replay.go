package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/history"
	"github.com/permc/permc/cmd/permc/internal/hook"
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
		Short: "Show what a policy would decide for past tool calls",
		Long: `Replay decides past calls again, and reports the shares of allow, ask and deny, the commonest
causes of prompts, the busiest rules and the rules never used. With --against it reports
on another policy, in place of the current one, and on what that would change. For the log of
'permc hook --log-only', it shows the calls that enforcing would stop, and why.

` + historyHelp,
		Example: `  permc replay
  permc replay --against new-settings.json
  permc replay --policy old.permc --against new.permc hook.jsonl
  permc replay --profile claude-code --format json calls.jsonl`,
	}
	flags := a.addAllFlags(command)
	addAs(command, flags)
	a.addFormat(command)
	from := addHistoryAgent(command)
	const againstUsage = "a policy to compare with: an artifact, or a rules or settings `file` (repeatable)"
	against := command.Flags().StringArray("against", nil, againstUsage)
	top := command.Flags().Int("top", 10, "the most `rows` in each list of the text report")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		if *top < 1 {
			return errors.New("--top must be at least 1")
		}
		replay, err := newReplay(flags, *against)
		if err != nil {
			return err
		}
		reader := &history.Reader{Visit: replay.Add, VisitLogged: replay.Enforcing.Add}
		damaged, err := a.readHistory(flags, from, paths, reader)
		if err == nil {
			a.out.Replay(replay, damaged, *top)
		}
		return err
	}
	return command
}

func newReplay(flags *input.Flags, against []string) (*history.Replay, error) {
	var policy, baseline *permc.Policy
	var err error
	if len(against) == 0 {
		policy, err = flags.Load()
	} else {
		baseline, policy, err = flags.LoadWithCandidate(against)
	}
	if err != nil {
		return nil, err
	}
	replay := history.NewReplay(policy, baseline)
	// A policy that is merely found here may have nothing to do with a log from elsewhere.
	if baseline != nil || flags.UsesArtifact() || flags.NamesSettings() {
		replay.Enforcing.Under(policy.Hash(), hook.Rehearse(policy, flags.Places.Project))
	}
	return replay, nil
}

// addHistoryAgent gives --agent to a command that looks for transcripts.
func addHistoryAgent(command *cobra.Command) *choice {
	const usage = "look only for the transcripts of the agent of this `name`"
	names := []string{agent.Claude.Name, agent.Codex.Name, agent.Gemini.Name, agent.Copilot.Name}
	return addChoice(command, new(string), "agent", usage, names...)
}

// readHistory hands each call of the inputs to the reader's visitors, and returns how many lines were damaged.
func (a *app) readHistory(flags *input.Flags, from *choice, paths []string, reader *history.Reader) (int, error) {
	reader.Mode, reader.Agents = flags.Mode, chosenAgents(from)
	reader.NameOf, reader.Progress = report.ShortPath, a.out.Progress()
	err := reader.ReadAll(flags, paths)
	a.out.EndProgress(reader)
	return reader.Damaged, err
}
