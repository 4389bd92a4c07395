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
}

// copyTo fills the call in place, since deciding does so on every call.
func (c *Call) copyTo(to *fact.Call) {
	to.Tool, to.Argument, to.Input = c.Tool, c.Argument, c.Input
	to.Cwd, to.Mode, to.Sandboxed = c.Cwd, string(c.Mode), c.Sandboxed
}

func (c *Call) internal() *fact.Call {
	var call fact.Call
	c.copyTo(&call)
	return &call
}

func publicCall(call *fact.Call) Call {
	return Call{call.Tool, call.Argument, call.Input, call.Cwd, Mode(call.Mode), call.Sandboxed}
}

// ParseCall reads a call from {"tool_name":…,"tool_input":{…}}, with optional "cwd",
// "permission_mode" and "sandboxed". Other keys are ignored. A key that is given twice is
// an error, because the tool might take the other value.
func ParseCall(data []byte) (Call, error) {
	call, err := agent.ParseCall(data)
	return publicCall(&call), err
}

// UnmarshalJSON is ParseCall.
func (c *Call) UnmarshalJSON(data []byte) (err error) {
	*c, err = ParseCall(data)
	return err
}

// MarshalJSON writes the shape that ParseCall reads, with Argument in its field of the input.
func (c Call) MarshalJSON() ([]byte, error) {
	return agent.MarshalCall(c.internal())
}
