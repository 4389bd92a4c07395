package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/printable"
)

const maxClassifierOutput = 64 << 10

// addClassifier gives --classifier to a command that decides calls.
func addClassifier(command *cobra.Command) *string {
	return command.Flags().String("classifier", "", "a `program` that judges auto mode's asks: JSON in and out, no shell")
}

// decider is a policy with auto mode's classifier, if there is one.
type decider struct {
	*permc.Policy
	auto *permc.Session
}

func newDecider(policy *permc.Policy, program string) (decider, error) {
	if program == "" {
		return decider{Policy: policy}, nil
	}
	path, err := exec.LookPath(program)
	if err != nil {
		return decider{}, fmt.Errorf("--classifier takes one program, without arguments: %w", err)
	}
	session, err := permc.NewSession(policy, permc.SessionOptions{
		Classifier: programClassifier(path),
		// Prompts are the caller's to show. This reply is never reported; it only ends the
		// pause after repeated blocks, as the user's approval would.
		Prompter: func(context.Context, permc.Prompt) (permc.Answer, error) { return permc.Answer{Allow: true}, nil },
	})
	if err != nil {
		return decider{}, err
	}
	if session.SetMode(permc.ModeAuto) != nil {
		session = nil // the settings disable auto mode
	}
	return decider{policy, session}, nil
}

// decide returns the classifier's decision if it made one, and else the policy's, which may be an ask.
func (d decider) decide(ctx context.Context, call permc.Call) permc.Decision {
	if d.auto != nil && cmp.Or(call.Mode, d.Mode()) == permc.ModeAuto {
		if settled := d.auto.Decide(ctx, call); settled.Reason.Kind == permc.ReasonClassifier {
			return settled
		}
	}
	return d.Decide(call)
}

// programClassifier is the path of a program that reads a request and writes an answer, as JSON.
type programClassifier string

func (p programClassifier) Classify(ctx context.Context, request permc.ClassifierRequest) (permc.Classification, error) {
	input, err := json.Marshal(request)
	if err != nil {
		return permc.Classification{}, err
	}
	var stdout, stderr limitedBuffer
	command := exec.CommandContext(ctx, string(p))
	command.Stdin, command.Stdout, command.Stderr = bytes.NewReader(append(input, '\n')), &stdout, &stderr
	command.WaitDelay = time.Second // a child of the program could hold its pipes open
	err = command.Run()
	switch said := strings.TrimSpace(string(stderr.data)); {
	case ctx.Err() != nil:
		err = ctx.Err()
	case stdout.overflowed:
		err = errors.New("its answer is over the limit of 64 KiB")
	case err != nil && said != "":
		err = fmt.Errorf("%w: %s", err, printable.Brief(said, 400))
	}
	if err != nil {
		return permc.Classification{}, err
	}
	return parseClassification(stdout.data)
}

func parseClassification(data []byte) (permc.Classification, error) {
	var answer struct {
		Allow  *bool  `json:"allow"`
		Reason string `json:"reason"`
	}
	if err := json.Unmarshal(data, &answer); err != nil || answer.Allow == nil {
		return permc.Classification{}, fmt.Errorf(`its answer is not {"allow":true or false,"reason":…}: %q`, printable.Brief(string(data), 120))
	}
	return permc.Classification{Allow: *answer.Allow, Reason: answer.Reason}, nil
}

// limitedBuffer keeps the start of a program's output.
type limitedBuffer struct {
	data       []byte
	overflowed bool
}

func (b *limitedBuffer) Write(data []byte) (int, error) {
	room := maxClassifierOutput - len(b.data)
	b.data = append(b.data, data[:min(len(data), room)]...)
	b.overflowed = b.overflowed || len(data) > room
	return len(data), nil
}
