package hook

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/cmd/permc/internal/parts"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/settings"
)

// event is what an agent sends to a hook.
type event struct {
	agent *agent.Adapter
	name  string
	// callID and sessionID are the agent's own, and may be empty.
	callID, sessionID string
	// call is Claude Code's. For another agent's use of a tool, it becomes the one of the parts that decides.
	call    permc.Call
	use     agent.Use
	parts   []agent.Part
	machine *agent.Machine
	// project is where the rules lie, while the call's directory follows the agent.
	project string
	// err says why the call is unreadable. It then holds at most a tool and a mode.
	err error
	// policyHash is that of the policy that decided, if there is a log.
	policyHash string
}

// parseEvent reads as much of an event as it can.
func parseEvent(data []byte, sender *agent.Adapter, flags *input.Flags) *event {
	object, err := agent.ParseObject(data)
	if sender == agent.Claude {
		sender = agent.Sender(object)
	}
	if sender == agent.Claude {
		return parseClaudeEvent(data, flags.Project)
	}
	machine := ThisMachine()
	read := sender.Read(object, machine)
	if read.Name == "" && err == nil {
		err = fmt.Errorf("the event has no name, so it is not one of %s", sender.Title)
	}
	// The default mode in the settings is Claude Code's, and says nothing of this agent.
	read.Mode = cmp.Or(read.Mode, string(flags.Mode), string(permc.ModeDefault))
	start := cmp.Or(read.Start, machine.Dir)
	read.Dir = cmp.Or(read.Dir, start)
	return &event{
		agent: sender, name: cmp.Or(read.Name, sender.Hooks.Before), use: read.Use, machine: machine, err: err,
		callID: read.CallID, sessionID: read.SessionID,
		call:    permc.Call{Tool: read.Tool, Cwd: read.Dir, Mode: permc.Mode(read.Mode)},
		project: cmp.Or(flags.Project, settings.ProjectOf(filepath.Clean(start))),
	}
}

// declare returns the built-in calls that another agent's tool amounts to. It may find some despite an error,
// but the event keeps only a whole list.
func (e *event) declare() ([]agent.Part, error) {
	if e.agent == agent.Claude {
		return nil, nil
	}
	declared, err := e.agent.Parts(e.use, e.machine)
	if err == nil {
		e.parts, e.call = declared, parts.Call(&declared[0])
	}
	return declared, err
}

// isAnswered reports whether the event comes before a call. Copilot may use Claude Code's name for that.
func (e *event) isAnswered() bool {
	hooks := &e.agent.Hooks
	return e.name == hooks.Before || e.name == hooks.AtPrompt || e.agent == agent.Copilot && e.name == agent.PreToolUse
}

// answered names the events of the agent that the hook answers.
func (e *event) answered() string {
	if e.agent.Hooks.AtPrompt == "" {
		return e.agent.Hooks.Before
	}
	return e.agent.Hooks.Before + " and " + e.agent.Hooks.AtPrompt
}
