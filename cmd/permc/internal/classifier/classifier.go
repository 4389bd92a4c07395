// Package classifier lets a program of the user's judge the asks of auto mode.
//
// The program gets one request as JSON and answers with JSON. It runs without a shell, under limits of
// time and output. Anything but a plain answer is a failure, which never allows the call.
package classifier

import (
	"bytes"
	"cmp"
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

// Decider is a policy with auto mode's classifier, if there is one.
type Decider struct {
	Policy *permc.Policy
	auto   *permc.Session
}

// SessionTimeout lets the program's own limit come first, so that it is stopped before permc exits.
const SessionTimeout = timeout + 5*time.Second

// Find looks for a classifier's program as a shell would.
func Find(name string) (permc.Classifier, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return nil, fmt.Errorf("--classifier takes one program, without arguments: %w", err)
	}
	return program(path), nil
}

// NewDecider adds the named program to a policy. With the empty name, the policy decides alone.
func NewDecider(policy *permc.Policy, name string) (*Decider, error) {
	if name == "" {
		return &Decider{Policy: policy}, nil
	}
	found, err := Find(name)
	if err != nil {
		return nil, err
	}
	session, err := permc.NewSession(policy, permc.SessionOptions{
		Classifier: found, ClassifierTimeout: SessionTimeout,
		// Prompts are the caller's to show. This reply is never reported; it only ends the
		// pause after repeated blocks, as the user's approval would.
		Prompter: func(context.Context, permc.Prompt) (permc.Answer, error) { return permc.Answer{Allow: true}, nil },
	})
	if err != nil {
		return nil, err
	}
	if session.SetMode(permc.ModeAuto) != nil {
		session = nil // the settings disable auto mode
	}
	return &Decider{policy, session}, nil
}

// Decide returns the classifier's decision if it made one, and else the policy's, which may be an ask.
func (d *Decider) Decide(ctx context.Context, call permc.Call) permc.Decision {
	if d.auto != nil && cmp.Or(call.Mode, d.Policy.Mode()) == permc.ModeAuto {
		if settled := d.auto.Decide(ctx, call); settled.Reason.Kind == permc.ReasonClassifier {
			return settled
		}
	}
	return d.Policy.Decide(call)
}

const (
	timeout   = 30 * time.Second
	maxAnswer = 64 << 10
	maxLog    = 8 << 20
)

var (
	errLongAnswer = errors.New("its answer is over the limit of 64 KiB")
	errLongLog    = errors.New("its error output is over the limit of 8 MiB")
)

// program is the path of a program that reads a request and writes an answer, as JSON.
type program string

func (p program) Classify(ctx context.Context, request permc.ClassifierRequest) (permc.Classification, error) {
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
		os.Exit(2) // the status of any error
	}
	if err != nil {
		return permc.Classification{}, err
	}
	return parseAnswer(output)
}

// run returns the program's output. If it fails, what it started is killed too.
func (p program) run(ctx context.Context, input []byte) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	stdout := limitedBuffer{limit: maxAnswer, overflow: func() { stop(errLongAnswer) }}
	stderr := limitedBuffer{limit: maxLog, overflow: func() { stop(errLongLog) }}
	command := exec.CommandContext(ctx, string(p))
	command.Stdin, command.Stdout, command.Stderr = bytes.NewReader(input), &stdout, &stderr
	cancelAsTree(command)
	command.WaitDelay = time.Second // a child of the program could hold its pipes open
	err := command.Run()
	said := strings.TrimSpace(string(stderr.data))
	switch {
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

// parseAnswer takes only an answer that every JSON parser reads the same way.
func parseAnswer(data []byte) (permc.Classification, error) {
	var exact map[string]json.RawMessage
	var answer struct {
		Allow  timesGiven `json:"allow"`
		Reason string     `json:"reason"`
	}
	err := errors.Join(json.Unmarshal(data, &exact), json.Unmarshal(data, &answer))
	allow := string(exact["allow"])
	isBoolean := allow == "true" || allow == "false"
	if err != nil || answer.Allow != 1 || !isBoolean {
		const expected = `its answer is not {"allow":true or false,"reason":…}: %s`
		return permc.Classification{}, fmt.Errorf(expected, display.Brief(strings.TrimSpace(string(data)), 120))
	}
	return permc.Classification{Allow: allow == "true", Reason: answer.Reason}, nil
}

// timesGiven counts a key. encoding/json matches keys in any case, and lets the last one win.
type timesGiven int

func (t *timesGiven) UnmarshalJSON([]byte) error {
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
