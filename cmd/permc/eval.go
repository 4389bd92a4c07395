package main

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/lines"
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
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return errors.New("eval reads calls from standard input: permc eval < calls.jsonl")
			}
			return nil
		},
	}
	flags := addPolicyFlags(command).addArtifact()
	classifier := addClassifier(command)
	command.RunE = func(*cobra.Command, []string) error {
		policy, err := a.load(flags)
		if err != nil {
			return err
		}
		judge, err := newDecider(policy, *classifier)
		if err != nil {
			return err
		}
		return a.eval(judge)
	}
	return command
}

func (a *app) eval(judge decider) error {
	reader := lines.NewReader(flushingReader{a}, permc.MaxCallSize)
	for {
		line, err := reader.Next()
		var answer any
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, lines.ErrTooLong):
			answer = newErrorJSON(errors.New("the call is over the limit of 64 MiB"))
		case err != nil:
			return err
		default:
			answer = answerCall(judge, line)
		}
		if err := a.writeJSON(answer); err != nil {
			return err
		}
	}
}

func answerCall(judge decider, line []byte) any {
	call, err := permc.ParseCall(line)
	if err != nil {
		return newErrorJSON(err)
	}
	decision := judge.decide(context.Background(), call)
	if decision.Err != nil {
		return newErrorJSON(decision.Err)
	}
	var suggestions []string
	if decision.Reason.Kind == permc.ReasonNoRule {
		suggestions = judge.Suggest(call)
	}
	return newDecisionJSON(decision, suggestions)
}

type errorJSON struct {
	Decision permc.Verdict `json:"decision"`
	Error    string        `json:"error"`
}

func newErrorJSON(err error) errorJSON { return errorJSON{permc.Deny, err.Error()} }

// flushingReader sends the answers so far before each read, which may wait.
type flushingReader struct{ *app }

func (r flushingReader) Read(buffer []byte) (int, error) {
	if err := r.out.Flush(); err != nil {
		return 0, err
	}
	return r.in.Read(buffer)
}
