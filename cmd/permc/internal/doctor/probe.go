package doctor

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/permc/permc/cmd/permc/internal/hook"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/settings"
)

const (
	probeCommand = "permc-doctor-probe"
	probeRule    = "Bash(" + probeCommand + ")"
	probeTimeout = 30 * time.Second
)

// probeAll reports whether there is a hook, and each denies a call.
func (e *exam) probeAll() bool {
	denies := len(e.hooks) > 0
	for i := range e.hooks {
		h := &e.hooks[i]
		program, err := e.program(h)
		if err != nil { // that fault has been noted
			denies = false
			continue
		}
		if !e.mayRun(h, program) {
			denies = false
			e.fault("the hook in "+h.file.name()+" runs "+program+
				", an untrusted project's choice, so it was not tried",
				"look at that program, then run 'permc trust'; or %s", e.reinstall(&h.file))
			continue
		}
		denies = denies && !h.LogsOnly() && !h.IsIgnored
		args, failure := h.Words[1:], "did not deny a call as it should"
		if h.LogsOnly() { // its log is of use only if its policy loads
			args, failure = slices.Concat(args, []string{"--log-only=false"}), "would not judge calls if it enforced"
		}
		if err := e.probe(program, args); err != nil {
			denies = false
			e.fault(fmt.Sprintf("the hook in %s %s: %v", h.file.name(), failure, err),
				"remove that cause, or %s", e.reinstall(&h.file))
		}
	}
	return denies
}

// mayRun keeps a look at a stranger's project from running a program of theirs.
func (e *exam) mayRun(h *installed, program string) bool {
	self, _ := os.Executable()
	onPath, _ := exec.LookPath("permc")
	isKnown := settings.SameFile(program, self) || settings.SameFile(program, onPath)
	return isKnown || !h.file.isProjects() || hook.Trusts(e.agent, e.places)
}

// probe gives a hook one more deny rule, and the agent's event for a call that it matches.
func (e *exam) probe(program string, args []string) error {
	event, err := json.Marshal(e.agent.Sample(probeCommand, e.places.Project))
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), probeTimeout)
	defer cancel()
	// The last of two flags counts, so nothing is logged, and no further program is run.
	args = slices.Concat(args, []string{"--disallowed-tools", probeRule, "--log=", "--classifier="})
	command := exec.CommandContext(ctx, program, args...)
	command.Dir, command.Stdin, command.WaitDelay = e.places.Project, bytes.NewReader(event), time.Second
	command.Env = append(os.Environ(), agent.ProjectVariable+"="+e.places.Project, "COPILOT_PROJECT_DIR=")
	output, err := command.Output()
	if err != nil {
		return err
	}
	// Everything but the reason is as in a deny of our own.
	const reason = "permc: " + probeCommand
	wanted, err := display.JSON(e.agent.Answer(e.agent.Hooks.Before, "deny", reason))
	if err != nil {
		return err
	}
	head, _, _ := strings.Cut(string(wanted), reason)
	switch answer := strings.TrimSpace(string(output)); {
	case strings.HasPrefix(answer, head+reason):
		return nil
	case answer == "":
		return errors.New("it gave no answer")
	default:
		return errors.New("it answered " + display.Brief(answer, 400))
	}
}
