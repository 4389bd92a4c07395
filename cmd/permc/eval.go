package main

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/classifier"
	"github.com/permc/permc/cmd/permc/internal/input"
)

func (a *app) evalCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "eval",
		Short: "Decide a stream of calls, as JSON Lines",
		Long: `Eval reads one call a line from standard input, in the shape of Claude Code's hook input,
and writes one answer a line. Answers are flushed before it waits for more input.

A line that cannot be judged gets a deny with an "error", and the stream goes on.
Blank lines get no answer.`,
		Example: `  echo '{"tool_name":"Bash","tool_input":{"command":"git status"}}' | permc eval
  permc eval --profile claude-code --mode acceptEdits < calls.jsonl`,
		Args: takesArgs(0, 0, "eval reads calls from standard input: permc eval < calls.jsonl"),
	}
	flags := a.addAllFlags(command)
	addClassifier(command, flags)
	command.RunE = func(*cobra.Command, []string) error {
		cwd := flags.RiseToRules()
		decider, err := loadDecider(flags)
		if err != nil {
			return err
		}
		for line, err := range input.Lines(flushingReader{a}, permc.MaxCallSize) {
			switch {
			case errors.Is(err, input.ErrTooLong):
				a.out.Answer(permc.Decision{Err: errors.New("the call is over the limit of 64 MiB")}, nil)
			case err != nil:
				return err
			default:
				a.out.Answer(decideLine(decider, line.Text, cwd))
			}
		}
		return nil
	}
	return command
}

func decideLine(decider *classifier.Decider, line []byte, cwd string) (_ permc.Decision, suggestions []string) {
	call, err := permc.ParseCall(line)
	if err != nil {
		return permc.Decision{Err: err}, nil
	}
	call.Cwd = cmp.Or(call.Cwd, cwd)
	decision := decider.Decide(context.Background(), call)
	if decision.Reason.Kind == permc.ReasonNoRule {
		suggestions = decider.Policy.Suggest(call)
	}
	return decision, suggestions
}

// flushingReader sends the answers so far before each read, which may wait.
type flushingReader struct{ *app }

func (r flushingReader) Read(buffer []byte) (int, error) {
	if err := r.out.Flush(); err != nil {
		return 0, err
	}
	return r.in.Read(buffer)
}
