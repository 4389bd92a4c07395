package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/display"
)

const (
	classifierTimeout   = 30 * time.Second
	maxClassifierAnswer = 64 << 10
	maxClassifierLog    = 8 << 20
)

var (
	errLongAnswer = errors.New("its answer is over the limit of 64 KiB")
	errLongLog    = errors.New("its error output is over the limit of 8 MiB")
)

// programClassifier is the path of a program that reads a request and writes an answer, as JSON.
type programClassifier string

func (p programClassifier) Classify(ctx context.Context, request permc.ClassifierRequest) (permc.Classification, error) {
	input, err := json.Marshal(request)
	if err != nil {
		return permc.Classification{}, err
	}
	// The program has a process group of its own, which a signal to permc does not reach.
	signalled, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	output, err := p.run(signalled, append(input, '\n'))
	interrupted := signalled.Err() != nil && ctx.Err() == nil
	stop()
	if interrupted {
		os.Exit(int(statusError))
	}
	if err != nil {
		return permc.Classification{}, err
	}
	return parseClassification(output)
}

// run returns the program's output. If it fails, what it started is killed too.
func (p programClassifier) run(ctx context.Context, input []byte) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, classifierTimeout)
	defer cancel()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	stdout := limitedBuffer{limit: maxClassifierAnswer, overflow: func() { stop(errLongAnswer) }}
	stderr := limitedBuffer{limit: maxClassifierLog, overflow: func() { stop(errLongLog) }}
	command := exec.CommandContext(ctx, string(p))
	command.Stdin, command.Stdout, command.Stderr = bytes.NewReader(input), &stdout, &stderr
	startApart(command)
	command.Cancel = func() error { return killTree(command) }
	command.WaitDelay = time.Second // a child of the program could hold its pipes open
	err := command.Run()
	switch said := strings.TrimSpace(string(stderr.data)); {
	case ctx.Err() != nil:
		err = context.Cause(ctx)
	case err != nil && said != "":
		err = fmt.Errorf("%w: %s", err, display.Brief(said, 400))
	}
	if err != nil && command.Process != nil {
		killLeftovers(command)
	}
	return stdout.data, err
}

// parseClassification takes only an answer that every JSON parser reads the same way.
func parseClassification(data []byte) (permc.Classification, error) {
	var exact map[string]json.RawMessage
	var answer struct {
		Allow  timesGiven `json:"allow"`
		Reason string     `json:"reason"`
	}
	err := errors.Join(json.Unmarshal(data, &exact), json.Unmarshal(data, &answer))
	allow := string(exact["allow"])
	if err != nil || answer.Allow != 1 || allow != "true" && allow != "false" {
		const expected = `its answer is not {"allow":true or false,"reason":…}: %s`
		return permc.Classification{}, fmt.Errorf(expected, display.Brief(strings.TrimSpace(string(data)), 120))
	}
	return permc.Classification{Allow: allow == "true", Reason: answer.Reason}, nil
}

// timesGiven counts a key. encoding/json matches keys in any case, and lets the last one win.
type timesGiven int

func (t *timesGiven) UnmarshalJSON([]byte) error { //nolint:unparam // json.Unmarshaler has an error
	*t++
	return nil
}

// limitedBuffer keeps a program's output, and calls overflow when there is too much.
type limitedBuffer struct {
	data     []byte
	limit    int
	overflow func()
}

func (b *limitedBuffer) Write(data []byte) (int, error) {
	if len(b.data)+len(data) > b.limit {
		b.overflow()
	} else {
		b.data = append(b.data, data...)
	}
	return len(data), nil
}
