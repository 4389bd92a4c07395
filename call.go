package permc

import (
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
)

// MaxCallSize is the most bytes of JSON that one call may take: 64 MiB.
const MaxCallSize = agent.MaxCallSize

// Call is one use of a tool. As JSON it has the shape of Claude Code's hook input.
type Call struct {
	// Tool is the tool's name, such as "Bash", "Edit" or "mcp__github__get_issue".
	Tool string
	// Argument is a built-in tool's main argument: the command, path or URL.
	// It may be left to Input; if both give it, they must agree.
	Argument string
	// Input is the tool's input, with the types that encoding/json gives.
	Input map[string]any
	// Cwd is the agent's current directory. The default is the project.
	Cwd string
	// Mode is the permission mode. The default is the policy's.
	Mode Mode
	// Sandboxed says that a command will run in Claude Code's Bash sandbox.
	Sandboxed bool

	// Declared are the built-in calls that a call of your own tool amounts to, for an agent that finds
	// them out call by call. [Tool].Declare has the rules, and takes precedence.
	Declared []Call
	// ID names the call in logs.
	ID string
	// Session is the SessionOptions.ID of the session that has the call, in a prompt and for an observer.
	Session string
}

// Command returns the Bash call that stands for running a program without a shell.
func Command(argv ...string) Call {
	if len(argv) == 0 {
		return Call{Tool: agent.Bash} // deciding it is an error
	}
	return Call{Tool: agent.Bash, Argument: agent.CommandLine(argv)}
}

// copyTo fills the call in place, since deciding does so on every call.
func (c *Call) copyTo(to *fact.Call) {
	to.Tool, to.Argument, to.Input = c.Tool, c.Argument, c.Input
	to.Cwd, to.Mode, to.Sandboxed = c.Cwd, string(c.Mode), c.Sandboxed
	to.ID = c.ID
	if c.Declared != nil {
		to.Declared = internalCalls(c.Declared)
	}
}

func internalCalls(calls []Call) []fact.Call {
	return convert(calls, func(call Call) fact.Call { return *call.internal() })
}

func (c *Call) internal() *fact.Call {
	var call fact.Call
	c.copyTo(&call)
	return &call
}

func publicCall(call *fact.Call) Call {
	return Call{
		Tool: call.Tool, Argument: call.Argument, Input: call.Input,
		Cwd: call.Cwd, Mode: Mode(call.Mode), Sandboxed: call.Sandboxed, ID: call.ID, Session: call.Session,
		Declared: convert(call.Declared, func(part fact.Call) Call { return publicCall(&part) }),
	}
}

// ParseCall reads a call from {"tool_name":…,"tool_input":{…}}, with optional "cwd",
// "permission_mode" and "sandboxed". Other keys are ignored. A key that is given twice is
// an error, because the tool might take the other value.
func ParseCall(data []byte) (Call, error) {
	call, err := agent.ParseCall(data)
	return publicCall(&call), err
}

// UnmarshalJSON is ParseCall that also reads ID and Declared. To the declared calls it adds one of the tool's
// own name, which then needs approval too: JSON can stop a call, but cannot declare it harmless.
func (c *Call) UnmarshalJSON(data []byte) error {
	call, err := agent.UnmarshalCall(data)
	*c = publicCall(&call)
	return err
}

// MarshalJSON writes the shape that ParseCall reads, with Argument in its field of the input.
// It adds "call_id" and "declared" if there are any.
func (c Call) MarshalJSON() ([]byte, error) {
	return agent.MarshalCall(c.internal())
}
